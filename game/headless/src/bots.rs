//! The `--bots A[,B]` argument.

use std::str::FromStr;

use tandem_match::{Controller, GameOptions};
use tandem_native::GameArgs;
use tandem_sim::Party;

/// The names of one bot or two, by seat.
#[derive(Clone)]
pub(crate) struct BotNames {
    pub(crate) first: String,
    pub(crate) second: Option<String>,
}

impl BotNames {
    pub(crate) fn party(&self) -> Party {
        if self.second.is_some() { Party::Pair } else { Party::Solo }
    }

    pub(crate) fn controllers(&self) -> [Controller; 2] {
        [Controller::Bot(self.first.clone()), self.second.clone().into()]
    }
}

impl FromStr for BotNames {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        one_or_two(text).map(|(first, second)| Self { first, second })
    }
}

/// What `game` asks for when its first seat is this bot's. Outbreak's other survivors then play as it does.
pub(crate) fn played_by(bot: &str, game: &GameArgs) -> anyhow::Result<GameOptions> {
    let survivors = game.mode.questions().iter().filter(|question| question.name == "survivors");
    let style = survivors.flat_map(|it| it.answers).find(|answer| answer.name.eq_ignore_ascii_case(bot));
    // It comes first, so that a --pick overrules it.
    let implied = style.map(|style| ("survivors".to_owned(), [style.name; 2].map(str::to_owned)));
    GameArgs { pick: implied.into_iter().chain(game.pick.clone()).collect(), ..game.clone() }.options()
}

/// Reads `A` or `A,B`: a value for each player.
pub(crate) fn one_or_two<T: FromStr<Err: ToString>>(text: &str) -> Result<(T, Option<T>), String> {
    let read = |part: &str| part.trim().parse().map_err(|error: T::Err| error.to_string());
    match text.split(',').collect::<Vec<_>>()[..] {
        [only] => Ok((read(only)?, None)),
        [first, second] => Ok((read(first)?, Some(read(second)?))),
        _ => Err("there are two seats at most".into()),
    }
}
