//! Takedowns: from behind, from any side of something helpless, or out of a locker.

use tandem_core::{PlayerId, scene::SpriteId};

use super::{Combat, Death};
use crate::actors::{Act, Action, Actors, Enemy, PLAYER};
use crate::cues::CueKind;
use crate::hazards::PatchKind;
use crate::items::Mutation;
use crate::journal::Journal;

pub(crate) fn start_takedown(actors: &mut Actors, journal: &mut Journal, seat: PlayerId, victim: usize) {
    let (victim, player) = (&mut actors.enemies[victim], &mut actors.players[seat]);
    let from_locker = player.action == Action::Hide;
    victim.begin(Act::Seized(seat));
    player.facing = player.position.angle_to(victim.position);
    let gap =
        player.position.distance_to(victim.position) - victim.radius() - PLAYER.radius_pixels.distance();
    if from_locker {
        victim.recoil.knock(victim.position.angle_to(player.position), gap);
    } else {
        player.recoil.knock(player.facing, gap);
    }
    let length = victim.kind.stats().takedown_ticks;
    player.begin(Action::Takedown { victim: victim.id, length, from_locker });
    journal.cue(CueKind::Stab, actors.players[seat].spot());
}

impl Combat<'_> {
    pub(crate) fn finish_takedown(&mut self, seat: PlayerId, victim: SpriteId, from_locker: bool) {
        if from_locker {
            self.actors.players[seat].begin(Action::Hide);
        }
        let is_victim = |enemy: &Enemy| enemy.id == victim && enemy.health > 0;
        let Some(index) = self.actors.enemies.iter().position(is_victim) else { return };
        let spot = self.actors.enemies[index].spot();
        self.journal.cue(CueKind::Takedown, spot);
        // Finishing off a hunter that was only dazed is part of the fight.
        let death = match (self.actors.enemies[index].is_hunting(), from_locker) {
            (true, _) => Death::Loud,
            (false, true) => Death::Traceless,
            (false, false) => Death::Silent,
        };
        self.kill(index, seat, death);
        if self.actors.players[seat].has(Mutation::SmokeGland) {
            self.spill(PatchKind::Smoke, spot);
        }
    }
}
