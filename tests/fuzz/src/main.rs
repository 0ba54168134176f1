//! Feeds libFuzzer's bytes to the decoder that `TANDEM_FUZZ` names. Whatever they are, nothing may panic.

#![no_main]

use std::env;
use std::sync::{Arc, LazyLock};

use tandem_netcode::Invitation;
use tandem_sim::altair::Map;
use tandem_sim::{Bots, Game, Input, Mode, Party, PlayerId, Setup};
use tandem_store::{Destination, MatchIdentity, Memory, Recorder, Run, read_damaged_replay};

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("TANDEM_FUZZ").as_deref() {
    Ok("partner") => tandem_netcode::testing::play_against_hostile_partner,
    Ok("replay") => damaged_replay,
    Ok("snapshot") => damaged_snapshot,
    Ok("text") => typed_text,
    Ok("upload") => damaged_upload,
    _ => panic!("TANDEM_FUZZ has to be partner, replay, snapshot, text or upload"),
});

/// Every level of every mode, at a few ticks of a game of two bots.
static SNAPSHOTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let levels = Mode::ALL.iter().flat_map(|&mode| (1..=mode.levels()).map(move |level| (mode, level)));
    let snapshots = levels.flat_map(|(mode, level)| {
        let mut game = Game::new(&Setup::new(mode, 1, level, Party::Pair)).expect("a level of the mode");
        [1500, 2500].map(|ticks| {
            play(&mut game, ticks, |_, _| {});
            game.to_bytes()
        })
    });
    snapshots.collect()
});

/// A second from the middle of a game of each mode, in a file of that mode's name.
static REPLAYS: LazyLock<Arc<Memory>> = LazyLock::new(|| {
    let memory = Arc::new(Memory::default());
    for &mode in Mode::ALL {
        let recorder = Recorder::new(memory.clone(), Destination::File(mode.name().into()));
        let mut game = Game::new(&Setup::new(mode, 1, 1, Party::Pair)).expect("every mode has a first level");
        play(&mut game, 3000, |_, _| {});
        let identity =
            MatchIdentity { match_id: "0".into(), names: Default::default(), viewer: PlayerId::One };
        recorder.begin_epoch(identity, &game, false);
        play(&mut game, 66, |inputs, game| recorder.tick(inputs, game));
        recorder.break_off();
    }
    memory
});

/// A short game of each mode, as it would be sent.
static UPLOADS: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| Mode::ALL.iter().map(|&mode| Run::specimen(mode)).collect());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

fn play(game: &mut Game, ticks: u32, on_tick: impl Fn([Input; 2], &Game)) {
    let mut bots = Bots::skilled(game.setup());
    for _ in 0..ticks {
        let inputs = bots.inputs(game);
        game.step(inputs);
        on_tick(inputs, game);
    }
}

/// Random bytes are never a game, so these choose a real snapshot, and then places in it and what to put there.
fn damaged_snapshot(bytes: &[u8]) {
    let Some((&choice, patches)) = bytes.split_first() else { return };
    let mut snapshot = SNAPSHOTS[usize::from(choice) % SNAPSHOTS.len()].clone();
    for &[low, middle, high, value] in patches.as_chunks().0 {
        let place = u32::from_le_bytes([low, middle, high, 0]) as usize % snapshot.len();
        snapshot[place] = value;
    }
    if let Ok(mut game) = Game::from_bytes(&snapshot) {
        for ticks in [0, 20] {
            play(&mut game, ticks, |_, _| {});
            game.setup().party.seats().iter().for_each(|&seat| drop(game.scene(seat)));
        }
    }
}

fn damaged_replay(bytes: &[u8]) {
    let Some((&choice, script)) = bytes.split_first() else { return };
    let mode = Mode::ALL[usize::from(choice) % Mode::ALL.len()];
    read_damaged_replay(&**REPLAYS, mode.name().as_ref(), script).ok();
}

fn damaged_upload(bytes: &[u8]) {
    tandem_server::examine_for_fuzzer(bytes);
    let Some((&choice, script)) = bytes.split_first() else { return };
    tandem_server::examine_for_fuzzer(&Run::damaged(&UPLOADS[usize::from(choice) % UPLOADS.len()], script));
}

fn typed_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    drop(Map::parse("map.toml", &text));
    if let Ok(invitation) = Invitation::parse(&text, None) {
        assert_eq!(Invitation::parse(&invitation.to_string(), None), Ok(invitation));
    }
}
