//! What the result screen tells of a chase.

use std::cmp::Ordering;

use tandem_core::scene::{Ending, Percent, Series, Statistic};
use tandem_core::{Outcome, PlayerId, Ticks};

use super::sprites::obstacle_look;
use crate::campus::ObstacleKind;
use crate::director::{Record, SAMPLE_EVERY};
use crate::events::Cause;
use crate::state::Racers;

const CHART_POINTS: u64 = 128;

pub(super) fn of(state: &Racers, outcome: Outcome) -> Ending {
    let escapes: Vec<&Record> =
        state.settings.party.seats().iter().filter_map(|&seat| state.escape_of(seat)).collect();
    let statistic = |label: &'static str, count: fn(&Record) -> u32| Statistic {
        label: label.into(),
        values: escapes.iter().map(|record| count(record)).collect(),
    };
    let longest = escapes.iter().map(|record| record.escape).max().unwrap_or_default();
    let labels = if escapes.len() > 1 {
        ["First player's buggy", "Second player's"]
    } else {
        ["The buggy's health"; 2]
    };
    let (headline, story, portrait) = match escapes[..] {
        [one, two] => duel_result(one.escape, two.escape),
        _ if state.settings.is_tutorial => (
            "Licence granted",
            "You can drive, drift and litter. Now see how long you last.".into(),
            "racers/cup",
        ),
        [own] if state.is_duel() => {
            let other = state.escape_of(PlayerId::Two);
            let (_, story, portrait) =
                duel_result(own.escape, other.map_or(Ticks::ZERO, |other| other.escape));
            (if outcome == Outcome::Won { "You get away with it" } else { "Outlasted" }, story, portrait)
        }
        _ => solo_result(&state.director.record),
    };
    let left = state.cars.buggy.health_left();
    let minutes = (1..=longest.seconds() / 60).step_by(1 + longest.seconds() as usize / 360);
    let chart = escapes.iter().zip(labels).map(|(record, label)| health(record, longest, left, label));
    let mark = |minute| (Percent::of(minute * 60, longest.seconds()), format!("{minute}:00").into());
    Ending {
        statistics: vec![
            statistic("Score", Record::score),
            statistic("Seconds on the run", |record| record.escape.seconds()),
            statistic("Laps", |record| record.laps),
            statistic("Drift boosts", |record| record.drifts),
            statistic("Power-ups", |record| record.power_ups),
            statistic("Tents flattened", |record| record.tents),
            statistic("Cops wrecked", |record| record.cops_wrecked),
        ],
        chart: chart.collect(),
        marks: minutes.map(mark).collect(),
        ..Ending::new(outcome, headline, story, portrait)
    }
}

/// Over the length of the `longest` escape, so that two lines share a clock.
fn health(record: &Record, longest: Ticks, last: Percent, label: &'static str) -> Series {
    let sample = |step: u64| {
        let tick = u64::from(longest.0) * step / CHART_POINTS;
        record.health.at(tick as u32 / SAMPLE_EVERY.0).unwrap_or_default()
    };
    Series { label: label.into(), samples: (0..CHART_POINTS).map(sample).chain([last]).collect() }
}

fn clock(ticks: Ticks) -> String {
    format!("{}.{}", ticks.clock(), ticks.0 % Ticks::PER_SECOND / 6)
}

fn duel_result(one: Ticks, two: Ticks) -> (&'static str, String, &'static str) {
    let headline = match one.cmp(&two) {
        Ordering::Greater => "Player one gets away with it",
        Ordering::Less => "Player two gets away with it",
        Ordering::Equal => "A dead heat",
    };
    let (longer, shorter) = (clock(one.max(two)), clock(one.min(two)));
    (
        headline,
        format!("Two buggies went out and none came back. One lasted {longer}, and the other {shorter}."),
        "racers/cup",
    )
}

fn solo_result(record: &Record) -> (&'static str, String, &'static str) {
    let (headline, fate, portrait) = match record.last_blow {
        Some(Cause::Obstacle(kind)) => {
            let fate = match kind {
                ObstacleKind::Tree => "The tree was there first, and is there still.",
                ObstacleKind::LampPost => "The lamp post will be added to your fees.",
                ObstacleKind::Bench => "The bench was in memory of somebody. Now it is in memory of you.",
                ObstacleKind::Gate => "The gate was shut for a reason.",
                ObstacleKind::EmergencyLamp => "At least help was easy to call.",
                ObstacleKind::Bin | ObstacleKind::Tent => {
                    "The buggy has been left out with the rest of the rubbish."
                }
            };
            ("Wrecked", fate, obstacle_look(kind))
        }
        Some(Cause::Traffic) => {
            ("Wrecked", "The other driver had right of way, and tenure.", "racers/commuter")
        }
        Some(Cause::Wall) => ("Wrecked", "That was not a drive-through.", "racers/cop"),
        _ => ("Busted", "Campus police would like a word, and so would the dean.", "racers/cop"),
    };
    let tale = format!("You lasted {} and scored {}.", clock(record.escape), record.score());
    (headline, format!("{fate} {tale}"), portrait)
}
