//! The result screen: the ending, the figures, the chart, and a rematch.

use glam::ivec2;
use tandem_sim::{
    Game, Outcome, PlayerId, Setup,
    scene::{Ending, Percent, Series},
};

use super::{Front, MIDDLE, Page, bottom_row, dialog, veil};
use crate::{
    Phase, Request, Situation,
    art::Colour,
    blurb::full_title,
    canvas::{Canvas, Rect},
    widgets::{Align, LINE_HEIGHT, Menu, seat_colour, wrap},
    world::portrait,
};

pub(crate) fn result(menu: &mut Menu, situation: &Situation, front: &mut Front) -> Option<Request> {
    let game = situation.finished?;
    let ending = game.scene(PlayerId::One).ending;
    let (headline, colour) = match &ending {
        Some(Ending { headline, outcome: Outcome::Won, .. }) => (headline.as_ref(), "cyan"),
        Some(Ending { headline, outcome: Outcome::Lost, .. }) => (headline.as_ref(), "red"),
        None => ("Time is up", "cream"),
    };
    veil(menu.canvas, menu.seconds);
    let area = dialog(menu.canvas, headline, colour, 520, 324);
    if let Some(ending) = &ending {
        story(menu, ending, Rect { height: 72, ..area });
        let below = Rect { y: area.y + 82, height: 138, ..area };
        statistics(menu.canvas, ending, situation, Rect { width: 224, ..below });
        chart(
            menu.canvas,
            &ending.chart,
            Rect { x: below.x + 240, width: below.width - 240, ..below },
            menu.seconds,
        );
    }

    let played = game.tick().seconds();
    let facts = format!("Seed {}, played for {}:{:02}", game.setup().seed, played / 60, played % 60);
    let (line, colour) = news(situation, game).map_or((facts, "sage"), |news| (news, "amber"));
    menu.canvas.label(&line, ivec2(MIDDLE, area.end().y - 37), Align::Centre, Colour::named(colour));
    choices(menu, situation, game, front, area)
}

/// The level after this one, if it has just been won and we are the one who chooses.
fn next_level(situation: &Situation, game: &Game) -> Option<Request> {
    let &Setup { mode, level, ref map, .. } = game.setup();
    let we_choose = situation.online.as_ref().is_none_or(|online| online.seat == PlayerId::One);
    // A mode whose levels have no names plays through them in one game.
    let goes_on =
        game.outcome() == Some(Outcome::Won) && map.is_none() && mode.level_name(level + 1).is_some();
    (we_choose && goes_on).then_some(Request::Propose { mode, level: level + 1, ready: true })
}

fn choices(
    menu: &mut Menu,
    situation: &Situation,
    game: &Game,
    front: &mut Front,
    area: Rect,
) -> Option<Request> {
    let mut request = None;
    let [again, other, leave] = match next_level(situation, game).filter(|_| is_same_again(situation, game)) {
        Some(next) if situation.phase != Phase::Failed => {
            let [first, rest @ ..] = bottom_row::<4>(area);
            request = menu.button(first, "Next level").then_some(next);
            rest
        }
        _ => bottom_row(area),
    };
    if situation.phase != Phase::Failed {
        let asked = situation.online.as_ref().is_some_and(|online| online.ready[online.seat.index()]);
        let deed = if is_same_again(situation, game) { "Play again" } else { "Play that" };
        if menu.shortcut(again, if asked { "Not yet" } else { deed }, "KeyR", "R") {
            request = Some(Request::Ready(!asked));
        }
        if menu.button(other, "Another game") {
            front.open(Page::Modes);
            request = Some(if situation.online.is_some() { Request::ReturnToLobby } else { Request::Leave });
        }
    }
    if menu.way_out(leave, "Leave") {
        front.open(Page::Title);
        request = Some(Request::Leave);
    }
    request
}

/// Whether what is on offer is the game just played, but for its seed.
fn is_same_again(situation: &Situation, game: &Game) -> bool {
    situation.setup.is_some_and(|offer| Setup { seed: offer.seed, ..game.setup().clone() } == *offer)
}

/// Where the partner stands on a rematch.
fn news(situation: &Situation, game: &Game) -> Option<String> {
    if situation.phase == Phase::Failed {
        return Some(situation.message.clone());
    }
    let online = situation.online.as_ref()?;
    let partner = situation.name(online.seat.partner());
    match [online.seat, online.seat.partner()].map(|seat| online.ready[seat.index()]) {
        [true, _] => Some(format!("Waiting for {partner}")),
        [false, _] if !is_same_again(situation, game) => {
            Some(format!("Next is {}", full_title(situation.setup?)))
        }
        [false, true] => Some(format!("{partner} wants to play again")),
        [false, false] => None,
    }
}

fn story(menu: &mut Menu, ending: &Ending, mut area: Rect) {
    if let Some(look) = &ending.portrait {
        let frame = Rect { width: 84, ..area };
        let pose = if ending.outcome == Outcome::Won { "dead" } else { "idle" };
        menu.canvas.boxed(frame, Colour::named("deep"), Colour::named("teal"));
        menu.canvas
            .clipped(frame.grown(-1), |canvas| portrait(canvas, look, pose, frame.centre(), menu.seconds));
        area = Rect { x: area.x + 96, width: area.width - 96, ..area };
    }
    let spare = area.height - wrap(&ending.story, area.width).len() as i32 * LINE_HEIGHT;
    menu.canvas.paragraph(
        &ending.story,
        area.moved(ivec2(0, spare.max(0) / 2 + 2)),
        Align::Left,
        Colour::named("cream"),
    );
}

fn statistics(canvas: &mut Canvas, ending: &Ending, situation: &Situation, area: Rect) {
    let right_edge = |seat: PlayerId| area.end().x - 4 - 58 * seat.partner().index() as i32;
    for seat in PlayerId::BOTH.into_iter().take(ending.statistics.first().map_or(0, |row| row.values.len())) {
        let name = wrap(situation.name(seat), 54).first().copied().unwrap_or_default();
        canvas.label(name, ivec2(right_edge(seat), area.y), Align::Right, seat_colour(seat));
    }
    for (row, statistic) in (1..area.height / 13).zip(&ending.statistics) {
        let y = area.y + row * 13 + 2;
        if row % 2 == 1 {
            canvas.fill(Rect { y: y - 3, height: 13, ..area }, Colour::named("abyss"));
        }
        canvas.label(&statistic.label, ivec2(area.x + 4, y), Align::Left, Colour::named("mint"));
        for (seat, value) in PlayerId::BOTH.into_iter().zip(&statistic.values) {
            canvas.label(&value.to_string(), ivec2(right_edge(seat), y), Align::Right, seat_colour(seat));
        }
    }
}

/// The lines draw themselves from left to right during the screen's first second.
fn chart(canvas: &mut Canvas, lines: &[Series], area: Rect, seconds: f32) {
    let plot = Rect { y: area.y + 12, height: area.height - 12, ..area };
    canvas.boxed(plot, Colour::named("ink"), Colour::named("deep"));
    let plot = plot.grown(-3);
    canvas.fill(Rect { y: plot.centre().y, height: 1, ..plot }, Colour::named("abyss"));
    let mut key = area.corner();
    for (series, colour) in lines.iter().zip(["cyan", "white", "orange"].map(Colour::named)) {
        canvas.label(&series.label, key, Align::Left, colour);
        key.x += Canvas::text_width(&series.label) + 12;
        let last = (series.samples.len() as i32 - 1).max(1);
        let point = |step: i32, value: Percent| {
            ivec2(
                plot.x + step * (plot.width - 1) / last,
                plot.end().y - 1 - i32::from(value.0) * (plot.height - 1) / 100,
            )
        };
        for (step, pair) in (0..(seconds.min(1.0) * last as f32) as i32).zip(series.samples.windows(2)) {
            canvas.line(point(step, pair[0]), point(step + 1, pair[1]), colour);
        }
    }
}
