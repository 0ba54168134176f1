//! The result screen's story, statistics and chart.

use crate::{
    Cuscuta, StartingKit, blows::Culprit, boss::BossKind, carnage::Carnage, enemies::Kind,
    fixtures::FixtureKind, levels::Level, record::Count,
};
use tandem_core::{
    Outcome, Party, PlayerId, Rules,
    scene::{Ending, Name, Percent, Series, Statistic},
};

impl Cuscuta {
    pub(super) fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        let (headline, story, portrait) = match outcome {
            Outcome::Won if self.tutorial.is_some() => (
                "You are ready".into(),
                "Three floors lie below, and no room on them exists until you step up to its door. The vine grows eyes \
                 against stealth and brutes against slaughter, so change your ways as it does."
                    .into(),
                Kind::Stalk.look(),
            ),
            Outcome::Won => {
                ("The vine withers".into(), self.story_of_victory().into(), BossKind::Corolla.look())
            }
            Outcome::Lost => self.story_of_defeat(),
        };
        let statistic = |(count, _, label): (Count, _, Option<&'static str>)| {
            Some(Statistic {
                label: label?.into(),
                values: self.party.seats().iter().map(|&seat| self.record.count(seat, count)).collect(),
            })
        };
        let winners =
            self.party.seats().iter().filter(|_| outcome == Outcome::Won && self.tutorial.is_none());
        let statistics = Count::ALL.into_iter().filter_map(statistic).collect();
        Some(Ending {
            outcome,
            headline,
            story,
            portrait: Some(portrait.into()),
            statistics,
            chart: self.chart(),
            marks: self.floor_marks(),
            rewards: winners.map(|&seat| self.record.kit_earned(&[seat]).card()).collect(),
        })
    }

    /// It tells how the whole run was played, not how the bar happened to end.
    fn story_of_victory(&self) -> String {
        let manner = match self.record.kit_earned(self.party.seats()) {
            StartingKit::Reaver => {
                "It grew muscle against you room after room, and you cut through all of it."
            }
            StartingKit::Shade => "It grew eye upon eye to find you, and died without a clear look.",
            _ => "Blade in one room and shadow in the next: it never learned what to grow.",
        };
        let time = self.tick.clock();
        format!(
            "The Corolla falls after {time}, and the orange threads slacken all through the laboratory. {manner}"
        )
    }

    fn story_of_defeat(&self) -> (Name, Name, &'static str) {
        let boss = self.floor.level.habitat().boss;
        let (name, look, advice) = match self.record.culprit {
            Some(Culprit::Enemy(kind @ Kind::Aegis)) if self.party == Party::Solo => {
                (kind.name(), kind.look(), "The Aegis turns its shield to whoever it hunts.")
            }
            Some(Culprit::Enemy(kind)) => (kind.name(), kind.look(), kind.character().advice()),
            Some(Culprit::Acid) => {
                ("acid", FixtureKind::Vat.look(), "A roll crosses acid unhurt, and vents keep a beat.")
            }
            Some(Culprit::Boss) | None => (boss.name(), boss.look(), boss.advice()),
        };
        let story = format!("The vine takes root in you, and grows on. {advice}");
        (format!("Killed by the {name}").into(), story.into(), look)
    }

    fn floor_marks(&self) -> Vec<(Percent, Name)> {
        let reached = Level::ALL.into_iter().take(self.floor.level.number().into()).rev();
        let arrivals =
            self.record.arrivals.iter().rev().map(|at| Percent::of(at.0, self.tick.0)).chain([Percent(0)]);
        let mut marks: Vec<_> =
            arrivals.zip(reached).map(|(along, level)| (along, level.name().into())).collect();
        marks.reverse();
        marks
    }

    fn chart(&self) -> Vec<Series> {
        let last = PlayerId::BOTH.map(|seat| self.players[seat].carnage);
        let series = |label: &'static str, bar: fn([Carnage; 2]) -> Carnage| Series {
            label: label.into(),
            samples: self.record.bars.iter().chain([last]).map(|bars| bar(bars).percent()).collect(),
        };
        match self.party {
            Party::Solo => vec![series("Carnage", |bars| bars[0])],
            Party::Pair => vec![
                series("Player one", |bars| bars[0]),
                series("Player two", |bars| bars[1]),
                series("Shared", |bars| Carnage::shared(bars[0], Some(bars[1]))),
            ],
        }
    }
}
