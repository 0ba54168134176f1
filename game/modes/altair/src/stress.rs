//! The hull that the benchmark plays: a late wave's towers, and as many aliens as are asked for.

use super::{
    Altair, Brain, View,
    aliens::{Alien, AlienKind},
    waves::{Assault, Tide},
};
use tandem_core::{Brain as _, Controls, PlayerId, Random, Rules};

const LATE_WAVE: u16 = 12;
/// Further from its weak spot than any alien walks or leaps while it is measured.
const STEPS_LEFT: usize = 14;
/// No alien dies of the towers meanwhile.
const HEALTH_PERCENT: u32 = 1_000_000;

impl Altair {
    /// Has bots build until a late wave, and then strings aliens of every kind but the boss along the routes.
    pub(crate) fn swarm_with(&mut self, count: u16) {
        self.build_up();
        (self.tide, self.hands) = (Tide::Over, Default::default());
        self.aliens.clear();
        let Some(wave) = self.assault(1) else { return };
        let mut random = Random::stream(0, "stress", 0);
        let kinds = AlienKind::ALL.into_iter().filter(|kind| !kind.tuning().boss);
        for alien in kinds.cycle().take(count.into()) {
            let path: Vec<_> = self.routes.path(alien.tuning().target).collect();
            let early = &path[..path.len().saturating_sub(STEPS_LEFT)];
            let tile = random.pick(early).copied().unwrap_or(self.routes.landing);
            let wave = Assault { alien, health_percent: HEALTH_PERCENT, ..wave };
            let still_ticks = random.below(20) as u16;
            let landed = Alien::landing(self.next_alien.take(), &wave, 0, tile, self.now);
            self.aliens.push(Alien { still_ticks, ..landed });
        }
    }

    fn build_up(&mut self) {
        let brain = |seat| Brain::named(tandem_core::PARTNER_BOT, Random::stream(0, "bot", seat as u32));
        let (mut brains, mut controls) = (PlayerId::BOTH.map(brain), [Controls::default(); 2]);
        while self.record.wave() < LATE_WAVE && self.decided().is_none() {
            for &seat in self.party.seats() {
                let now = brains[seat.index()].as_mut().map(|brain| brain.input(&View::new(self, seat)));
                let controls = &mut controls[seat.index()];
                *controls = Controls { now: now.unwrap_or_default(), before: controls.now };
            }
            self.step(controls);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Start;
    use tandem_core::{Party, Rulebook};

    #[test]
    fn the_swarm_lives_under_fire_for_as_long_as_it_is_measured() {
        let mut game = Altair::new(&Start::new(1, 1, Party::Pair));
        game.swarm_with(200);
        (0..tandem_core::CROWD_LASTS.0).for_each(|_| game.step(Default::default()));
        assert_eq!((game.aliens.len(), game.outcome()), (200, None));
        assert!(game.towers.iter().filter(|tower| tower.target.is_some()).count() >= 15);
    }
}
