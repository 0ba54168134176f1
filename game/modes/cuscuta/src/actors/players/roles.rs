//! The numbers of the roles' abilities, and when one is ready.

use tandem_core::scene::Percent;
use tandem_core::tuning::{Pixels, Tiles};
use tandem_core::{Difficulty, Ticks, tables};

use super::{Player, PlayerRole};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::tuning::table;

table!(ROLES: RolesTuning = roles {
    reach_tiles: Tiles,
    feint_pixels: Pixels,
    scout: Ability,
    medic: Ability,
    bruiser: Ability,
    trickster: Ability,
});

tables! {
    /// How much it does for each of the two, in a unit that is the role's own.
    Ability {
        own: u16,
        partner: u16,
        cooldown_ticks: Ticks,
    }
}

impl PlayerRole {
    pub(crate) fn ability(self) -> &'static Ability {
        let RolesTuning { scout, medic, bruiser, trickster, .. } = &*ROLES;
        [scout, medic, bruiser, trickster][self as usize]
    }

    pub(crate) fn ability_name(self) -> &'static str {
        ["Shroud", "Mend", "Shield", "Feint"][self as usize]
    }
}

impl Player {
    pub(crate) fn has_ability_ready(&self, now: Ticks) -> bool {
        now >= self.ability_ready_at
    }

    /// How far their ability has come back.
    pub(crate) fn readiness(&self, now: Ticks) -> Percent {
        match self.has_ability_ready(now) {
            true => Percent(100),
            false => Percent::of(
                now.since(self.ability_used_at).0,
                self.ability_ready_at.since(self.ability_used_at).0,
            ),
        }
    }

    pub(crate) fn spend_ability(&mut self, now: Ticks, difficulty: Difficulty) {
        let percent =
            if Challenge::Weariness.holds_at(difficulty) { CHALLENGES.weariness_percent } else { 100 };
        self.ability_used_at = now;
        self.ability_ready_at = now + Ticks(self.choices.role.ability().cooldown_ticks.0 * percent / 100);
    }

    /// Keeps their ability from coming back on this tick.
    pub(crate) fn hold_cooldown(&mut self, now: Ticks) {
        if !self.has_ability_ready(now) {
            self.ability_used_at += Ticks(1);
            self.ability_ready_at += Ticks(1);
        }
    }
}
