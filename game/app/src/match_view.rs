//! Describes the match to the UI, which knows nothing of the network.

use tandem_match::watching::{Watch, WatchPhase};
use tandem_match::{Controller, Forwarding, JoinRequest, LinkPath, Match, Phase};
use tandem_sim::{Game, PlayerId, SaveStatus};
use tandem_ui::{JoinRequestView, MatchScreen, MatchView, OnlineView, Reachability, Route};

pub(crate) fn of(game: &Match) -> MatchView<'_> {
    let (status, stats) = (game.status(), game.network_stats());
    let local_name = |seat| match (game.controller(seat)?, seat) {
        (Controller::Bot(_), _) => Some("Bot"),
        (Controller::Person, PlayerId::One) => Some("Player 1"),
        (Controller::Person, PlayerId::Two) => Some("Player 2"),
    };
    let page = game.page().and_then(|lookup| lookup.get().cloned());
    MatchView {
        screen: match status.phase {
            Phase::Connecting(_) | Phase::Lobby => MatchScreen::Lobby,
            Phase::Starting => MatchScreen::Starting,
            Phase::Playing | Phase::PlayingOn | Phase::Ending => MatchScreen::Play,
            Phase::WaitingForPartner => MatchScreen::Stall,
            Phase::Finished if game.was_called_off() => MatchScreen::Starting,
            Phase::Finished => MatchScreen::Result,
            Phase::Failed(_) | Phase::Left => MatchScreen::Failure,
        },
        message: status.phase.to_string(),
        setup: status.setup,
        finished: status.finished.filter(|finished| !finished.is_called_off).map(|finished| &finished.state),
        retry: game.retry_place(),
        names: PlayerId::BOTH.map(|seat| match (status.players[seat.index()], &status.phase) {
            (_, Phase::PlayingOn) if seat != game.viewer() => local_name(seat),
            (player, _) if status.role.is_some() => player.map(|player| player.name),
            _ => local_name(seat),
        }),
        can_invite: game.can_invite(),
        online: game.invitation().map(|invitation| OnlineView {
            seat: game.viewer(),
            code: invitation.code.to_string(),
            invitation: invitation.to_string(),
            lacks_page: page == Some(None),
            link: page.flatten(),
            reachability: match game.forwarding() {
                None => Reachability::Open,
                Some(Forwarding::Asking) => Reachability::AskingRouter,
                Some(Forwarding::Open(_)) => Reachability::Forwarded,
                Some(Forwarding::Unconfirmed(_)) => Reachability::Unconfirmed,
                Some(Forwarding::Failed(trouble)) => Reachability::Closed(trouble.to_string()),
            },
            join_request: (game.join_request()).map(|JoinRequest { id, name, address }| JoinRequestView {
                id,
                name,
                address: address.to_string(),
            }),
            has_guest: game.has_guest(),
            ready: status.players.map(|player| player.is_some_and(|player| player.ready)),
            can_play_on: status.can_play_on,
            has_stand_in: status.phase == Phase::PlayingOn,
            ping: stats.ping,
            input_delay: stats.input_delay,
            rollback_ticks: stats.rollback,
            route: stats.path.map(|path| match path {
                LinkPath::Direct => Route::Direct,
                LinkPath::Relay => Route::Relay,
                LinkPath::Websocket => Route::Server,
            }),
        }),
        save_status: game.save_status(),
        sync_test: game.is_sync_test(),
    }
}

pub(crate) fn of_watch<'a>(watch: &'a Watch, names: &'a [String; 2]) -> MatchView<'a> {
    let (screen, message) = match watch.phase() {
        WatchPhase::Watching => (MatchScreen::Watching, String::new()),
        WatchPhase::Ended(cause) => (MatchScreen::Failure, cause),
        phase => (MatchScreen::Watching, phase.to_string()),
    };
    MatchView {
        screen,
        message,
        setup: watch.game().map(Game::setup),
        finished: None,
        retry: None,
        names: names.each_ref().map(|name| Some(&**name)),
        can_invite: false,
        online: None,
        save_status: SaveStatus::Off,
        sync_test: false,
    }
}
