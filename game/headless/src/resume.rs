//! The `--resume` argument.

use anyhow::{Context, Result};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use tandem_match::{DataFolder, GameOptions, LoadedRun, ProfileChoice};
use tandem_sim::{Party, Setup};

use crate::output::Output;

pub(crate) struct Resume {
    resume: bool,
    /// Only the parser can tell `--level 1` from no level.
    names_a_map: bool,
}

impl Args for Resume {
    fn augment_args(command: Command) -> Command {
        let help = "Go on with the profile's latest save of the mode, or of the --seed, --level or --map that is given";
        command
            .arg(Arg::new("resume").long("resume").action(ArgAction::SetTrue).requires("profile").help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Resume {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_given = |id| matches.value_source(id) == Some(ValueSource::CommandLine);
        Ok(Self { resume: matches.get_flag("resume"), names_a_map: is_given("level") || is_given("map") })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

impl Resume {
    /// The run to go on with, if that was asked for.
    pub(crate) fn load(
        &self,
        game: &GameOptions,
        party: Party,
        profile: Option<&ProfileChoice>,
        data: &DataFolder,
        output: &Output,
    ) -> Result<Option<LoadedRun>> {
        let Some(whose) = profile.filter(|_| self.resume) else { return Ok(None) };
        let (asked, profiles) = (game.setup(party), data.profiles()?);
        let profile =
            profiles.find(whose)?.context("There is no such profile, so there is nothing to resume.")?;
        let is_asked_for = |saved: Setup| {
            saved.mode == asked.mode
                && game.seed.is_none_or(|seed| seed == saved.seed)
                && (!self.names_a_map
                    || saved.run_key() == Setup { seed: saved.seed, ..asked.clone() }.run_key())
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
        let which = if self.names_a_map || game.seed.is_some() { " on that seed and map" } else { "" };
        anyhow::bail!("That profile has no saved run of {}{which}.", asked.mode)
    }
}
