//! What the list and the editor ask on a page of its own: a line to type, or whether the player is sure.

use std::ops::RangeInclusive;

use tandem_render::{Align, Rect};
use tandem_sim::Mode;
use tandem_sim::altair::editing::Draft;

use super::numbers::Number;
use crate::devices::Key;
use crate::model::{MapRequest, Platform, Request};
use crate::screens::{MIDDLE, MainMenu, Page, bottom_row, confirm, dialog, dialog_at};
use crate::widgets::{Field, Menu};

const WIDTH: i32 = 420;
const ABOUT_NAMES: &str = "What the lobby and the lists call the map.";

#[derive(Clone)]
pub(super) enum Dialog {
    /// From this level, or with 0 from a small hull.
    New(usize),
    /// These two have a file, and the name of its map.
    Rename(String, String),
    Copy(String, String),
    Delete(String),
    Name,
    Briefing,
    Number(Number),
    /// Before the editor is left with changes that could not be stored.
    Unsaved,
}

impl Dialog {
    pub(super) fn open(self, state: &mut MainMenu) {
        state.field = match (&self, &mut state.editor.session) {
            (Self::New(_), _) => Field::selected("My map"),
            (Self::Rename(_, name), _) => Field::selected(name),
            (Self::Copy(_, name), _) => {
                let room = *Draft::NAME_CHARACTERS.end() as usize - " 2".len();
                Field::selected(&format!("{} 2", String::from_iter(name.chars().take(room))))
            }
            (Self::Name, Some(session)) => Field::selected(&session.draft.name),
            (Self::Briefing, Some(session)) => Field::with(&session.draft.briefing),
            (Self::Number(number), Some(session)) => {
                Field::selected(&number.given(session).map(|it| it.to_string()).unwrap_or_default())
            }
            _ => Field::default(),
        };
        state.editor.dialog = Some(self);
        state.open(Page::MapDialog);
    }

    /// An error is a sentence for the player.
    fn submit(self, state: &mut MainMenu) -> Result<Option<Request>, String> {
        let text = Draft::one_line(&state.field.text);
        let name = || checked(&text, "A name", Draft::NAME_CHARACTERS);
        let request = match (self, &mut state.editor.session) {
            (Self::New(level), _) => {
                MapRequest::Create { name: name()?, level: (level > 0).then_some(level as u32) }
            }
            (Self::Rename(file, _), _) => MapRequest::Rename { file, name: name()? },
            (Self::Copy(file, _), _) => MapRequest::Copy { file, name: name()? },
            (dialog, Some(session)) => {
                match dialog {
                    Self::Briefing => {
                        session.draft.briefing = checked(&text, "A briefing", Draft::BRIEFING_CHARACTERS)?
                    }
                    Self::Number(number) => *number.given(session) = read_number(&text, number)?,
                    _ => session.draft.name = name()?,
                }
                return Ok(session.settle());
            }
            (_, None) => return Ok(None),
        };
        Ok(Some(Request::Map(request)))
    }
}

fn checked(text: &str, what: &str, limits: RangeInclusive<u32>) -> Result<String, String> {
    let (length, least, most) = (text.chars().count() as u32, limits.start(), limits.end());
    let refusal = || format!("{what} has from {least} to {most} characters, and this has {length}.");
    limits.contains(&length).then(|| text.to_owned()).ok_or_else(refusal)
}

/// Takes the unit that the screens put after it.
fn read_number(text: &str, number: Number) -> Result<Option<u32>, String> {
    let (digits, limits) = (text.trim_end_matches(number.words().unit.trim()).trim(), number.limits());
    match digits.parse() {
        _ if text.is_empty() && number != Number::COUNT => Ok(None),
        Ok(value) if limits.contains(&value) => Ok(Some(value)),
        _ => {
            Err(format!("Type a whole number from {} to {}, in digits alone.", limits.start(), limits.end()))
        }
    }
}

pub(in crate::screens) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let asked = state.editor.dialog.clone()?;
    let (heading, help, verb) = match &asked {
        Dialog::Delete(file) => {
            state.is_done =
                confirm(menu, state, "Delete this map?", &format!("{file} will be gone for good."));
            return state.is_done.then(|| Request::Map(MapRequest::Delete(file.clone())));
        }
        Dialog::Unsaved => return unsaved(menu, state),
        Dialog::New(_) => ("New map", "Name it, and choose what to start from.".into(), "Create"),
        Dialog::Rename(..) | Dialog::Name => ("The map's name", ABOUT_NAMES.into(), "Rename"),
        Dialog::Copy(..) => ("The copy's name", ABOUT_NAMES.into(), "Copy"),
        // The line shows only a part of it.
        Dialog::Briefing if !state.field.text.is_empty() => ("Briefing", state.field.text.clone(), "Use it"),
        Dialog::Briefing => ("Briefing", "What the players read until the first wave.".into(), "Use it"),
        Dialog::Number(number) => {
            let (words, limits) = (number.words(), number.limits());
            let empty = if *number == Number::COUNT { "" } else { " Leave it empty for the usual." };
            (
                words.title,
                format!("{} From {} to {}.{empty}", words.about, limits.start(), limits.end()),
                "Use it",
            )
        }
    };
    // It grows downwards, so that nothing moves away from under the click that opens the keypad.
    let keypad_height = if state.field.has_keypad { Field::KEYPAD_HEIGHT + 4 } else { 0 };
    let area = dialog_at(
        menu.canvas,
        heading,
        "cream",
        Rect::new(MIDDLE - WIDTH / 2, 40, WIDTH, 204 + keypad_height),
    );
    menu.canvas.paragraph(&help, Rect { height: 48, ..area }, Align::Centre, "mint");
    let refusal = Rect { y: area.y + 84 + keypad_height, height: 36, ..area };
    menu.canvas.paragraph(state.refusal.as_deref().unwrap_or_default(), refusal, Align::Centre, "pink");

    let copied = state.field.copied(menu.devices).map(Request::Copy);
    if let Some(Dialog::New(level)) = &mut state.editor.dialog {
        let name = (*level > 0).then(|| Mode::Altair.level_name(*level as u32)).flatten();
        let title =
            name.map_or("Start from a small hull".into(), |name| format!("Start from a copy of {name}"));
        let (row, count) = (Rect { y: area.y + 22, height: 20, ..area }, Mode::Altair.levels() as usize + 1);
        *level = menu.chooser(row, &title, *level, count).unwrap_or(*level);
    }
    menu.start_here();
    let entered = menu.field(Rect { y: area.y + 52, height: 22, ..area }, &mut state.field, "");
    if keypad_height > 0 {
        menu.keypad(Rect { y: area.y + 81, ..area }, &mut state.field);
    }
    let [submit, paste, back] = bottom_row(area);
    let submits = menu.shortcut(submit, verb, &[Key::PadStart]) || entered;
    let pastes = menu.shortcut(paste, "Paste", &[Key::Paste, Key::PadNorth]);
    state.back_button(menu, back);
    if !submits {
        return pastes.then_some(Request::Paste).or(copied);
    }
    state.is_done = true;
    asked.submit(state).map_err(|reason| state.refuse(reason)).ok()?
}

fn unsaved(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Not saved", "pink", 480, 160);
    let session = state.editor.session.as_ref()?;
    let Some(cause) = &session.unsaved else {
        state.back();
        return None;
    };
    let words = format!("Your last changes are not saved: {cause}.");
    menu.canvas.paragraph(&words, Rect { height: 72, ..area }, Align::Centre, "cream");
    let [stay, again, download, leave] = bottom_row(area);
    let stays = menu.back_button(stay, "Stay");
    let mut request = menu.button(again, "Try again").then(|| session.save());
    if state.platform != Platform::Desktop && menu.button(download, "Download it") {
        request = Some(Request::Map(MapRequest::DownloadDraft(session.draft.clone())));
    }
    let pages = if menu.button(leave, "Lose them") { 2 } else { usize::from(stays) };
    (0..pages).for_each(|_| state.back());
    request
}
