//! As much of Bevy as the game needs, and its window.

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{CursorOptions, WindowMode, WindowResizeConstraints},
};

use crate::display::CANVAS_SIZE;

pub(crate) fn plugins(scale: u32, mode: WindowMode) -> impl PluginGroup {
    let smallest = CANVAS_SIZE.as_vec2();
    let window = Window {
        title: "Tandem".into(),
        name: Some("tandem".into()),
        mode,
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
        .add(OneThread)
}

/// Runs a frame's systems on the main thread. They are so short that waking others costs more than running them.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every other plugin has added its schedules.
    fn finish(&self, app: &mut App) {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
