//! Listing, pinning and pruning.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::json;
use tandem_sim::{Mode, PlayerId, Ticks};
use tempfile::TempDir;

use super::bad_files::set_in_headers;
use super::{finish, record_epoch};
use crate::Storage;
use crate::testing::{edit, identity, new_game};
use crate::{Destination, Disk, MatchIdentity, Recorder, ReplayLibrary};

fn library() -> (TempDir, ReplayLibrary, Recorder) {
    let folder = TempDir::new().unwrap();
    let library = ReplayLibrary::new(Arc::new(Disk), folder.path().join("replays"));
    (folder, library.clone(), Recorder::new(Arc::new(Disk), Destination::Library(library)))
}

/// Records a match that is `ticks` long, and gives its file.
fn add(library: &ReplayLibrary, recorder: &Recorder, ticks: usize) -> PathBuf {
    record_epoch(recorder, &format!("m{ticks}"), &new_game(Mode::Altair), ticks);
    assert_eq!(finish(recorder), [""; 0]);
    let mut listings = library.list().unwrap().into_iter();
    listings.find(|it| it.info.as_ref().is_ok_and(|info| info.ticks.0 as usize == ticks)).unwrap().file
}

#[test]
fn the_list_has_the_newest_first_and_then_what_cannot_be_read() {
    let (_folder, library, recorder) = library();
    assert!(library.list().unwrap().is_empty());
    let older = add(&library, &recorder, 1);
    add(&library, &recorder, 2);
    fs::write(older.with_file_name("junk.replay"), "junk").unwrap();
    library.pin(&older, true).unwrap();
    let listings = library.list().unwrap();
    let lengths: Vec<_> =
        listings.iter().map(|it| (it.info.as_ref().ok().map(|it| it.ticks), it.is_pinned)).collect();
    assert_eq!(lengths, [(Some(Ticks(2)), false), (Some(Ticks(1)), true), (None, false)]);
    let info = listings[0].info.as_ref().unwrap();
    assert_eq!((info.mode, info.level_name.as_deref()), (Mode::Altair, Mode::Altair.level_name(1)));
    library.pin(&older, false).unwrap();
    assert!(!library.list().unwrap()[1].is_pinned);
}

#[test]
fn pruning_spares_the_pinned_the_damaged_the_newer_the_renamed_and_one_being_written() {
    let (_folder, library, recorder) = library();
    let [plain, pinned, damaged, cut, newer, renamed, resumed] =
        [1, 2, 3, 4, 5, 6, 7].map(|ticks| add(&library, &recorder, ticks));
    library.pin(&pinned, true).unwrap();
    edit(&damaged, |bytes| bytes[500] ^= 1);
    edit(&cut, |bytes| bytes.truncate(bytes.len() - 1));
    edit(&newer, |bytes| bytes[8] = 9);
    fs::rename(&renamed, renamed.with_file_name("friday.replay")).unwrap();
    let lock = fs::File::open(&resumed).unwrap();
    lock.lock().unwrap();
    record_epoch(&recorder, "live", &new_game(Mode::Altair), 1);
    recorder.wait_until_idle();
    library.prune(0).unwrap();
    assert_eq!((plain.exists(), cut.exists(), library.list().unwrap().len()), (false, false, 6));
}

#[test]
fn recording_keeps_the_newest_fifty() {
    let (_folder, library, recorder) = library();
    let oldest = add(&library, &recorder, 1);
    (0..crate::Disk.replays_kept())
        .for_each(|number| drop(record_epoch(&recorder, &number.to_string(), &new_game(Mode::Altair), 0)));
    assert_eq!(finish(&recorder), [""; 0]);
    assert_eq!((oldest.exists(), library.list().unwrap().len()), (false, crate::Disk.replays_kept()));
}

#[test]
fn the_newest_are_kept_though_the_clock_was_set_back_before_them() {
    let (_folder, library, recorder) = library();
    let before = [1, 2].map(|ticks| add(&library, &recorder, ticks));
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 3600);
    for file in &before {
        set_in_headers(file, "started", json!(tomorrow.duration_since(UNIX_EPOCH).unwrap().as_secs()));
        fs::File::options().write(true).open(file).unwrap().set_modified(tomorrow).unwrap();
    }
    let since = [3, 4].map(|ticks| add(&library, &recorder, ticks));
    library.prune(3).unwrap();
    let kept: Vec<_> = library.list().unwrap().into_iter().map(|it| it.file).collect();
    assert_eq!(kept, [&since[1], &since[0], &before[1]].map(PathBuf::clone));
}

#[test]
fn a_file_that_was_cut_before_its_first_scene_is_pruned_unless_it_was_renamed() {
    let (_folder, library, recorder) = library();
    let empty = add(&library, &recorder, 1);
    let renamed = empty.with_file_name("friday.replay");
    [&empty, &renamed].iter().for_each(|file| fs::write(file, "").unwrap());
    library.prune(0).unwrap();
    assert_eq!([empty.exists(), renamed.exists()], [false, true]);
}

#[test]
fn two_peers_who_share_the_folder_each_have_their_own_replay_of_a_match() {
    let (_folder, library, host) = library();
    let guest = Recorder::new(Arc::new(Disk), Destination::Library(library.clone()));
    for (recorder, viewer) in [(&host, PlayerId::One), (&guest, PlayerId::Two)] {
        recorder.begin_epoch(MatchIdentity { viewer, ..identity("../a") }, &new_game(Mode::Altair), false);
    }
    assert_eq!([finish(&host), finish(&guest)].concat(), [""; 0]);
    assert_eq!(library.list().unwrap().iter().filter(|it| it.info.is_ok()).count(), 2);
}
