//! When a match is saved, what its save replaces, and what is left of that after its end.

use std::iter;
use std::sync::Arc;

use tandem_sim::{Button, Game, Input, Mode, Party, Picks, PlayerId, SavePoint, SaveStatus, Setup, Ticks};

use super::{LOST, WON, checkpoints, fresh, store};
use crate::profiles::saving::Lineage;
use crate::profiles::scorekeeper::AUTOSAVE_INTERVAL;
use crate::testing::{games_after, identity, new_game, played_by};
use crate::{Disk, LoadedRun, MatchIdentity, Precision, ProfileChoice, ProfileId, Profiles, Scorekeeper};

fn latest(profiles: &Profiles, id: ProfileId, party: Party) -> LoadedRun {
    profiles.load_run(profiles.saved_runs(id).unwrap()[0].id, party).unwrap()
}

fn times_played(profiles: &Profiles, id: ProfileId) -> Vec<Ticks> {
    profiles.saved_runs(id).unwrap().iter().map(|run| run.played.unwrap()).collect()
}

fn resuming(match_id: &str, point: &SavePoint) -> Lineage {
    Lineage { identity: identity(match_id), resumes: Some(point.clone()) }
}

fn keeper_of(profiles: &Profiles, game: &Game) -> Scorekeeper {
    let mut scorekeeper = Scorekeeper::new(Arc::new(Disk), profiles.path.clone(), ProfileChoice::Chosen);
    scorekeeper.begin_epoch(identity("a"), None, game);
    scorekeeper
}

#[test]
fn either_seats_save_of_any_mode_loads_at_its_very_tick_with_its_owner_first() {
    for &mode in Mode::ALL {
        let game = games_after(&new_game(mode)).nth(700).unwrap();
        for viewer in PlayerId::BOTH {
            let (_folder, profiles, id) = fresh();
            let lineage = Lineage { identity: MatchIdentity { viewer, ..identity("a") }, resumes: None };
            profiles.store_game(id, &lineage, &game).unwrap();
            for party in [Party::Pair, Party::Solo] {
                let loaded = latest(&profiles, id, party);
                assert_eq!(loaded.game.first_difference(&game.resumed(viewer, party)), None, "{mode}");
                assert_eq!((loaded.game.tick(), loaded.warning), (Ticks(701), None));
            }
        }
    }
}

#[test]
fn a_crash_in_any_mode_loses_under_30_seconds_and_no_floor_or_wave() {
    for &mode in Mode::ALL {
        let (_folder, profiles, id) = fresh();
        let mut scorekeeper = keeper_of(&profiles, &new_game(mode));
        let games = games_after(&new_game(mode));
        let mut saves = Vec::new();
        for game in games.take(4000).take_while(|game| game.outcome().is_none()) {
            scorekeeper.tick(&game);
            if game.tick().0 % 50 == 1 {
                scorekeeper.wait_until_idle();
                let [save] = &profiles.saved_runs(id).unwrap()[..] else { panic!("not one save") };
                assert!(game.played().since(save.played.unwrap()) < AUTOSAVE_INTERVAL, "{mode}");
                assert!(save.place == game.place() || !mode.has_retries(), "{mode}");
                saves.push(save.id);
            }
        }
        saves.dedup();
        assert!(saves.len() < 10, "{mode} is saved {} times in a minute", saves.len());
    }
}

#[test]
fn a_pause_is_saved_once_and_the_status_says_so() {
    let (_folder, profiles, id) = fresh();
    let mut game = WON.1[3].clone();
    let mut scorekeeper = keeper_of(&profiles, &game);
    let mut play = |input: Input, ticks| {
        for _ in 0..ticks {
            game.step([input, Input::default()]);
            scorekeeper.tick(&game);
        }
        scorekeeper.wait_until_idle();
        (scorekeeper.status(), profiles.saved_runs(id).unwrap()[0].id)
    };
    assert_eq!(play(Input::default(), 10).0, SaveStatus::Pending);
    let pause = Input::default().with(Button::Pause, true);
    let (paused, later) = (play(pause, 2), play(pause, 2000));
    let saved = SaveStatus::Saved { place: game.place(), played: WON.1[3].played() + Ticks(10) };
    assert_eq!((&paused.0, &paused), (&saved, &later));
}

#[test]
fn a_game_counts_as_soon_as_it_is_decided_until_a_desync_takes_that_back() {
    let (_folder, profiles, id) = fresh();
    let games_and_saves = |scorekeeper: &Scorekeeper| {
        scorekeeper.wait_until_idle();
        (profiles.career(id, Mode::Altair).unwrap().games, profiles.saved_runs(id).unwrap().len())
    };
    let mut scorekeeper = keeper_of(&profiles, &WON.1[0]);
    scorekeeper.tick(&WON.0);
    assert_eq!(games_and_saves(&scorekeeper), (1, 0));
    scorekeeper.begin_epoch(identity("a"), None, &WON.1[0]);
    scorekeeper.tick(&WON.1[1]);
    assert_eq!(games_and_saves(&scorekeeper), (0, 1));
    scorekeeper.end_match(identity("a"), None, &WON.0);
    assert_eq!(games_and_saves(&scorekeeper), (1, 0));
}

#[test]
fn a_match_that_is_dropped_without_being_left_is_saved() {
    let (_folder, profiles, id) = fresh();
    let mut scorekeeper = keeper_of(&profiles, &WON.1[0]);
    played_by("idle", &WON.1[0]).take(5).for_each(|(_, game)| scorekeeper.tick(&game));
    drop(scorekeeper);
    assert_eq!(times_played(&profiles, id), [WON.1[0].played() + Ticks(5)]);
}

#[test]
fn a_matchs_save_replaces_its_last_and_winning_ends_it_but_another_game_on_the_seed_does_neither() {
    let (_folder, profiles, id) = fresh();
    let (early, late) = (&WON.1[0], &WON.1[20]);
    for (match_id, game) in [("a", early), ("a", late), ("b", early)] {
        store(&profiles, id, match_id, game);
    }
    assert_eq!(times_played(&profiles, id), [early.played(), late.played()]);
    store(&profiles, id, "b", &WON.0);
    assert_eq!(times_played(&profiles, id), [late.played()]);
    let last = profiles.saved_runs(id).unwrap()[0].id;
    profiles.delete_saved_run(last).unwrap();
    assert!(checkpoints(&profiles, id).is_empty() && profiles.load_run(last, Party::Pair).is_err());
}

#[test]
fn a_resumed_run_replaces_its_save_and_the_guests_copy_unless_the_guest_has_played_on() {
    let (saved, next) = (&WON.1[20], played_by("idle", &WON.1[20]).next().unwrap().1);
    for (guests_copy, is_kept) in [(&WON.1[2], false), (saved, false), (&next, false), (&WON.1[40], true)] {
        let (_folder, profiles, host) = fresh();
        let guest = profiles.create("Bo").unwrap().id;
        store(&profiles, host, "a", saved);
        store(&profiles, guest, "a", guests_copy);
        let lineage = resuming("b", &latest(&profiles, host, Party::Pair).point);
        for id in [host, guest] {
            profiles.store_game(id, &lineage, &WON.1[21]).unwrap();
        }
        assert_eq!(times_played(&profiles, host), [WON.1[21].played()]);
        let expected = iter::once(&WON.1[21]).chain(is_kept.then_some(guests_copy));
        assert_eq!(times_played(&profiles, guest), expected.map(Game::played).collect::<Vec<_>>());
    }
}

#[test]
fn a_defeat_goes_back_to_the_first_save_of_its_wave_over_any_number_of_sittings() {
    let (_folder, profiles, id) = fresh();
    let pair = WON.1.windows(2).skip(10).find(|pair| pair[0].place() == pair[1].place()).unwrap();
    store(&profiles, id, "a", &pair[0]);
    for match_id in ["b", "c"] {
        let lineage = resuming(match_id, &latest(&profiles, id, Party::Pair).point);
        profiles.store_game(id, &lineage, &pair[1]).unwrap();
        assert_eq!(times_played(&profiles, id), [pair[1].played()]);
        profiles.store_game(id, &lineage, &LOST).unwrap();
        assert_eq!(checkpoints(&profiles, id), [pair[0].checkpoint(PlayerId::One).unwrap()]);
        let left = profiles.saved_runs(id).unwrap().remove(0);
        assert_eq!((left.precision, left.played), (Precision::CheckpointOnly, Some(pair[0].played())));
    }
}

#[test]
fn a_defeat_where_the_run_began_or_in_a_short_mode_leaves_no_save() {
    let short_modes = Mode::ALL.iter().filter(|mode| !mode.has_retries()).map(|&mode| {
        let start = Game::new(&Setup::new(mode, 1, 1, Party::Solo)).unwrap();
        games_after(&start).find(|game| game.place() != start.place()).unwrap()
    });
    for saved in short_modes.chain([played_by("idle", &new_game(Mode::Altair)).next().unwrap().1]) {
        let (_folder, profiles, id) = fresh();
        store(&profiles, id, "a", &saved);
        store(&profiles, id, "a", &LOST);
        assert_eq!(checkpoints(&profiles, id), [], "{}", saved.setup().mode);
    }
}

#[test]
fn a_wave_that_is_lost_within_seconds_of_its_retry_goes_back_one_further() {
    let (_folder, profiles, id) = fresh();
    let is_in_a_fight = |game: &&Game| game.checkpoint(PlayerId::One).unwrap().is_under_attack();
    let (earlier, doomed) = (&WON.1[10], WON.1[20..].iter().find(is_in_a_fight).unwrap());
    for game in [earlier, doomed] {
        store(&profiles, id, "a", game);
    }
    assert!(LOST.played() < doomed.played());
    store(&profiles, id, "a", &LOST);
    assert_eq!(checkpoints(&profiles, id), [earlier.checkpoint(PlayerId::One).unwrap()]);
}

#[test]
fn a_retry_adds_to_the_totals_only_what_came_after_its_checkpoint() {
    let (_folder, profiles, id) = fresh();
    let (retry, won) = (&WON.1[20], &WON.0);
    for game in [retry, &LOST, &LOST] {
        store(&profiles, id, "a", game);
    }
    let before = profiles.career(id, Mode::Altair).unwrap();
    let lineage = resuming("b", &latest(&profiles, id, Party::Pair).point);
    for game in [&WON.1[30], won, won] {
        profiles.store_game(id, &lineage, game).unwrap();
    }
    let after = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!(after.played.since(before.played), won.played().since(retry.played()));
    let [killed_then, killed_in_all] = [retry, won].map(|game| u64::from(game.counts(PlayerId::One)[0].1));
    assert!(killed_then > 0 && after.counts[0].1 - before.counts[0].1 == killed_in_all - killed_then);
    assert_eq!(profiles.history(id, Mode::Altair, 1).unwrap()[0].ticks, won.played());
}

#[test]
fn a_game_that_was_only_watched_leaves_no_save_once_it_is_over() {
    let (_folder, profiles, id) = fresh();
    let picks = [Picks::default().with("role", "watch"), Picks::default()];
    let start = Game::new(&Setup { picks, ..Setup::new(Mode::Outbreak, 1, 1, Party::Solo) }).unwrap();
    let mut games = played_by("idle", &start).map(|(_, game)| game);
    store(&profiles, id, "a", &games.next().unwrap());
    assert_eq!(checkpoints(&profiles, id).len(), 1);
    store(&profiles, id, "a", &games.last().unwrap());
    assert_eq!((checkpoints(&profiles, id), profiles.career(id, Mode::Outbreak).unwrap().games), (vec![], 0));
}
