//! Which of `NAME`, `NAME-2` and so on each match goes to.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tandem_sim::Mode;

use super::{finish, record_epoch, scratch_file};
use crate::testing::{edit, new_game};
use crate::{Destination, Disk, Recorder, Replay};

/// One run of a program, which plays each of these matches for so many ticks.
fn run(destination: Destination, matches: &[(&str, usize)]) {
    let recorder = Recorder::new(Arc::new(Disk), destination);
    for &(match_id, ticks) in matches {
        record_epoch(&recorder, match_id, &new_game(Mode::Altair), ticks);
    }
    assert_eq!(finish(&recorder), [""; 0]);
}

fn beside(file: &Path, number: u32) -> PathBuf {
    file.with_file_name(format!("{}-{number}.replay", file.file_stem().unwrap().display()))
}

/// The length of each replay, in the order of their names.
fn lengths(file: &Path) -> Vec<u32> {
    let files = [file.to_owned()].into_iter().chain((2..).map(|number| beside(file, number)));
    files.map_while(|file| Some(Replay::open(&Disk, &file).ok()?.info().ticks.0)).collect()
}

#[test]
fn a_new_run_replaces_the_whole_replays_of_an_earlier_one_and_rematches_go_beside_the_first() {
    let (_folder, file) = scratch_file();
    run(Destination::File(file.clone()), &[("old", 1), ("older", 2)]);
    run(Destination::File(file.clone()), &[("a", 3), ("b", 4), ("c", 5)]);
    assert_eq!(lengths(&file), [3, 4, 5]);
}

#[test]
fn a_return_to_the_second_match_goes_on_in_its_file_and_keeps_the_first() {
    for destination in [Destination::File, Destination::MoreFiles] {
        let (_folder, file) = scratch_file();
        run(Destination::File(file.clone()), &[("a", 1), ("b", 2)]);
        edit(&beside(&file, 2), |bytes| bytes.truncate(bytes.len() - 1));
        run(destination(file.clone()), &[("b", 3), ("c", 4)]);
        assert_eq!(lengths(&file), [1, 3, 4]);
    }
}

#[test]
fn a_match_that_comes_back_after_another_was_begun_goes_on_in_its_own_file() {
    let (_folder, file) = scratch_file();
    run(Destination::File(file.clone()), &[("a", 1)]);
    run(Destination::MoreFiles(file.clone()), &[("stopgap", 2), ("a", 3), ("b", 4)]);
    assert_eq!(lengths(&file), [3, 2, 4]);
}

#[test]
fn a_return_between_two_matches_replaces_nothing() {
    let (_folder, file) = scratch_file();
    run(Destination::File(file.clone()), &[("a", 1), ("b", 2)]);
    run(Destination::MoreFiles(file.clone()), &[("c", 3), ("d", 4)]);
    assert_eq!(lengths(&file), [1, 2, 3, 4]);
}

#[test]
fn a_match_that_went_beside_a_pinned_replay_is_not_replaced_by_its_rematch() {
    let (_folder, file) = scratch_file();
    run(Destination::File(file.clone()), &[("pinned", 1)]);
    fs::write(file.with_extension("pinned"), "").unwrap();
    run(Destination::File(file.clone()), &[("a", 2), ("b", 3)]);
    assert_eq!(lengths(&file), [1, 2, 3]);
}
