//! Inputs as they travel, and as GGRS packs them.
//!
//! GGRS's own decoder reads past the end and allocates whatever it is told to, so it never sees the partner's
//! bytes: it is given a packet that we have built. Ours is also a fraction of the size.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

/// The length of GGRS's input queue, which it asserts is never exceeded.
const MAX_INPUTS: u8 = 128;
const MAX_INPUT_BYTES: u8 = 64;

/// Every input of the sender's that has not been acknowledged, so each of these replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inputs {
    pub(crate) first_frame: Frame,
    /// The newest input that the sender has of ours.
    pub(crate) ack_frame: Frame,
    pub(crate) count: u8,
    pub(crate) bytes_each: u8,
    /// Each byte that differs from the input before: how many unchanged ones precede it, and the bits that flip.
    pub(crate) changes: Vec<(u16, u8)>,
}

impl Inputs {
    /// Takes the differences between consecutive inputs.
    pub(crate) fn new(first_frame: Frame, ack_frame: Frame, differences: &[&[u8]]) -> Self {
        let (mut changes, mut unchanged) = (Vec::new(), 0);
        for &flips in differences.iter().copied().flatten() {
            match flips {
                0 => unchanged += 1,
                _ => changes.push((std::mem::take(&mut unchanged), flips)),
            }
        }
        let bytes_each = differences.first().map_or(0, |first| first.len() as u8);
        Self { first_frame, ack_frame, count: differences.len() as u8, bytes_each, changes }
    }

    /// Reads what our own session has packed: run-length encoded differences, each after its length.
    pub(crate) fn from_ggrs(first_frame: Frame, ack_frame: Frame, payload: Vec<u8>) -> Option<Self> {
        let expanded = bitfield_rle::decode(payload).ok()?;
        let records = expanded.chunks(2 + usize::from(*expanded.first()?));
        Some(Self::new(first_frame, ack_frame, &records.map(|record| &record[2..]).collect::<Vec<_>>()))
    }

    pub(crate) fn to_ggrs(&self) -> Vec<u8> {
        let differences = self.differences();
        let records = differences.chunks(self.bytes_each.into());
        bitfield_rle::encode(
            records.flat_map(|flips| [&[self.bytes_each, 0], flips].concat()).collect::<Vec<_>>(),
        )
    }

    /// The differences between consecutive inputs, end to end.
    pub(crate) fn differences(&self) -> Vec<u8> {
        let mut bytes = vec![0; usize::from(self.count) * usize::from(self.bytes_each)];
        let mut rest = bytes.iter_mut();
        for &(unchanged, flips) in &self.changes {
            rest.nth(unchanged.into()).into_iter().for_each(|byte| *byte = flips);
        }
        bytes
    }

    /// The frame of the last input, if these are within the limits.
    pub(crate) fn last_frame(&self) -> Option<Frame> {
        let is_sound = self.first_frame >= 0
            && (1..=MAX_INPUTS).contains(&self.count)
            && (1..=MAX_INPUT_BYTES).contains(&self.bytes_each);
        is_sound.then(|| self.first_frame.checked_add(Frame::from(self.count) - 1))?
    }

    /// The frame of the last input that differs from the one before it.
    pub(crate) fn last_change(&self) -> Option<Frame> {
        let index = self.differences().iter().rposition(|&flips| flips != 0)?;
        Some(self.first_frame + (index / usize::from(self.bytes_each)) as Frame)
    }

    /// Makes inputs that start at the sender's first start at frame 0, with idle ones in between.
    ///
    /// Each packet is encoded against the input before its first. Under an input delay GGRS never sends that
    /// one, so the receiver throws away all but the first packet until its acknowledgement has made the round
    /// trip. On a long link every epoch would open with a stall. Frame 0 is encoded against zeroes, which it has.
    pub(crate) fn start_from_frame_zero(&mut self, input_delay: u8) {
        if self.first_frame == Frame::from(input_delay) {
            (self.first_frame, self.count) = (0, self.count + input_delay);
            if let Some((unchanged, _)) = self.changes.first_mut() {
                *unchanged = unchanged.saturating_add(u16::from(input_delay) * u16::from(self.bytes_each));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::codec::encode;

    #[test]
    fn inputs_survive_the_trip_through_ggrs_s_packing() {
        let inputs = Inputs::new(4, 2, &[&[0, 9, 0], &[0; 3], &[255, 255, 1]]);
        assert_eq!(inputs.differences(), [0, 9, 0, 0, 0, 0, 255, 255, 1]);
        assert_eq!(Inputs::from_ggrs(4, 2, inputs.to_ggrs()), Some(inputs));
    }

    #[test]
    fn an_input_that_is_held_costs_nothing() {
        let size = |count| encode(&Inputs::new(4, 2, &vec![&[0; 7][..]; count])).len();
        assert_eq!(size(40), size(1));
    }

    #[test]
    fn a_first_packet_gains_one_idle_input_for_each_tick_of_delay() {
        let mut inputs = Inputs::new(2, -1, &[&[0, 9]]);
        inputs.start_from_frame_zero(2);
        assert_eq!(inputs, Inputs::new(0, -1, &[&[0, 0], &[0, 0], &[0, 9]]));
    }
}
