//! The run-length encoded inputs inside a GGRS packet.

use ggrs::Frame;

use super::mirror::Inputs;

/// The length of GGRS's input queue, which it asserts is never exceeded.
const MAX_INPUTS: usize = 128;
const MAX_INPUT_BYTES: usize = 64;
const MAX_EXPANDED_BYTES: usize = MAX_INPUTS * (2 + MAX_INPUT_BYTES);

/// The frame of a packet's last input, if its payload is well formed.
pub(super) fn last_frame(inputs: &Inputs) -> Option<Frame> {
    let expanded = expand_runs(&inputs.bytes)?;
    let mut rest = expanded.as_slice();
    let mut count = 0;
    while !rest.is_empty() {
        let (length, after) = rest.split_first_chunk()?;
        let length = usize::from(u16::from_le_bytes(*length));
        rest = after.get(length..).filter(|_| length <= MAX_INPUT_BYTES)?;
        count += 1;
    }
    (1..=MAX_INPUTS).contains(&count).then(|| inputs.start_frame.checked_add(count as Frame - 1))?
}

/// Makes a packet that starts at the sender's first input start at frame 0, with idle inputs in between.
///
/// Each packet is encoded against the input before its first. Under an input delay GGRS never sends that
/// one, so the receiver throws away all but the first packet until its acknowledgement has made the round
/// trip. On a long link every epoch would open with a stall. Frame 0 is encoded against zeroes, which it has.
pub(super) fn start_from_frame_zero(inputs: &mut Inputs, input_delay: u8) {
    if inputs.start_frame == Frame::from(input_delay)
        && let Some(&[length, ..]) = expand_runs(&inputs.bytes).as_deref()
    {
        // A literal of two bytes, for the length; then a run of that many zeroes, counted in two bytes.
        let idle_input = [2 << 1, length, 0, length << 2 | 0x81, length >> 5];
        inputs.bytes.splice(..0, idle_input.repeat(input_delay.into()));
        inputs.start_frame = 0;
    }
}

/// Undoes GGRS's run-length encoding. Its own decoder reads past the end and allocates whatever it is told.
fn expand_runs(mut encoded: &[u8]) -> Option<Vec<u8>> {
    let mut expanded = Vec::new();
    while !encoded.is_empty() {
        let header = take_varint(&mut encoded)?;
        let is_run = header & 1 == 1;
        let length = if is_run { header >> 2 } else { header >> 1 };
        if expanded.len() + length > MAX_EXPANDED_BYTES {
            return None;
        }
        if is_run {
            expanded.resize(expanded.len() + length, if header & 2 == 0 { 0x00 } else { 0xff });
        } else {
            expanded.extend_from_slice(encoded.split_off(..length)?);
        }
    }
    Some(expanded)
}

/// Three bytes hold any length that we allow.
fn take_varint(bytes: &mut &[u8]) -> Option<usize> {
    let mut value = 0;
    for shift in [0, 7, 14] {
        let byte = *bytes.split_off_first()?;
        value |= usize::from(byte & 0x7f) << shift;
        if byte & 0x80 == 0 {
            return Some(value);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::input_packet;

    #[test]
    fn a_first_packet_gains_one_idle_input_of_its_own_size_for_each_tick_of_delay() {
        for length in [1, 7, 31, 32, 60] {
            let first_input = [vec![length, 0], vec![9; length.into()]].concat();
            let mut inputs = input_packet(2, [vec![(length + 2) << 1], first_input.clone()].concat());
            start_from_frame_zero(&mut inputs, 2);
            let idle_input = [vec![length, 0], vec![0; length.into()]].concat();
            assert_eq!(expand_runs(&inputs.bytes), Some([idle_input.repeat(2), first_input].concat()));
            assert_eq!((inputs.start_frame, last_frame(&inputs)), (0, Some(2)));
        }
    }
}
