//! The frame of a replay file: a magic number, a version, and records that each carry their own checksum.

use std::io::{ErrorKind, Read, SeekFrom};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::error::Cause;
use crate::storage::File;

const MAGIC: [u8; 8] = *b"TANDEMRP";
/// It rises only for a change that an older reader would misread. New fields and new kinds of record need none.
const FORMAT_VERSION: u32 = 1;
pub(super) const PREAMBLE_BYTES: u64 = 12;
/// The kind, the length and the checksum.
pub(super) const HEAD_BYTES: usize = 9;

pub(super) const MOST_FILE_BYTES: u64 = 256 << 20;
/// Of a payload, as it is stored and again once it is inflated.
const MOST_PAYLOAD_BYTES: usize = 8 << 20;
const COMPRESSION_LEVEL: u8 = 6;

/// What a record holds. A reader passes over any other kind.
pub(super) mod kind {
    pub(crate) const HEADER: u8 = b'H';
    pub(crate) const EPOCH: u8 = b'E';
    pub(crate) const INPUTS: u8 = b'I';
    pub(crate) const KEY_SCENES: u8 = b'K';
    pub(crate) const MORE_SCENES: u8 = b'S';
    pub(crate) const END: u8 = b'Z';
}

pub(super) struct Record {
    pub(super) kind: u8,
    pub(super) payload: Vec<u8>,
}

impl Record {
    /// Reads the one at `offset`.
    pub(super) fn read(file: &mut dyn File, offset: u64) -> Result<Self, Cause> {
        let damaged = || Cause::Damaged(format!("the record at byte {offset} does not match its checksum"));
        file.seek(SeekFrom::Start(offset))?;
        let mut head = [0; HEAD_BYTES];
        read_exact(file, &mut head, offset)?;
        let [kind, l0, l1, l2, l3, claimed @ ..] = head;
        let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        if length > MOST_PAYLOAD_BYTES {
            return Err(damaged());
        }
        let mut payload = vec![0; length];
        read_exact(file, &mut payload, offset)?;
        (checksum(kind, &payload) == claimed).then_some(Self { kind, payload }).ok_or_else(damaged)
    }

    pub(super) fn stored_bytes(&self) -> u64 {
        (HEAD_BYTES + self.payload.len()) as u64
    }

    pub(super) fn append_to(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.kind);
        bytes.extend((self.payload.len() as u32).to_le_bytes());
        bytes.extend(checksum(self.kind, &self.payload));
        bytes.extend(&self.payload);
    }
}

pub(super) fn preamble() -> Vec<u8> {
    [&MAGIC[..], &FORMAT_VERSION.to_le_bytes()].concat()
}

/// Gives the length of a file that is a replay which this release can read.
pub(super) fn check_preamble(file: &mut dyn File) -> Result<u64, Cause> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(PREAMBLE_BYTES).read_to_end(&mut start)?;
    if start.iter().zip(MAGIC).any(|(&found, magic)| found != magic) {
        return Err(Cause::Foreign("replay"));
    }
    let version = start.get(MAGIC.len()..).and_then(|rest| rest.try_into().ok()).map(u32::from_le_bytes);
    match (version, file.metadata()?.bytes) {
        (None, length) => Err(Cause::CutShort(length)),
        (Some(0), _) => Err(Cause::damaged("its format is 0")),
        (Some(found), _) if found > FORMAT_VERSION => Err(Cause::newer("its format", found, FORMAT_VERSION)),
        (_, length) if length > MOST_FILE_BYTES => Err(Cause::Oversized(MOST_FILE_BYTES)),
        (_, length) => Ok(length),
    }
}

pub(super) fn inputs_format() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_PAYLOAD_BYTES>()
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, COMPRESSION_LEVEL)
}

pub(super) fn inflate(bytes: &[u8]) -> Result<Vec<u8>, Cause> {
    decompress_to_vec_with_limit(bytes, MOST_PAYLOAD_BYTES)
        .map_err(|_| Cause::damaged("a record does not inflate to 8 MiB or less"))
}

fn read_exact(file: &mut dyn File, buffer: &mut [u8], offset: u64) -> Result<(), Cause> {
    file.read_exact(buffer).map_err(|error| {
        if error.kind() == ErrorKind::UnexpectedEof { Cause::CutShort(offset) } else { error.into() }
    })
}

fn checksum(kind: u8, payload: &[u8]) -> [u8; 4] {
    (xxh3_64_with_seed(payload, kind.into()) as u32).to_le_bytes()
}
