//! Each player's aimed ability. One's clamp gathers aliens for the other's overload, and for the mortars.

use tandem_core::{PlayerId, Ticks, assets::Asset, geometry::Tile, tables};

use super::{CursorMode, Players};
use crate::aliens::{Alien, Aliens};
use crate::cues::{CueKind, Cues, Source};
use crate::events::{Event, Log, Refusal};
use crate::record::Record;
use crate::towers::HITS;
use crate::tuning::{Centitiles, TUNING_FILE, share};

static OVERLOAD: Asset<AbilityTuning> = Asset::new(|| TUNING_FILE.table("overload"));
static CLAMP: Asset<AbilityTuning> = Asset::new(|| TUNING_FILE.table("clamp"));

tables! {
    AbilityTuning {
        label: String,
        look: String,
        cooldown_ticks: Ticks,
        radius_centitiles: Centitiles,
        #[serde(default)]
        damage_percent_of_health: u32,
        #[serde(default)]
        hold_ticks: u16,
    }
}

impl AbilityTuning {
    pub(crate) fn reaches(&self, aimed_at: Tile, alien: &Alien) -> bool {
        aimed_at.centre().is_within(self.radius_centitiles.distance(), alien.position())
    }
}

impl Players {
    pub(crate) fn ability(&self, seat: PlayerId) -> &'static AbilityTuning {
        if seat == self.overloader { &OVERLOAD } else { &CLAMP }
    }

    pub(crate) fn check_ability(
        &self,
        seat: PlayerId,
        tile: Tile,
        aliens: &Aliens,
        now: Ticks,
    ) -> Result<(), Refusal> {
        if now < self.seats[seat].ability_ready {
            return Err(Refusal::Recharging);
        }
        let in_reach = aliens.living.iter().any(|alien| self.ability(seat).reaches(tile, alien));
        in_reach.then_some(()).ok_or(Refusal::NoAlienInReach)
    }

    pub(crate) fn use_ability(
        &mut self,
        seat: PlayerId,
        tile: Tile,
        aliens: &mut Aliens,
        record: &mut Record,
        log: &mut Log,
        now: Ticks,
    ) {
        let (ability, mut caught) = (self.ability(seat), 0);
        for alien in aliens.living.iter_mut().filter(|alien| ability.reaches(tile, alien)) {
            let weakened = if alien.kind.tuning().boss { HITS.boss_ability_percent } else { 100 };
            alien.hurt(share(share(alien.full_health, ability.damage_percent_of_health), weakened));
            alien.still_ticks = alien.still_ticks.max(share(ability.hold_ticks.into(), weakened) as u16);
            caught += 1;
        }
        let player = &mut self.seats[seat];
        player.ability_ready = now + ability.cooldown_ticks;
        player.leave_mode(CursorMode::Aiming);
        record.players[seat].aliens_caught += caught;
        let cue = if seat == self.overloader { CueKind::Overload } else { CueKind::Clamp };
        log.cues.around(cue, Source::Cursor(seat), tile.centre(), ability.radius_centitiles.distance());
        log.events.push(Event::AbilityUsed { player: seat, tile, aliens: caught });
    }

    pub(crate) fn announce_recharged(&self, cues: &mut Cues, landing: Tile, now: Ticks) {
        for (seat, player) in PlayerId::BOTH.into_iter().zip(&self.seats) {
            if player.ability_ready == now {
                cues.at(CueKind::AbilityReady, Source::Cursor(seat), player.cursor.unwrap_or(landing));
            }
        }
    }
}
