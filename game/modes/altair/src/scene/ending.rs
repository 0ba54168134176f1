//! What the result screen tells of a game of Altair.

use tandem_core::Outcome;
use tandem_core::scene::{Ending, Series, Statistic};

use crate::{Altair, record::PlayerRecord};

pub(super) fn of(game: &Altair, outcome: Outcome) -> Ending {
    let (record, seats) = (&game.record, game.party.seats());
    let statistic = |label: &'static str, count: fn(&PlayerRecord) -> u32| Statistic {
        label: label.into(),
        values: seats.iter().map(|&seat| count(&record.players[seat])).collect(),
    };
    let (headline, story) = words(game, outcome);
    let biter = record.last_biter.filter(|_| outcome == Outcome::Lost);
    let portrait = biter.map_or("altair/star", |kind| &kind.tuning().look);
    let mut ending = Ending {
        statistics: vec![
            statistic("Towers built", |player| player.towers),
            statistic("Upgrades", |player| player.upgrades),
            statistic("Towers moved", |player| player.moves),
            statistic("Waves rushed", |player| player.rushes),
            statistic("Aliens caught by ability", |player| player.aliens_caught),
        ],
        chart: vec![chart(game)],
        ..Ending::new(outcome, headline, story, portrait)
    };
    ending.statistics.extend((seats.len() > 1).then(|| statistic("Combos", |player| player.combos)));
    ending
}

fn chart(game: &Altair) -> Series {
    let (numbers, samples): (Vec<_>, _) =
        game.record.how_far_waves_got(&game.aliens.living, &game.ship.routes).into_iter().unzip();
    let label = match numbers.first() {
        Some(first @ 2..) => format!("How far each wave got, from wave {first}").into(),
        _ => "How far each wave got".into(),
    };
    Series { label, samples }
}

fn words(game: &Altair, outcome: Outcome) -> (&'static str, String) {
    if game.tutorial.is_some() {
        let advice = "On the next hull the maze is yours to draw, and the waves will not wait for you.";
        return ("You are ready", format!("The tender is through. {advice}"));
    }
    if outcome == Outcome::Won {
        let verdict = match game.ship.stars() {
            3 => "Three stars: the paint is barely scratched.",
            2 => "Two stars: she will need a week in dock.",
            _ => "One star: she holds together out of habit.",
        };
        return ("Through the swarm", format!("The last wave drifts away astern. {verdict}"));
    }
    let (headline, fate) = match game.ship.life {
        [0, _, _] => ("The engines are dead", "The ship drifts, and the swarm has all the time it needs."),
        [_, 0, _] => ("The airlock is breached", "Something is scratching along the corridors."),
        _ => ("The bridge has fallen", "Nobody answers from the helm."),
    };
    let of = game.map.wave_count().map_or(String::new(), |count| format!(" of {count}"));
    (headline, format!("{fate} You held until wave {}{of}.", game.record.wave()))
}
