//! The `replay` command.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use serde::Serialize;
use tandem_match::{Disk, Replay, ReplayInfo, Summary};
use tandem_sim::{Mode, Ticks};

use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum ReplayCommand {
    /// Say what a replay holds
    Info { file: PathBuf },
    /// Play a replay's inputs again, and check that they give the recorded game
    Verify { file: PathBuf },
}

impl ReplayCommand {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        match self {
            Self::Info { file } => info(&file, output),
            Self::Verify { file } => verify(&file, output),
        }
    }
}

fn info(file: &Path, output: &Output) -> Result<()> {
    let mut replay = Replay::open(&Disk, file)?;
    let info = replay.info().clone();
    let seats = info.party.seats();
    seats.iter().try_for_each(|&seat| replay.scene(seat, info.ticks).map(drop))?;
    replay.flaw().into_iter().for_each(|flaw| output.warning(flaw));
    let ReplayInfo { mode, seed, level, started, ticks, is_whole: whole, .. } = info;
    let (names, outcome) = (&info.names[..seats.len()], Summary::name_of(info.outcome));
    let (first_tick, players, clock) = (replay.first_tick(), names.join(" and "), ticks.clock());
    let text = format!(
        "{mode}, level {level}, seed {seed}, played by {players}: {outcome} after {} ticks ({clock})",
        ticks.0
    );
    output.result(&Info { mode, seed, level, names, started, outcome, first_tick, ticks, whole }, text)
}

fn verify(file: &Path, output: &Output) -> Result<()> {
    let mut replay = Replay::open(&Disk, file)?;
    let progress = output.start_progress("ticks", Some(replay.info().ticks.0.into()));
    let verified = replay.verify(|tick| progress.set_position(tick.0.into()))?;
    replay.flaw().into_iter().for_each(|flaw| output.warning(flaw));
    let (game, epochs, desyncs) = (Summary::of(&verified.game), verified.epochs, verified.desyncs);
    let text = format!("{game}\nverified; epochs {epochs}, desyncs {desyncs}");
    output.result(&Verification { game, first_tick: replay.first_tick(), epochs, desyncs }, text)
}

#[derive(Serialize)]
struct Info<'a> {
    mode: Mode,
    seed: u64,
    level: u32,
    names: &'a [String],
    started: u64,
    outcome: &'static str,
    first_tick: Ticks,
    ticks: Ticks,
    whole: bool,
}

#[derive(Serialize)]
struct Verification {
    #[serde(flatten)]
    game: Summary,
    first_tick: Ticks,
    epochs: u32,
    desyncs: u32,
}
