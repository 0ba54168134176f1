//! Files that are cut, damaged, too large, newer or somebody else's.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tandem_sim::{Mode, RULES_VERSION, Ticks};

use super::{Recording, record_match, recorded, scratch_file};
use crate::replay::hostile::{read_damaged_replay, records_of, watch};
use crate::replay::record::{MOST_FILE_BYTES, Record, kind, preamble};
use crate::testing::{Spoiler, edit, new_game, resize, stamp};
use crate::{Disk, Replay};

/// Changes each record, and gives it a checksum that fits.
pub(super) fn rewrite(path: &Path, mut change: impl FnMut(&mut Record)) {
    let mut bytes = preamble();
    for mut record in records_of(&Disk, path) {
        change(&mut record);
        record.append_to(&mut bytes);
    }
    fs::write(path, bytes).unwrap();
}

pub(super) fn set_in_headers(path: &Path, field: &str, value: Value) {
    rewrite(path, |record| {
        if let kind::HEADER | kind::END = record.kind {
            let mut header: Value =
                serde_json::Deserializer::from_slice(&record.payload).into_iter().next().unwrap().unwrap();
            header[field] = value.clone();
            record.payload = [header.to_string().as_bytes(), b"    "].concat();
        }
    });
}

#[test]
fn a_file_cut_anywhere_says_so_and_plays_and_verifies_up_to_the_cut() {
    let (_folder, file) = recorded(150);
    let (bytes, mut lengths) = (fs::read(&file).unwrap(), Vec::new());
    for cut in (0..20).chain((20..bytes.len()).step_by(97)).chain([bytes.len() - 1]) {
        fs::write(&file, &bytes[..cut]).unwrap();
        let flaw = match Replay::open(&Disk, &file) {
            Ok(mut replay) => {
                lengths.push(watch(&Disk, &file).unwrap().0);
                assert!(replay.verify(drop).unwrap().game.tick() >= replay.info().ticks);
                replay.flaw().unwrap().clone()
            }
            Err(error) => error,
        };
        assert!(flaw.to_string().starts_with(&format!("{} is cut short at byte", file.display())), "{flaw}");
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 60, 120, 150]);
}

#[test]
fn any_flipped_bit_is_noticed() {
    let (_folder, file) = recorded(70);
    let (bytes, mut dice) = (fs::read(&file).unwrap(), fastrand::Rng::with_seed(1));
    for place in (0..40).chain((0..300).map(|_| dice.usize(..bytes.len()))) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        fs::write(&file, damaged).unwrap();
        let replay = Replay::open(&Disk, &file);
        assert!(replay.is_err() || replay.is_ok_and(|replay| replay.flaw().is_some()), "byte {place}");
    }
}

#[test]
fn damage_that_gets_past_the_checksums_is_an_error_or_another_scene_and_never_a_panic() {
    let mut dice = fastrand::Rng::with_seed(2);
    for &mode in Mode::ALL {
        let recording = Recording::new();
        recording.epoch(&new_game(mode), 70);
        let file = recording.replay().path;
        assert_eq!(read_damaged_replay(&Disk, &file, &[]), Ok(()));
        let scripts = (0..100).map(|_| (0..4 * dice.usize(1..4)).map(|_| dice.u8(..)).collect::<Vec<_>>());
        assert!(scripts.filter(|script| read_damaged_replay(&Disk, &file, script).is_err()).count() > 30);
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_a_recording_goes_beside_it() {
    let edit = |change: fn(&mut Vec<u8>)| move |file: &Path| edit(file, change);
    let cases: [(&str, Spoiler); 7] = [
        ("is not a Tandem replay", &edit(|bytes| *bytes = b"Dear diary".into())),
        ("is from a newer version of Tandem: its format is 2", &edit(|bytes| bytes[8] = 2)),
        ("is from a newer version of Tandem: this one has no mode", &|file| {
            set_in_headers(file, "mode", json!("go"))
        }),
        ("is damaged: the record at byte 12 does not match", &edit(|bytes| bytes[30] ^= 1)),
        ("is damaged: the record at byte 12 runs past its end", &edit(|bytes| bytes[15] ^= 16)),
        ("is cut short at byte", &edit(|bytes| bytes.truncate(bytes.len() - 1))),
        ("is over the limit of 256 MiB", &|file| resize(file, MOST_FILE_BYTES + 1)),
    ];
    for (cause, spoil) in cases {
        let (folder, file) = recorded(5);
        spoil(&file);
        let (expected, before) = (format!("{} {cause}", file.display()), stamp(&file));
        let error =
            Replay::open(&Disk, &file).map_or_else(|error| error, |replay| replay.flaw().unwrap().clone());
        assert!(error.to_string().starts_with(&expected), "{error}");
        let warnings = record_match(&file, "b", 6);
        assert!(warnings.len() == 1 && warnings[0].starts_with(&expected), "{warnings:?}");
        assert_eq!(stamp(&file), before);
        assert_eq!(watch(&Disk, &folder.path().join("Zoë's \"best\"-2.replay")), Ok(Ticks(6)));
    }
}

#[test]
fn a_replay_of_other_rules_or_tuning_plays_to_its_end_and_names_the_version_that_would_verify_it() {
    let older = RULES_VERSION - 1;
    for (field, value, needed) in [
        ("rules_version", json!(older), format!("needs rules version {older} ")),
        ("tuning_hash", json!("00c0ffee"), "with tuning 00c0ffee".into()),
    ] {
        let (_folder, file) = recorded(100);
        set_in_headers(&file, field, value);
        // To other rules, snapshots and inputs are noise.
        rewrite(&file, |record| {
            if let kind::EPOCH | kind::INPUTS = record.kind {
                record.payload.reverse();
            }
        });
        assert_eq!(watch(&Disk, &file), Ok(Ticks(100)));
        let refusal = Replay::open(&Disk, &file).unwrap().verify(drop).unwrap_err().to_string();
        assert!(refusal.contains(&needed), "{refusal}");
    }
}

#[test]
fn what_a_later_release_adds_is_passed_over_and_a_name_cannot_steer_a_terminal() {
    let (_folder, file) = recorded(10);
    set_in_headers(&file, "weather", json!("fog"));
    set_in_headers(&file, "names", json!(["A\u{1b}[2J\nda", "Bo"]));
    edit(&file, |bytes| Record { kind: b'?', payload: vec![1, 2, 3] }.append_to(bytes));
    let replay = Replay::open(&Disk, &file).unwrap();
    assert_eq!((&*replay.info().names[0], replay.flaw()), ("A[2Jda", None));
    assert_eq!(watch(&Disk, &file), Ok(Ticks(10)));
}

#[test]
fn a_folder_is_no_replay() {
    let error = Replay::open(&Disk, scratch_file().0.path()).err().unwrap();
    assert!(error.to_string().ends_with("is not a Tandem replay"), "{error}");
}
