//! What Cuscuta's ticks and its generation cost. A rollback may run any of it again within one frame.

use divan::Bencher;
use tandem_sim::{
    Bot, Game, Mode, Party, PlayerId, Setup,
    cuscuta::{FloorReport, floor_report},
};

const SEEDS: u64 = 50;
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
fn slowest<Case: Copy, Made>(cases: impl IntoIterator<Item = Case>, make: impl Fn(Case) -> Made) -> Case {
    let time = |case| {
        let start = std::time::Instant::now();
        divan::black_box(make(case));
        start.elapsed()
    };
    cases.into_iter().max_by_key(|&case| (0..6).map(|_| time(case)).min()).unwrap()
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
    let room = slowest(rooms(&floors), grow);
    bencher.bench_local(|| grow(room));
}

/// The tick that takes the stairs: a floor laid out and hashed, and its first room grown.
#[divan::bench(args = LEVELS)]
fn slowest_arrival(bencher: Bencher, level: u32) {
    let arrive = |seed| Game::new(&Setup::new(Mode::Cuscuta, seed, level, Party::Pair));
    let seed = slowest(0..SEEDS, arrive);
    bencher.bench_local(|| arrive(seed));
}

/// A step, a snapshot and a checksum, as rollback takes them, over the first two minutes of two bots' game.
#[divan::bench(args = LEVELS, sample_count = 7_200, sample_size = 1)]
fn tick(bencher: Bencher, level: u32) {
    let mut game = Game::new(&Setup::new(Mode::Cuscuta, 1, level, Party::Pair)).unwrap();
    let mut bots = PlayerId::BOTH.map(|seat| Bot::named(Mode::Cuscuta, Bot::PARTNER, 1, seat).unwrap());
    let next = || {
        let (before, inputs) =
            (game.clone(), PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
        game.step(inputs);
        (before, inputs)
    };
    bencher.with_inputs(next).bench_local_refs(|(game, inputs)| {
        game.step(*inputs);
        (game.clone(), game.checksum())
    });
}
