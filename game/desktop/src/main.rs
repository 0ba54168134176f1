//! Tandem's desktop shell: a window, its devices and bevy_ggrs, round `tandem-app`.
//!
//! Nothing here decides anything. The app says what is drawn and heard, and which GGRS session runs.

mod clipboard;
mod command_line;
mod devices;
mod display;
mod engine;
mod exit;
mod pacing;
mod pads;
mod rollback;
mod shell;
mod speakers;
mod stopwatch;
mod window;

use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{CommandFactory, Parser};
use tandem_native::Shutdown;

use crate::{command_line::CommandLine, engine::STDERR, shell::Tandem, stopwatch::Stopwatch};

fn main() -> ExitCode {
    let code = match run(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            STDERR.line(error);
            ExitCode::FAILURE
        }
    };
    STDERR.finish();
    code
}

fn run(command_line: CommandLine) -> anyhow::Result<()> {
    if let Some(shell) = command_line.shell() {
        clap_complete::generate(shell, &mut CommandLine::command(), "tandem", &mut std::io::stdout());
        return Ok(());
    }
    let stopwatch = Stopwatch::start();
    // Without this, winit's first act is a panic.
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| std::env::var_os(name).is_some());
    ensure!(
        has_display || !cfg!(target_os = "linux"),
        "There is no display to open a window on. To play without one, use tandem-headless."
    );
    // These come first, so that nothing ends the program with a port left open on the router.
    let (is_scripted, shutdown, mut app) = (command_line.is_scripted(), Shutdown::listen()?, engine::app()?);
    let tandem = command_line.open()?;
    let window = window::plugin(command_line.scale, shell::window_mode(tandem.ui().settings().full_screen));

    app.insert_resource(Tandem(tandem))
        .add_plugins((window, pacing::Pacing, shell::plugin, devices::plugin, pads::plugin))
        .add_plugins((rollback::plugin, display::plugin::<Tandem>, stopwatch));
    // A script wants only the result.
    if !is_scripted {
        app.add_plugins(speakers::plugin);
    }
    let closings = exit::prepare(&mut app, is_scripted, shutdown.clone());
    let exit = app.run();
    let settled = exit::settle(&closings);
    shutdown.finish()?;
    exit.is_success().then_some(()).context("The window could not be kept open.")?;
    settled
}
