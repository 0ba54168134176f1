//! The player's own maps, as the screens are told them and ask for them.

/// What the editor and its list ask of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapRequest {}
