//! Describes the match to the UI, which knows nothing of the network.

use tandem_match::{Controller, LinkPath, Match, Phase};
use tandem_sim::PlayerId;
use tandem_ui::{MatchScreen, MatchView, OnlineView};

pub(crate) fn of(game: &Match) -> MatchView<'_> {
    let (status, stats) = (game.status(), game.network_stats());
    let local_name = |seat| match (game.controller(seat)?, seat) {
        (Controller::Bot(_), _) => Some("Bot"),
        (Controller::Person, PlayerId::One) => Some("Player 1"),
        (Controller::Person, PlayerId::Two) => Some("Player 2"),
    };
    let page = game.page().and_then(|lookup| lookup.get());
    MatchView {
        screen: match status.phase {
            Phase::Connecting(_) | Phase::Lobby => MatchScreen::Lobby,
            Phase::Starting => MatchScreen::Starting,
            Phase::Playing | Phase::PlayingOn | Phase::Ending => MatchScreen::Play,
            Phase::WaitingForPartner => MatchScreen::Stall,
            Phase::Finished => MatchScreen::Result,
            Phase::Failed(_) | Phase::Left => MatchScreen::Failure,
        },
        message: status.phase.to_string(),
        setup: status.setup,
        finished: status.finished.map(|finished| &finished.state),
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
            link: page.cloned().flatten(),
            lacks_page: page == Some(&None),
            ready: status.players.map(|player| player.is_some_and(|player| player.ready)),
            can_play_on: status.can_play_on,
            has_stand_in: status.phase == Phase::PlayingOn,
            ping: stats.ping,
            input_delay: stats.input_delay,
            rollback_ticks: stats.rollback,
            relayed: stats.path.map(|path| path == LinkPath::Relay),
        }),
        save_status: game.save_status(),
        sync_test: game.is_sync_test(),
    }
}
