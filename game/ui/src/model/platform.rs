//! What the screens are told about the shell.

/// Where the game is running, as far as a player can tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// It can quit, can run a server, and keeps its replays in a folder.
    #[default]
    Desktop,
    /// It can do none of those.
    Browser {
        /// Whether the page has come with a server to host on.
        has_server: bool,
        /// Whether what it stores outlasts the tab.
        keeps_data: bool,
    },
}

impl Platform {
    /// What the server is called when the settings name none.
    pub(crate) fn default_server(&self) -> &'static str {
        if matches!(self, Self::Browser { has_server: true, .. }) { "this page's" } else { "none" }
    }
}
