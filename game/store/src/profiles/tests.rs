//! Profiles, their games and their saved runs.

mod bad_files;
mod earning;
mod fixtures;
mod saves;
mod syncing;

use std::sync::{Arc, LazyLock};

use tandem_sim::{Checkpoint, Game, Mode, Outcome, PlayerId};
use tempfile::TempDir;

use super::saving::{Lineage, MatchRows};
use super::{ProfileChoice, ProfileId, Profiles, Scorekeeper};
use crate::storage::{Disk, lock};
use crate::testing::{games_after, identity, new_game, played_by};

/// Games of Altair's first level: one that is lost, and one that is won with every tenth second on its way.
static LOST: LazyLock<Game> = LazyLock::new(|| played_by("idle", &new_game(Mode::Altair)).last().unwrap().1);
static WON: LazyLock<(Game, Vec<Game>)> = LazyLock::new(|| {
    let mut on_the_way = Vec::new();
    let games = games_after(&new_game(Mode::Altair));
    let is_kept = |game: &&Game| game.tick().0.is_multiple_of(600) && game.outcome().is_none();
    let game = games.inspect(|game| on_the_way.extend(Some(game).filter(is_kept).cloned())).last().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    (game, on_the_way)
});

fn store(profiles: &Profiles, id: ProfileId, match_id: &str, game: &Game) {
    profiles.store_game(id, &Lineage { identity: identity(match_id), resumes: None }, game).unwrap();
}

fn fresh() -> (TempDir, Profiles, ProfileId) {
    let folder = TempDir::new().unwrap();
    let profiles = Profiles::open(Arc::new(Disk), &folder.path().join("new/profiles.sqlite")).unwrap();
    let id = profiles.chosen().unwrap().id;
    (folder, profiles, id)
}

fn names(profiles: &Profiles) -> Vec<String> {
    profiles.list().unwrap().into_iter().map(|profile| profile.name).collect()
}

fn checkpoints(profiles: &Profiles, id: ProfileId) -> Vec<Checkpoint> {
    profiles.saved_runs(id).unwrap().into_iter().map(|run| run.checkpoint.unwrap()).collect()
}

#[test]
fn there_is_always_a_profile_and_the_choice_is_remembered() {
    let (_folder, profiles, first) = fresh();
    let ada = profiles.create("  Ada ").unwrap();
    assert_eq!(names(&profiles), ["Player", "Ada"]);
    assert_eq!(profiles.chosen().unwrap().id, first);
    profiles.choose(ada.id).unwrap();
    assert_eq!(Profiles::open(Arc::new(Disk), &profiles.path).unwrap().chosen().unwrap(), ada);
    profiles.delete(ada.id).unwrap();
    assert_eq!(profiles.chosen().unwrap().id, first);
    profiles.delete(first).unwrap();
    assert_eq!(names(&profiles), ["Player"]);
    assert_eq!(profiles.choose(first).unwrap_err().to_string(), "That profile has been deleted.");
}

#[test]
fn a_name_with_accents_quotes_or_slashes_stays_text() {
    let (_folder, profiles, id) = fresh();
    for name in ["Zoë \"Z\" O'Neil", "../../etc", "'); DROP TABLE games;--", "a\\b %_?", "名前", "007"] {
        profiles.rename(id, name).unwrap();
        assert_eq!((names(&profiles), profiles.named(name).unwrap().id), (vec![name.into()], id));
    }
}

#[test]
fn a_name_that_is_taken_empty_long_or_unprintable_is_refused() {
    let (_folder, profiles, id) = fresh();
    profiles.create("Ada").unwrap();
    for (name, cause) in
        [("Ada", "already"), (" ", "1 to 24"), (&"é".repeat(25), "1 to 24"), ("a\0b", "printable")]
    {
        for refusal in [profiles.create(name).unwrap_err(), profiles.rename(id, name).unwrap_err()] {
            assert!(refusal.to_string().contains(cause), "{refusal}");
        }
    }
    assert_eq!(profiles.rename(id, "Player"), Ok(()));
}

#[test]
fn a_name_finds_its_profile_however_its_accents_are_spelled() {
    let (_folder, profiles, old) = fresh();
    let [composed, decomposed] = ["Zo\u{eb}", "Zoe\u{308}"];
    lock(&profiles.connection).execute("UPDATE profiles SET name = ?", [decomposed]).unwrap();
    assert_eq!(profiles.named(composed).unwrap().id, old);
    assert!(profiles.create(composed).unwrap_err().to_string().contains("already"));
    assert_eq!(profiles.create("Chloe\u{301}").unwrap().name, "Chlo\u{e9}");

    // The first release let both be made.
    let twin = super::insert(&lock(&profiles.connection), composed).ok().unwrap().id;
    assert_eq!([composed, decomposed].map(|name| profiles.named(name).unwrap().id), [twin, old]);
}

#[test]
fn each_match_adds_to_its_own_profile_and_mode_once() {
    let (_folder, profiles, id) = fresh();
    let (other, won) = (profiles.create("Bo").unwrap().id, &WON.0);
    for (match_id, game) in [("a", &*LOST), ("a", won), ("b", &LOST), ("undecided", &WON.1[0])] {
        store(&profiles, id, match_id, game);
    }
    let [best, latest] = [won, &LOST].map(|game| game.tally(PlayerId::One).unwrap());
    let career = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!((career.games, career.wins), (2, 1));
    assert_eq!(career.played.seconds(), (won.tick() + LOST.tick()).seconds());
    assert_eq!((career.best_score, career.latest_score), (best.score.max(latest.score), latest.score));
    assert_eq!(career.stars, [(1, best.stars.unwrap())].into());
    let sums = best.counts.iter().zip(&latest.counts).map(|(a, b)| (a.0.to_owned(), u64::from(a.1 + b.1)));
    assert_eq!(career.counts, sums.collect::<Vec<_>>());
    let [last] = &profiles.history(id, Mode::Altair, 1).unwrap()[..] else { panic!("not one game") };
    assert_eq!((last.outcome, last.partner.as_deref()), (Outcome::Lost, Some("Bo")));
    for (id, mode) in [(id, Mode::Cuscuta), (other, Mode::Altair)] {
        assert_eq!(profiles.career(id, mode).unwrap(), Default::default());
    }
}

#[test]
fn a_deleted_profile_takes_all_that_it_had_and_its_match_is_told() {
    let (_folder, profiles, id) = fresh();
    let mut scorekeeper = Scorekeeper::new(Arc::new(Disk), profiles.path.clone(), ProfileChoice::Profile(id));
    scorekeeper.end_match(identity("a"), None, &LOST);
    scorekeeper.wait_until_idle();
    store(&profiles, id, "c", &WON.1[0]);
    profiles.delete(id).unwrap();
    scorekeeper.end_match(identity("b"), None, &LOST);
    scorekeeper.wait_until_idle();
    assert_eq!(scorekeeper.take_warning().unwrap().to_string(), "That profile has been deleted.");
    let rows = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM counts) + (SELECT count(*) FROM saved_runs)";
    assert_eq!(lock(&profiles.connection).query_row(rows, [], |row| row.get(0)), Ok(0));
}

#[test]
fn an_unlock_is_kept_once_and_the_best_score_and_stars_outlast_worse_ones() {
    let (_folder, profiles, id) = fresh();
    for (match_id, kit, score) in [("a", "shade", 3), ("b", "graft", 2), ("c", "shade", 1)] {
        let mut tally = LOST.tally(PlayerId::One).unwrap();
        (tally.unlocks, tally.score, tally.stars) = (vec![("kit", kit)], Some(score.into()), Some(score));
        let (database, identity) = (&lock(&profiles.connection), &identity(match_id));
        MatchRows { database, profile: id, identity, now: 0 }.add_tally(&LOST, &tally, None).unwrap();
    }
    let career = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!(career.unlocks, ["shade", "graft"].map(|kit| ("kit".into(), kit.into())));
    assert_eq!((career.best_score, career.latest_score, career.stars[&1]), (Some(3), Some(1), 3));
}
