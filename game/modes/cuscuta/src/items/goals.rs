//! The deeds that earn kits, roles and colours.
//!
//! They are no part of the rules, which let anybody pick anything. The targets are staggered so that a beginner
//! reaches one in most early runs: `docs/cuscuta-progress.md` says how that is measured.

use tandem_core::{Goal, Measure};

const fn total(count: &'static str, target: u32, words: &'static str) -> Goal {
    Goal::Total { of: Measure::Count(count), target, words }
}

pub(crate) const BRUISER: Goal = total("loud_kills", 150, "Kill # enemies loudly.");
pub(crate) const TRICKSTER: Goal = total("silent_kills", 100, "Kill # enemies silently.");

pub(crate) const SAPPER: Goal = total("rooms_crossed", 70, "Cross # rooms.");
pub(crate) const LANCER: Goal = total("bosses_killed", 2, "Kill # bosses.");
pub(crate) const GUNNER: Goal = total("times_spotted", 100, "Be spotted # times.");
pub(crate) const GARDENER: Goal =
    Goal::Total { of: Measure::Codex, target: 50, words: "Fill # entries of the codex." };

pub(crate) const WHITE: Goal = total("rooms_crossed", 3, "Cross # rooms.");
pub(crate) const COBALT: Goal = total("abilities_used", 90, "Use an ability # times.");
pub(crate) const VIOLET: Goal = total("half_hearts_lost", 400, "Lose # half hearts.");
pub(crate) const MINT: Goal = total("silent_kills", 600, "Kill # enemies silently.");
pub(crate) const ROSE: Goal = total("times_downed", 5, "Be downed # times.");
pub(crate) const INK: Goal = total("unseen_crossings", 25, "Cross # rooms unseen.");
