//! The pages that lead to a new game: its mode, and who plays it.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Rect, portrait};
use tandem_sim::Mode;

use super::collection_buttons;
use crate::config::ModeText;
use crate::model::{GameChoice, LocalPlayers, Request};
use crate::screens::{BUTTON_HEIGHT, Form, Hosted, MIDDLE, MainMenu, Page, bottom_row, column, help};
use crate::widgets::{self, Menu};

const CARD: IVec2 = ivec2(250, 138);
const CARD_GAP: i32 = 8;
const CARDS_A_PAGE: usize = 4;
pub(super) const PANEL: Rect = Rect::new(MIDDLE - 250, 34, 500, 292);
pub(super) const LEFT: Rect = Rect::new(PANEL.x + 14, PANEL.y + 14, 264, PANEL.height - 24);
pub(super) const RIGHT: Rect = Rect::new(PANEL.x + PANEL.width - 204, LEFT.y, 190, LEFT.height);
const SHARING: &str = "You share the keyboard, or plug in one or two gamepads.";
const HOSTING: &str = "You get an invitation to send to a friend.";

pub(super) fn choose_mode(menu: &mut Menu, state: &mut MainMenu, modes: &[Mode]) -> Option<Request> {
    let height = modes.len().min(CARDS_A_PAGE).div_ceil(2) as i32 * (CARD.y + CARD_GAP);
    let top = (Canvas::HEIGHT - height) / 2;
    menu.canvas.heading("Choose a game", ivec2(MIDDLE, top - 24), "cream");
    let shown = state.pager.rows(modes.len(), CARDS_A_PAGE);
    for (index, &mode) in (0..).zip(&modes[shown]) {
        let corner =
            ivec2(MIDDLE - CARD.x - CARD_GAP / 2, top) + ivec2(index % 2, index / 2) * (CARD + CARD_GAP);
        let (text, area) = (ModeText::of(mode), Rect::at(corner, CARD));
        if menu.card(area) {
            state.choose_mode(mode);
            state.open(Page::Players);
        }
        let (window, is_focused) = (Rect { height: 98, ..area.grown(-2) }, menu.focused());
        state.preview(mode).draw(menu.canvas, window, menu.seconds, is_focused);
        menu.canvas.icon(&text.emblem, ivec2(area.centre().x, window.end().y + 2));
        let colour = menu.text_colour();
        menu.canvas.label(&text.tagline, ivec2(area.centre().x, area.end().y - 13), Align::Centre, colour);
    }
    let back = Rect::new(MIDDLE - 70, top + height + 2, 140, BUTTON_HEIGHT);
    state.pager.show(menu, back.moved(ivec2(-148, 0)));
    state.back_button(menu, back);
    None
}

pub(super) fn choose_players(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = introduce(menu, state);
    let (mut next, meanings) = (column(area), &ModeText::of(state.mode).meanings);
    let (row, beside) = (next(), if state.mode.has_tutorial_for_two() { 72 } else { 0 });
    let learns = menu.button(Rect { width: row.width - beside, ..row }, "Learn to play");
    menu.explain("A few minutes, in which nothing can go wrong.");
    if beside > 0 {
        let together = Rect { x: row.end().x - beside + 6, width: beside - 6, ..row };
        state.page_button(menu, together, "Together", Page::Classmate);
        menu.explain("Learn as a pair, with a friend or a bot. It also teaches you to help each other.");
    }
    if state.records.has_learned(state.mode) {
        menu.start_here();
    }
    let local = |players| Page::Setup(Some(players));
    for (label, page, meaning) in [
        ("Alone", local(LocalPlayers::Alone), meanings.alone.as_str()),
        ("With a bot", local(LocalPlayers::Bot), meanings.with_a_bot.as_str()),
        ("Two on this screen", local(LocalPlayers::Couch), SHARING),
        ("Host online", Page::Setup(None), HOSTING),
        ("Join a friend", Page::Form(Form::Join), "You have their invitation, or share their network."),
    ] {
        state.page_button(menu, next(), label, page);
        menu.explain(meaning);
    }
    collection_buttons(menu, state, bottom_row(area));
    if state.mode == Mode::Altair {
        state.page_button(menu, bottom_row::<2>(area)[1], "Your maps", Page::Maps);
        menu.explain("Draw a hull and its waves, then play it or host it.");
    }
    let [daily, boards] = bottom_row(area.moved(ivec2(0, -25)));
    state.page_button(menu, daily, "Daily run", Page::Daily);
    menu.explain("One game for everybody, and a new one each day. It needs nothing unlocked.");
    state.page_button(menu, boards, "Boards", Page::Boards);
    menu.explain("The best runs on your server, which you can watch.");
    state.back_button(menu, next());
    help(menu, state, "", Rect { height: 48, ..next().moved(ivec2(0, -4)) });
    learns.then_some(Request::Play { choice: GameChoice::Tutorial(state.mode), players: LocalPlayers::Alone })
}

pub(super) fn choose_classmate(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (mut next, mut request) = (column(introduce(menu, state)), None);
    menu.canvas.label("Learn to play together", next().centre() - ivec2(0, 4), Align::Centre, "amber");
    for (label, players, meaning) in [
        ("With a bot", Some(LocalPlayers::Bot), "The computer takes the second seat."),
        ("Two on this screen", Some(LocalPlayers::Couch), SHARING),
        ("Host online", None, HOSTING),
    ] {
        if menu.button(next(), label) {
            request = match players {
                Some(players) => Some(Request::Play { choice: GameChoice::Tutorial(state.mode), players }),
                None => Hosted::Tutorial.begin(state),
            };
        }
        menu.explain(meaning);
    }
    state.back_button(menu, next());
    help(menu, state, "", Rect { height: 48, ..next() });
    request
}

/// Draws a panel with the mode's preview, its story and its cast on the left, and returns the room on the right.
pub(super) fn introduce(menu: &mut Menu, state: &mut MainMenu) -> Rect {
    let text = ModeText::of(state.mode);
    widgets::panel(menu.canvas, PANEL);
    preview(menu, state, 132);
    menu.canvas.paragraph(&text.story, Rect { y: LEFT.y + 158, height: 72, ..LEFT }, Align::Centre, "cream");
    cast(menu.canvas, text, Rect { y: LEFT.end().y - 36, height: 36, ..LEFT }, menu.seconds);
    RIGHT
}

pub(super) fn preview(menu: &mut Menu, state: &mut MainMenu, height: i32) {
    let window = Rect { height, ..LEFT };
    menu.canvas.boxed(window.grown(1), "ink", "teal");
    state.preview(state.mode).draw(menu.canvas, window, menu.seconds, true);
    menu.canvas.icon(&ModeText::of(state.mode).emblem, ivec2(LEFT.centre().x, window.end().y + 2));
}

fn cast(canvas: &mut Canvas, text: &ModeText, area: Rect, seconds: f32) {
    let pitch = area.width / text.cast.len().max(1) as i32;
    for (index, (look, pose)) in (0..).zip(&text.cast) {
        portrait(canvas, look, pose, ivec2(area.x + pitch * index + pitch / 2, area.centre().y), seconds);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::{DeviceEvent, Devices, Key};
    use crate::widgets::Focus;

    #[test]
    fn more_modes_than_fit_are_on_further_pages_where_each_can_be_chosen() {
        for count in [5, 8, 11] {
            let modes = Vec::from_iter(Mode::ALL.iter().copied().cycle().take(count));
            let (mut state, mut focus) = (MainMenu::default(), Focus::default());
            let mut press = |control: usize, key: Key| {
                let mut show = |devices: &Devices, focus: &mut Focus| {
                    choose_mode(
                        &mut Menu::new(&mut Canvas::default(), devices, focus, 0.0),
                        &mut state,
                        &modes,
                    )
                };
                let mut devices = Devices::default();
                show(&devices, &mut focus);
                focus.put_on(0);
                let controls = focus.checked_controls(&format!("{count} modes"));
                focus.put_on(control);
                devices.handle(DeviceEvent::Pressed(key));
                show(&devices, &mut focus);
                (controls, state.mode)
            };
            for page in modes.chunks(CARDS_A_PAGE) {
                // The cards, and after them the pager and Back.
                for (card, &mode) in page.iter().enumerate() {
                    assert_eq!(press(card, Key::Enter), (page.len() + 2, mode), "{count} modes");
                }
                press(page.len(), Key::ArrowRight);
            }
        }
    }
}
