//! What can be wrong with an invitation, in words for a player.

/// Why some text is not an invitation, a room code or a server's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum InvitationError {
    #[error("That is too long for an invitation, which looks like ws://192.168.1.20:3536/KX7M4P.")]
    TooLong,
    #[error("There is no room code in that. An invitation looks like ws://192.168.1.20:3536/KX7M4P.")]
    NoCode,
    #[error("There are two invitations in that, {} and {}. Use only the one that you want.", .0[0], .0[1])]
    Several([String; 2]),
    #[error("A room code has six characters, and this one has {0}.")]
    CodeLength(usize),
    #[error("A room code never has {0:?} in it. Check it against the invitation.")]
    CodeCharacter(char),
    #[error(
        "A room code alone does not say which server it is on. Use the whole invitation, or name the server."
    )]
    NoServer,
    #[error("{text:?} is not a server's address ({cause}). One looks like ws://192.168.1.20:3536.")]
    BadServer { text: String, cause: String },
}
