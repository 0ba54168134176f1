//! The result screen: the ending, its reward, the figures, the chart, and a rematch.

mod earnings;
mod ending;

use glam::ivec2;
use tandem_render::{Align, LINE_HEIGHT, Rect, paragraph_height};
use tandem_sim::scene::Scene;
use tandem_sim::{AskedOf, Game, Outcome, Party, PlayerId, Setup};

use self::earnings::Earnings;
use super::{BUTTON_HEIGHT, MainMenu, PLAY_AGAIN, Page, bottom_row, dialog, editor};
use crate::config::full_title;
use crate::model::{LocalPlayers, MatchScreen, MatchView, Request};
use crate::play::Play;
use crate::widgets::Menu;

pub(crate) fn result(
    menu: &mut Menu,
    view: &MatchView,
    play: Option<&Play>,
    state: &mut MainMenu,
) -> Option<Request> {
    let game = view.finished?;
    let Scene { ending, tick: played, .. } = game.scene(view.seat());
    let has_partner_won = game.setup().party == Party::Pair
        && game.tally(view.seat().partner()).is_some_and(|it| it.outcome == Outcome::Won);
    let (headline, colour) = match &ending {
        Some(ending) if ending.outcome == Outcome::Won => (&*ending.headline, "cyan"),
        // Red would take sides between two at one screen.
        Some(ending) if view.online.is_none() && has_partner_won => (&*ending.headline, "amber"),
        Some(ending) => (&*ending.headline, "red"),
        None => ("Time is up", "cream"),
    };
    let area = dialog(menu.canvas, headline, colour, 604, 348);
    let career = state.records.career(game.setup().mode);
    let before = play.map_or(career, |play| &play.career_before);
    if let Some(ending) = &ending {
        let earnings = Earnings::of(game, view.seat(), before, career);
        ending::draw(menu, ending, &earnings, view, area);
    }

    let met = match career.met.difference(&before.met).count() {
        0 => String::new(),
        count => format!(", {count} new in the codex"),
    };
    let facts = format!("Seed {}, played for {}{met}", game.setup().seed, played.clock());
    let (line, colour) = status(view, game).map_or((facts, "sage"), |status| (status, "amber"));
    let height = paragraph_height(&line, area.width).min(3 * LINE_HEIGHT);
    let foot = Rect { y: area.end().y - 21 - height, height, ..area };
    menu.canvas.fill(foot.moved(ivec2(0, -2)), "night");
    menu.canvas.paragraph(&line, foot, Align::Centre, colour);
    if game.setup().is_tutorial && game.setup().party == Party::Solo {
        return after_tutorial(menu, game, state, area);
    }
    let players = match game.setup().party {
        Party::Solo => LocalPlayers::Alone,
        Party::Pair if play.is_some_and(Play::is_shared) => LocalPlayers::Couch,
        Party::Pair => LocalPlayers::Bot,
    };
    let request = choices(menu, view, game, players, state, area);
    let corner = Rect::new(area.end().x - 110, area.y - 32, 110, BUTTON_HEIGHT);
    let keeps = editor::has_map_to_keep(view).then(|| editor::keep_button(menu, state, corner, view));
    let request = request.or(keeps.flatten());
    if menu.is_first_frame() { take_up_unlocks(view, game, state) } else { request }
}

/// Whoever has just won a kit wants to try it. A harder game is left for them to ask for.
fn take_up_unlocks(view: &MatchView, game: &Game, state: &mut MainMenu) -> Option<Request> {
    let (mode, mut unlocks) = (game.setup().mode, game.tally(view.seat())?.unlocks);
    unlocks
        .retain(|(question, _)| mode.question(question).is_some_and(|it| it.asked_of == AskedOf::EachSeat));
    unlocks.iter().for_each(|(question, answer)| state.pick(mode, 0, question, answer));
    (!unlocks.is_empty()).then_some(Request::SendPicks)
}

fn after_tutorial(menu: &mut Menu, game: &Game, state: &mut MainMenu, area: Rect) -> Option<Request> {
    let [play, leave] = bottom_row(area);
    let (plays, leaves) = (menu.button(play, "Now for the real thing"), menu.back_button(leave, "Leave"));
    if plays || leaves {
        state.choose_mode(game.setup().mode);
        let to_setup = [Page::Modes, Page::Players, Page::Setup(Some(LocalPlayers::Alone))];
        state.jump(if plays { &to_setup } else { &[] });
    }
    (plays || leaves).then_some(Request::Leave)
}

/// The level after this one, if it has just been won and we are the one who chooses.
fn next_level(view: &MatchView, game: &Game) -> Option<Request> {
    let &Setup { mode, level, ref map, .. } = game.setup();
    let we_choose = view.online.as_ref().is_none_or(|online| online.seat == PlayerId::One);
    // A mode whose levels have no names plays through them in one game.
    let goes_on = view.outcome().or(game.outcome()) == Some(Outcome::Won)
        && map.is_none()
        && mode.level_name(level + 1).is_some();
    (we_choose && goes_on).then_some(Request::Propose {
        mode,
        level: level + 1,
        seed: None,
        is_tutorial: false,
        ready: true,
    })
}

/// What the players can do next.
fn choices(
    menu: &mut Menu,
    view: &MatchView,
    game: &Game,
    players: LocalPlayers,
    state: &mut MainMenu,
    area: Rect,
) -> Option<Request> {
    let (mode, mut request, mut hero) = (game.setup().mode, None, None);
    let [again, other, leave] = match next_level(view, game).filter(|_| is_same_again(view, game)) {
        Some(next) if view.screen != MatchScreen::Failure => {
            let [first, rest @ ..] = bottom_row::<4>(area);
            request = menu.button(first, "Next level").then_some(next);
            rest
        }
        _ if mode.costume(&game.setup().picks, view.seat()).is_some() => {
            let [again, second, other, leave] = bottom_row(area);
            hero = Some(second);
            [again, other, leave]
        }
        _ => bottom_row(area),
    };
    if view.screen != MatchScreen::Failure {
        let asked = view.online.as_ref().is_some_and(|online| online.ready[online.seat.index()]);
        let verb = match is_same_again(view, game) {
            true if game.setup().is_tutorial => "Play a real run",
            true => "Play again",
            false => "Play that",
        };
        let (verb, answer) = match &view.online {
            Some(online) if online.can_play_on => ("Again, with a bot", Request::PlayOn),
            _ if asked => ("Not yet", Request::Ready(false)),
            _ => (verb, Request::Ready(true)),
        };
        if menu.shortcut(again, verb, PLAY_AGAIN) {
            request = Some(answer);
        }
        let to_choose = if view.online.is_some() { Request::ReturnToLobby } else { Request::Leave };
        if hero.is_some_and(|area| menu.button(area, "Change role or kit")) {
            state.choose_mode(mode);
            state.jump(&[Page::Modes, Page::Players, Page::Setup(view.online.is_none().then_some(players))]);
            request = Some(to_choose.clone());
        }
        if menu.button(other, "Another game") {
            state.jump(&[Page::Modes]);
            request = Some(to_choose);
        }
    }
    if menu.back_button(leave, "Leave") {
        state.leave_match();
        request = Some(Request::Leave);
    }
    request
}

/// Whether what is on offer is a rematch of the game just played, on whatever seed.
fn is_same_again(view: &MatchView, game: &Game) -> bool {
    view.setup.is_some_and(|offer| {
        Setup { seed: offer.seed, picks: offer.picks.clone(), ..game.next_setup() } == *offer
    })
}

/// Where the partner stands on a rematch.
fn status(view: &MatchView, game: &Game) -> Option<String> {
    if view.screen == MatchScreen::Failure {
        return Some(view.message.clone());
    }
    let online = view.online.as_ref()?;
    let partner = view.name(online.seat.partner());
    match [online.seat, online.seat.partner()].map(|seat| online.ready[seat.index()]) {
        [true, _] => Some(format!("Waiting for {partner}")),
        [false, _] if !is_same_again(view, game) => Some(format!("Next is {}", full_title(view.setup?))),
        [false, true] if game.setup().is_tutorial => Some(format!("{partner} is ready for a real run")),
        [false, true] => Some(format!("{partner} wants to play again")),
        [false, false] => None,
    }
}
