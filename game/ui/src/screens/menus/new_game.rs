//! The pages that lead to a new game: its mode, who plays it, and its setup.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Rect, portrait};
use tandem_sim::{Mode, Party, PlayerId};

use crate::config::{ModeText, level_title};
use crate::model::{GameChoice, LocalPlayers, Platform, Request};
use crate::screens::{BUTTON_HEIGHT, Form, Hosted, MIDDLE, MainMenu, Page, choosers, column, help};
use crate::widgets::{self, Menu};

const CARD: IVec2 = ivec2(250, 138);
const CARD_GAP: i32 = 8;
const CARDS_A_PAGE: usize = 4;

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
    let mut next = column(introduce(menu, state));
    let meanings = &ModeText::of(state.mode).meanings;
    let learns = menu.button(next(), "Learn to play");
    menu.explain("A few minutes, in which nothing can go wrong.");
    if state.records.has_learned(state.mode) {
        menu.start_here();
    }
    let local = |players| Page::Setup(Some(players));
    let sharing = "You share the keyboard, or plug in one or two gamepads.";
    for (label, page, meaning) in [
        ("Alone", local(LocalPlayers::Alone), meanings.alone.as_str()),
        ("With a bot", local(LocalPlayers::Bot), meanings.with_a_bot.as_str()),
        ("Two on this screen", local(LocalPlayers::Couch), sharing),
        ("Host online", Page::Setup(None), "You get an invitation to send to a friend."),
        ("Join a friend", Page::Form(Form::Join), "You have their invitation, or share their network."),
    ] {
        state.page_button(menu, next(), label, page);
        menu.explain(meaning);
    }
    state.back_button(menu, next());
    help(menu, state, "", Rect { height: 48, ..next() });
    learns.then_some(Request::Play { choice: GameChoice::Tutorial(state.mode), players: LocalPlayers::Alone })
}

/// Draws a panel with the mode's preview, its story and its cast on the left, and returns the room on the right.
fn introduce(menu: &mut Menu, state: &mut MainMenu) -> Rect {
    let panel = Rect::new(MIDDLE - 250, 34, 500, 292);
    let (text, area) =
        (ModeText::of(state.mode), Rect::new(panel.x + 14, panel.y + 14, 264, panel.height - 24));
    widgets::panel(menu.canvas, panel);
    let window = Rect { height: 132, ..area };
    menu.canvas.boxed(window.grown(1), "ink", "teal");
    state.preview(state.mode).draw(menu.canvas, window, menu.seconds, true);
    menu.canvas.icon(&text.emblem, ivec2(area.centre().x, window.end().y + 2));
    menu.canvas.paragraph(&text.story, Rect { y: area.y + 158, height: 72, ..area }, Align::Centre, "cream");
    cast(menu.canvas, text, Rect { y: area.end().y - 36, height: 36, ..area }, menu.seconds);
    Rect::new(panel.end().x - 204, area.y, 190, area.height)
}

fn cast(canvas: &mut Canvas, text: &ModeText, area: Rect, seconds: f32) {
    let pitch = area.width / text.cast.len().max(1) as i32;
    for (index, (look, pose)) in (0..).zip(&text.cast) {
        portrait(canvas, look, pose, ivec2(area.x + pitch * index + pitch / 2, area.centre().y), seconds);
    }
}

/// The level, what the mode asks, the seed and the server. With no `players`, the game is to be hosted.
pub(super) fn set_up(
    menu: &mut Menu,
    state: &mut MainMenu,
    players: Option<LocalPlayers>,
) -> Option<Request> {
    let (mode, area) = (state.mode, introduce(menu, state));
    let mut next = column(area);
    let starts = menu.button(next(), if players.is_some() { "Start" } else { "Make an invitation" });
    // A desktop asks on the next page.
    if let (None, &Platform::Browser { has_server, .. }) = (players, &state.platform) {
        menu.explain(match state.settings.server() {
            Some(_) => "For a friend who can reach your server.",
            None if has_server => "For a friend who can open this page.",
            None => "It needs a server. Name one below.",
        });
        let server = state.server_label();
        state.page_button(menu, next(), &server, Page::Form(Form::Server));
        menu.explain("It introduces two players on different networks to each other.");
    }
    if let Some(title) = level_title(mode, state.level()) {
        if let Some(level) = choosers::level(menu, next(), &title, (mode, state.level()), &state.records) {
            state.level_index = level as usize - 1;
        }
        menu.explain(&ModeText::of(mode).meanings.levels);
    }
    let party = if players == Some(LocalPlayers::Alone) { Party::Solo } else { Party::Pair };
    let seats = if players.is_some() { party.seats() } else { Party::Solo.seats() };
    for &seat in seats {
        for question in choosers::questions(mode, party, seat) {
            let picks = &mut state.picks[seat.index()];
            let given = (mode, question, picks.answer_index(question, seat));
            let title = match (seat, players) {
                (PlayerId::One, _) => question.title.to_owned(),
                (_, Some(LocalPlayers::Bot)) => format!("Bot's {}", question.title.to_lowercase()),
                _ => format!("Player 2's {}", question.title.to_lowercase()),
            };
            if let Some(answer) = choosers::answer(menu, next(), &title, given, &state.records) {
                *picks = picks.clone().with(question.name, answer.name);
            }
        }
    }
    let seed = state.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"));
    state.page_button(menu, next(), &seed, Page::Form(Form::Seed));
    menu.explain("Play a game again, or a friend's.");
    state.back_button(menu, next());
    let top = next().y;
    help(menu, state, "", Rect { y: top, height: area.end().y - top, ..area });
    match players {
        _ if !starts => None,
        Some(players) => Some(Request::Play { choice: state.choice(), players }),
        None => Hosted::NewGame.begin(state),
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
