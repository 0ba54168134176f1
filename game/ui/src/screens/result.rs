//! The result screen: the ending, its reward, the figures, the chart, and a rematch.

mod chart;
mod ending;
mod rematch;

use glam::ivec2;
use tandem_render::{Align, LINE_HEIGHT, Rect, paragraph_height};
use tandem_sim::{Game, Outcome, Party, scene::Scene};

use super::{MainMenu, Page, bottom_row, dialog};
use crate::{
    model::{LocalPlayers, MatchView, Request},
    widgets::Menu,
};

pub(crate) fn result(menu: &mut Menu, view: &MatchView, state: &mut MainMenu) -> Option<Request> {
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
    if let Some(ending) = &ending {
        ending::draw(menu, ending, view, area);
    }

    let facts = format!("Seed {}, played for {}", game.setup().seed, played.clock());
    let (line, colour) = rematch::status(view, game).map_or((facts, "sage"), |status| (status, "amber"));
    let height = paragraph_height(&line, area.width).min(3 * LINE_HEIGHT);
    let foot = Rect { y: area.end().y - 21 - height, height, ..area };
    menu.canvas.fill(foot.moved(ivec2(0, -2)), "night");
    menu.canvas.paragraph(&line, foot, Align::Centre, colour);
    if game.setup().is_tutorial {
        return after_tutorial(menu, game, state, area);
    }
    let request = rematch::choices(menu, view, game, state, area);
    if menu.is_first_frame() { take_up_unlocks(view, game, state) } else { request }
}

/// Whoever has just earned a kit wants to try it.
fn take_up_unlocks(view: &MatchView, game: &Game, state: &mut MainMenu) -> Option<Request> {
    let unlocks = game.tally(view.seat())?.unlocks;
    for (question, answer) in &unlocks {
        state.picks[0] = state.picks[0].clone().with(question, answer);
    }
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
