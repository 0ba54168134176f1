//! Starting a stealthy room again. Its guards go back to their posts, and only those players to its door who must.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Distance;
use tandem_core::scene::Percent;
use tandem_core::{PlayerId, Ticks};

use super::{Step, Tutor, Tutorial};
use crate::actors::{Guard, Player, RoomSet, TOGETHER};
use crate::journal::Notice;

/// How long the players have to see what went wrong.
const DELAY: Ticks = Ticks(70);
const FADE: Ticks = Ticks(25);
/// A guard that grew back this near a player would notice them at once.
const ELBOW_ROOM: Distance = Distance::tiles(3);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Restart {
    pub(super) at: Ticks,
    pub(super) cause: Cause,
    pub(super) is_sent_back: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Cause {
    Spotted,
    /// The guards are dead, and someone has yet to do the step.
    Unguarded,
    /// One of two guards was killed without the other.
    Mistimed,
}

impl Restart {
    pub(super) fn swap_seats(&mut self) {
        self.is_sent_back.reverse();
    }
}

impl Tutorial {
    pub(crate) fn fade(&self, viewer: PlayerId, now: Ticks) -> Percent {
        let restart = self.restart.filter(|restart| restart.is_sent_back[viewer]);
        restart.map_or(Percent(0), |Restart { at, .. }| {
            Percent::of(FADE.0.saturating_sub(at.0.abs_diff(now.0)), FADE.0)
        })
    }

    /// Whether a player has been spotted, and is about to be sent back.
    pub(super) fn is_caught(&self, seat: PlayerId, now: Ticks) -> bool {
        self.coming_restart(now)
            .is_some_and(|restart| restart.cause == Cause::Spotted && restart.is_sent_back[seat])
    }

    fn coming_restart(&self, now: Ticks) -> Option<Restart> {
        self.restart.filter(|restart| restart.at >= now)
    }
}

impl Tutor<'_> {
    /// Whoever is hunted before the restart comes goes back, unless they have got through the room.
    pub(super) fn watch_for_hunters(&self, tutorial: &mut Tutorial) {
        let hunters =
            self.actors.enemies.iter().filter(|enemy| tutorial.step.is_stealthy() && enemy.is_hunting());
        for quarry in hunters.filter_map(|enemy| Some(enemy.trail()?.quarry)) {
            let fresh = Restart { at: self.now + DELAY, cause: Cause::Spotted, is_sent_back: [false; 2] };
            let mut restart = tutorial.coming_restart(self.now).unwrap_or(fresh);
            restart.is_sent_back[quarry] |=
                !self.has_left(tutorial.step.room(), &self.actors.players[quarry]);
            tutorial.restart = Some(restart);
        }
    }

    pub(super) fn restart_for_guards(&self, tutorial: &mut Tutorial) {
        let (step, players) = (tutorial.step, &self.actors.players);
        let may_be_matched = |player: &Player| {
            player.last_silent_kill.is_some_and(|(_, at)| self.now.since(at) <= TOGETHER.twin_takedown_ticks)
        };
        if step == Step::Twin && players.iter().any(may_be_matched) {
            return;
        }
        let guards = self.dungeon.grown_room(step.room()).map_or(&[][..], |room| &room.guards);
        let is_sent_back = PlayerId::BOTH.map(|seat| {
            guards
                .iter()
                .any(|Guard { beat, .. }| beat[0].centre().is_within(ELBOW_ROOM, players[seat].position))
        });
        let cause = if step == Step::Twin { Cause::Mistimed } else { Cause::Unguarded };
        tutorial.restart = Some(Restart { at: self.now + DELAY, cause, is_sent_back });
    }

    pub(super) fn restart_room(&mut self, tutorial: &Tutorial, Restart { cause, is_sent_back, .. }: Restart) {
        let room = tutorial.step.room();
        for &seat in self.party().seats().iter().filter(|&&seat| is_sent_back[seat]) {
            self.stand_at_door(seat, room);
            if cause == Cause::Spotted {
                let player = &mut self.actors.players[seat];
                (player.carnage, player.spent_rooms) = (tutorial.bars_at_door[seat], RoomSet::default());
            }
        }
        self.remove_guards(room);
        self.hazards.missiles.clear();
        self.hazards.thrown.clear();
        self.regrow_guards(room);
        self.journal.announce(Notice::Restarted);
    }
}
