//! Keeps frames coming at a steady rate, whether or not the desktop shows them.
//!
//! Presenting waits for the monitor, and that is what paces a window that can be seen. For a hidden one it waits
//! until the window is back (Wayland), or not at all (macOS).

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    app::AppLabel,
    prelude::*,
    render::RenderApp,
    time::{TimeReceiver, TimeSystems},
    window::Monitor,
};

/// Longer than a monitor takes to show a frame.
const LONGEST_WAIT: Duration = Duration::from_millis(25);
/// The program should not end in the middle of a call to the driver.
const LAST_WAIT: Duration = Duration::from_secs(1);
const SLOWEST_MILLIHERTZ: u32 = 60_000;
/// Under 1, so that it is the monitor that sets the pace whenever it does.
const SHORTEST_SHARE_OF_REFRESH: f64 = 0.9;

pub(crate) struct Pacing;

#[derive(AppLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HandOver;

impl Plugin for Pacing {
    fn build(&self, app: &mut App) {
        // The renderer's clock is behind after a wait, for it or here.
        app.world_mut().remove_resource::<TimeReceiver>();
        app.add_systems(First, wait_out_short_frame.before(TimeSystems));
    }

    /// By now the renderer is complete. Other systems want their windows drawn by the main thread, and never block it.
    fn cleanup(&self, app: &mut App) {
        if cfg!(target_os = "linux")
            && let Some(renderer) = app.remove_sub_app(RenderApp)
        {
            app.insert_sub_app(HandOver, on_its_own_thread(renderer));
        }
    }
}

fn wait_out_short_frame(monitors: Query<&Monitor>, time: Res<Time<Real>>) {
    let rates = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz);
    let refresh_seconds = 1000.0 / f64::from(rates.fold(SLOWEST_MILLIHERTZ, u32::max));
    let shortest = Duration::from_secs_f64(refresh_seconds * SHORTEST_SHARE_OF_REFRESH);
    thread::sleep(shortest.saturating_sub(time.last_update().as_ref().map_or(shortest, Instant::elapsed)));
}

/// Each frame waits until it has been presented, but not for long. Frames go undrawn until the renderer is back.
fn on_its_own_thread(renderer: SubApp) -> SubApp {
    let ((to_thread, frames), (to_main, presented)) = (mpsc::channel::<SubApp>(), mpsc::channel());
    thread::spawn(move || {
        for mut renderer in frames {
            renderer.update();
            to_main.send(renderer).ok();
        }
    });
    let (mut idle, mut hand_over) = (Some(renderer), SubApp::new());
    hand_over.set_extract(move |world, _| {
        if let Some(mut renderer) = idle.take().or_else(|| presented.try_recv().ok()) {
            renderer.extract(world);
            to_thread.send(renderer).ok();
        }
        let is_last = !world.resource::<Messages<AppExit>>().is_empty();
        match presented.recv_timeout(if is_last { LAST_WAIT } else { LONGEST_WAIT }) {
            Ok(renderer) => idle = Some(renderer),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => drop(world.write_message(AppExit::error())),
        }
    });
    hand_over
}
