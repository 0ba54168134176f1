//! Databases that are damaged, too large, newer, older or somebody else's.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use tandem_sim::{Game, Party};

use super::{LOST, WON, checkpoints, fresh, names, store};
use crate::profiles::database::{MIGRATIONS, open};
use crate::storage::{Disk, lock};
use crate::testing::{Spoiler, edit, identity, resize, stamp};
use crate::{Precision, ProfileChoice, Profiles, Scorekeeper};

fn execute(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn a_bad_database_is_named_once_with_its_cause_and_left_as_it_is() {
    let run = |sql| move |file: &Path| execute(file, sql);
    let cases: [(&str, Spoiler); 7] = [
        ("is not a Tandem database", &|file| fs::write(file, "Dear diary").unwrap()),
        ("is not a Tandem database", &run("PRAGMA application_id = 0; PRAGMA user_version = 0")),
        ("is from a newer version of Tandem: its schema is 99", &run("PRAGMA user_version = 99")),
        ("is damaged", &|file| edit(file, |bytes| bytes[3 * 4096..][..100].fill(0xee))),
        ("is damaged", &|file| resize(file, 6000)),
        ("is cut short", &|file| resize(file, 1)),
        ("is over the limit of 128 MiB", &|file| resize(file, (128 << 20) + 1)),
    ];
    for (cause, spoil) in cases {
        let (_folder, Profiles { path, .. }, _) = fresh();
        spoil(&path);
        let before = stamp(&path);
        let mut scorekeeper = Scorekeeper::new(Arc::new(Disk), path.clone(), ProfileChoice::Chosen);
        scorekeeper.end_match(identity("a"), None, &LOST);
        scorekeeper.wait_until_idle();
        let warning = scorekeeper.take_warning().unwrap().to_string();
        assert!(warning.starts_with(&format!("{} {cause}", path.display())), "{warning}");
        assert_eq!((scorekeeper.take_warning(), stamp(&path)), (None, before));
    }
}

#[test]
fn a_damaged_or_newer_saved_run_is_listed_as_such_and_outlasts_its_run() {
    for (change, cause) in [
        ("checkpoint = '{'", "a saved run is damaged"),
        ("checkpoint = json_set(checkpoint, '$.level', 99)", "no level 99"),
        ("checkpoint = checkpoint || format('%2000000s', '')", "over 1 MiB"),
        ("format = 2", "a saved run's format is 2"),
    ] {
        let (_folder, profiles, id) = fresh();
        store(&profiles, id, "a", &WON.1[0]);
        execute(&profiles.path, &format!("UPDATE saved_runs SET {change}"));
        store(&profiles, id, "a", &WON.1[0]);
        store(&profiles, id, "a", &WON.0);
        let [run] = &profiles.saved_runs(id).unwrap()[..] else { panic!("{change}") };
        let error = run.checkpoint.clone().unwrap_err().to_string();
        assert!(error.contains("profiles.sqlite") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_snapshot_that_is_damaged_or_for_other_rules_gives_way_to_the_checkpoint_and_says_so() {
    for (change, precision, cause) in [
        ("rules_version = rules_version + 1", Precision::OtherRules, "The rules have changed"),
        ("tuning_hash = ~tuning_hash", Precision::OtherRules, "The rules have changed"),
        ("snapshot = substr(snapshot, 1, 100)", Precision::Exact, "profiles.sqlite is damaged"),
        ("checksum = ~checksum", Precision::Exact, "profiles.sqlite is damaged"),
        ("seat = 2", Precision::Exact, "profiles.sqlite is damaged"),
    ] {
        let (_folder, profiles, id) = fresh();
        store(&profiles, id, "a", &WON.1[20]);
        execute(&profiles.path, &format!("UPDATE saved_runs SET {change}"));
        let saved = profiles.saved_runs(id).unwrap().remove(0);
        let loaded = profiles.load_run(saved.id, Party::Pair).unwrap();
        let expected = Game::new(&saved.checkpoint.unwrap().setup(Party::Pair)).unwrap();
        assert_eq!((saved.precision, loaded.game.checksum()), (precision, expected.checksum()), "{change}");
        let warning = loaded.warning.unwrap().to_string();
        assert!(warning.contains(cause) && warning.contains(&WON.1[20].place()), "{warning}");
    }
}

#[test]
fn a_write_that_would_take_the_database_past_its_limit_fails_and_leaves_it_readable() {
    let (_folder, profiles, id) = fresh();
    store(&profiles, id, "a", &WON.1[0]);
    let grow = "UPDATE saved_runs SET snapshot = zeroblob(128 << 20)";
    assert!(lock(&profiles.connection).execute(grow, []).is_err());
    assert_eq!(checkpoints(&Profiles::open(Arc::new(Disk), &profiles.path).unwrap(), id).len(), 1);
}

#[test]
fn migrations_happen_all_or_not_at_all_and_keep_what_was_there() {
    let (_folder, profiles, id) = fresh();
    store(&profiles, id, "a", &WON.1[0]);
    let next = [MIGRATIONS, &["ALTER TABLE profiles ADD COLUMN hat TEXT"]].concat();
    assert!(open(&Disk, &profiles.path, &[&next[..], &["NONSENSE"]].concat()).is_err());
    assert_eq!((names(&profiles), checkpoints(&profiles, id).len()), (vec!["Player".into()], 1));
    let migrated = open(&Disk, &profiles.path, &next).unwrap();
    let kept = "SELECT count(*) FROM profiles JOIN saved_runs ON profile = profiles.id WHERE hat IS NULL";
    assert_eq!(lock(&migrated).query_row(kept, [], |row| row.get(0)), Ok(1));
    // The copy of the game that had it open all along is now the older one.
    assert!(profiles.create("Ada").unwrap_err().to_string().contains("newer version"));
}
