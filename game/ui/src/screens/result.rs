//! The result screen: the ending, its reward, the figures, the chart, and what can be played next.

mod board;
mod choices;
mod debrief;
mod earnings;
mod ending;

use glam::ivec2;
use tandem_render::{Align, LINE_HEIGHT, Rect, paragraph_height};
use tandem_sim::altair::Altair;
use tandem_sim::{AskedOf, Game, Outcome, Party};

pub(super) use self::debrief::ResultPage;
use self::earnings::Earnings;
use super::{MainMenu, Page, PartyMenu, bottom_row, dialog};
use crate::model::{LocalPlayers, MatchView, Request};
use crate::play::Play;
use crate::widgets::Menu;

pub(crate) fn result(
    menu: &mut Menu,
    view: &MatchView,
    play: Option<&Play>,
    state: &mut MainMenu,
    party: &mut PartyMenu,
) -> Option<Request> {
    let game = view.finished?;
    let mut scene = game.scene(view.seat());
    let (ending, played) = (scene.ending.take(), scene.tick);
    let has_partner_won = game.setup().party == Party::Pair
        && game.tally(view.seat().partner()).is_some_and(|it| it.outcome == Outcome::Won);
    let (headline, colour) = match &ending {
        Some(ending) if ending.outcome == Outcome::Won => (&*ending.headline, "cyan"),
        // Red would take sides between two at one screen.
        Some(ending) if view.online.is_none() && has_partner_won => (&*ending.headline, "amber"),
        Some(ending) => (&*ending.headline, "red"),
        None => ("Time is up", "cream"),
    };
    let career = state.records.career(game.setup().mode);
    let before = play.map_or(career, |play| &play.career_before);
    let earnings = Earnings::of(game, view.seat(), before, career);
    let report = ending.as_ref().zip(game.state::<Altair>().and_then(|it| it.debrief(view.seat())));
    let (area, words) = match &report {
        Some((ending, debrief)) => {
            state.result.draw(menu, scene, debrief, (ending, colour), &earnings, view);
            (debrief::INSIDE, debrief::COLUMN)
        }
        None => {
            let area = dialog(menu.canvas, headline, colour, 604, 348);
            ending.iter().for_each(|ending| ending::draw(menu, ending, &earnings, view, area));
            (area, area)
        }
    };

    let met = match career.met.difference(&before.met).count() {
        0 => String::new(),
        count => format!(", {count} new in the codex"),
    };
    let facts = match game.setup().is_practice {
        true => "That was practice, and counts for nothing".into(),
        false => format!("Seed {}, played for {}{met}", game.setup().seed, played.clock()),
    };
    let (line, colour) =
        choices::status(view, game, party).map_or((facts, "sage"), |status| (status, "amber"));
    if game.setup().is_tutorial && game.setup().party == Party::Solo {
        footnote(menu, &line, colour, words);
        return after_tutorial(menu, game, state, area);
    }
    let players = match game.setup().party {
        Party::Solo => LocalPlayers::Alone,
        Party::Pair if play.is_some_and(Play::is_shared) => LocalPlayers::Couch,
        Party::Pair => LocalPlayers::Bot,
    };
    let request = choices::show(menu, view, game, players, state, party, area);
    // After the buttons, of which the first is to have the focus.
    report.iter().for_each(|(ending, debrief)| state.result.lists(menu, debrief, ending, view));
    footnote(menu, &line, colour, words);
    if menu.is_first_frame() { take_up_unlocks(view, game, state) } else { request }
}

/// Above the buttons at the bottom of `area`. A long one covers what is over it.
fn footnote(menu: &mut Menu, line: &str, colour: &str, area: Rect) {
    let height = paragraph_height(line, area.width).min(3 * LINE_HEIGHT);
    let foot = Rect { y: area.end().y - 21 - height, height, ..area };
    menu.canvas.fill(foot.moved(ivec2(0, -2)), "night");
    menu.canvas.paragraph(line, foot, Align::Centre, colour);
}

/// Whoever has just won a kit wants to try it. A harder game is left for them to ask for.
fn take_up_unlocks(view: &MatchView, game: &Game, state: &mut MainMenu) -> Option<Request> {
    let (mode, mut unlocks) =
        (game.setup().mode, game.tally(view.seat()).filter(|_| !game.setup().is_practice)?.unlocks);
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
