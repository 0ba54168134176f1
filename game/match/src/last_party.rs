//! Finding the party that a player has stepped out of.

use tandem_sim::Mode;
use tandem_store::DataFolder;

use crate::HostOptions;
use crate::party::PartyRecord;
use crate::ticket_file::TicketFile;

/// A party that can be gone back to.
#[derive(Clone, Debug)]
pub struct LastParty {
    /// What the other player is called.
    pub partner: String,
    /// What was last on offer.
    pub mode: Mode,
    /// For a guest to join by.
    pub invitation: String,
    /// For a host to make the same room with.
    pub room: Option<HostOptions>,
    /// Whether that host let friends watch.
    pub allows_watchers: bool,
}

impl LastParty {
    /// The latest of the last 12 hours that no running copy of the game is in.
    pub fn find(data: &DataFolder) -> Option<Self> {
        let record = TicketFile::latest_with_party(data)?;
        let party = record.party?;
        let room = party.room.map(|room| room.options().ok_or(())).transpose().ok()?;
        let PartyRecord { partner, mode, allows_watchers, .. } = party;
        Some(Self { partner, mode, invitation: record.invitation, room, allows_watchers })
    }
}
