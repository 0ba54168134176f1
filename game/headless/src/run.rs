//! The `run` command.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use tandem_match::{DataFolder, LocalSession, Match, MatchSettings, Phase, Summary, Tick};
use tandem_native::GameArgs;
use tandem_sim::{Career, Mode, Prize, Ticks};

use crate::bots::{BotNames, played_by};
use crate::output::Output;
use crate::resume::Resume;
use crate::runner::{Runner, RunnerArgs};

#[derive(Args)]
pub(crate) struct Run {
    // Before `game`, whose parser takes its values away.
    #[command(flatten)]
    resume: Resume,
    #[command(flatten)]
    game: GameArgs,
    /// One bot to play alone, or two to play together
    #[arg(long, value_name = "A[,B]")]
    bots: BotNames,
    /// Stop at this tick, if the game is not decided sooner
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Roll back and replay on every tick, and stop if a tick comes out differently
    #[arg(long)]
    sync_test: bool,
    #[command(flatten)]
    pub(crate) runner: RunnerArgs,
}

/// A summary, and where the match began: at 0, unless it was resumed.
#[derive(Serialize)]
struct RunSummary<'a> {
    #[serde(flatten)]
    game: &'a Summary,
    first_tick: Ticks,
    /// What the game has added to what its profile may pick, each as `--pick` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    earned: Option<Vec<String>>,
}

impl Run {
    pub(crate) fn execute(self, data: &DataFolder, output: &Output) -> Result<()> {
        let (party, seats, tick_limit) = (self.bots.party(), self.bots.controllers(), self.ticks.map(Tick));
        let session = if self.sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
        let options = played_by(&self.bots.first, &self.game)?;
        ensure!(
            !options.is_tutorial || self.ticks.is_some(),
            "bots take a lesson only after a person has, so a tutorial would never end: give --ticks"
        );
        let saved = self.resume.load(&options, party, self.runner.profile.as_ref(), data, output)?;
        let first_tick = saved.as_ref().map_or(Ticks::ZERO, |run| run.game.tick());
        let game = match saved {
            Some(run) => Match::resume_locally(run, tick_limit, seats, session)?,
            None => Match::local(MatchSettings { setup: options.setup(party), tick_limit }, seats, session)?,
        };
        let before = self.career(data, options.mode);
        output.start_progress("ticks", self.ticks.map(u64::from));
        let game = &self.runner.run(game, data, output, |runner| play(runner, output))?;
        let mut text = match first_tick {
            Ticks::ZERO => game.to_string(),
            Ticks(tick) => format!("{game}, resumed at tick {tick}"),
        };
        let spelled = |prize: &Prize| format!("{}={}", prize.question.name, prize.answer.name);
        let earned = (self.career(data, options.mode).zip(before))
            .map(|(now, before)| Vec::from_iter(now.earned_since(&before, options.mode).iter().map(spelled)));
        if let Some(earned) = earned.as_ref().filter(|earned| !earned.is_empty()) {
            text += &format!("\nearned {}", earned.join(", "));
        }
        output.result(&RunSummary { game, first_tick, earned }, text)
    }

    /// That of the profile that the game counts for. The match itself tells of a database that cannot be read.
    fn career(&self, data: &DataFolder, mode: Mode) -> Option<Career> {
        let (whose, profiles) = (self.runner.profile.as_ref()?, data.profiles().ok()?);
        profiles.find(whose).ok()?.map_or(Some(Career::default()), |id| profiles.career(id, mode).ok())
    }
}

fn play(runner: &mut Runner, output: &Output) -> Result<Summary> {
    loop {
        runner.game.wait_for_recorder();
        // A local match has no deadlines, so its clock can stand still.
        runner.frame(Duration::ZERO, 1)?;
        while let Some(notice) = runner.game.take_notice() {
            output.warning(notice);
        }
        let status = runner.game.status();
        if let Phase::Failed(failure) = status.phase {
            return Err(failure.into());
        }
        if let Some(finished) = status.finished {
            return Ok(Summary::of(&finished.state));
        }
    }
}
