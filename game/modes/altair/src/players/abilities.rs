//! Each player's aimed ability. One that follows the partner's, soon and close by, is a combo and does more.

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, PlayerId, Ticks, assets::Asset, geometry::Tile, tables};

use super::{CursorMode, Players};
use crate::aliens::{Alien, Aliens};
use crate::cues::{CueKind, Cues, Source};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::events::{Event, Log, Refusal};
use crate::record::Record;
use crate::towers::{HITS, Tower, Towers};
use crate::tuning::{Centitiles, TUNING_FILE, kinds, share};

pub(crate) static COMBO: Asset<ComboTuning> = Asset::new(|| TUNING_FILE.table("combo"));

kinds!(Ability { Overload, Clamp, Cryo, Surge }, AbilityTuning = abilities);

tables! {
    AbilityTuning {
        label: String,
        look: String,
        hint: String,
        cooldown_ticks: Ticks,
        radius_centitiles: Centitiles,
        #[serde(default)]
        damage_percent_of_health: u32,
        #[serde(default)]
        hold_ticks: u16,
        #[serde(default)]
        chill_ticks: u16,
        #[serde(default)]
        surge_ticks: u16,
    }
    ComboTuning { window_ticks: Ticks, effect_percent: u32 }
}

impl AbilityTuning {
    pub(crate) fn reaches(&self, aimed_at: Tile, alien: &Alien) -> bool {
        self.surge_ticks == 0
            && aimed_at.centre().is_within(self.radius_centitiles.distance(), alien.position())
    }

    pub(crate) fn surges(&self, aimed_at: Tile, tower: &Tower) -> bool {
        self.surge_ticks > 0
            && aimed_at.centre().is_within(self.radius_centitiles.distance(), tower.tile.centre())
    }

    pub(crate) fn cooldown(&self, difficulty: Difficulty) -> Ticks {
        Ticks(share(
            self.cooldown_ticks.0,
            Challenge::SlowCharge.percent(difficulty, CHALLENGES.cooldown_percent),
        ))
    }
}

impl Players {
    pub(crate) fn ability(&self, seat: PlayerId) -> &'static AbilityTuning {
        self.seats[seat].ability.tuning()
    }

    /// Where the partner's ability was just used, and for how much longer `seat` can make a combo of it.
    pub(crate) fn opening_for(&self, seat: PlayerId, now: Ticks) -> Option<(Tile, Ticks)> {
        let (tile, ends) = self.seats[seat.partner()].opening?;
        (now < ends).then(|| (tile, ends.since(now)))
    }

    /// It is one if the two reaches overlap.
    pub(crate) fn is_combo(&self, seat: PlayerId, tile: Tile, now: Ticks) -> bool {
        let [own, theirs] =
            [seat, seat.partner()].map(|seat| self.ability(seat).radius_centitiles.distance());
        self.opening_for(seat, now)
            .is_some_and(|(opened, _)| opened.centre().is_within(own + theirs, tile.centre()))
    }

    pub(crate) fn check_ability(
        &self,
        (seat, tile): (PlayerId, Tile),
        aliens: &Aliens,
        towers: &Towers,
        now: Ticks,
    ) -> Result<(), Refusal> {
        let ability = self.ability(seat);
        if now < self.seats[seat].ability_ready {
            Err(Refusal::Recharging)
        } else if ability.surge_ticks > 0 {
            towers.standing.iter().any(|it| ability.surges(tile, it)).then_some(()).ok_or(Refusal::NoTower)
        } else {
            aliens
                .living
                .iter()
                .any(|it| ability.reaches(tile, it))
                .then_some(())
                .ok_or(Refusal::NoAlienInReach)
        }
    }

    pub(crate) fn use_ability(
        &mut self,
        (seat, tile): (PlayerId, Tile),
        (aliens, towers): (&mut Aliens, &mut Towers),
        record: &mut Record,
        log: &mut Log,
        difficulty: Difficulty,
        now: Ticks,
    ) {
        let (ability, is_combo, mut caught) = (self.ability(seat), self.is_combo(seat, tile, now), 0);
        let strength = if is_combo { COMBO.effect_percent } else { 100 };
        for alien in aliens.living.iter_mut().filter(|alien| ability.reaches(tile, alien)) {
            let felt =
                if alien.kind.tuning().boss { share(strength, HITS.boss_ability_percent) } else { strength };
            alien.hurt(share(share(alien.full_health, ability.damage_percent_of_health), felt));
            alien.still_ticks = alien.still_ticks.max(share(ability.hold_ticks.into(), felt) as u16);
            alien.chilled_ticks = alien.chilled_ticks.max(share(ability.chill_ticks.into(), felt) as u16);
            caught += 1;
        }
        for tower in towers.standing.iter_mut().filter(|tower| ability.surges(tile, tower)) {
            tower.surged_until =
                tower.surged_until.max(now + Ticks(share(ability.surge_ticks.into(), strength)));
        }
        let player = &mut self.seats[seat];
        player.ability_ready = now + ability.cooldown(difficulty);
        player.opening = (!is_combo).then_some((tile, now + COMBO.window_ticks));
        player.leave_mode(CursorMode::Aiming);
        record.players[seat].aliens_caught += caught;
        let cue = [CueKind::Overload, CueKind::Clamp, CueKind::Cryo, CueKind::Surge][player.ability as usize];
        if is_combo {
            self.seats[seat.partner()].opening = None;
            record.players[seat].combos += 1;
        }
        for cue in [cue].into_iter().chain(is_combo.then_some(CueKind::Combo)) {
            log.cues.around(cue, Source::Cursor(seat), tile.centre(), ability.radius_centitiles.distance());
        }
        log.events.push(Event::AbilityUsed { player: seat, tile, aliens: caught, is_combo });
    }

    pub(crate) fn announce_recharged(&self, cues: &mut Cues, landing: Tile, now: Ticks) {
        for (seat, player) in PlayerId::BOTH.into_iter().zip(&self.seats) {
            if player.ability_ready == now {
                cues.at(CueKind::AbilityReady, Source::Cursor(seat), player.cursor.unwrap_or(landing));
            }
        }
    }
}
