//! The server as a program of its own: flags, logs and signals.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::prelude::*;

use crate::server::{listen, serve};
use crate::shared::Config;
use crate::{DEFAULT_LISTEN, Log, Site};

const HEALTH_TIMEOUT: Duration = Duration::from_secs(2);

/// The flags of whatever a program adds to the server. `()` adds nothing.
pub trait Addition: Args {
    /// What the program can do in place of serving.
    type Command: Subcommand;

    /// Does that.
    fn run(self, command: Self::Command) -> Result<()>;

    /// Gets ready to serve. Any task that it spawns ends with the server.
    fn start(self) -> impl Future<Output = Result<Site>>;
}

impl Addition for () {
    type Command = ();

    fn run(self, (): ()) -> Result<()> {
        Ok(())
    }

    async fn start(self) -> Result<Site> {
        Ok(Site::default())
    }
}

#[derive(Parser)]
#[command(version)]
struct Cli<A: Addition> {
    #[command(subcommand)]
    command: Option<Command<A::Command>>,
    /// The address and port to serve on
    #[arg(long, env = "TANDEM_LISTEN", value_name = "ADDR", default_value_t = DEFAULT_LISTEN)]
    listen: SocketAddr,
    /// A second address, which only a reverse proxy can reach, so that X-Forwarded-For is believed there.
    /// With --domain, --listen then serves only this machine
    #[arg(long, env = "TANDEM_PROXY_LISTEN", value_name = "ADDR")]
    proxy_listen: Option<SocketAddr>,
    /// Do not serve, but ask the server on that address whether it is well
    #[arg(long, env = "TANDEM_CHECK_HEALTH")]
    check_health: bool,
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    addition: A,
}

#[derive(Subcommand)]
enum Command<Added: Subcommand> {
    #[command(flatten)]
    Added(Added),
    /// Print the script with which a shell completes these flags
    Completions { shell: Shell },
}

/// The whole of a program called `name`, on this process's arguments and environment.
pub fn run<A: Addition>(name: &'static str, about: &'static str) -> ExitCode {
    let mut command = Cli::<A>::command().name(name).about(about).long_about(None);
    let cli = Cli::<A>::from_arg_matches(&command.clone().get_matches()).unwrap_or_else(|error| error.exit());
    let outcome = if let Some(Command::Completions { shell }) = cli.command {
        clap_complete::generate(shell, &mut command, name, &mut io::stdout());
        Ok(())
    } else if let Some(Command::Added(added)) = cli.command {
        cli.addition.run(added)
    } else if cli.check_health {
        check_health(cli.listen).with_context(|| format!("no healthy server on {}", cli.listen))
    } else {
        let log = Log::to(io::stdout());
        let outcome = serve_until_stopped(cli, log.clone());
        log.finish();
        outcome
    };
    if let Err(error) = &outcome {
        let errors = Log::to(io::stderr());
        errors.line(format_args!("{error:#}"));
        errors.finish();
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

#[tokio::main]
async fn serve_until_stopped<A: Addition>(mut cli: Cli<A>, log: Log) -> Result<()> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "info".into());
    let json_lines = json_subscriber::layer().flatten_event(true).with_target(false).with_writer(log);
    tracing_subscriber::registry().with(filter).with(json_lines).init();
    // A process usually starts with 1,024, and each client takes one.
    let max_open_files = rlimit::increase_nofile_limit(u64::MAX)?;
    let stop = stop_signal()?;
    // Compose publishes the plain port whatever the profile, and it would lead round https.
    if cli.config.ice.domain.is_some() && cli.proxy_listen.is_some() {
        cli.listen.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let listen_on = |address| listen(address).with_context(|| format!("cannot listen on {address}"));
    let (listener, for_proxies) = (listen_on(cli.listen)?, cli.proxy_listen.map(listen_on).transpose()?);
    let site = cli.addition.start().await?;
    tracing::info!(address = %listener.local_addr()?, max_open_files, "listening");
    serve(listener, for_proxies, cli.config, site, stop).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future + use<>> {
    Ok(tokio::signal::ctrl_c())
}

/// The image's health check, so that the image needs no other program.
fn check_health(mut address: SocketAddr) -> Result<()> {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let request = ureq::get(format!("http://{address}/health"));
    request.config().proxy(None).timeout_global(Some(HEALTH_TIMEOUT)).build().call()?;
    Ok(())
}
