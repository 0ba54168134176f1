//! The `--resume` argument.

use anyhow::{Context, Result};
use clap::Args;
use tandem_headless::{DataFolder, MatchArgs};
use tandem_sim::{Party, Setup};
use tandem_store::LoadedRun;

use crate::keeping::Keeping;
use crate::output::Output;

#[derive(Args)]
pub(crate) struct Resume {
    /// Go on with the profile's latest save of the mode, or of the --seed, --level or --map that is given
    #[arg(long, requires = "profile")]
    resume: bool,
}

impl Resume {
    /// The run to go on with, if that was asked for.
    pub(crate) fn load(
        &self,
        game: &MatchArgs,
        party: Party,
        keeping: &Keeping,
        data: &DataFolder,
        output: &Output,
    ) -> Result<Option<LoadedRun>> {
        let Some(whose) = keeping.profile.as_ref().filter(|_| self.resume) else { return Ok(None) };
        let (asked, profiles) = (game.setup(party)?, data.profiles()?);
        let profile =
            profiles.find(whose)?.context("There is no such profile, so there is nothing to resume.")?;
        let names_a_map = game.level != 1 || game.map.is_some();
        let is_asked_for = |saved: Setup| {
            saved.mode == asked.mode
                && game.seed.is_none_or(|seed| seed == saved.seed)
                && (!names_a_map || saved.run_key() == Setup { seed: saved.seed, ..asked.clone() }.run_key())
        };
        for run in profiles.saved_runs(profile)? {
            match run.checkpoint {
                Ok(checkpoint) if is_asked_for(checkpoint.setup(party)) => {
                    return Ok(Some(profiles.load_run(run.id, party)?));
                }
                Ok(_) => {}
                // It may be the one that was meant.
                Err(error) => output.warning(error),
            }
        }
        let which = if names_a_map || game.seed.is_some() { " on that seed and map" } else { "" };
        anyhow::bail!("That profile has no saved run of {}{which}.", asked.mode)
    }
}
