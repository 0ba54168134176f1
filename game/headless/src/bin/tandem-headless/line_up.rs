//! The `--bots A[,B]` argument.

use std::str::FromStr;

use tandem_headless::Controller;
use tandem_sim::Party;

/// The names of one bot or two, by seat.
#[derive(Clone)]
pub(crate) struct LineUp(Vec<String>);

impl LineUp {
    pub(crate) fn names(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn party(&self) -> Party {
        if self.0.len() == 1 { Party::Solo } else { Party::Pair }
    }

    pub(crate) fn controllers(&self) -> [Controller; 2] {
        [0, 1].map(|seat| self.0.get(seat).cloned().into())
    }
}

impl FromStr for LineUp {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, second) = one_or_two(text)?;
        Ok(Self([first].into_iter().chain(second).collect()))
    }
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
