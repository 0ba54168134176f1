//! Numbers of any length and runs of bytes, as replays hold them.

use crate::error::Cause;

/// Appends to a buffer what [`Bytes`] takes from it.
pub(crate) trait Put {
    /// Seven bits to a byte, the lowest first. The top bit says that more follow.
    fn put(&mut self, number: u128);
    fn put_blob(&mut self, blob: &[u8]);
}

impl Put for Vec<u8> {
    fn put(&mut self, mut number: u128) {
        while number >= 0x80 {
            self.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.push(number as u8);
    }

    fn put_blob(&mut self, blob: &[u8]) {
        self.put(blob.len() as u128);
        self.extend(blob);
    }
}

/// What is left to read.
pub(crate) struct Bytes<'a>(pub(crate) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(crate) fn take<Number: TryFrom<u128>>(&mut self) -> Result<Number, Cause> {
        let mut number = 0;
        for (index, byte) in self.0.iter().take(10).enumerate() {
            number |= u128::from(byte & 0x7f) << (7 * index);
            if *byte < 0x80 {
                self.0 = &self.0[index + 1..];
                return narrow(number);
            }
        }
        Err(Cause::damaged("a number has no end"))
    }

    pub(crate) fn take_blob(&mut self) -> Result<&'a [u8], Cause> {
        let length: usize = self.take()?;
        self.0.split_off(..length).ok_or_else(|| Cause::damaged("a part is longer than its whole"))
    }
}

pub(crate) fn narrow<Number: TryFrom<u128>>(number: u128) -> Result<Number, Cause> {
    number.try_into().map_err(|_| Cause::damaged("a number is too large"))
}

/// Numbers 0, -1, 1, -2 and so on in turn, so that a small one of either sign is short.
pub(crate) fn zigzag(number: i64) -> u128 {
    ((number << 1) ^ (number >> 63)).cast_unsigned().into()
}

pub(crate) fn unzigzag(code: u64) -> i64 {
    (code >> 1).cast_signed() ^ -(code & 1).cast_signed()
}
