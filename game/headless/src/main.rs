//! The `tandem-headless` program: what it can be asked, and how it exits.

mod balance;
mod bench;
mod bots;
mod maps;
mod network;
mod online;
mod output;
mod replay;
mod resume;
mod run;
mod runner;
mod totals;
mod watch;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use tandem_match::{Disk, Failure, MatchError, read_assets};
use tandem_native::DataArgs;
use tandem_signaling::Log;
use tandem_sim::{SetupError, UnknownBot, assets, tuning_hash};
use tracing_subscriber::EnvFilter;

use crate::output::Output;

/// Plays Tandem without a window, with bots in the seats.
#[derive(Parser)]
#[command(name = "tandem-headless", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as one JSON object, on the last line
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    data: DataArgs,
    /// Read tuning and maps from this folder, for play on this machine with no profile
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one match on this machine, as fast as possible
    Run(run::Run),
    /// Make a room, print its invitation, and play in real time with whoever joins
    Host(online::Host),
    /// Enter a room and play in real time
    Join(online::Join),
    /// Watch a host's matches as they are played
    Watch(watch::Watch),
    /// List the games on this network
    Nearby,
    /// Say which ways to a friend work, and what to change
    TestConnection(network::TestConnection),
    /// Play a range of seeds, and sum up how they went
    Balance(balance::Balance),
    /// Time a rollback of 8 ticks among many enemies
    Bench(bench::Bench),
    /// Draw the plots and hallways of a Cuscuta floor
    Floor(maps::Floor),
    /// Draw the first room of a Cuscuta floor, as it grows for some carnage bars
    Room(maps::DungeonRoom),
    /// Look into a replay
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
    /// Print the script with which a shell completes these commands
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "off".into());
    let log = Log::to(io::stderr());
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(log.clone()).init();
    let output = Output::new(cli.json, log.clone());
    let code = match execute(cli, &output) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, `head` for one, has all that they wanted.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            log.line(&error);
            ExitCode::from(if is_wrong_usage(&error) { 2 } else { 1 })
        }
    };
    log.finish();
    code
}

fn execute(Cli { command, data, assets, .. }: Cli, output: &Output) -> Result<()> {
    if let Some(folder) = assets {
        ensure!(
            !matches!(command, Command::Host(_) | Command::Join(_) | Command::Watch(_)),
            "--assets is for local play."
        );
        let counts = matches!(&command, Command::Run(run) if run.runner.profile.is_some());
        ensure!(!counts, "A game with --assets is not kept in a profile. Leave out --profile.");
        read_assets(&Disk, &folder)
            .and_then(|texts| assets::replace(texts, || _ = tuning_hash()))
            .map_err(Error::msg)?;
    }
    let services = &data.services();
    match command {
        Command::Run(run) => run.execute(&services.data, output),
        Command::Host(host) => host.execute(services, output),
        Command::Join(join) => join.execute(services, output),
        Command::Watch(watch) => watch.execute(services, output),
        Command::Nearby => network::list_nearby(output),
        Command::TestConnection(test) => test.execute(services, output),
        Command::Balance(balance) => balance.execute(output),
        Command::Bench(bench) => bench.execute(output),
        Command::Floor(floor) => floor.execute(output),
        Command::Room(room) => room.execute(output),
        Command::Replay(replay) => replay.execute(output),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "tandem-headless", &mut io::stdout());
            Ok(())
        }
    }
}

/// Which bots and levels there are depends on the mode, so the parser cannot refuse them itself.
fn is_wrong_usage(error: &anyhow::Error) -> bool {
    match error.downcast_ref() {
        Some(MatchError::Bot(_) | MatchError::PastLimit { .. }) => true,
        Some(MatchError::Netcode(failure)) => matches!(failure, Failure::BadSetup { .. }),
        _ => error.is::<UnknownBot>() || error.is::<SetupError>(),
    }
}
