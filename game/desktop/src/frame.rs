//! The parts of a frame, and the stage that they all work on.

use bevy::prelude::*;
use tandem_ui::{Canvas, Stage};

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    Devices,
    Ticks,
    Stage,
    Draw,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Staged(pub(crate) Stage);

impl AsRef<Canvas> for Staged {
    fn as_ref(&self) -> &Canvas {
        self.canvas()
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Devices, Frame::Ticks, Frame::Stage, Frame::Draw).chain());
}
