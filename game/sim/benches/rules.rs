//! What each mode's ticks and Cuscuta's generation cost. A rollback may run any of it again within one frame.

use std::{collections::VecDeque, time::Duration};

use divan::Bencher;
use tandem_sim::cuscuta::{FloorReport, floor_report};
use tandem_sim::{Bots, Game, Input, Mode, Party, PlayerId, Setup};

const SEEDS: u64 = 50;
/// Two good bots play Cuscuta on it through all three floors.
const WON_SEED: u64 = 1;
const LEVELS: [u32; 3] = [1, 2, 3];
const BARS: [u8; 3] = [0, 50, 100];

fn main() {
    divan::main();
}

/// Every plot of some floors at each bar, as the seed's floor, the plot and the bar.
fn rooms(floors: &[FloorReport]) -> Vec<(&FloorReport, u8, u8)> {
    let plots = |floor| {
        (0..)
            .take_while(move |&plot| FloorReport::room(floor, plot, 0, None).is_some())
            .map(move |plot| (floor, plot))
    };
    floors.iter().flat_map(plots).flat_map(|(floor, plot)| BARS.map(|bar| (floor, plot, bar))).collect()
}

fn floors(level: u32) -> Vec<FloorReport> {
    (0..SEEDS).map(|seed| floor_report(seed, level).unwrap()).collect()
}

/// The case that takes longest at its best of six tries, so that the scheduler cannot choose it.
#[expect(clippy::disallowed_types, reason = "a benchmark is no rule")]
fn slowest<Case, Made>(cases: impl IntoIterator<Item = Case>, make: impl Fn(&Case) -> Made) -> Case {
    let (mut longest, mut slowest) = (Duration::ZERO, None);
    for case in cases {
        let time = |_| {
            let start = std::time::Instant::now();
            divan::black_box(make(&case));
            start.elapsed()
        };
        let slow_tries: Vec<_> = (0..6).map(time).take_while(|&time| time > longest).collect();
        if let Ok(times) = <[_; 6]>::try_from(slow_tries) {
            (longest, slowest) = (times.into_iter().min().unwrap(), Some(case));
        }
    }
    slowest.unwrap()
}

fn grow((floor, plot, bar): (&FloorReport, u8, u8)) -> impl Sized {
    floor.room(plot, bar, Some(bar))
}

#[divan::bench(args = LEVELS, sample_count = 2_000)]
fn any_room(bencher: Bencher, level: u32) {
    let floors = floors(level);
    let mut rooms = rooms(&floors).into_iter().cycle();
    bencher.bench_local(|| rooms.next().map(grow));
}

#[divan::bench(args = LEVELS)]
fn slowest_room(bencher: Bencher, level: u32) {
    let floors = floors(level);
    let room = slowest(rooms(&floors), |&room| grow(room));
    bencher.bench_local(|| grow(room));
}

/// The tick that takes the stairs: a floor laid out and hashed, and its first room grown.
#[divan::bench(args = LEVELS)]
fn slowest_arrival(bencher: Bencher, level: u32) {
    let arrive = |seed| Game::new(&Setup::new(Mode::Cuscuta, seed, level, Party::Pair));
    let seed = slowest(0..SEEDS, |&seed| arrive(seed));
    bencher.bench_local(|| arrive(seed));
}

/// Every tick of two good bots' game on the first level: the game before it, and its inputs.
fn bots_game(mode: Mode) -> impl Iterator<Item = (Game, [Input; 2])> {
    let mut game = Game::new(&Setup::new(mode, WON_SEED, 1, Party::Pair)).unwrap();
    let mut bots = Bots::skilled(game.setup());
    std::iter::from_fn(move || {
        let before = game.outcome().is_none().then(|| game.clone())?;
        let inputs = bots.inputs(&game);
        game.step(inputs);
        Some((before, inputs))
    })
}

/// Times something over moments from all through a game.
fn throughout<Made>(bencher: Bencher, mode: Mode, make: impl Fn(&mut Game, [Input; 2]) -> Made) {
    let moments: Vec<_> = bots_game(mode).step_by(97).collect();
    let mut moments = moments.iter().cycle();
    let next = || moments.next().unwrap().clone();
    bencher.with_inputs(next).bench_local_refs(|(game, inputs)| make(game, *inputs));
}

#[divan::bench(args = Mode::ALL, sample_count = 2_000, sample_size = 1)]
fn tick(bencher: Bencher, mode: Mode) {
    throughout(bencher, mode, Game::step);
}

#[divan::bench(args = Mode::ALL, sample_count = 2_000, sample_size = 1)]
fn snapshot(bencher: Bencher, mode: Mode) {
    throughout(bencher, mode, |game, _| game.clone());
}

#[divan::bench(args = Mode::ALL, sample_count = 2_000, sample_size = 1)]
fn checksum(bencher: Bencher, mode: Mode) {
    throughout(bencher, mode, |game, _| game.checksum());
}

#[divan::bench(args = Mode::ALL, sample_count = 2_000, sample_size = 1)]
fn scene(bencher: Bencher, mode: Mode) {
    throughout(bencher, mode, |game, _| game.scene(PlayerId::One));
}

/// Loads a snapshot, and then steps, saves and hashes each tick.
fn roll_back((from, inputs): &(Game, Vec<[Input; 2]>)) {
    let mut game = from.clone();
    for &held in inputs {
        game.step(held);
        divan::black_box((game.clone(), game.checksum()));
    }
}

/// The dearest rollback of 8 ticks anywhere in a whole game, with the new tick that follows it.
#[divan::bench(args = Mode::ALL)]
fn slowest_rollback(bencher: Bencher, mode: Mode) {
    let mut recent = VecDeque::new();
    let rollbacks = bots_game(mode).map(|tick| {
        recent.push_back(tick);
        recent.drain(..recent.len().saturating_sub(9));
        (recent[0].0.clone(), recent.iter().map(|&(_, inputs)| inputs).collect())
    });
    let rollback = slowest(rollbacks, roll_back);
    bencher.bench_local(|| roll_back(&rollback));
}
