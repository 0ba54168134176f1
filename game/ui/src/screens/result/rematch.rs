//! What the players can do next, and where the partner stands on it.

use tandem_sim::{Game, Outcome, PlayerId, Setup};

use crate::{
    Phase, Request, Situation,
    blurb::full_title,
    canvas::Rect,
    screens::{Front, PLAY_AGAIN, Page, bottom_row},
    widgets::Menu,
};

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

pub(super) fn choices(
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
        if menu.shortcut(again, deed, PLAY_AGAIN) {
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
pub(super) fn news(situation: &Situation, game: &Game) -> Option<String> {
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
