//! What a run believes of a file, and what it does not.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use tandem_sim::{Mode, Party};

use super::hostile::{joined, records_of};
use super::*;
use crate::testing::{identity, played_by};
use crate::{Destination, Recorder};

const ANY_LENGTH: Ticks = Ticks(u32::MAX);

/// A short game, with the game before each tick and after the last.
struct Whole {
    inputs: Vec<[Input; 2]>,
    games: Vec<Game>,
}

static WHOLE: LazyLock<Whole> = LazyLock::new(|| {
    let first = Game::new(&Setup::new(Mode::Racers, 1, 1, Party::Solo)).unwrap();
    let inputs: Vec<_> = played_by("idle", &first).map(|(inputs, _)| inputs.map(Input::for_rules)).collect();
    let mut games = vec![first];
    for &inputs in &inputs {
        games.push(games[games.len() - 1].clone());
        games.last_mut().unwrap().step(inputs);
    }
    Whole { inputs, games }
});

/// Records epochs of that game, each from a tick until a tick or the end, and perhaps after a desync.
fn recorded(epochs: &[(usize, usize, bool)]) -> Vec<u8> {
    let memory = Arc::new(Memory::default());
    let recorder = Recorder::new(memory.clone(), Destination::File("run".into()));
    for &(from, until, follows_desync) in epochs {
        recorder.begin_epoch(identity("secret"), &WHOLE.games[from], follows_desync);
        for tick in from..until.min(WHOLE.inputs.len()) {
            recorder.wait_while_behind();
            recorder.tick(WHOLE.inputs[tick], &WHOLE.games[tick + 1]);
        }
    }
    recorder.break_off();
    recorder.wait_until_idle();
    let mut file = Vec::new();
    memory.open("run".as_ref(), Access::Read).unwrap().read_to_end(&mut file).unwrap();
    file
}

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| recorded(&[(0, usize::MAX, false)]));

fn played(file: &[u8]) -> Result<u64, String> {
    let game = Run::read(file, ANY_LENGTH).and_then(|run| run.play(|_, _| {}));
    game.map(|game| game.checksum()).map_err(|error| error.to_string())
}

fn last_checksum() -> u64 {
    WHOLE.games.last().unwrap().checksum()
}

#[test]
fn a_run_plays_to_the_same_game_with_scenes_without_them_and_as_it_is_published() {
    let bare = Run::without_scenes(&FILE).unwrap();
    let published = Run::read(&bare, ANY_LENGTH).unwrap().play_and_publish(|_, _| {}).unwrap().1;
    assert!(bare.len() < FILE.len() / 4);
    for file in [&FILE, &bare, &published] {
        assert_eq!(played(file), Ok(last_checksum()));
    }
    assert!(["secret", "Zoë"].iter().all(|private| !String::from_utf8_lossy(&published).contains(private)));
}

#[test]
fn a_snapshot_is_never_read() {
    let mut records = records_of(&FILE);
    records.iter_mut().filter(|it| it.kind == kind::EPOCH).for_each(|it| it.payload.truncate(2));
    assert_eq!(played(&joined(&records)), Ok(last_checksum()));
}

#[test]
fn a_header_that_claims_more_or_another_game_is_refused() {
    for (from, to, words) in [
        (r#""score":"#, r#""score":9"#, "the result that it claims"),
        (r#""is_won":false"#, r#""is_won":true"#, "the result that it claims"),
        (r#""seed":1"#, r#""seed":2"#, "another game"),
        (r#""level":1"#, r#""level":99"#, "no level 99"),
        (r#""rules_version":"#, r#""rules_version":9"#, "needs rules version"),
    ] {
        let mut records = records_of(&FILE);
        for record in records.iter_mut().filter(|it| matches!(it.kind, kind::HEADER | kind::END)) {
            let json = serde_json::to_string(&ReplayInfo::read(record).unwrap()).unwrap().replace(from, to);
            let info: ReplayInfo = serde_json::from_str(&json).unwrap();
            *record = if record.kind == kind::END { info.end() } else { info.header() };
        }
        let error = played(&joined(&records)).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_reconnect_leaves_a_run_whole_and_a_gap_or_a_desync_does_not() {
    assert_eq!(played(&recorded(&[(0, 200, false), (190, usize::MAX, false)])), Ok(last_checksum()));
    let late = WHOLE.inputs.len() - 10;
    for epochs in [
        &[(0, 20, false), (late, usize::MAX, false)][..],
        &[(0, late, false), (late, usize::MAX, true)],
        &[(late, usize::MAX, false)],
    ] {
        let run = Run::read(&recorded(epochs), ANY_LENGTH).unwrap();
        assert!(run.start().is_none() && run.info().result.is_some(), "{epochs:?}");
    }
}

#[test]
fn a_run_is_refused_one_tick_past_the_limit() {
    let ticks = WHOLE.inputs.len() as u32;
    assert_eq!([ticks, ticks - 1].map(|most| Run::read(&FILE, Ticks(most)).is_ok()), [true, false]);
}

#[test]
fn seeded_damage_is_refused_without_a_panic_and_often_gets_as_far_as_the_rules() {
    let mut reached_the_rules = 0;
    for (seed, &mode) in (0..).zip(Mode::ALL) {
        let (specimen, mut random) = (Run::specimen(mode), fastrand::Rng::with_seed(seed));
        for _ in 0..50 {
            let script: Vec<u8> = (0..4 * random.usize(1..4)).map(|_| random.u8(..)).collect();
            let Ok(run) = Run::read(&Run::damaged(&specimen, &script), ANY_LENGTH) else { continue };
            let mut ticks = 0;
            assert!(run.play(|_, _| ticks += 1).is_err(), "{mode} {script:?}");
            reached_the_rules += u32::from(ticks > 0);
        }
    }
    assert!(reached_the_rules > 50, "{reached_the_rules}");
}
