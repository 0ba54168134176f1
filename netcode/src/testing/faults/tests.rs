//! The netcode under the fault simulation, and games with flaws that it has to find.
//!
//! `TANDEM_SEEDS=FROM..TO` plays other seeds, or one again.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::*;
use crate::testing::{Toy, ToySetup};
use crate::{RulesId, Tick};

/// Most of these games outlast the limit. A snapshot takes one fragment, several, or more than a spectator's window.
fn toy(seed: u64) -> Faults<Toy> {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let ballast_bytes = match rng.u8(..16) {
        0 => 40_000,
        1..8 => 2_500,
        _ => 0,
    };
    let setup = ToySetup { ballast_bytes, ..ToySetup::lasting(rng.u32(1..20_000)) };
    Faults::new(setup, |random, _, _| (random % 3) as u8)
}

#[test]
fn every_promise_holds_in_the_fault_simulation() {
    let seeds = std::env::var("TANDEM_SEEDS").unwrap_or("0..200".into());
    let (from, to) = seeds.split_once("..").expect("FROM..TO");
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        match toy(seed).run(seed) {
            Ok(summary) => passed.push(summary),
            Err(broken) => {
                println!("{broken}\n");
                failed.push(seed);
            }
        }
    }
    let count = |of: fn(&Summary) -> u32| passed.iter().filter(|summary| of(summary) > 0).count();
    println!(
        "{} seeds passed: {} played through a tunnel, {} were watched, {} both, and {} healed a desync",
        passed.len(),
        count(|it| it.tunnelled_ticks),
        count(|it| it.watched_ticks),
        count(|it| it.tunnelled_ticks.min(it.watched_ticks)),
        count(|it| it.desyncs),
    );
    assert!(failed.is_empty(), "these seeds failed, and TANDEM_SEEDS=N..N+1 plays one again: {failed:?}");
}

#[test]
fn a_seed_plays_the_same_again_and_a_few_have_tunnels_spectators_and_desyncs() {
    let play = || [1, 2, 3, 4, 5, 6, 7].map(|seed| toy(seed).run(seed).unwrap());
    let summaries = play();
    assert_eq!(summaries, play());
    for of in [|it: &Summary| it.tunnelled_ticks, |it: &Summary| it.watched_ticks, |it: &Summary| it.desyncs]
    {
        assert!(summaries.iter().any(|summary| of(summary) > 0), "{summaries:?}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Flaw {
    None,
    ReadsAGlobal,
    /// The checksum has a field that the snapshot lacks.
    LosesAField,
    /// Neither has it.
    HidesAField,
    RefusesItsSnapshot,
    SkipsATick,
    Panics,
    NeverStarts,
    HasNoRematch,
    EndsAtOnce,
}

/// A game that has no more than the trait asks for, but for a checksum.
struct Flawed;

#[derive(Clone, Serialize, Deserialize)]
struct Sums {
    flaw: Flaw,
    tick: u32,
    sum: u32,
    #[serde(skip)]
    cache: u32,
}

impl Simulation for Flawed {
    type State = Sums;
    type Input = (u16, Option<u8>);
    type Setup = Flaw;
    type SeatOptions = ();

    fn rules() -> RulesId {
        RulesId::new("sums", 1)
    }

    fn start(&flaw: &Flaw) -> Result<Sums, String> {
        (flaw != Flaw::NeverStarts).then_some(Sums { flaw, tick: 0, sum: 0, cache: 0 }).ok_or("no".into())
    }

    fn rematch(state: &Sums) -> Flaw {
        if state.flaw == Flaw::HasNoRematch { Flaw::NeverStarts } else { state.flaw }
    }

    fn step(state: &mut Sums, [(host, _), (guest, _)]: [Self::Input; 2]) {
        thread_local!(static STEPS: Cell<u32> = const { Cell::new(0) });
        state.tick += 1;
        state.sum += u32::from(host) + 2 * u32::from(guest);
        match state.flaw {
            Flaw::ReadsAGlobal if state.tick == 100 => state.sum += STEPS.replace(STEPS.get() + 1),
            Flaw::LosesAField => state.cache += 1,
            Flaw::HidesAField => (state.sum, state.cache) = (state.sum + state.cache, state.cache + 1),
            Flaw::SkipsATick if state.tick == 100 => state.tick += 1,
            Flaw::Panics => assert!(state.tick < 100, "out of bounds"),
            _ => {}
        }
    }

    fn tick(state: &Sums) -> Tick {
        Tick(state.tick)
    }

    fn is_decided(state: &Sums) -> bool {
        state.flaw == Flaw::EndsAtOnce && state.tick > 0
    }

    fn checksum(state: &Sums) -> u64 {
        let cache = if state.flaw == Flaw::LosesAField { state.cache } else { 0 };
        u64::from(state.sum ^ cache) << 32 | u64::from(state.tick) << 8
    }

    fn from_bytes(bytes: &[u8]) -> Result<Sums, String> {
        let state = crate::bytes::from_bincode::<Sums, 100>(bytes);
        state.filter(|it| it.flaw != Flaw::RefusesItsSnapshot || it.tick == 0).ok_or("too late".into())
    }
}

fn flawed(flaw: Flaw) -> Faults<Flawed> {
    Faults::new(flaw, |random, _, _| (random as u16, None))
}

#[test]
fn a_sound_game_passes_whether_it_never_ends_or_ends_at_once() {
    for seed in 0..6 {
        assert!(flawed(Flaw::None).run(seed).unwrap().ticks > 1);
        assert_eq!(flawed(Flaw::EndsAtOnce).run(seed).unwrap().ticks, 1);
    }
}

#[test]
fn each_flaw_of_a_game_is_found_within_four_seeds_and_named() {
    for (flaw, promise, detail) in [
        (Flaw::ReadsAGlobal, Promise::GamesAgree, r#"at tick 100 they differ in "sum": "#),
        (Flaw::LosesAField, Promise::SnapshotsRestore, "and its snapshot differ"),
        (Flaw::HidesAField, Promise::GamesAgree, r#"they differ in "sum": "#),
        (Flaw::RefusesItsSnapshot, Promise::SnapshotsRestore, "is refused: too late"),
        (Flaw::SkipsATick, Promise::ContractIsKept, "from tick 99 to 101"),
        (Flaw::Panics, Promise::NoPanic, "out of bounds"),
        (Flaw::NeverStarts, Promise::ContractIsKept, "Cannot start"),
        (Flaw::HasNoRematch, Promise::ContractIsKept, "the rematch: Cannot start"),
    ] {
        let broken = (1..=4).find_map(|seed| flawed(flaw).run(seed).err());
        let is_named = broken.as_ref().is_some_and(|it| it.promise == promise && it.detail.contains(detail));
        assert!(is_named, "{flaw:?}: {broken:?}");
    }
}

#[test]
fn inputs_of_differing_lengths_are_named() {
    let broken = Faults::<Flawed>::new(Flaw::None, |_, _, _| (0, Some(1))).run(1).unwrap_err();
    assert_eq!(broken.detail, "an input has 4 bytes, and the default has 3");
}

#[test]
fn a_failure_names_its_seed_and_the_faults_before_it_and_is_the_same_again() {
    let broken = (1..=4).find_map(|seed| flawed(Flaw::HasNoRematch).run(seed).err()).unwrap();
    let report = broken.to_string();
    assert!(report.starts_with(&format!("Seed {} breaks ContractIsKept: ", broken.seed)), "{report}");
    assert!(report.contains(" ends\n") && report.contains("the faults are over"), "{report}");
    assert_eq!(flawed(Flaw::HasNoRematch).run(broken.seed), Err(broken));
}
