//! Describes the match to the stage, which knows nothing of the network.

use tandem_headless::{Controller, Match};
use tandem_netcode::{LinkPath, Phase};
use tandem_sim::PlayerId;
use tandem_store::SaveStatus;
use tandem_ui::{Online, Phase as Shown, Saving, Situation};

pub(crate) fn of(game: &Match, sync_test: bool) -> Situation<'_> {
    let (status, figures) = (game.status(), game.network_stats());
    let local_name = |seat| match (game.controller(seat)?, seat) {
        (Controller::Bot(_), _) => Some("Bot"),
        (Controller::Person, PlayerId::One) => Some("Player 1"),
        (Controller::Person, PlayerId::Two) => Some("Player 2"),
    };
    Situation {
        phase: match status.phase {
            Phase::Connecting(_) | Phase::Lobby => Shown::Lobby,
            Phase::Starting => Shown::Starting,
            Phase::Playing | Phase::PlayingOn | Phase::Ending => Shown::Playing,
            Phase::WaitingForPartner => Shown::Stalled,
            Phase::Finished => Shown::Finished,
            Phase::Failed(_) | Phase::Left => Shown::Failed,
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
        online: game.invitation().map(|invitation| Online {
            seat: game.viewer(),
            code: invitation.code.to_string(),
            invitation: invitation.to_string(),
            ready: status.players.map(|player| player.is_some_and(|player| player.ready)),
            can_play_on: status.can_play_on,
            has_stand_in: status.phase == Phase::PlayingOn,
            ping: figures.ping,
            input_delay: figures.input_delay,
            rollback_ticks: figures.rollback,
            relayed: figures.path.map(|path| path == LinkPath::Relay),
        }),
        saving: match game.save_status() {
            SaveStatus::Off => Saving::Off,
            SaveStatus::Pending => Saving::Pending,
            SaveStatus::Saved { place, played } => Saving::Saved { place, played },
            SaveStatus::Failed(error) => Saving::Failed(error.to_string()),
        },
        sync_test,
    }
}
