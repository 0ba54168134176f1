//! A run that is damaged as some bytes spell, for the fuzzer and for the test that stands in for it.

use tandem_sim::{Bots, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks};

use super::{Run, for_each_record};
use crate::MatchIdentity;
use crate::bytes::Bytes;
use crate::replay::ReplayInfo;
use crate::replay::record::{Record, deflate, inflate, kind, preamble};
use crate::replay::writer::{epoch_record, inputs_record};

/// Long enough for things to happen, and short enough to play thousands of times.
const SPECIMEN_TICKS: Ticks = Ticks(12 * Ticks::PER_SECOND);

impl Run {
    /// The first seconds of two bots' game, in a file that claims that it ends there. So it is played to its last tick.
    #[doc(hidden)]
    pub fn specimen(mode: Mode) -> Vec<u8> {
        let mut game = Game::new(&Setup::new(mode, 1, 1, Party::Pair)).expect("every mode has a first level");
        let identity =
            MatchIdentity { match_id: "0".into(), names: Default::default(), viewer: PlayerId::One };
        let (info, mut bots) = (ReplayInfo::new(identity, &game, 0), Bots::skilled(game.setup()));
        let mut records = vec![info.header(), epoch_record(&game, false)];
        let play = |_| {
            let inputs = bots.inputs(&game).map(Input::for_rules);
            game.step(inputs);
            inputs
        };
        let inputs: Vec<_> = (0..SPECIMEN_TICKS.0).map(play).collect();
        records.push(inputs_record(&inputs, &game));
        records.push(ReplayInfo { outcome: Some(Outcome::Lost), ticks: game.tick(), ..info }.end());
        joined(&records)
    }

    /// Each four bytes of `script` name a kind of damage, a place and a value. Checksums and compression would stop a
    /// fuzzer at the door, so the damage goes underneath both.
    #[doc(hidden)]
    pub fn damaged(specimen: &[u8], script: &[u8]) -> Vec<u8> {
        let mut records = records_of(specimen);
        let [header, epoch, inputs, end] = &mut records[..] else { panic!("it is no specimen") };
        let mut rest = Bytes(&inputs.payload);
        rest.take::<u64>().expect("the specimen is sound");
        let checksum_bytes = inputs.payload.len() - rest.0.len();
        let (mut ticks, mut repeats) = (inflate(rest.0).expect("the specimen is sound"), Vec::new());
        for &[choice, low, high, value] in script.as_chunks().0 {
            let place = usize::from(u16::from_le_bytes([low, high]));
            let put = |bytes: &mut [u8], place: usize| bytes[place % bytes.len()] = value;
            match choice % 8 {
                0 => put(&mut header.payload, place),
                1 => put(&mut end.payload, place),
                2 => put(&mut epoch.payload[..2], place),
                3 => repeats.push((place, usize::from(value))),
                // The same field of a few dozen ticks, as if it were held.
                4 => (0..40).for_each(|tick| put(&mut ticks[3..], place + tick * size_of::<[Input; 2]>())),
                _ => put(&mut ticks, place),
            }
        }
        inputs.payload = [&inputs.payload[..checksum_bytes], &deflate(&ticks)].concat();
        for (from, to) in repeats.into_iter().take(4) {
            let Record { kind, payload } = &records[from % records.len()];
            let copy = Record { kind: if to > 127 { kind::INPUTS } else { *kind }, payload: payload.clone() };
            records.insert(to % records.len(), copy);
        }
        joined(&records)
    }
}

pub(super) fn records_of(file: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    let keep = |record| {
        records.push(record);
        Ok(())
    };
    for_each_record(file, keep).expect("the file is sound");
    records
}

pub(super) fn joined(records: &[Record]) -> Vec<u8> {
    let mut file = preamble();
    records.iter().for_each(|record| record.append_to(&mut file));
    file
}
