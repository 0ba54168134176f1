//! The file from which the same command finds its way back into a match after a crash.

#[cfg(test)]
mod tests;

use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tandem_netcode::Ticket;
use tandem_store::{Access, DataFolder, File, Storage};
use xxhash_rust::xxh3::xxh3_64;

use crate::Notice;
use crate::party::PartyRecord;

const FORMAT: u32 = 2;
const MAX_FILE_BYTES: u64 = 4096;
/// Longer than an evening. After it, the same command means a new game.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

/// What the file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TicketRecord {
    format: u32,
    pub(crate) invitation: String,
    pub(crate) ticket: Ticket,
    /// For a host: the fingerprint of resuming the match's run from a checkpoint. It leads back here too.
    #[serde(default)]
    pub(crate) alias: Option<String>,
    /// For a person who has had a partner in this room.
    #[serde(default)]
    pub(crate) party: Option<PartyRecord>,
}

impl TicketRecord {
    pub(crate) fn new(invitation: String, ticket: Ticket) -> Self {
        Self { format: FORMAT, invitation, ticket, alias: None, party: None }
    }
}

/// It is locked for as long as its program runs, so that two copies of the game never share a seat.
pub(crate) struct TicketFile {
    path: PathBuf,
    file: Box<dyn File>,
    pub(crate) record: Option<TicketRecord>,
}

impl TicketFile {
    /// The file that a crashed run with this `fingerprint` has left, or else an empty one. Unreadable ones are left
    /// alone.
    pub(crate) fn claim(
        data: &DataFolder,
        fingerprint: &str,
        notices: &mut impl Extend<Notice>,
    ) -> io::Result<Self> {
        let (storage, folder) = (&**data.storage(), data.tickets()?);
        let name = format!("{:016x}", xxh3_64(fingerprint.as_bytes()));
        let mut paths = storage.list(&folder)?;
        paths.sort();
        let (expiry, mut left_behind) = (storage.now().saturating_sub(LIFETIME), Vec::new());
        for path in paths {
            let is_ours = path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&name));
            let leads_back = |record: &TicketRecord| is_ours || record.alias.as_deref() == Some(fingerprint);
            match Self::open(storage, &path) {
                Ok(Some(left)) if left.file.metadata()?.modified < expiry => left.remove(data),
                Ok(Some(left)) if left.record.as_ref().is_some_and(leads_back) => left_behind.push(left),
                Err(cause) if is_ours => notices.extend([Notice::UnreadableTicket { file: path, cause }]),
                Ok(_) | Err(_) => {}
            }
        }
        // There are several if the command was run again while its first run still hung.
        let is_sought = |left: &Self| left.record.as_ref().is_some_and(|record| record.ticket.is_sought());
        let create = || Self::create(storage, folder.join(format!("{name}-{:08x}.json", fastrand::u32(..))));
        left_behind.into_iter().max_by_key(is_sought).map_or_else(create, Ok)
    }

    pub(crate) fn latest_with_party(data: &DataFolder) -> Option<TicketRecord> {
        let storage = &**data.storage();
        let left_behind = storage.list(&data.tickets().ok()?).ok()?.into_iter().filter_map(|path| {
            let Self { file, record, .. } = Self::open(storage, &path).ok()??;
            Some((file.metadata().ok()?.modified, record.filter(|record| record.party.is_some())?))
        });
        let (modified, record) = left_behind.max_by_key(|(modified, _)| *modified)?;
        (modified + LIFETIME >= storage.now()).then_some(record)
    }

    fn create(storage: &dyn Storage, path: PathBuf) -> io::Result<Self> {
        let mut file = storage.open(&path, Access::CreatePrivate)?;
        file.lock();
        Ok(Self { path, file, record: None })
    }

    /// With `None`, a program that is still running has it.
    fn open(storage: &dyn Storage, path: &Path) -> io::Result<Option<Self>> {
        let mut file = storage.open(path, Access::Update)?;
        if !file.try_lock() {
            return Ok(None);
        }
        // Only the first value counts: a crash between a write and the cut after it leaves the old one's tail.
        let reader =
            serde_json::Deserializer::from_reader(BufReader::new(file.by_ref().take(MAX_FILE_BYTES)));
        let record: Option<TicketRecord> = reader.into_iter().next().transpose()?;
        if record.as_ref().is_some_and(|record| record.format > FORMAT) {
            return Err(io::Error::other("a newer version of the game wrote it"));
        }
        Ok(Some(Self { path: path.to_owned(), file, record }))
    }

    /// Writes in place, because a file that was renamed over this one would not have its lock.
    pub(crate) fn store(&mut self, record: TicketRecord) -> io::Result<()> {
        let text = serde_json::to_vec_pretty(self.record.insert(record))?;
        self.file.rewind()?;
        self.file.write_all(&text)?;
        self.file.set_len(text.len() as u64)
    }

    /// One that cannot be removed expires by itself.
    pub(crate) fn remove(self, data: &DataFolder) {
        data.storage().remove(&self.path).ok();
    }
}
