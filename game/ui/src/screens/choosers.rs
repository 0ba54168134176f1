//! The choosers that several screens have: of a mode, a level, an answer and a page of a list.

use std::ops::Range;

use glam::ivec2;
use tandem_render::{Rect, shortened};
use tandem_sim::{Answer, AskedOf, Difficulty, Mode, Party, PlayerId, Prize, Question};

use crate::config::ModeText;
use crate::model::Records;
use crate::widgets::{self, Menu};

pub(super) fn mode(menu: &mut Menu, area: Rect, mode: Mode) -> Option<Mode> {
    let index = Mode::ALL.iter().position(|&listed| listed == mode)?;
    menu.chooser(area, &ModeText::of(mode).title, index, Mode::ALL.len()).map(|index| Mode::ALL[index])
}

/// Returns the level chosen in place of `level`, which is called `title`, if any.
pub(super) fn level(
    menu: &mut Menu,
    area: Rect,
    title: &str,
    (mode, level): (Mode, u32),
    records: &Records,
) -> Option<u32> {
    let stars = records.stars(mode, level);
    // The spaces push it clear of the stars, and the left-to-right mark keeps them on the right of any title.
    let beside_stars = |_| format!("{}          \u{200e}", shortened(title, area.width - 76));
    let title = stars.map_or(title.to_owned(), beside_stars);
    let chosen = menu.chooser(area, &title, level.saturating_sub(1) as usize, mode.levels() as usize);
    if let Some(stars) = stars {
        widgets::stars(menu.canvas, stars, ivec2(area.end().x - 52, area.centre().y));
    }
    Some(chosen? as u32 + 1)
}

/// What the menus ask of `seat` in a game of `party`, but for its equipment, which has a page of its own.
pub(super) fn questions(mode: Mode, party: Party, seat: PlayerId) -> impl Iterator<Item = &'static Question> {
    mode.questions().iter().filter(|question| !question.is_priced()).filter(move |question| {
        match question.asked_of {
            AskedOf::EachSeat => true,
            AskedOf::Host => seat == PlayerId::One,
            AskedOf::HostOfPair => seat == PlayerId::One && party == Party::Pair,
            _ => false,
        }
    })
}

/// Goes round the answers that the profile may pick, from the one of the index `given`. It explains what that one
/// means, and how to earn the next.
pub(super) fn answer(
    menu: &mut Menu,
    area: Rect,
    title: &str,
    asked: (Mode, &'static Question, usize),
    records: &Records,
) -> Option<&'static Answer> {
    answer_with_guest(menu, area, title, asked, records, None)
}

/// The same, with the difficulties up to the hardest that a guest has earned.
pub(super) fn answer_with_guest(
    menu: &mut Menu,
    area: Rect,
    title: &str,
    (mode, question, given): (Mode, &'static Question, usize),
    records: &Records,
    guests_hardest: Option<Difficulty>,
) -> Option<&'static Answer> {
    let given = &question.answers[given];
    let career = records.career(mode);
    let is_lent =
        |index| question.name == Difficulty::QUESTION && Some(Difficulty::of_answer(index)) <= guests_hardest;
    let answers = question.answers.iter().enumerate();
    let open: Vec<_> = answers
        .filter(|&(index, it)| career.may_pick(question, it) || is_lent(index))
        .map(|it| it.1)
        .collect();
    let index = open.iter().position(|&answer| answer == given).unwrap_or(0);
    let chosen = menu.chooser(area, &format!("{title}: {}", given.title), index, open.len());
    if menu.focused() {
        let is_closed = |prize: &Prize| prize.question.name == question.name && !open.contains(&prize.answer);
        let next = career.left_to_earn(mode).into_iter().find(is_closed);
        let to_earn = next
            .map(|prize| format!(" To earn {}: {}", prize.answer.title, prize.goal.words().to_lowercase()));
        menu.explain(&format!("{}{}", given.text, to_earn.unwrap_or_default()));
    }
    chosen.map(|index| open[index])
}

/// Which page of a long list is showing.
#[derive(Default)]
pub(crate) struct Pager {
    page: usize,
    pages: usize,
    /// The new page may have fewer or more rows before the pager, which still has to keep the focus.
    was_turned: bool,
}

impl Pager {
    /// Which of `count` items are on the page, which is put right if the list has got shorter.
    pub(super) fn rows(&mut self, count: usize, rows: usize) -> Range<usize> {
        self.pages = count.div_ceil(rows);
        self.page = self.page.min(self.pages.saturating_sub(1));
        self.page * rows..count.min((self.page + 1) * rows)
    }

    /// Turns the pages, if there is more than one.
    pub(super) fn show(&mut self, menu: &mut Menu, area: Rect) {
        if self.pages > 1 {
            let title = format!("Page {} of {}", self.page + 1, self.pages);
            menu.focus_next_if(self.was_turned);
            let turned = menu.chooser(area, &title, self.page, self.pages);
            (self.page, self.was_turned) = (turned.unwrap_or(self.page), turned.is_some());
        }
    }
}
