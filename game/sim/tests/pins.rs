//! Recorded games, pinned to the rules version: the same inputs have to give the same checksums until it is raised.

#![allow(clippy::disallowed_methods, reason = "the pins are files")]

mod players;

use std::fs;
use std::path::{Path, PathBuf};

use players::{Players, varied_picks};
use serde::{Deserialize, Serialize};
use tandem_sim::{Game, Input, Mode, Party, PlayerId, RULES_VERSION, Setup, Ticks, tuning_hash};

const RECORD: &str = "cargo test -p tandem-sim --test pins -- --ignored record";
const CHECKED_EVERY: u32 = 10 * Ticks::PER_SECOND;
/// Of a pair's game on the first level, and of any other.
const MOST_CHECKS: [u32; 2] = [90, 18];

#[derive(Serialize, Deserialize)]
struct Pin {
    /// As JSON, so that it can still be read once a setup has another field.
    setup: String,
    /// Each with the checksum that it leads to.
    steps: Vec<(Step, u64)>,
}

#[derive(Serialize, Deserialize)]
enum Step {
    /// Both seats' inputs, and for how many ticks they are held.
    Play(Vec<([Input; 2], u16)>),
    FromSnapshot(PlayerId, Party),
    FromCheckpoint(PlayerId, Party),
}

impl Step {
    fn take(&self, game: &mut Game) {
        match *self {
            Self::Play(ref held) => {
                held.iter().for_each(|&(inputs, ticks)| (0..ticks).for_each(|_| game.step(inputs)))
            }
            Self::FromSnapshot(seat, party) => *game = game.resumed(seat, party),
            Self::FromCheckpoint(seat, party) => {
                *game = Game::new(&game.checkpoint(seat).unwrap().setup(party)).unwrap()
            }
        }
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pins")
}

/// Peers compare both numbers, so each pair of them names one behaviour.
fn file_name() -> String {
    format!("rules-{RULES_VERSION}-tuning-{:016x}.pins", tuning_hash())
}

fn pinned() -> Vec<Pin> {
    let deflated = fs::read(folder().join(file_name())).unwrap_or_else(|error| {
        panic!(
            "{}: {error}. A new rules version or tuning needs pins of its own: run `{RECORD}`.",
            file_name()
        )
    });
    let bytes = miniz_oxide::inflate::decompress_to_vec(&deflated).unwrap();
    bincode::serde::decode_from_slice(&bytes, bincode::config::standard()).unwrap().0
}

/// The tick by which the game has left its recording, if it does.
fn departure(pin: &Pin) -> Option<Ticks> {
    let mut game = Game::new(&serde_json::from_str(&pin.setup).unwrap()).unwrap();
    pin.steps.iter().find_map(|(step, checksum)| {
        step.take(&mut game);
        (game.checksum() != *checksum).then(|| game.tick())
    })
}

#[test]
fn recorded_games_play_as_they_did_until_the_rules_version_is_raised() {
    for pin in pinned() {
        if let Some(tick) = departure(&pin) {
            panic!(
                "The same inputs give another game by tick {} of {}. This build would desync with others of rules \
                 version {RULES_VERSION}. If the change is meant, raise RULES_VERSION and run `{RECORD}`.",
                tick.0, pin.setup
            );
        }
    }
}

#[test]
fn every_level_and_tutorial_of_every_mode_is_pinned() {
    let name = |setup: Setup| (setup.mode, setup.level, setup.is_tutorial);
    let pinned: Vec<_> = pinned().iter().map(|pin| name(serde_json::from_str(&pin.setup).unwrap())).collect();
    let mut wanted = Mode::ALL.iter().flat_map(|&mode| setups(mode)).map(name);
    assert_eq!(wanted.find(|name| !pinned.contains(name)), None);
}

#[test]
fn a_game_that_plays_otherwise_leaves_its_recording() {
    let setup = Setup::tutorial(Mode::Racers);
    let pin =
        Pin { setup: serde_json::to_string(&Setup { seed: 2, ..setup.clone() }).unwrap(), ..pin_of(&setup) };
    assert_eq!(departure(&pin), Some(Ticks(CHECKED_EVERY)));
}

/// The tutorial, each level for a pair, and the first for one. Between them they give several answers.
fn setups(mode: Mode) -> impl Iterator<Item = Setup> {
    let games = (1..=mode.levels()).map(|level| (level, Party::Pair)).chain([(1, Party::Solo)]);
    let setups = (0..).zip(games).map(move |(number, (level, party))| Setup {
        picks: varied_picks(mode, if mode.has_challenges() { usize::MAX } else { 1 }, number),
        ..Setup::new(mode, 1 + number as u64, level, party)
    });
    let for_two = Setup { party: Party::Pair, ..Setup::tutorial(mode) };
    setups.chain([Setup::tutorial(mode)]).chain(mode.has_tutorial_for_two().then_some(for_two))
}

/// A pair's game on the first level is played straight through. Others change seats and party on the way.
fn pin_of(setup: &Setup) -> Pin {
    let is_long = (setup.level, setup.party) == (1, Party::Pair);
    let (mut game, mut steps) = (Game::new(setup).unwrap(), Vec::new());
    let mut players = Players::of(&game, setup.seed);
    for check in 1..=MOST_CHECKS[usize::from(!is_long)] {
        let mut held: Vec<([Input; 2], u16)> = Vec::new();
        for _ in 0..CHECKED_EVERY {
            let inputs = players.inputs(&game);
            game.step(inputs);
            match held.last_mut() {
                Some((last, ticks)) if *last == inputs => *ticks += 1,
                _ => held.push((inputs, 1)),
            }
        }
        steps.push((Step::Play(held), game.checksum()));
        let last_seat = *game.setup().party.seats().last().unwrap();
        let sitting = match check {
            _ if game.outcome().is_some() => break,
            _ if setup.is_tutorial => continue,
            3 if !is_long => Step::FromSnapshot(last_seat, Party::Solo),
            5 if !is_long => Step::FromSnapshot(last_seat, Party::Pair),
            16 if !is_long => Step::FromCheckpoint(last_seat, setup.party),
            88 => Step::FromCheckpoint(last_seat, setup.party),
            _ => continue,
        };
        sitting.take(&mut game);
        steps.push((sitting, game.checksum()));
        players = Players::of(&game, check.into());
    }
    Pin { setup: serde_json::to_string(setup).unwrap(), steps }
}

/// The pins of this version's other tunings stay, since a tuning may be changed back.
#[test]
#[ignore = "it records the pins of a new rules version or tuning"]
fn record() {
    let file = folder().join(file_name());
    assert!(
        !file.exists(),
        "{} is recorded already. If the rules have changed, raise RULES_VERSION.",
        file_name()
    );
    let pins: Vec<_> = Mode::ALL.iter().flat_map(|&mode| setups(mode)).map(|setup| pin_of(&setup)).collect();
    let bytes = bincode::serde::encode_to_vec(&pins, bincode::config::standard()).unwrap();
    fs::create_dir_all(folder()).unwrap();
    for old in fs::read_dir(folder()).unwrap().map(Result::unwrap) {
        if !old.file_name().to_string_lossy().starts_with(&format!("rules-{RULES_VERSION}-")) {
            fs::remove_file(old.path()).unwrap();
        }
    }
    fs::write(file, miniz_oxide::deflate::compress_to_vec(&bytes, 9)).unwrap();
}
