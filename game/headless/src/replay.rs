//! The `replay` command.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use serde::Serialize;
use tandem_match::{Disk, Replay};
use tandem_native::Summary;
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
    Ok(output.result(&ReplaySummary {
        mode: info.mode,
        seed: info.seed,
        level: info.level,
        names: &info.names[..seats.len()],
        started: info.started,
        outcome: Summary::name_of(info.outcome),
        first_tick: replay.first_tick(),
        ticks: info.ticks,
        whole: info.is_whole,
    })?)
}

fn verify(file: &Path, output: &Output) -> Result<()> {
    let mut replay = Replay::open(&Disk, file)?;
    let progress = output.progress("ticks", Some(replay.info().ticks.0.into()));
    let verified = replay.verify(|tick| progress.set_position(tick.0.into()))?;
    replay.flaw().into_iter().for_each(|flaw| output.warning(flaw));
    let (epochs, desyncs) = (verified.epochs, verified.desyncs);
    Ok(output.result(&VerifySummary {
        game: Summary::of(&verified.game),
        first_tick: replay.first_tick(),
        epochs,
        desyncs,
    })?)
}

#[derive(Serialize)]
struct ReplaySummary<'a> {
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

impl Display for ReplaySummary<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mode, seed, level, outcome, ticks, .. } = self;
        let names = self.names.join(" and ");
        write!(formatter, "{mode}, level {level}, seed {seed}, played by {names}: ")?;
        write!(formatter, "{outcome} after {} ticks ({})", ticks.0, ticks.clock())
    }
}

#[derive(Serialize)]
struct VerifySummary {
    #[serde(flatten)]
    game: Summary,
    first_tick: Ticks,
    epochs: u32,
    desyncs: u32,
}

impl Display for VerifySummary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, epochs, desyncs, .. } = self;
        write!(formatter, "{game}\nverified; epochs {epochs}, desyncs {desyncs}")
    }
}
