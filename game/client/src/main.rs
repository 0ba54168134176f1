//! The Tandem game: a window, its devices and bevy_ggrs, round the stage and the match.
//!
//! Nothing here decides anything. `tandem-stage` says what is drawn and what the player asked for, and
//! `tandem-headless` says which GGRS session runs.

mod command_line;
mod devices;
mod display;
mod exit;
mod requests;
mod rollback;
mod situation;
mod speakers;

use std::process::ExitCode;

use anyhow::{Context, ensure};
use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{CursorOptions, WindowResizeConstraints},
    winit::WinitSettings,
};
use clap::Parser;
use tandem_headless::Match;
use tandem_stage::Stage;

use crate::{command_line::CommandLine, display::CANVAS_SIZE};

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Devices,
    Ticks,
    Stage,
    Draw,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Staged(Stage);

/// The match, while there is one.
#[derive(Resource, Deref, DerefMut)]
struct Current(Match);

fn main() -> ExitCode {
    match run(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command_line: CommandLine) -> anyhow::Result<()> {
    // Without this, winit's first act is a panic.
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| std::env::var_os(name).is_some());
    ensure!(
        has_display || !cfg!(target_os = "linux"),
        "There is no display to open a window on. To play without one, use tandem-headless."
    );
    let first_match = command_line.open_match()?;
    let is_scripted = command_line.is_scripted();
    let (exit_plugin, verdict) = exit::plugin(is_scripted);

    let mut app = App::new();
    app.add_plugins(engine(command_line.scale))
        // A window that is not in front still has a partner who waits for its inputs.
        .insert_resource(WinitSettings::continuous())
        .init_resource::<Staged>()
        .insert_resource(requests::Identity { peer: command_line.peer(), data: command_line.data })
        .configure_sets(Update, (Frame::Devices, Frame::Ticks, Frame::Stage, Frame::Draw).chain())
        .add_plugins((devices::plugin, rollback::plugin, requests::plugin, display::plugin, exit_plugin));
    // A script wants only the result, and ALSA complains on stderr if it finds no device.
    if !is_scripted {
        app.add_plugins(speakers::plugin);
    }
    if let Some(first_match) = first_match {
        app.insert_resource(Current(first_match));
    }
    app.run().is_success().then_some(()).context("The window could not be kept open.")?;
    verdict.settle()
}

fn engine(scale: u32) -> impl PluginGroup {
    let smallest = CANVAS_SIZE.as_vec2();
    let window = Window {
        title: "Tandem".into(),
        name: Some("tandem".into()),
        resolution: (CANVAS_SIZE * scale).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest.x,
            min_height: smallest.y,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The stage draws a pointer in the canvas's own pixels.
            primary_cursor_options: Some(CursorOptions { visible: false, ..default() }),
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: Level::ERROR, filter: "webrtc=off,matchbox_socket=off".into(), ..default() })
        // It would show every frame one frame late, to overlap work of which there is next to none.
        .disable::<PipelinedRenderingPlugin>()
}
