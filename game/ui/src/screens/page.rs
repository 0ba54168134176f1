//! The pages of the menus.

use crate::Company;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Title,
    Modes,
    Company,
    /// For a game with this company, or with `None` for hosting.
    Preparation(Option<Company>),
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
    pub(crate) fn is_aside(self) -> bool {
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
