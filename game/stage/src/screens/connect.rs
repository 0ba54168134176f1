//! The two ways into an online match: hosting and joining.

use super::{Front, Page, bottom_row, dialog};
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

enum Answer {
    Submit,
    Paste,
    Back,
}

pub(super) fn host(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let form = Form {
        heading: "Host a game",
        explanation: "If your friend is on your network or your VPN, just press Enter: the game runs its own \
                      server. Otherwise type the address of a signaling server that you can both reach.",
        example: "No server",
        deed: "Host",
    };
    match form.show(menu, &mut front.server, front.refusal.as_deref())? {
        Answer::Submit => {
            let server = Some(front.server.clone()).filter(|server| !server.trim().is_empty());
            Some(Request::Host { mode: front.mode, level: front.level(), server })
        }
        Answer::Paste => Some(Request::Paste),
        Answer::Back => {
            front.open(Page::Company);
            None
        }
    }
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
