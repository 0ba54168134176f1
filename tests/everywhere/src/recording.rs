//! Bots' matches on every level of every mode, kept as their inputs.

use bincode::config::standard;
use serde::{Deserialize, Serialize};
use tandem_sim::{Bots, Game, Input, Mode, PARTNER_BOT, Party, Setup};

const MINUTE_TICKS: u32 = 3600;
/// Longer than most levels take. It bounds the time under emulation, also when the bots are stuck.
const LEVEL_TICKS: u32 = 15 * MINUTE_TICKS;
const SOLO_TICKS: u32 = MINUTE_TICKS;
const CHECKSUM_INTERVAL_TICKS: u32 = 60;

#[derive(Serialize, Deserialize)]
struct Recording {
    title: String,
    setup: Setup,
    inputs: Vec<[Input; 2]>,
    /// A returning player loads the partner's snapshot, whatever machine wrote it.
    halfway_snapshot: Vec<u8>,
}

/// Two good bots play each level, and each other bot plays a little alone, for the rules that good play avoids.
fn line_ups(mode: Mode) -> impl Iterator<Item = (u32, Party, &'static str, u32)> {
    let pairs = (1..=mode.levels()).map(|level| (level, Party::Pair, PARTNER_BOT, LEVEL_TICKS));
    let others = mode.bots().iter().filter(|&&bot| bot != PARTNER_BOT);
    pairs.chain(others.map(|&bot| (1, Party::Solo, bot, SOLO_TICKS)))
}

/// The recordings, and the lines that [`replay`] has to give for them.
pub(crate) fn record() -> (Vec<u8>, String) {
    let (mut recordings, mut lines) = (Vec::new(), String::new());
    for &mode in Mode::ALL {
        for (seed, (level, party, bot, max_ticks)) in (1..).zip(line_ups(mode)) {
            let title = format!("{mode} level {level}, seed {seed}, {bot}");
            let setup = Setup::new(mode, seed, level, party);
            let mut game = Game::new(&setup).expect("the mode has this level");
            let mut bots = Bots::named(&setup, [bot; 2]).expect("it is listed");
            let (mut inputs, mut seconds) = (Vec::new(), vec![game.clone()]);
            while game.outcome().is_none() && game.tick().0 < max_ticks {
                let held = bots.inputs(&game);
                inputs.push(held);
                if step_and_log(&mut game, held, &title, &mut lines) {
                    seconds.push(game.clone());
                }
            }
            let halfway_snapshot = seconds[seconds.len() / 2].to_bytes();
            recordings.push(Recording { title, setup, inputs, halfway_snapshot });
        }
    }
    (bincode::serde::encode_to_vec(recordings, standard()).expect("plain data"), lines)
}

/// Plays what [`record`] wrote: the first half of each match from its seed, and the second from its snapshot.
pub(crate) fn replay(bytes: &[u8]) -> String {
    let (recordings, _): (Vec<Recording>, _) =
        bincode::serde::decode_from_slice(bytes, standard()).expect("this build's own recordings");
    let mut lines = String::new();
    for Recording { title, setup, inputs, halfway_snapshot } in recordings {
        let mut game = Game::new(&setup).expect("it started where it was recorded");
        let halfway = Game::from_bytes(&halfway_snapshot).expect("a snapshot loads everywhere");
        for held in inputs {
            step_and_log(&mut game, held, &title, &mut lines);
            if game.tick() == halfway.tick() {
                game = halfway.clone();
            }
        }
    }
    lines
}

/// Returns whether this tick got a line.
fn step_and_log(game: &mut Game, held: [Input; 2], title: &str, lines: &mut String) -> bool {
    game.step(held);
    let is_due = game.tick().0.is_multiple_of(CHECKSUM_INTERVAL_TICKS) || game.outcome().is_some();
    if is_due {
        *lines += &format!("{title}: tick {}, {:016x}\n", game.tick().0, game.checksum());
    }
    is_due
}
