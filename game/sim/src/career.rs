//! What all of a profile's games add up to, and what that has earned.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Answer, AskedOf, Difficulty, Goal, Measure, Mode, Picks, PlayerId, Question, Ticks};

/// What one profile has achieved in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Career {
    /// How many were played to their end, tutorials aside.
    pub games: u32,
    /// How many of those were won.
    pub wins: u32,
    /// How many of the games were played with an assist.
    pub assisted: u32,
    /// The games and the wins at each difficulty that has been played.
    pub by_difficulty: BTreeMap<Difficulty, (u32, u32)>,
    /// How long they took in all.
    pub played: Ticks,
    /// That of the last game that had one.
    pub latest_score: Option<u32>,
    /// The highest.
    pub best_score: Option<u32>,
    /// The sum of each of the mode's [`counts`](crate::Tally::counts), in the order in which they first came.
    pub counts: Vec<(String, u64)>,
    /// The most earned on each level that has been rated. A custom map is no level.
    pub stars: BTreeMap<u32, u8>,
    /// The highest score on each level that has had one.
    pub best_scores: BTreeMap<u32, u32>,
    /// How the first and the second player at the screen have answered the questions that stars buy answers to.
    pub equipment: [Picks; 2],
    /// The names of each question and answer that has been earned.
    pub unlocks: Vec<(String, String)>,
    /// The looks of the entries of the codex that have been met.
    pub met: BTreeSet<String>,
    /// Whether its tutorial has been played to the end.
    pub has_done_tutorial: bool,
}

/// An answer that has to be earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// What it answers.
    pub question: &'static Question,
    /// What may then be picked.
    pub answer: &'static Answer,
    /// How it is earned.
    pub goal: Goal,
}

/// How far a total has got towards its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// At most the target.
    pub done: u32,
    /// How many it takes.
    pub target: u32,
}

impl Mode {
    /// All that can be earned in it, in the order of its questions.
    pub fn prizes(self) -> impl Iterator<Item = Prize> {
        self.questions().iter().flat_map(|question| {
            question
                .answers
                .iter()
                .filter_map(move |answer| Some(Prize { question, answer, goal: answer.goal? }))
        })
    }
}

impl Career {
    /// Whether the menus offer it. What has been earned stays so, though a later release asks for more.
    pub fn may_pick(&self, question: &Question, answer: &Answer) -> bool {
        let is_reached = |goal| self.standing(goal).is_some_and(|it| it.done == it.target);
        answer.goal.is_none_or(is_reached)
            || self.unlocks.iter().any(|(asked, earned)| asked == question.name && earned == answer.name)
    }

    /// The best stars of all levels, added up. Each player at the screen has all of them to spend.
    pub fn total_stars(&self) -> u32 {
        self.stars.values().copied().map(u32::from).sum()
    }

    /// The same picks, without what the stars do not stretch to or only a guest had earned for the host.
    pub fn within_means(&self, mode: Mode, mut picks: Picks) -> Picks {
        let mut stars = self.total_stars();
        for question in mode.questions() {
            let answer = &question.answers[picks.answer_index(question, PlayerId::One)];
            let is_borrowed = question.asked_of == AskedOf::Host && !self.may_pick(question, answer);
            match stars.checked_sub(answer.price_stars.into()).filter(|_| !is_borrowed) {
                Some(left) => stars = left,
                None => picks = picks.without(question.name),
            }
        }
        picks
    }

    /// The hardest difficulty that it may pick in `mode`.
    pub fn hardest(&self, mode: Mode) -> Option<Difficulty> {
        let question = mode.question(Difficulty::QUESTION)?;
        question.answers.iter().rposition(|answer| self.may_pick(question, answer)).map(Difficulty::of_answer)
    }

    /// Whether `prize` may be picked.
    pub fn has_earned(&self, prize: &Prize) -> bool {
        self.may_pick(prize.question, prize.answer)
    }

    /// What it has in `mode` that it had not `before`.
    pub fn earned_since(&self, before: &Self, mode: Mode) -> Vec<Prize> {
        mode.prizes().filter(|prize| self.has_earned(prize) && !before.has_earned(prize)).collect()
    }

    /// How near it is to `goal`, if that is a total.
    pub fn standing(&self, goal: Goal) -> Option<Standing> {
        let Goal::Total { of, target, .. } = goal else { return None };
        let total = match of {
            Measure::Count(name) => {
                self.counts.iter().find(|count| count.0 == name).map_or(0, |count| count.1)
            }
            Measure::Codex => self.met.len() as u64,
        };
        Some(Standing { done: total.min(target.into()) as u32, target })
    }

    /// What is left to earn in `mode`: the totals, nearest first, and then the feats.
    pub fn left_to_earn(&self, mode: Mode) -> Vec<Prize> {
        let mut left: Vec<_> = mode.prizes().filter(|prize| !self.has_earned(prize)).collect();
        let thousandths = |it: Standing| u64::from(it.done) * 1000 / u64::from(it.target);
        left.sort_by_key(|prize| std::cmp::Reverse(self.standing(prize.goal).map(thousandths)));
        left
    }
}
