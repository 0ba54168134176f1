//! The main menu's pages, and which screen each is.

mod ages;
mod forms;
mod modes;
mod options;
mod profiles;
mod rebinding;
mod replays;
mod saves;
mod setup;
mod state;
mod statistics;
mod title;

use tandem_sim::Mode;

pub(crate) use self::state::MainMenu;
use crate::{
    model::{LocalPlayers, Request},
    widgets::Menu,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Title,
    Modes,
    Players,
    /// For a game with these players, or with `None` for hosting.
    Setup(Option<LocalPlayers>),
    SavedRuns,
    SavedRun(usize),
    SavedRunDeletion(usize),
    Replays,
    Profiles,
    ProfileDeletion,
    Statistics,
    Options,
    Rebinding,
    Form(Form),
}

impl Page {
    /// Whether it can be open over a paused game.
    pub(crate) fn opens_in_pause(self) -> bool {
        matches!(self, Self::Options | Self::Rebinding | Self::Form(Form::Name | Form::Server | Form::Invite))
    }
}

/// A page with a line to type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Join,
    /// Opens a paused game to a friend.
    Invite,
    Server,
    Seed,
    Name,
    NewProfile,
    ProfileName,
}

pub(crate) fn show_page(menu: &mut Menu, state: &mut MainMenu, page: Page) -> Option<Request> {
    let request = match page {
        Page::Title => title::show(menu, state),
        Page::Modes => modes::choose_mode(menu, state, Mode::ALL),
        Page::Players => modes::choose_players(menu, state),
        Page::Setup(players) => setup::set_up(menu, state, players),
        Page::SavedRuns => saves::list(menu, state),
        Page::SavedRun(index) => saves::resume(menu, state, index),
        Page::SavedRunDeletion(index) => saves::confirm_deletion(menu, state, index),
        Page::Replays => replays::show(menu, state),
        Page::Profiles => profiles::list(menu, state),
        Page::ProfileDeletion => profiles::confirm_deletion(menu, state),
        Page::Statistics => statistics::show(menu, state),
        Page::Options => options::show(menu, state),
        Page::Rebinding => rebinding::show(menu, state),
        Page::Form(form) => forms::show(menu, state, form),
    };
    if request.is_some() {
        state.refusal = None;
    }
    request
}
