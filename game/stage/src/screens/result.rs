//! The result screen: the ending, its reward, the figures, the chart, and a rematch.

mod chart;

use std::f32::consts::TAU;

use glam::{Vec2, ivec2};
use tandem_sim::{
    Game, Outcome, Party, PlayerId, Setup,
    scene::{Card, Ending, Scene},
};

use super::{Front, Page, bottom_row, dialog};
use crate::{
    Company, Phase, Request, Situation,
    art::Colour,
    blurb::full_title,
    canvas::{Canvas, Rect},
    widgets::{Align, LINE_HEIGHT, Menu, seat_colour, wrap},
    world::portrait,
};

pub(crate) fn result(menu: &mut Menu, situation: &Situation, front: &mut Front) -> Option<Request> {
    let game = situation.finished?;
    let Scene { ending, tick: played, .. } = game.scene(situation.seat());
    let has_partner_won = game.setup().party == Party::Pair
        && game.tally(situation.seat().partner()).is_some_and(|it| it.outcome == Outcome::Won);
    let (headline, colour) = match &ending {
        Some(Ending { headline, outcome: Outcome::Won, .. }) => (headline.as_ref(), "cyan"),
        // Red would take sides between two at one screen.
        Some(Ending { headline, .. }) if situation.online.is_none() && has_partner_won => {
            (headline.as_ref(), "amber")
        }
        Some(Ending { headline, .. }) => (headline.as_ref(), "red"),
        None => ("Time is up", "cream"),
    };
    let area = dialog(menu.canvas, headline, colour, 604, 348);
    if let Some(ending) = &ending {
        story(menu, ending, Rect { height: 72, ..area });
        let top = rewards(menu, &ending.rewards, situation, Rect { y: area.y + 78, ..area });
        let below = Rect { y: top + 4, height: area.end().y - 46 - top, ..area };
        statistics(menu.canvas, ending, situation, Rect { width: 240, ..below });
        let right = Rect { x: below.x + 256, width: below.width - 256, ..below };
        chart::draw(menu.canvas, ending, right, menu.seconds);
    }

    let facts = format!("Seed {}, played for {}", game.setup().seed, played.clock());
    let (line, colour) = news(situation, game).map_or((facts, "sage"), |news| (news, "amber"));
    let height = wrap(&line, area.width).len().min(3) as i32 * LINE_HEIGHT;
    let foot = Rect { y: area.end().y - 21 - height, height, ..area };
    menu.canvas.fill(foot.moved(ivec2(0, -2)), Colour::named("night"));
    menu.canvas.paragraph(&line, foot, Align::Centre, Colour::named(colour));
    if game.setup().is_tutorial {
        return after_tutorial(menu, game, front, area);
    }
    let request = choices(menu, situation, game, front, area);
    if menu.is_first_frame() { take_up_unlocks(situation, game, front) } else { request }
}

/// Whoever has just earned a kit wants to try it.
fn take_up_unlocks(situation: &Situation, game: &Game, front: &mut Front) -> Option<Request> {
    let unlocks = game.tally(situation.seat())?.unlocks;
    front.picks[0] =
        unlocks.iter().fold(front.picks[0].clone(), |picks, (question, answer)| picks.with(question, answer));
    (!unlocks.is_empty()).then_some(Request::SendPicks)
}

fn after_tutorial(menu: &mut Menu, game: &Game, front: &mut Front, area: Rect) -> Option<Request> {
    let [play, leave] = bottom_row(area);
    let (plays, leaves) = (menu.button(play, "Now for the real thing"), menu.way_out(leave, "Leave"));
    if plays || leaves {
        front.choose_mode(game.setup().mode);
        front.jump(if plays {
            &[Page::Modes, Page::Company, Page::Preparation(Some(Company::Alone))]
        } else {
            &[]
        });
    }
    (plays || leaves).then_some(Request::Leave)
}

/// The level after this one, if it has just been won and we are the one who chooses.
fn next_level(situation: &Situation, game: &Game) -> Option<Request> {
    let &Setup { mode, level, ref map, .. } = game.setup();
    let we_choose = situation.online.as_ref().is_none_or(|online| online.seat == PlayerId::One);
    // A mode whose levels have no names plays through them in one game.
    let goes_on = situation.outcome().or(game.outcome()) == Some(Outcome::Won)
        && map.is_none()
        && mode.level_name(level + 1).is_some();
    (we_choose && goes_on).then_some(Request::Propose { mode, level: level + 1, seed: None, ready: true })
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
        let (deed, wish) = match &situation.online {
            Some(online) if online.can_play_on => ("Again, with a bot", Request::PlayOn),
            _ if asked => ("Not yet", Request::Ready(false)),
            _ => (deed, Request::Ready(true)),
        };
        if menu.shortcut(again, deed, ["KeyR", "PadNorth"]) {
            request = Some(wish);
        }
        if menu.button(other, "Another game") {
            front.jump(&[Page::Modes]);
            request = Some(if situation.online.is_some() { Request::ReturnToLobby } else { Request::Leave });
        }
    }
    if menu.way_out(leave, "Leave") {
        front.jump(&[]);
        request = Some(Request::Leave);
    }
    request
}

/// Whether what is on offer is a rematch of the game just played, on whatever seed.
fn is_same_again(situation: &Situation, game: &Game) -> bool {
    situation.setup.is_some_and(|offer| {
        Setup { seed: offer.seed, picks: offer.picks.clone(), ..game.next_setup() } == *offer
    })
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
        let (pose, light) = if ending.outcome == Outcome::Won { ("dead", "cyan") } else { ("idle", "red") };
        menu.canvas.boxed(frame, Colour::named("abyss"), Colour::named("teal"));
        menu.canvas.clipped(frame.grown(-1), |canvas| {
            sunburst(canvas, frame.centre().as_vec2(), Colour::named(light).with_alpha(0.16), menu.seconds);
            portrait(canvas, look, pose, frame.centre(), menu.seconds);
        });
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

fn sunburst(canvas: &mut Canvas, middle: Vec2, colour: Colour, seconds: f32) {
    const RAYS: u8 = 10;
    let tip = |rays: f32| middle + Vec2::from_angle(0.2 * seconds + TAU * rays / f32::from(RAYS)) * 64.0;
    (0..RAYS).map(f32::from).for_each(|ray| canvas.triangle([middle, tip(ray), tip(ray + 0.5)], colour));
}

/// Each player's side by side. Returns the row below them.
fn rewards(menu: &mut Menu, cards: &[Card], situation: &Situation, area: Rect) -> i32 {
    let pitch = (area.width + 8) / cards.len().max(1) as i32;
    let Some(height) = cards.iter().map(|card| Canvas::card_height(card, pitch - 8)).max() else {
        return area.y;
    };
    for (seat, card) in PlayerId::BOTH.into_iter().zip(cards) {
        let place = Rect::new(area.x + seat.index() as i32 * pitch, area.y, pitch - 8, height);
        menu.canvas.card(card, place, seat_colour(seat), menu.seconds);
        let name = wrap(situation.name(seat), 70).first().copied().unwrap_or_default();
        let corner = ivec2(place.end().x - 5, place.y + 5);
        menu.canvas.label(&format!("Earned by {name}"), corner, Align::Right, Colour::named("amber"));
    }
    area.y + height + 4
}

fn statistics(canvas: &mut Canvas, ending: &Ending, situation: &Situation, area: Rect) {
    let right_edge = |seat: PlayerId| area.end().x - 4 - 58 * seat.partner().index() as i32;
    for seat in PlayerId::BOTH.into_iter().take(ending.statistics.first().map_or(0, |row| row.values.len())) {
        let name = wrap(situation.name(seat), 54).first().copied().unwrap_or_default();
        canvas.label(name, ivec2(right_edge(seat), area.y), Align::Right, seat_colour(seat));
    }
    let pitch = (area.height / (ending.statistics.len() as i32 + 1)).clamp(10, 21);
    for (row, statistic) in (1..area.height / pitch).zip(&ending.statistics) {
        let y = area.y + row * pitch + 2;
        if row % 2 == 1 {
            canvas.fill(Rect { y: y - (pitch - 7) / 2, height: pitch, ..area }, Colour::named("abyss"));
        }
        canvas.label(&statistic.label, ivec2(area.x + 4, y), Align::Left, Colour::named("mint"));
        for (seat, value) in PlayerId::BOTH.into_iter().zip(&statistic.values) {
            canvas.label(&value.to_string(), ivec2(right_edge(seat), y), Align::Right, seat_colour(seat));
        }
    }
}
