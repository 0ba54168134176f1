//! The page on which a player spends the profile's stars, and takes them back.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, shortened};
use tandem_sim::altair::Figures;
use tandem_sim::{Answer, Mode, PlayerId, Question};

use super::{MainMenu, bottom_row, dialog, help, pictures};
use crate::model::Request;
use crate::widgets::Menu;

const CARD_HEIGHT: i32 = 28;
const ROW_PITCH: i32 = CARD_HEIGHT + 5;
const TITLE_WIDTH: i32 = 52;
const COLUMN_WIDTH: i32 = 62;
const ABOUT: &str = "Your best stars on each hull add up. Whatever you put back returns its stars.";

/// Whose equipment it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wearer {
    pub(crate) mode: Mode,
    /// The first or the second at this screen.
    pub(crate) player: usize,
    /// The seat that they will have, on which their defaults depend.
    pub(crate) seat: PlayerId,
}

pub(super) fn is_in(mode: Mode) -> bool {
    mode.questions().iter().any(Question::is_priced)
}

fn free_stars(state: &MainMenu, Wearer { mode, player, .. }: Wearer) -> u32 {
    let tied_up = state.picks_for(mode)[player].price_stars(mode.questions());
    state.records.career(mode).total_stars().saturating_sub(tied_up)
}

/// Says how many stars are left to spend. Returns whether it was chosen, which is to open the page.
pub(super) fn button(menu: &mut Menu, state: &MainMenu, wearer: Wearer, area: Rect, title: &str) -> bool {
    let (free, is_chosen) = (free_stars(state, wearer), menu.button(area, title));
    menu.explain("Your ability and your towers' upgrades. Stars buy others.");
    if free > 0 {
        menu.canvas.icon("ui/star", ivec2(area.end().x - 10, area.centre().y));
        menu.canvas.label(
            &free.to_string(),
            ivec2(area.end().x - 17, area.centre().y - 4),
            Align::Right,
            "amber",
        );
    }
    is_chosen
}

/// Returns what has to be kept, and whether the page is to close. One that `is_new` puts the focus on its first row.
pub(super) fn show(
    menu: &mut Menu,
    state: &mut MainMenu,
    wearer: Wearer,
    is_new: bool,
) -> (Option<Request>, bool) {
    let Wearer { mode, player, seat } = wearer;
    let area = dialog(menu.canvas, ["Equipment", "Second seat's equipment"][player], "cream", 604, 348);
    let (picks, free) = (state.picks_for(mode)[player].clone(), free_stars(state, wearer));
    purse(menu.canvas, free, state.records.career(mode).total_stars(), ivec2(area.end().x, area.y - 22));
    let (mut request, mut shown, mut y) = (None, None, area.y - 4);
    for (row, question) in mode.questions().iter().filter(|question| question.is_priced()).enumerate() {
        menu.canvas.label(question.title, ivec2(area.x, y + 10), Align::Left, "mint");
        let worn = picks.answer_index(question, seat);
        let means = free + u32::from(question.answers[worn].price_stars);
        let pitch = (area.width - TITLE_WIDTH + 4) / question.answers.len() as i32;
        for (index, answer) in question.answers.iter().enumerate() {
            let place = Rect::new(area.x + TITLE_WIDTH + index as i32 * pitch, y, pitch - 4, CARD_HEIGHT);
            let (price, is_worn) = (u32::from(answer.price_stars), index == worn);
            menu.focus_next_if(is_new && row == 0 && is_worn);
            let is_chosen = card(menu, answer, place, is_worn, price <= means);
            let (offer, taken) = match price {
                0 => (String::new(), Some(answer)),
                _ if is_worn => (
                    " Choose it again to put it back.".into(),
                    Some(&question.answers[question.defaults[seat]]),
                ),
                _ if price <= means => (String::new(), Some(answer)),
                _ => (format!(" You need {} more.", stars(price - means)), None),
            };
            menu.explain(&format!("{}{offer}", answer.text));
            if menu.focused() || (row == 0 && is_worn && shown.is_none()) {
                shown = Some((question, index));
            }
            if let Some(taken) = taken.filter(|_| is_chosen) {
                state.pick(mode, player, question.name, taken.name);
                request = Some(Request::Equip(mode, state.picks_for(mode)));
            }
        }
        y += ROW_PITCH;
    }
    let [_, _, back] = bottom_row(area);
    let closes = menu.back_button(back, "Back");
    help(menu, state, "", Rect { y, height: 12, ..area });
    let about = Rect { y: back.y - 1, width: back.x - area.x - 8, height: 24, ..area };
    menu.canvas.paragraph(ABOUT, about, Align::Left, "sage");
    let tables = shown.map(|(question, index)| Figures::of(question, index)).unwrap_or_default();
    let width = area.width / 2 - 3;
    let left = area.centre().x - tables.len() as i32 * (width + 6) / 2 + 3;
    for (index, figures) in (0..).zip(&tables) {
        table(menu, figures, Rect::new(left + index * (width + 6), y + 20, width, back.y - y - 28));
    }
    (request, closes)
}

fn stars(count: u32) -> String {
    if count == 1 { "1 star".into() } else { format!("{count} stars") }
}

fn purse(canvas: &mut Canvas, free: u32, total: u32, corner: glam::IVec2) {
    let words = format!("{free} of {total} to spend");
    canvas.label(&words, corner, Align::Right, "amber");
    canvas.icon("ui/star", corner + ivec2(-Canvas::text_width(&words) - 9, 3));
}

fn card(menu: &mut Menu, answer: &Answer, area: Rect, is_worn: bool, is_affordable: bool) -> bool {
    let (is_chosen, colour) = (menu.card(area), menu.text_colour());
    let (canvas, frame) = (&mut *menu.canvas, Rect { width: CARD_HEIGHT, ..area }.grown(-2));
    pictures::framed(canvas, answer.look.unwrap_or_default(), frame, menu.seconds);
    let pen = ivec2(frame.end().x + 5, area.y + 5);
    canvas.label(&shortened(answer.title, area.end().x - pen.x - 4), pen, Align::Left, colour);
    let price = stars(answer.price_stars.into());
    let (words, colour) = match answer.price_stars {
        0 if is_worn => ("In use".into(), "lime"),
        0 => ("Free".into(), "sage"),
        _ if is_worn => (format!("In use, {price}"), "lime"),
        _ => (price, if is_affordable { "amber" } else { "silver" }),
    };
    canvas.label(&words, pen + ivec2(0, 11), Align::Left, colour);
    let badge = if is_affordable { "ui/star" } else { "ui/lock" };
    if is_worn || answer.price_stars > 0 {
        canvas.icon(if is_worn { "ui/tick" } else { badge }, ivec2(area.end().x - 10, area.centre().y));
    }
    is_chosen
}

fn table(menu: &mut Menu, Figures { look, title, hint, headings, rows }: &Figures, area: Rect) {
    let (canvas, frame) = (&mut *menu.canvas, Rect::new(area.x + 5, area.y + 5, 28, 28));
    canvas.boxed(area, "ink", "deep");
    pictures::framed(canvas, look, frame, menu.seconds);
    let pen = ivec2(frame.end().x + 6, frame.y + 4);
    canvas.label(title, pen, Align::Left, "amber");
    canvas.label(&shortened(hint, area.end().x - pen.x - 4), pen + ivec2(0, 12), Align::Left, "cream");
    let right_edge =
        |column: usize, count: usize| area.end().x - 8 - (count - 1 - column) as i32 * COLUMN_WIDTH;
    for (column, heading) in headings.iter().enumerate() {
        canvas.label(heading, ivec2(right_edge(column, headings.len()), area.y + 39), Align::Right, "sage");
    }
    for (row, (label, values)) in (0..).zip(rows) {
        let y = area.y + 52 + row * 12;
        if row % 2 == 0 {
            canvas.fill(Rect { y: y - 2, height: 12, ..area.grown(-4) }, "abyss");
        }
        canvas.label(label, ivec2(area.x + 8, y), Align::Left, "mint");
        for (column, value) in values.iter().enumerate() {
            canvas.label(value, ivec2(right_edge(column, values.len()), y), Align::Right, "white");
        }
    }
}
