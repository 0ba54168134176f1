//! Each player's aimed ability. One's clamp gathers aliens for the other's overload, and for the mortars.

use super::{
    Altair,
    aliens::Alien,
    events::{CueKind, Event, Source},
    hands::Grip,
    orders::Refusal,
    tuning::{AbilityTuning, tuning},
    waves::share,
};
use tandem_core::{
    PlayerId,
    geometry::{Angle, Tile},
};

impl AbilityTuning {
    pub(crate) fn reaches(&self, aimed_at: Tile, alien: &Alien) -> bool {
        aimed_at.centre().is_within(self.radius_centitiles.distance(), alien.position())
    }
}

impl Altair {
    pub(crate) fn ability_of(&self, player: PlayerId) -> &'static AbilityTuning {
        if player == self.overloader { &tuning().overload } else { &tuning().clamp }
    }

    pub(crate) fn check_ability(&self, player: PlayerId, tile: Tile) -> Result<(), Refusal> {
        if self.now < self.hands[player.index()].ability_ready {
            return Err(Refusal::Recharging);
        }
        let in_reach = self.aliens.iter().any(|alien| self.ability_of(player).reaches(tile, alien));
        in_reach.then_some(()).ok_or(Refusal::NoAlienInReach)
    }

    pub(crate) fn use_ability(&mut self, player: PlayerId, tile: Tile) {
        let ability = self.ability_of(player);
        let mut aliens = 0;
        for alien in self.aliens.iter_mut().filter(|alien| ability.reaches(tile, alien)) {
            let weakened = if alien.kind.tuning().boss { tuning().hits.boss_ability_percent } else { 100 };
            alien.hurt(share(share(alien.full_health, ability.damage_percent_of_health), weakened));
            alien.still_ticks = alien.still_ticks.max(share(ability.hold_ticks.into(), weakened) as u16);
            aliens += 1;
        }
        let hand = &mut self.hands[player.index()];
        hand.ability_ready = self.now + ability.cooldown_ticks;
        hand.release(Grip::Aiming);
        self.record.players[player.index()].aliens_caught += aliens;
        let cue = if player == self.overloader { CueKind::Overload } else { CueKind::Clamp };
        let radius = ability.radius_centitiles.distance();
        self.shaped_cue(cue, Source::Cursor(player), tile.centre(), Angle::default(), radius);
        self.events.push(Event::AbilityUsed { player, tile, aliens });
    }

    pub(crate) fn announce_recharged_abilities(&mut self) {
        for player in PlayerId::BOTH {
            let hand = &self.hands[player.index()];
            if hand.ability_ready == self.now {
                self.cue_at(
                    CueKind::AbilityReady,
                    Source::Cursor(player),
                    hand.cursor.unwrap_or(self.routes.landing),
                );
            }
        }
    }
}
