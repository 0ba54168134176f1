//! The screens with a line to type: a server, an invitation or a seed.

use std::num::ParseIntError;

use super::{Front, Page, bottom_row, dialog, veil};
use crate::{
    Request,
    art::Colour,
    canvas::Rect,
    widgets::{Align, LINE_HEIGHT, Menu},
};

struct Form {
    heading: &'static str,
    explanation: &'static str,
    example: &'static str,
    deed: &'static str,
}

const HOSTING: Form = Form {
    heading: "Host a game",
    explanation: "If your friend is on your network or your VPN, just press Enter: the game runs its own \
                  server. Otherwise type the address of a signaling server that you can both reach.",
    example: "No server",
    deed: "Host",
};

enum Answer {
    Submit,
    Paste,
    Back,
}

pub(super) fn host(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    match HOSTING.show(menu, &mut front.server, front.refusal.as_deref())? {
        Answer::Submit => return Some(Request::Host { choice: front.choice(), server: front.server() }),
        Answer::Paste => return Some(Request::Paste),
        Answer::Back => front.open(Page::Company),
    }
    None
}

pub(crate) fn invite(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    veil(menu.canvas, 1.0);
    let form = Form { heading: "Invite a friend", deed: "Make an invitation", ..HOSTING };
    let answer = form.show(menu, &mut front.server, front.refusal.as_deref())?;
    front.refusal = None;
    match answer {
        Answer::Submit => return Some(Request::Invite { server: front.server() }),
        Answer::Paste => return Some(Request::Paste),
        Answer::Back => front.stop_inviting(),
    }
    None
}

pub(super) fn seed(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let form = Form {
        heading: "Choose a seed",
        explanation: "The same seed gives the same game to start from. You find it on the result screen and in the \
                      lobby. Leave this empty for a new game every time.",
        example: "Any seed",
        deed: "Use it",
    };
    match (form.show(menu, &mut front.seed_text, front.refusal.as_deref())?, read_seed(&front.seed_text)) {
        (Answer::Submit, Ok(seed)) => {
            front.seed = seed;
            front.open(Page::Company);
        }
        (Answer::Submit, Err(_)) => front.refuse(format!("A seed is a whole number from 0 to {}.", u64::MAX)),
        (Answer::Paste, _) => return Some(Request::Paste),
        (Answer::Back, _) => front.open(Page::Company),
    }
    None
}

/// Takes the word that the screens put before it, and digits that are grouped.
fn read_seed(text: &str) -> Result<Option<u64>, ParseIntError> {
    let digits = text.to_lowercase().replace(|it: char| it.is_whitespace() || ",:#".contains(it), "");
    (!digits.is_empty()).then(|| digits.trim_start_matches("seed").parse()).transpose()
}

pub(super) fn join(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let form = Form {
        heading: "Join a friend",
        explanation: "Your friend chooses Host and sends you an invitation: an address and a code of six \
                      characters. Type it here, or paste it with Ctrl+V.",
        example: "address/CODE",
        deed: "Join",
    };
    match form.show(menu, &mut front.invitation, front.refusal.as_deref())? {
        Answer::Submit => Some(Request::Join(front.invitation.clone())),
        Answer::Paste => Some(Request::Paste),
        Answer::Back => {
            front.open(Page::Title);
            None
        }
    }
}

impl Form {
    fn show(&self, menu: &mut Menu, text: &mut String, refusal: Option<&str>) -> Option<Answer> {
        let area = dialog(menu.canvas, self.heading, "cream", 420, 190);
        menu.canvas.paragraph(self.explanation, area, Align::Centre, Colour::named("mint"));
        let entered = menu.field(Rect { y: area.y + 42, height: 22, ..area }, text, self.example);
        let below = Rect { y: area.y + 74, height: 3 * LINE_HEIGHT, ..area };
        menu.canvas.paragraph(refusal.unwrap_or_default(), below, Align::Centre, Colour::named("pink"));

        let [submit, paste, back] = bottom_row(area);
        let mut answer = (menu.button(submit, self.deed) || entered).then_some(Answer::Submit);
        if menu.button(paste, "Paste") || menu.devices.pressed("Paste") {
            answer = Some(Answer::Paste);
        }
        if menu.way_out(back, "Back") { Some(Answer::Back) } else { answer }
    }
}
