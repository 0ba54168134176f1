//! The last page before a game: its level, what the mode asks, its seed and its server.

use tandem_sim::{Party, PlayerId};

use super::{
    Explanation, Form, Front, Page,
    choosers::{self, Asking},
    column,
    modes::introduce,
};
use crate::{
    Company, Request,
    blurb::{Blurb, level_title},
    canvas::Rect,
    widgets::Menu,
};

/// With no `company`, the game is to be hosted.
pub(super) fn show(menu: &mut Menu, front: &mut Front, company: Option<Company>) -> Option<Request> {
    let (mode, area) = (front.mode, introduce(menu, front));
    let (mut next, mut explanation) = (column(area), Explanation::default());
    let starts = menu.button(next(), if company.is_some() { "Start" } else { "Make an invitation" });
    if company.is_none() {
        explanation.offer(
            menu,
            match front.settings.server() {
                Some(_) => "For a friend who can reach your server.",
                None => "For a friend on your network or VPN. One who is further away needs a server.",
            },
        );
        if menu.button(next(), &format!("Server: {}", front.settings.server().unwrap_or("none"))) {
            front.open(Page::Form(Form::Server));
        }
        explanation.offer(menu, "It introduces two players on different networks to each other.");
    }
    if let Some(title) = level_title(mode, front.level()) {
        if let Some(level) = choosers::level(menu, next(), &title, (mode, front.level()), &front.records) {
            front.level_index = level as usize - 1;
        }
        explanation.offer(menu, &Blurb::of(mode).meanings.levels);
    }
    let party = if company == Some(Company::Alone) { Party::Solo } else { Party::Pair };
    let seats = if company.is_some() { party.seats() } else { Party::Solo.seats() };
    for &seat in seats {
        for question in choosers::questions(mode, party, seat) {
            let picks = &mut front.picks[seat.index()];
            let asking =
                Asking { mode, question, answer: picks.answer_index(question), records: &front.records };
            let title = match (seat, company) {
                (PlayerId::One, _) => question.title.to_owned(),
                (_, Some(Company::Bot)) => format!("Bot's {}", question.title.to_lowercase()),
                _ => format!("Player 2's {}", question.title.to_lowercase()),
            };
            if let Some(answer) = asking.choose(menu, next(), &title) {
                *picks = picks.clone().with(question.name, answer.name);
            }
            explanation.offer(menu, &asking.meaning());
        }
    }
    if menu.button(next(), &front.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"))) {
        front.open(Page::Form(Form::Seed));
    }
    explanation.offer(menu, "Play a game again, or a friend's.");
    if menu.way_out(next(), "Back") {
        front.back();
    }
    let top = next().y;
    explanation.draw(menu.canvas, front, Rect { y: top, height: area.end().y - top, ..area });
    starts.then(|| Request::to_start(front.choice(), company))
}
