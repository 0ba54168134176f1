//! The result screen's story, statistics and chart.

use tandem_core::scene::{Ending, Name, Percent, Series, Statistic};
use tandem_core::{Outcome, Party, PlayerId};

use crate::actors::{BossKind, Carnage, Culprit, EnemyKind};
use crate::items::StartingKit;
use crate::journal::Count;
use crate::layout::{FixtureKind, Level};
use crate::state::Cuscuta;

pub(super) fn ending(game: &Cuscuta) -> Option<Ending> {
    let outcome = game.journal.outcome(game.run.tick)?;
    let told = match outcome {
        Outcome::Won if game.tutorial.is_some() => {
            let story = "Three floors lie below, and no room on them exists until you step up to its door. The vine \
                         grows eyes against stealth and brutes against slaughter, so change your ways as it does.";
            Ending::new(outcome, "You are ready", story.into(), EnemyKind::Stalk.look())
        }
        Outcome::Won => {
            Ending::new(outcome, "The vine withers", story_of_victory(game), BossKind::Corolla.look())
        }
        Outcome::Lost => defeat(game),
    };
    let (seats, record) = (game.run.party.seats(), &game.journal.record);
    let statistic = |(count, _, label): (Count, _, Option<&'static str>)| {
        let values = seats.iter().map(|&seat| record.count(seat, count)).collect();
        Some(Statistic { label: label?.into(), values })
    };
    let winners = seats.iter().filter(|_| outcome == Outcome::Won && game.tutorial.is_none());
    let score = Statistic { label: "Score".into(), values: vec![record.score(outcome); seats.len()] };
    let statistics = Count::ALL
        .into_iter()
        .filter_map(statistic)
        .chain(game.tutorial.is_none().then_some(score))
        .collect();
    let rewards = winners.map(|&seat| record.kit_earned(&[seat]).card()).collect();
    Some(Ending { statistics, chart: chart(game), marks: floor_marks(game), rewards, ..told })
}

/// It tells how the whole run was played, not how the bar happened to end.
fn story_of_victory(game: &Cuscuta) -> String {
    let style = match game.journal.record.kit_earned(game.run.party.seats()) {
        StartingKit::Reaver => "It grew muscle against you room after room, and you cut through all of it.",
        StartingKit::Shade => "It grew eye upon eye to find you, and died without a clear look.",
        _ => "Blade in one room and shadow in the next: it never learned what to grow.",
    };
    let time = game.run.tick.clock();
    format!(
        "The Corolla falls after {time}, and the orange threads slacken all through the laboratory. {style}"
    )
}

fn defeat(game: &Cuscuta) -> Ending {
    let boss = game.level().habitat().boss;
    let (name, look, advice) = match game.journal.record.culprit {
        Some(Culprit::Enemy(kind @ EnemyKind::Aegis)) if game.run.party == Party::Solo => {
            (kind.name(), kind.look(), "The Aegis turns its shield to whoever it hunts.")
        }
        Some(Culprit::Enemy(kind)) => (kind.name(), kind.look(), kind.def().advice()),
        Some(Culprit::Acid) => {
            ("acid", FixtureKind::Vat.look(), "A roll crosses acid unhurt, and vents keep a beat.")
        }
        Some(Culprit::Boss) | None => (boss.name(), boss.look(), boss.advice()),
    };
    let story = format!("The vine takes root in you, and grows on. {advice}");
    Ending::new(Outcome::Lost, format!("Killed by the {name}"), story, look)
}

fn floor_marks(game: &Cuscuta) -> Vec<(Percent, Name)> {
    let reached = Level::ALL.into_iter().take(game.level().number().into()).rev();
    let arrivals = game.journal.record.arrivals.iter().rev();
    let arrivals = arrivals.map(|at| Percent::of(at.0, game.run.tick.0)).chain([Percent(0)]);
    let mut marks: Vec<_> =
        arrivals.zip(reached).map(|(along, level)| (along, level.name().into())).collect();
    marks.reverse();
    marks
}

fn chart(game: &Cuscuta) -> Vec<Series> {
    let last = PlayerId::BOTH.map(|seat| game.actors.players[seat].carnage);
    let series = |label: &'static str, bar: fn([Carnage; 2]) -> Carnage| Series {
        label: label.into(),
        samples: game.journal.record.bars.iter().chain([last]).map(|bars| bar(bars).percent()).collect(),
    };
    match game.run.party {
        Party::Solo => vec![series("Carnage", |bars| bars[0])],
        Party::Pair => vec![
            series("Player one", |bars| bars[0]),
            series("Player two", |bars| bars[1]),
            series("Shared", |bars| Carnage::shared(bars[0], Some(bars[1]))),
        ],
    }
}
