//! What the lobby offers to play, which the host can change, and what we bring to it.

use glam::ivec2;
use tandem_render::{LINE_HEIGHT, Rect, shortened_heading};
use tandem_sim::{AskedOf, Assist, Mode, PlayerId, Question, Setup, Ticks};

use super::{INSIDE, Subpage, Turning};
use crate::config::{ModeText, full_title, map_title};
use crate::model::{MatchView, Request};
use crate::screens::equipment::{self, Wearer};
use crate::screens::{BUTTON_HEIGHT, MIDDLE, MainMenu, across, choosers, editor, help, voyage};
use crate::widgets::Menu;

const ROW: Rect = Rect { y: INSIDE.y + 196, height: BUTTON_HEIGHT, ..INSIDE };
/// More choosers than this leave no room in a row for their words.
const MOST_IN_A_ROW: usize = 4;

pub(super) fn offer(
    menu: &mut Menu,
    view: &MatchView,
    state: &mut MainMenu,
    pages: &mut Turning,
) -> Option<Request> {
    let (setup, seat) = (view.setup?, view.seat());
    let is_free = setup.resumes.is_none() && setup.daily.is_none();
    // A saved or a daily run has its own answers. An assist can change at any time.
    let is_open = |question: &&Question| is_free || question.name == Assist::QUESTION;
    let asked: Vec<_> = choosers::questions(setup.mode, setup.party, seat).filter(is_open).collect();
    let is_crowded = asked.len() > MOST_IN_A_ROW;
    let (above, below): (Vec<_>, Vec<_>) =
        asked.into_iter().partition(|it| is_crowded && it.asked_of != AskedOf::EachSeat);

    let mut request = None;
    if seat == PlayerId::One && is_free {
        let count = 1 + usize::from(map_title(setup).is_some()) + usize::from(offers_tutorial(setup));
        let mut next = across(ROW, count + above.len());
        request = propose(menu, setup, state, pages, &mut next);
        above
            .into_iter()
            .for_each(|question| request = ask(menu, view, state, question, next()).or(request.take()));
    } else {
        menu.canvas.heading(
            &shortened_heading(&full_title(setup), ROW.width),
            ivec2(MIDDLE, ROW.y + 3),
            "cream",
        );
    }
    let equips = equipment::is_in(setup.mode) && is_free && !setup.is_tutorial;
    let keeps = editor::has_map_to_keep(view);
    let mut next = across(ROW.moved(ivec2(0, 25)), below.len() + usize::from(equips) + usize::from(keeps));
    below
        .into_iter()
        .for_each(|question| request = ask(menu, view, state, question, next()).or(request.take()));
    if equips {
        let wearer = Wearer { mode: setup.mode, player: 0, seat };
        pages.offer(menu, Subpage::Equipment, |menu| {
            equipment::button(menu, state, wearer, next(), "Equipment")
        });
    }
    if keeps {
        request = editor::keep_button(menu, state, next(), view).or(request);
    }
    help(menu, state, &summary(setup, seat), Rect { y: ROW.y + 50, height: 2 * LINE_HEIGHT, ..ROW });
    request
}

/// Turning to the tutorial would lose a map of the host's own.
fn offers_tutorial(setup: &Setup) -> bool {
    setup.mode.has_tutorial_for_two() && setup.map.is_none()
}

/// The mode, its level, and whether it is the tutorial.
fn propose(
    menu: &mut Menu,
    setup: &Setup,
    state: &mut MainMenu,
    pages: &mut Turning,
    next: &mut impl FnMut() -> Rect,
) -> Option<Request> {
    let &Setup { mode, level, is_tutorial, .. } = setup;
    let first_of = |mode: Mode| voyage::next_level(mode, state.records.career(mode));
    let mut proposal = choosers::mode(menu, next(), mode).map(|mode| (mode, first_of(mode), false));
    if voyage::is_charted(mode) {
        let career = state.records.career(mode);
        pages.offer(menu, Subpage::Chart, |menu| {
            voyage::button(menu, next(), level, setup.map.as_ref(), career)
        });
    } else if let Some(map) = map_title(setup) {
        let chosen = choosers::level(menu, next(), &map, (mode, level), &state.records);
        proposal = chosen.map(|level| (mode, level, false)).or(proposal);
    }
    if offers_tutorial(setup) {
        let title = if is_tutorial { "The tutorial" } else { "A real run" };
        let chosen = menu.chooser(next(), title, is_tutorial.into(), 2);
        menu.explain("Is either of you new? The tutorial takes a few minutes, and you play it together.");
        proposal =
            chosen.map(|_| (mode, if is_tutorial { first_of(mode) } else { 1 }, !is_tutorial)).or(proposal);
    }
    let (mode, level, is_tutorial) = proposal?;
    state.map = None;
    Some(Request::Propose { mode, level, seed: state.seed, is_tutorial, ready: false })
}

fn ask(
    menu: &mut Menu,
    view: &MatchView,
    state: &mut MainMenu,
    question: &'static Question,
    area: Rect,
) -> Option<Request> {
    let setup = view.setup?;
    // A saved run's setup does not show it: it arrives with the first input.
    let assist = state.assist(setup.mode, 0).filter(|_| question.name == Assist::QUESTION);
    let given = assist.map_or(setup.answer_index(question, view.seat()), |assist| assist as usize);
    let (asked, lent) = ((setup.mode, question, given), view.names[1].and(setup.guest.hardest));
    let answer = choosers::answer_with_guest(menu, area, question.title, asked, &state.records, lent)?;
    state.pick(setup.mode, 0, question.name, answer.name);
    Some(Request::SendPicks)
}

fn summary(setup: &Setup, seat: PlayerId) -> String {
    if setup.is_tutorial {
        return "A few minutes together, in which nothing can go wrong. A real run can follow.".into();
    }
    let about = match &setup.resumes {
        Some(_) if setup.is_practice => "Practice, which counts for nothing".into(),
        None if let Some(day) = setup.daily => format!("The daily run of {day}"),
        Some(from) if from.is_retry => format!("A retry from {}", from.place.to_lowercase()),
        Some(from) if from.played > Ticks::ZERO => format!("A saved run, {} in", from.played.clock()),
        Some(_) => "A saved run".into(),
        None => ModeText::of(setup.mode).tagline.to_string(),
    };
    let is_told = |it: &&Question| {
        it.asked_of != AskedOf::EachSeat && (seat == PlayerId::Two || setup.resumes.is_some())
    };
    let chosen =
        choosers::questions(setup.mode, setup.party, PlayerId::One).filter(is_told).map(|question| {
            let answer = question.answers[setup.answer_index(question, seat)].title;
            format!(" Host's {}: {answer}.", question.title.to_lowercase())
        });
    format!("{about}. Seed {}.{}", setup.seed, chosen.collect::<String>())
}
