//! Asking a host where their friend is.

use tandem_render::Rect;
use tandem_sim::{PlayerId, Ticks};

use crate::model::{GameChoice, Platform, Request, Whereabouts};
use crate::screens::{Form, MainMenu, Page, bottom_row, column, dialog, help};
use crate::widgets::Menu;

/// What a room is to be made for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hosted {
    /// The one that the menus have set up.
    NewGame,
    /// That of the mode which is open.
    Tutorial,
    SavedRun(usize),
    /// Practice, from this tick and seat of the replay that was last shown.
    Moment(Ticks, PlayerId),
    /// The local game that is paused.
    ThisGame,
}

impl MainMenu {
    /// Whether the open page asks where the friend is with whom to play on from a replay.
    pub(crate) fn is_hosting_a_moment(&mut self) -> bool {
        matches!(self.page().hosted(), Some(Hosted::Moment(..)))
    }
}

impl Hosted {
    /// Opens the page that asks. A browser has nothing to choose from.
    pub(crate) fn begin(self, state: &mut MainMenu) -> Option<Request> {
        if state.platform == Platform::Desktop {
            state.open(Page::Whereabouts(self));
            return None;
        }
        Some(self.request(state, Whereabouts::Server))
    }

    pub(super) fn request(self, state: &MainMenu, whereabouts: Whereabouts) -> Request {
        match self {
            Self::NewGame => Request::Host(state.choice(), whereabouts),
            Self::Tutorial => Request::Host(GameChoice::Tutorial(state.mode), whereabouts),
            Self::SavedRun(index) => Request::Host(GameChoice::Saved(index), whereabouts),
            Self::Moment(tick, seat) => Request::Host(GameChoice::Moment { tick, seat }, whereabouts),
            Self::ThisGame => Request::Invite(whereabouts),
        }
    }
}

pub(super) fn ask(menu: &mut Menu, state: &mut MainMenu, hosted: Hosted) -> Option<Request> {
    let area = dialog(menu.canvas, "Where is your friend?", "cream", 360, 250);
    let (mut next, mut chosen) = (column(Rect::new(area.centre().x - 130, area.y, 260, 0)), None);
    let mut offer = |menu: &mut Menu, area, label: &str, whereabouts, meaning| {
        chosen = menu.button(area, label).then_some(whereabouts).or(chosen.take());
        menu.explain(meaning);
    };
    let on_lan = "On the same Wi-Fi, cable or VPN. Your game is listed there, and you say who may come in.";
    offer(menu, next(), "On this network", Whereabouts::ThisNetwork, on_lan);
    let on_internet = "In another home. Your router is asked to let them in, until you leave.";
    offer(menu, next(), "On the internet", Whereabouts::Internet, on_internet);
    let server = next();
    if let Some(address) = state.settings.server() {
        menu.start_here();
        offer(
            menu,
            server,
            &format!("Meet at {address}"),
            Whereabouts::Server,
            "Anywhere that your server can be reached.",
        );
    }
    let (row, label) = if state.settings.server().is_some() {
        (next(), "Change the server")
    } else {
        (server, "Meet at a server")
    };
    state.page_button(menu, row, label, Page::Form(Form::Server));
    menu.explain("For when neither home can let the other in. Somebody has to run one.");
    state.page_button(menu, next(), "By my public address", Page::Form(Form::PublicAddress(hosted)));
    menu.explain("For a port that you have forwarded yourself, on a router that cannot be asked.");

    let [test, back] = bottom_row(area);
    state.page_button(menu, test, "Test my connection", Page::ConnectionTest);
    menu.explain("Says which of these will work.");
    state.back_button(menu, back);
    help(menu, state, "", Rect { y: area.y + 126, height: 48, ..area });
    chosen.map(|whereabouts| hosted.request(state, whereabouts))
}
