//! The result screen's story, statistics and chart.

use crate::{
    Outcome, Party, PlayerId,
    cuscuta::{Cuscuta, blows::Culprit, boss::Boss, carnage::Carnage, record::Count},
    game::Rules,
    scene::{Ending, Name, Series, Statistic},
};

impl Cuscuta {
    pub(super) fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        let (headline, story, portrait) = match outcome {
            Outcome::Won => ("The vine withers".into(), self.story_of_victory().into(), Boss::LOOK),
            Outcome::Lost => self.story_of_defeat(),
        };
        let statistic = |(count, _, label): (Count, _, &'static str)| Statistic {
            label: label.into(),
            values: self.party.seats().iter().map(|&seat| self.record.count(seat, count)).collect(),
        };
        let statistics = Count::ALL.map(statistic).into();
        Some(Ending {
            outcome,
            headline,
            story,
            portrait: Some(portrait.into()),
            statistics,
            chart: self.chart(),
            marks: Vec::new(),
            rewards: Vec::new(),
        })
    }

    /// It tells how the whole run was played, not how the bar happened to end.
    fn story_of_victory(&self) -> String {
        let total = |count| PlayerId::BOTH.iter().map(|&seat| self.record.count(seat, count)).sum::<u32>();
        let (loud, quiet) =
            (total(Count::LoudKills), total(Count::SilentKills) + 2 * total(Count::UnseenCrossings));
        let manner = match () {
            () if loud > 2 * quiet => {
                "It grew muscle against you room after room, and you cut through all of it."
            }
            () if quiet > 2 * loud => "It grew eye upon eye to find you, and died without a clear look.",
            () => "Blade in one room and shadow in the next: it never learned what to grow.",
        };
        let time = format!("{}:{:02}", self.tick.seconds() / 60, self.tick.seconds() % 60);
        format!(
            "The Haustorium bursts after {time}, and the orange threads slacken all through the laboratory. {manner}"
        )
    }

    fn story_of_defeat(&self) -> (Name, Name, &'static str) {
        let (name, look, advice) = match self.record.culprit {
            Some(Culprit::Enemy(kind)) => {
                let billing = kind.character().billing();
                (billing.name, billing.look, billing.advice)
            }
            Some(Culprit::Boss) | None => (
                "Haustorium",
                Boss::LOOK,
                "Cut its taps while its eye is turned away, and again when it is blinded.",
            ),
        };
        let story = format!("The vine takes root in you, and grows on. {advice}");
        (format!("Killed by the {name}").into(), story.into(), look)
    }

    fn chart(&self) -> Vec<Series> {
        let last = PlayerId::BOTH.map(|seat| self.players[seat].carnage);
        let series = |label: &'static str, bar: fn([Carnage; 2]) -> Carnage| Series {
            label: label.into(),
            samples: self.record.bars.iter().chain([&last]).map(|&bars| bar(bars).percent()).collect(),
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
