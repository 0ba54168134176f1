//! The result screen: the ending, its reward, the figures, the chart, and a rematch.

mod chart;
mod ending;
mod rematch;

use glam::ivec2;
use tandem_sim::{
    Game, Outcome, Party,
    scene::{Ending, Scene},
};

use super::{Front, Page, bottom_row, dialog};
use crate::{
    Company, Request, Situation,
    art::Colour,
    canvas::Rect,
    widgets::{Align, LINE_HEIGHT, Menu, paragraph_height},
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
        ending::draw(menu, ending, situation, area);
    }

    let facts = format!("Seed {}, played for {}", game.setup().seed, played.clock());
    let (line, colour) = rematch::news(situation, game).map_or((facts, "sage"), |news| (news, "amber"));
    let height = paragraph_height(&line, area.width).min(3 * LINE_HEIGHT);
    let foot = Rect { y: area.end().y - 21 - height, height, ..area };
    menu.canvas.fill(foot.moved(ivec2(0, -2)), Colour::named("night"));
    menu.canvas.paragraph(&line, foot, Align::Centre, Colour::named(colour));
    if game.setup().is_tutorial {
        return after_tutorial(menu, game, front, area);
    }
    let request = rematch::choices(menu, situation, game, front, area);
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
