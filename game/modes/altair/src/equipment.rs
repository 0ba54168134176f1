//! The figures of the abilities and upgrades that a player chooses from before a game.

use tandem_core::{Question, Ticks};

use crate::players::Ability;
use crate::questions::QUESTIONS;
use crate::towers::{Branch, Grade, HITS, TowerKind, Weapon};

/// A table of what one ability or one branch of upgrades does.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// Its picture.
    pub look: &'static str,
    /// What it is called.
    pub title: &'static str,
    /// What it does, in a few words.
    pub hint: &'static str,
    /// What each column is of, if there are several.
    pub headings: Vec<&'static str>,
    /// What is measured, and its value in each column.
    pub rows: Vec<(&'static str, Vec<String>)>,
}

impl Figures {
    /// Those of all that comes with the answer at `index` of one of the priced questions.
    pub fn of(question: &Question, index: usize) -> Vec<Self> {
        // The ability, and then the branches by kind of tower.
        match QUESTIONS.iter().filter(|it| it.is_priced()).position(|it| it.name == question.name) {
            None => Vec::new(),
            Some(0) => vec![Self::of_ability(Ability::ALL[index])],
            Some(place) => {
                Branch::PAIRS[index].map(|it| Self::of_branch(TowerKind::ALL[place - 1], it)).into()
            }
        }
    }

    fn of_ability(ability: Ability) -> Self {
        let it = ability.tuning();
        let rows = [
            ("Reach", tiles(it.radius_centitiles.0 as u32)),
            ("Health taken", percent(10 * it.damage_percent_of_health)),
            ("Holds for", seconds(it.hold_ticks.into())),
            ("Slows for", seconds(it.chill_ticks.into())),
            (
                "Slows to",
                percent(if it.chill_ticks > 0 { 10 * HITS.chilled_speed_percent as u32 } else { 0 }),
            ),
            ("Lasts for", seconds(it.surge_ticks.into())),
            (
                "Rate of fire",
                percent(if it.surge_ticks > 0 { 10 * u32::from(HITS.surged_fire_rate_percent) } else { 0 }),
            ),
            ("Back after", seconds(it.cooldown_ticks.0)),
        ];
        let rows = told(rows.map(|(label, value)| (label, vec![value])).into());
        Self { look: &it.look, title: &it.label, hint: &it.hint, headings: Vec::new(), rows }
    }

    fn of_branch(kind: TowerKind, branch: Branch) -> Self {
        let weapons =
            [Grade::Base, Grade::Once(branch), Grade::Twice(branch)].map(|grade| grade.weapon(kind));
        let row = |label, value: fn(&Weapon) -> String| (label, weapons.map(value).into());
        let rows = told(vec![
            row("Damage", |it| it.damage.to_string()),
            row("Reload", |it| seconds(it.reload_ticks.0)),
            row("Range", |it| tiles(it.range_centitiles.0 as u32)),
            row("Blast", |it| tiles(it.blast_centitiles.0 as u32)),
            row("Slows for", |it| seconds(it.chill_ticks.into())),
            row("Stuns for", |it| seconds(it.hold_ticks.into())),
            row("Health taken", |it| percent(it.damage_permille_of_health.into())),
        ]);
        let [_, first, _] = weapons;
        let headings = weapons.map(|weapon| &*weapon.label).into();
        Self { look: &first.look, title: &first.label, hint: &first.hint, headings, rows }
    }
}

/// What a table has in place of zero.
const NOTHING: &str = "-";

fn told(mut rows: Vec<(&'static str, Vec<String>)>) -> Vec<(&'static str, Vec<String>)> {
    rows.retain(|(_, values)| values.iter().any(|value| value != NOTHING));
    rows
}

fn seconds(ticks: u32) -> String {
    decimal((ticks * 100 + Ticks::PER_SECOND / 2) / Ticks::PER_SECOND, " s")
}

fn tiles(centitiles: u32) -> String {
    decimal((centitiles + 5) / 10 * 10, " tiles")
}

fn percent(permille: u32) -> String {
    decimal(permille * 10, "%")
}

fn decimal(hundredths: u32, unit: &str) -> String {
    let digits = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    if hundredths == 0 {
        NOTHING.into()
    } else {
        format!("{}{unit}", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}
