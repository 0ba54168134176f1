//! What a mode asks before a game, such as a kit or a role, and what the players have answered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Goal, PlayerId};

/// A choice that is made before a game.
#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    /// Its name on the command line and in files.
    pub name: &'static str,
    /// What menus call it.
    pub title: &'static str,
    /// Who chooses.
    pub asked_of: AskedOf,
    /// What there is to choose from.
    pub answers: &'static [Answer],
    /// Which of them each seat has until it chooses.
    pub defaults: [usize; 2],
}

/// Who answers a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskedOf {
    /// Each player, for themselves.
    EachSeat,
    /// The first seat, for both.
    Host,
    /// The first seat, in a game for two, which takes one of two sides and leaves the other to its partner.
    /// Alone, there is nothing to choose.
    HostOfPair,
    /// Nobody in the menus: it is there to measure balance from the command line.
    Scripts,
}

/// One way to answer a [`Question`].
#[derive(Debug, PartialEq, Eq)]
pub struct Answer {
    /// Its name on the command line and in files.
    pub name: &'static str,
    /// What menus call it.
    pub title: &'static str,
    /// What comes of it, in at most 90 characters.
    pub text: &'static str,
    /// How it is earned, if the menus offer it only to those who have.
    pub goal: Option<Goal>,
    /// How many of a profile's stars it ties up for as long as it is picked.
    pub price_stars: u8,
    /// What stands for it in the menus, if not the hero who has picked it.
    pub look: Option<&'static str>,
}

impl Answer {
    /// One that is open to everybody.
    pub const fn new(name: &'static str, title: &'static str, text: &'static str) -> Self {
        Self { name, title, text, goal: None, price_stars: 0, look: None }
    }

    /// The same, for those who have reached `goal`.
    #[must_use]
    pub const fn earned_by(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// The same, for those who have this many stars to spare.
    #[must_use]
    pub const fn priced(self, price_stars: u8) -> Self {
        Self { price_stars, ..self }
    }

    /// The same, with a picture of its own.
    #[must_use]
    pub const fn shown_as(self, look: &'static str) -> Self {
        Self { look: Some(look), ..self }
    }
}

impl Question {
    /// Whether stars buy any of its answers.
    pub fn is_priced(&self) -> bool {
        self.answers.iter().any(|answer| answer.price_stars > 0)
    }

    /// The seat whose picks hold the answer that counts for `seat`.
    pub fn answered_by(&self, seat: PlayerId) -> PlayerId {
        if self.asked_of == AskedOf::EachSeat { seat } else { PlayerId::One }
    }

    /// Which of its answers counts for `seat`, given each seat's picks.
    pub fn answer_index(&self, picks: &[Picks; 2], seat: PlayerId) -> usize {
        picks[self.answered_by(seat)].answer_index(self, seat)
    }
}

/// One seat's answers, by the names of question and answer. A question left out has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Picks(BTreeMap<String, String>);

impl Picks {
    /// The same picks, with this answer to that question. [`check`](Self::check) judges the names.
    #[must_use]
    pub fn with(mut self, question: &str, answer: &str) -> Self {
        self.0.insert(question.to_owned(), answer.to_owned());
        self
    }

    /// The same picks, with that question left to its default.
    #[must_use]
    pub fn without(mut self, question: &str) -> Self {
        self.0.remove(question);
        self
    }

    /// The same picks, with all that `later` answers answered so.
    #[must_use]
    pub fn overruled_by(mut self, later: &Self) -> Self {
        self.0.extend(later.0.clone());
        self
    }

    /// The same picks, with an answer to each of `questions` that is for `seat`.
    #[must_use]
    pub fn completed(self, questions: &[Question], seat: PlayerId) -> Self {
        questions.iter().filter(|question| question.answered_by(seat) == seat).fold(
            self,
            |picks, question| {
                let answer = question.answers[picks.answer_index(question, seat)].name;
                picks.with(question.name, answer)
            },
        )
    }

    /// The name of the answer to that question, unless it is left to its default.
    pub fn given(&self, question: &str) -> Option<&str> {
        self.0.get(question).map(String::as_str)
    }

    /// Which of its answers `question` has, if these are the picks that count for `seat`.
    pub fn answer_index(&self, question: &Question, seat: PlayerId) -> usize {
        let picked = self.0.get(question.name);
        let given = question.answers.iter().position(|answer| picked.is_some_and(|name| name == answer.name));
        given.unwrap_or(question.defaults[question.answered_by(seat)])
    }

    /// How many stars their answers to `questions` tie up.
    pub fn price_stars(&self, questions: &[Question]) -> u32 {
        let price =
            |question: &Question| question.answers[self.answer_index(question, PlayerId::One)].price_stars;
        questions.iter().map(price).map(u32::from).sum()
    }

    /// Only what `seat` may pick of `questions`, and no default, so that picks that mean the same are equal.
    #[must_use]
    pub fn fitted_to(&self, questions: &[Question], seat: PlayerId) -> Self {
        let asked = questions.iter().filter(|question| question.answered_by(seat) == seat);
        let answered = asked
            .map(|question| (question, self.answer_index(question, seat)))
            .filter(|&(question, index)| index != question.defaults[seat]);
        answered.fold(Self::default(), |picks, (question, index)| {
            picks.with(question.name, question.answers[index].name)
        })
    }

    /// Names the first pick that is no answer to the `questions` of the mode that is called `mode`.
    pub fn check(&self, mode: &str, questions: &[Question]) -> Result<(), UnknownPick> {
        for (name, answer) in &self.0 {
            let Some(question) = questions.iter().find(|question| question.name == name) else {
                let known = listed(questions.iter().map(|question| question.name));
                return Err(UnknownPick(format!("{mode} has no choice of {name:?}: it has {known}")));
            };
            if question.answers.iter().all(|known| known.name != answer) {
                let known = listed(question.answers.iter().map(|answer| answer.name));
                return Err(UnknownPick(format!("there is no {name} {answer:?}: choose from {known}")));
            }
        }
        Ok(())
    }
}

fn listed(names: impl Iterator<Item = &'static str>) -> String {
    names.map(str::to_owned).reduce(|list, name| format!("{list}, {name}")).unwrap_or("none".into())
}

/// A question or an answer that the mode does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownPick(String);

#[cfg(test)]
mod tests {
    use super::*;

    const KIT: &[Question] = &[Question {
        name: "kit",
        title: "Kit",
        asked_of: AskedOf::EachSeat,
        defaults: [0; 2],
        answers: &[Answer::new("standard", "", ""), Answer::new("shade", "", "")],
    }];

    #[test]
    fn a_wrong_pick_is_named_with_the_choices() {
        let error = |asked| Picks::default().with("kit", "ninja").check("maze", asked).unwrap_err().0;
        assert_eq!(error(KIT), "there is no kit \"ninja\": choose from standard, shade");
        assert_eq!(error(&[]), "maze has no choice of \"kit\": it has none");
    }

    #[test]
    fn completed_picks_leave_nothing_of_those_that_they_overrule() {
        let (earlier, later) =
            (Picks::default().with("kit", "shade"), Picks::default().completed(KIT, PlayerId::Two));
        assert_eq!(earlier.overruled_by(&later).fitted_to(KIT, PlayerId::Two), Picks::default());
    }

    #[test]
    fn fitting_drops_defaults_and_whatever_the_mode_does_not_ask() {
        let fitted = |picks: Picks| picks.with("hat", "red").fitted_to(KIT, PlayerId::Two);
        let shade = Picks::default().with("kit", "shade");
        assert_eq!(fitted(shade.clone()), shade);
        assert_eq!(fitted(Picks::default().with("kit", "standard")), Picks::default());
    }
}
