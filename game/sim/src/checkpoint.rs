//! A saved run.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use tandem_core::Progress as _;

use crate::{CustomMap, Difficulty, Mode, Party, Picks, Progress, Setup};

/// What it takes to start a run again from part of the way through.
///
/// It is not the state but a few facts under stable names, from which the rules of any later release build one.
/// So a field may be added, with a default, and none may be renamed or change its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Checkpoint {
    /// The first release left it to the progress to tell.
    #[serde(default)]
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: u64,
    pub(crate) level: u32,
    #[serde(default)]
    pub(crate) map: Option<CustomMap>,
    /// They name the difficulty even if it is the default, since none means one from before there was a choice.
    #[serde(default)]
    pub(crate) picks: [Picks; 2],
    #[serde(default)]
    pub(crate) was_assisted: bool,
    #[serde(default)]
    pub(crate) pinned_carnage: Option<u8>,
    /// There is none until the run has come to something that its setup does not say.
    #[serde(default)]
    pub(crate) progress: Option<Progress>,
}

impl Checkpoint {
    /// The setup that resumes it, with whoever saved it in the first seat.
    pub fn setup(&self, party: Party) -> Setup {
        let mode = self.mode().expect("one that names no mode is refused when it is read");
        Setup {
            map: self.map.clone(),
            picks: [self.hosts_picks(mode), self.guests_picks(mode)],
            was_assisted: self.was_assisted,
            pinned_carnage: self.pinned_carnage,
            progress: self.progress.clone(),
            ..Setup::new(mode, self.seed, self.level, party)
        }
    }

    /// Where it resumes, in a few words, such as `Wave 7`.
    pub fn place(&self) -> String {
        self.progress.as_ref().map_or("The start".into(), |progress| progress.place(self.level))
    }

    /// Whether it resumes in the thick of a fight, which may be lost already.
    pub fn is_under_attack(&self) -> bool {
        self.progress.as_ref().is_some_and(Progress::is_under_attack)
    }

    fn hosts_picks(&self, mode: Mode) -> Picks {
        let picks = mode.with_colour_as_difficulty(self.picks[0].clone());
        let picks = picks.unwrap_or_else(|_| self.picks[0].clone());
        let Some(question) = mode.question(Difficulty::QUESTION) else { return picks };
        match picks.given(question.name) {
            // Its colours have always been its difficulties, so this is the default colour.
            None if mode == Mode::Racers => picks,
            None => picks.with(question.name, &Difficulty::Hard.answer()),
            Some(given) if given == question.answers[question.defaults[0]].name => {
                picks.without(question.name)
            }
            Some(_) => picks,
        }
    }

    /// `--pick` gives an answer to both seats, though only the host's colour counts.
    fn guests_picks(&self, mode: Mode) -> Picks {
        let picks = self.picks[1].clone();
        if mode == Mode::Racers { picks.without("colour") } else { picks }
    }

    fn mode(&self) -> Option<Mode> {
        self.mode.or(self.progress.as_ref().map(Progress::mode))
    }
}

impl Serialize for Checkpoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Checkpoint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Self::deserialize(deserializer)?;
        read.mode().and(Some(read)).ok_or_else(|| D::Error::missing_field("mode"))
    }
}
