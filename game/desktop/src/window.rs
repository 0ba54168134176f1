//! Opens the window, at a size that its monitor has room for.

use bevy::{
    prelude::*,
    window::{CursorOptions, Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResizeConstraints},
};

use crate::display::CANVAS_SIZE;

/// Wayland's app id and X11's class, by which a desktop finds the window's entry and icon.
const APP_ID: &str = "tandem";
const USUAL_SCALE: f32 = 2.0;
/// The rest is for the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f32 = 0.875;

/// With no `scale`, the size suits the monitor. The monitors are not known before the app runs.
pub(crate) fn plugin(scale: Option<u32>, mode: WindowMode) -> impl Plugin {
    let open = move |mut commands: Commands, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>| {
        // Wayland has no primary monitor, and may put the window on any.
        let has_primary = monitors.iter().any(|(_, is_primary)| is_primary);
        let monitors = monitors.iter().filter(|&(_, is_primary)| is_primary == has_primary);
        let sizes = monitors.map(|(it, _)| it.physical_size().as_vec2() / it.scale_factor as f32);
        let size = scale.map_or_else(|| size_that_fits(sizes), |scale| CANVAS_SIZE * scale);
        let smallest = size.min(CANVAS_SIZE).as_vec2();
        let window = Window {
            title: "Tandem".into(),
            name: Some(APP_ID.into()),
            mode,
            resolution: size.into(),
            resize_constraints: WindowResizeConstraints {
                min_width: smallest.x,
                min_height: smallest.y,
                ..default()
            },
            ..default()
        };
        // The app draws a pointer in the canvas's own pixels.
        commands.spawn((window, PrimaryWindow, CursorOptions { visible: false, ..default() }));
    };
    move |app: &mut App| _ = app.add_systems(Startup, open)
}

/// In logical pixels, as the monitors' sizes are. One of no size is switched off, or has not said.
fn size_that_fits(monitors: impl Iterator<Item = Vec2>) -> UVec2 {
    let canvas = CANVAS_SIZE.as_vec2();
    let scales = monitors.map(|monitor| (monitor * SHARE_OF_MONITOR / canvas).min_element());
    (canvas * scales.filter(|&scale| scale > 0.0).fold(USUAL_SCALE, f32::min)).round().as_uvec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_desktop_entry_is_named_for_the_window() {
        let entry = format!("{}/../../packaging/linux/{APP_ID}.desktop", env!("CARGO_MANIFEST_DIR"));
        assert!(std::fs::read_to_string(entry).unwrap().contains(&format!("\nStartupWMClass={APP_ID}\n")));
    }

    #[test]
    fn the_window_is_twice_the_canvas_unless_a_monitor_is_too_small_for_that() {
        let (full_hd, laptop) = (vec2(1920.0, 1080.0), vec2(1366.0, 768.0));
        for (monitors, size) in [
            (vec![full_hd], uvec2(1280, 720)),
            (vec![full_hd / 2.0], uvec2(840, 473)),
            (vec![full_hd, laptop], uvec2(1195, 672)),
            (vec![Vec2::ZERO], uvec2(1280, 720)),
            (vec![], uvec2(1280, 720)),
        ] {
            assert_eq!(size_that_fits(monitors.into_iter()), size);
        }
    }
}
