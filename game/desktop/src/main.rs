//! The Tandem game: a window, its devices and bevy_ggrs, round the stage and the match.
//!
//! Nothing here decides anything. `tandem-ui` says what is drawn and what the player asked for, and
//! `tandem-headless` says which GGRS session runs.

mod archive;
mod clipboard;
mod command_line;
mod devices;
mod display;
mod engine;
mod exit;
mod frame;
mod pacing;
mod pads;
mod requests;
mod rollback;
mod settings;
mod settings_file;
mod situation;
mod speakers;
mod stopwatch;
mod watching;
mod window;

use std::process::ExitCode;

use anyhow::{Context, ensure};
use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use tandem_headless::{Match, Shutdown};

use crate::{
    archive::Archive,
    command_line::CommandLine,
    engine::STDERR,
    exit::Departures,
    frame::{Frame, Staged},
    stopwatch::Stopwatch,
};

/// The match, while there is one.
#[derive(Resource, Deref, DerefMut)]
struct Current(Match);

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
    let (mut stage, stored_settings) = settings::load(&command_line.data);
    let mut archive = Archive::new(command_line.data.clone());
    archive.show(&mut stage);
    let first_match = command_line.open(&mut stage, &archive)?;
    let (is_scripted, departures) = (command_line.is_scripted(), Departures::default());
    let shutdown = Shutdown::listen()?;

    let mut app = engine::app()?;
    app.add_plugins((
        window::plugin(command_line.scale, settings::window_mode(stage.settings())),
        pacing::Pacing,
    ))
    .insert_resource(Staged(stage))
    .insert_resource(stored_settings)
    .insert_resource(archive)
    .insert_resource(departures.clone())
    .insert_resource(requests::Identity(command_line.peer.clone()))
    .add_plugins((frame::plugin, devices::plugin, pads::plugin, rollback::plugin, requests::plugin))
    .add_plugins((
        archive::plugin,
        settings::plugin,
        display::plugin::<Staged>,
        exit::plugin(is_scripted, shutdown.clone()),
        stopwatch,
    ));
    // A script wants only the result.
    if !is_scripted {
        app.add_plugins(speakers::plugin);
    }
    if let Some(first_match) = first_match {
        app.insert_resource(Current(first_match));
    }
    let exit = app.run();
    let settled = departures.settle();
    shutdown.finish()?;
    exit.is_success().then_some(()).context("The window could not be kept open.")?;
    settled
}
