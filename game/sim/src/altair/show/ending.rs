//! What the result screen tells of a game of Altair.

use crate::{
    Outcome,
    altair::{
        Altair,
        record::{PlayerRecord, Record},
    },
    scene::{Ending, Percent, Series, Statistic},
};

pub(super) fn of(state: &Altair, outcome: Outcome) -> Ending {
    let (record, seats) = (&state.record, state.party.seats());
    let statistic = |label: &'static str, count: fn(&PlayerRecord) -> u32| Statistic {
        label: label.into(),
        values: seats.iter().map(|seat| count(&record.players[seat.index()])).collect(),
    };
    let (headline, story) = words(state, outcome);
    let biter = record.last_biter.filter(|_| outcome == Outcome::Lost);
    let walked = record.waves.chunks(1).map(|wave| Percent::of(Record::pressure(wave), 100));
    Ending {
        outcome,
        headline: headline.into(),
        story: story.into(),
        portrait: Some(biter.map_or("altair/star", |kind| &kind.tuning().look).into()),
        statistics: vec![
            statistic("Towers built", |player| player.towers),
            statistic("Upgrades", |player| player.upgrades),
            statistic("Towers moved", |player| player.moves),
            statistic("Waves rushed", |player| player.rushes),
            statistic("Aliens caught by ability", |player| player.aliens_caught),
        ],
        chart: vec![Series { label: "How far each wave got".into(), samples: walked.collect() }],
        marks: Vec::new(),
        rewards: Vec::new(),
    }
}

fn words(state: &Altair, outcome: Outcome) -> (&'static str, String) {
    let (wave, chart) = (state.record.wave(), &state.map.0);
    if state.tutorial.is_some() {
        let advice = "On the next hull the maze is yours to draw, and the waves will not wait for you.";
        return ("You are ready", format!("The tender is through. {advice}"));
    }
    if outcome == Outcome::Won {
        let verdict = match state.stars() {
            3 => "Three stars: the paint is barely scratched.",
            2 => "Two stars: she will need a week in dock.",
            _ => "One star: she holds together out of habit.",
        };
        return ("Through the swarm", format!("The last wave drifts away astern. {verdict}"));
    }
    let (headline, fate) = match state.life {
        [0, _, _] => ("The engines are dead", "The ship drifts, and the swarm has all the time it needs."),
        [_, 0, _] => ("The airlock is breached", "Something is scratching along the corridors."),
        _ => ("The bridge has fallen", "Nobody answers from the helm."),
    };
    let of = if chart.endless_growth_percent.is_some() {
        String::new()
    } else {
        format!(" of {}", chart.waves.len())
    };
    (headline, format!("{fate} You held until wave {wave}{of}."))
}
