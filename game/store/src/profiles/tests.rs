//! Profiles, their games and their saved runs.

mod bad_files;
mod fixtures;

use std::sync::LazyLock;

use tandem_sim::{Bot, Checkpoint, Game, Mode, Outcome, Party, PlayerId, Setup};
use tempfile::TempDir;

use super::career::add_tally;
use super::saved_runs::Lineage;
use super::{ProfileChoice, ProfileId, Profiles, Scorekeeper};
use crate::MatchIdentity;
use crate::testing::{identity, new_game, played_by, wait_until};

/// Games of Altair's first level: one that is lost, and one that is won with the checkpoints on its way.
static LOST: LazyLock<Game> = LazyLock::new(|| played_by("idle", &new_game(Mode::Altair)).last().unwrap().1);
static WON: LazyLock<(Game, Vec<Checkpoint>)> = LazyLock::new(|| {
    let mut checkpoints = Vec::new();
    let ticks = played_by(Bot::PARTNER, &new_game(Mode::Altair));
    let (_, game) =
        ticks.inspect(|(_, game)| checkpoints.extend(game.checkpoint(PlayerId::One))).last().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    (game, checkpoints)
});

fn fresh() -> (TempDir, Profiles, ProfileId) {
    let folder = TempDir::new().unwrap();
    let profiles = Profiles::open(&folder.path().join("new/profiles.sqlite")).unwrap();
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
    assert_eq!(
        (names(&profiles), profiles.chosen().unwrap().id),
        (vec!["Player".into(), "Ada".into()], first)
    );
    profiles.choose(ada.id).unwrap();
    assert_eq!(Profiles::open(&profiles.path).unwrap().chosen().unwrap(), ada);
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
    profiles.connection.execute("UPDATE profiles SET name = ?", [decomposed]).unwrap();
    assert_eq!(profiles.named(composed).unwrap().id, old);
    assert!(profiles.create(composed).unwrap_err().to_string().contains("already"));
    assert_eq!(profiles.create("Chloe\u{301}").unwrap().name, "Chlo\u{e9}");

    // The first release let both be made.
    let twin = super::insert(&profiles.connection, composed).ok().unwrap().id;
    assert_eq!([composed, decomposed].map(|name| profiles.named(name).unwrap().id), [twin, old]);
}

#[test]
fn each_match_adds_to_its_own_profile_and_mode_once() {
    let (_folder, profiles, id) = fresh();
    let (other, won) = (profiles.create("Bo").unwrap().id, &WON.0);
    for (match_id, game) in [("a", won), ("b", &LOST), ("a", won), ("undecided", &new_game(Mode::Altair))] {
        profiles.add_game(id, &identity(match_id), game).unwrap();
    }
    let [best, latest] = [won, &LOST].map(|game| game.tally(PlayerId::One).unwrap());
    let career = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!(
        (career.games, career.wins, u64::from(career.played.seconds())),
        (2, 1, (won.tick() + LOST.tick()).seconds().into())
    );
    assert_eq!((career.best_score, career.latest_score), (best.score.max(latest.score), latest.score));
    assert_eq!(career.stars, [(1, best.stars.unwrap())].into());
    let sums = best.counts.iter().zip(&latest.counts).map(|(a, b)| (a.0.to_owned(), u64::from(a.1 + b.1)));
    assert_eq!(career.counts, sums.collect::<Vec<_>>());
    let history = profiles.history(id, Mode::Altair, 1).unwrap();
    assert_eq!(
        (history.len(), history[0].outcome, history[0].partner.as_deref()),
        (1, Outcome::Lost, Some("Bo"))
    );
    for (id, mode) in [(id, Mode::Cuscuta), (other, Mode::Altair)] {
        assert_eq!(profiles.career(id, mode).unwrap(), Default::default());
    }
}

fn save(profiles: &Profiles, id: ProfileId, match_id: &str, game: &Game, checkpoint: &Checkpoint) {
    profiles.save_run(id, &Lineage::of(&identity(match_id), game), checkpoint).unwrap();
}

#[test]
fn a_matchs_checkpoint_replaces_its_last_and_winning_ends_it_but_another_game_on_the_seed_does_neither() {
    let (_folder, profiles, id) = fresh();
    let (won, on_the_way) = &*WON;
    let (early, late) = (&on_the_way[0], on_the_way.last().unwrap());
    for (match_id, checkpoint) in [("a", early), ("a", late), ("b", early)] {
        save(&profiles, id, match_id, won, checkpoint);
    }
    profiles.add_game(id, &identity("a"), &LOST).unwrap();
    assert_eq!(checkpoints(&profiles, id), [early.clone(), late.clone()]);
    profiles.add_game(id, &identity("b"), won).unwrap();
    assert_eq!(checkpoints(&profiles, id), std::slice::from_ref(late));
    profiles.delete_saved_run(profiles.saved_runs(id).unwrap()[0].id).unwrap();
    assert_eq!(checkpoints(&profiles, id), []);
}

#[test]
fn a_resumed_run_replaces_the_checkpoint_that_it_began_from_and_no_other() {
    let (_folder, profiles, id) = fresh();
    let (won, on_the_way) = &*WON;
    let [early, middle, late] =
        [0, on_the_way.len() / 2, on_the_way.len() - 1].map(|index| &on_the_way[index]);
    save(&profiles, id, "a", won, late);
    save(&profiles, id, "b", won, early);
    save(&profiles, id, "c", &Game::new(&early.setup(Party::Solo)).unwrap(), middle);
    assert_eq!(checkpoints(&profiles, id), [middle.clone(), late.clone()]);
}

#[test]
fn a_guest_loses_their_own_copy_of_the_run_that_is_resumed_and_not_another_on_its_seed_and_floor() {
    let (_folder, profiles, id) = fresh();
    let saved = |carnage: [u8; 2]| -> Checkpoint {
        let player = |bar| {
            serde_json::json!({ "weapons": [], "gadget": "decoy", "supplies": {}, "mutations": [], "half_hearts": 4,
                "hearts_paid": 0, "carnage": bar, "lone_revives": 0, "counts": {} })
        };
        let progress =
            serde_json::json!({ "cuscuta": { "player": player(carnage[0]), "partner": player(carnage[1]) } });
        serde_json::from_value(serde_json::json!({ "seed": 7, "level": 2, "progress": progress })).unwrap()
    };
    let (hosts, ours, unrelated, later) =
        (saved([10, 90]), saved([90, 10]), saved([50, 50]), saved([80, 20]));
    let (first, resumed) = (Setup::new(Mode::Cuscuta, 7, 1, Party::Pair), hosts.setup(Party::Pair));
    let [first, resumed] = [first, resumed].map(|setup| Game::new(&setup).unwrap());
    save(&profiles, id, "a", &first, &ours);
    save(&profiles, id, "b", &first, &unrelated);
    let as_guest = MatchIdentity { viewer: PlayerId::Two, ..identity("c") };
    profiles.save_run(id, &Lineage::of(&as_guest, &resumed), &later).unwrap();
    assert_eq!(checkpoints(&profiles, id), [later, unrelated]);
}

#[test]
fn a_deleted_profile_takes_all_that_it_had_and_its_match_is_told() {
    let (_folder, profiles, id) = fresh();
    let mut scorekeeper = Scorekeeper::new(profiles.path.clone(), ProfileChoice::Profile(id));
    scorekeeper.end_match(identity("a"), &LOST);
    wait_until(|| scorekeeper.is_idle());
    save(&profiles, id, "a", &WON.0, &WON.1[0]);
    profiles.delete(id).unwrap();
    scorekeeper.end_match(identity("b"), &LOST);
    wait_until(|| scorekeeper.is_idle());
    assert_eq!(scorekeeper.take_warning().unwrap().to_string(), "That profile has been deleted.");
    let rows = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM counts) + (SELECT count(*) FROM saved_runs)";
    assert_eq!(profiles.connection.query_row(rows, [], |row| row.get(0)), Ok(0));
}

#[test]
fn an_unlock_is_kept_once_and_the_best_score_and_stars_outlast_worse_ones() {
    let (_folder, profiles, id) = fresh();
    for (match_id, kit, score) in [("a", "shade", 3), ("b", "graft", 2), ("c", "shade", 1)] {
        let mut tally = LOST.tally(PlayerId::One).unwrap();
        (tally.unlocks, tally.score, tally.stars) = (vec![("kit", kit)], Some(score.into()), Some(score));
        profiles.write(|database| add_tally(database, id, &identity(match_id), &LOST, &tally)).unwrap();
    }
    let career = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!(career.unlocks, ["shade", "graft"].map(|kit| ("kit".into(), kit.into())));
    assert_eq!((career.best_score, career.latest_score, career.stars[&1]), (Some(3), Some(1), 3));
}
