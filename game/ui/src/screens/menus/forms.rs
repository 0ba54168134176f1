//! The screens with a line to type: an invitation, a server, a seed or a name.

use std::num::ParseIntError;

use tandem_render::{Align, LINE_HEIGHT, Rect};

use super::nearby;
use crate::devices::Key;
use crate::model::{Platform, Request, Whereabouts};
use crate::screens::{Form, MIDDLE, MainMenu, bottom_row, dialog_at};
use crate::widgets::{Field, Menu};

const WIDTH: i32 = 420;
const GAP: i32 = 8;
const ABOUT_SERVERS: &str = "A server is a place to meet for friends whose routers let nobody in. Type the address of a \
    Tandem server that you can both reach, or leave this empty for none.";
const ABOUT_SERVERS_IN_A_BROWSER: &str = "Leave this empty to use the server that came with this page. Otherwise type \
    the address of a Tandem server that you and your friend can both reach.";
const ABOUT_PROFILES: &str = "A profile keeps its own statistics, stars, kits and saved runs.";

impl Form {
    /// Its heading, its explanation, what an empty line means, and what its button says.
    fn words(self, platform: &Platform) -> [&'static str; 4] {
        let (about_servers, no_server) = match platform {
            Platform::Desktop => (ABOUT_SERVERS, "No server"),
            Platform::Browser { .. } => (ABOUT_SERVERS_IN_A_BROWSER, "This page's"),
        };
        match self {
            Self::Join => [
                "Join a friend",
                "Your friend chooses Host online and sends you a link: an address and a code of six \
                 characters. Type it here, or paste it. If you share a network or a server, the code will do.",
                "address/CODE",
                "Join",
            ],
            Self::PublicAddress(_) => [
                "Your public address",
                "In your router's settings, forward TCP port 3536 to this computer. Then type your home's public \
                 address or name, which the router's own page shows.",
                "address or name",
                "Host",
            ],
            Self::Server => ["Server", about_servers, no_server, "Use it"],
            Self::Seed => [
                "Choose a seed",
                "The same seed gives the same game to start from. You find it on the result screen and in the \
                 lobby. Leave this empty for a new game every time.",
                "Any seed",
                "Use it",
            ],
            Self::Name => {
                ["Your name", "This is what your partner sees in a game online.", "The profile's", "Use it"]
            }
            Self::NewProfile => ["New profile", ABOUT_PROFILES, "Name", "Create"],
            Self::ProfileName => ["Rename the profile", ABOUT_PROFILES, "Name", "Rename"],
        }
    }

    fn submit(self, state: &mut MainMenu) -> Option<Request> {
        let text = state.field.text.trim().to_owned();
        state.is_done = !matches!(self, Self::Join | Self::PublicAddress(_));
        match self {
            Self::Join => return Some(Request::Join(state.invitation.text.clone())),
            Self::NewProfile => return Some(Request::CreateProfile(text)),
            Self::ProfileName => return Some(Request::RenameProfile(text)),
            Self::Server => return Some(Request::UseServer(text)),
            Self::PublicAddress(hosted) => return Some(hosted.request(state, Whereabouts::Forwarded(text))),
            Self::Name => state.settings.name = text,
            Self::Seed => match read_seed(&text) {
                Ok(seed) => state.seed = seed,
                Err(_) => state.refuse(format!("A seed is a whole number from 0 to {}.", u64::MAX)),
            },
        }
        None
    }
}

/// Takes the word that the screens put before it, and digits that are grouped.
fn read_seed(text: &str) -> Result<Option<u64>, ParseIntError> {
    let digits = text.to_lowercase().replace(|it: char| it.is_whitespace() || ",:#".contains(it), "");
    (!digits.is_empty()).then(|| digits.trim_start_matches("seed").parse()).transpose()
}

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu, form: Form) -> Option<Request> {
    let [heading, help, example, verb] = form.words(&state.platform);
    let has_list = form == Form::Join && state.platform == Platform::Desktop;
    let left = MIDDLE - (WIDTH + if has_list { GAP + nearby::WIDTH } else { 0 }) / 2;
    let field = if form == Form::Join { &mut state.invitation } else { &mut state.field };
    field.takes_message = form == Form::Join;
    // It grows downwards, so that nothing moves away from under the click that opens the keypad.
    let keypad_height = if field.has_keypad { Field::KEYPAD_HEIGHT + 4 } else { 0 };
    let area = dialog_at(menu.canvas, heading, "cream", Rect::new(left, 56, WIDTH, 190 + keypad_height));
    menu.canvas.paragraph(help, area, Align::Centre, "mint");
    let refusal = state.refusal.as_deref().unwrap_or_default();
    let lines = Rect { y: area.y + 74 + keypad_height, height: 3 * LINE_HEIGHT, ..area };
    menu.canvas.paragraph(refusal, lines, Align::Centre, "pink");

    let copied = field.copied(menu.devices).map(Request::Copy);
    let entered = menu.field(Rect { y: area.y + 42, height: 22, ..area }, field, example);
    if keypad_height > 0 {
        menu.keypad(Rect { y: area.y + 71, ..area }, field);
    }
    let [submit, paste, back] = bottom_row(area);
    let submits = menu.shortcut(submit, verb, &[Key::PadStart]) || entered;
    let pastes = menu.shortcut(paste, "Paste", &[Key::Paste, Key::PadNorth]);
    state.back_button(menu, back);
    let asked = has_list.then(|| nearby::list(menu, state, left + WIDTH + GAP)).flatten();
    if submits { form.submit(state) } else { pastes.then_some(Request::Paste).or(copied).or(asked) }
}
