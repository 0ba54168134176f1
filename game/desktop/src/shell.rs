//! The app as a resource, the parts of a frame, and doing what the app asks of its shell.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use tandem_app::ShellRequest;
use tandem_ui::Canvas;

use crate::clipboard::Clipboard;

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    Devices,
    Ticks,
    Draw,
}

/// The whole game. Bevy has an `App` too.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Tandem(pub(crate) tandem_app::App);

impl AsRef<Canvas> for Tandem {
    fn as_ref(&self) -> &Canvas {
        self.ui().canvas()
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Devices, Frame::Ticks, Frame::Draw).chain())
        .init_non_send::<Clipboard>()
        .add_systems(Update, draw.in_set(Frame::Draw));
}

pub(crate) fn window_mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn draw(
    mut tandem: ResMut<Tandem>,
    time: Res<Time<Real>>,
    mut clipboard: NonSendMut<Clipboard>,
    mut windows: Query<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in tandem.draw(time.elapsed()) {
        match request {
            ShellRequest::Copy(text) => tandem.copied(clipboard.copy(&text)),
            ShellRequest::Paste => tandem.pasted(clipboard.paste()),
            ShellRequest::FullScreen(is_on) => {
                windows.iter_mut().for_each(|mut it| it.mode = window_mode(is_on))
            }
            ShellRequest::Quit => drop(exit.write(AppExit::Success)),
            // Only a browser's screens offer these. Here the replays and maps are files already.
            ShellRequest::Download { .. } | ShellRequest::PickFile => {}
        }
    }
}
