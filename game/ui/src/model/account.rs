//! What the screens are told of the account, the daily run and the boards, and what they ask about those.

/// Something that the player has asked for on one of those screens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountRequest {}
