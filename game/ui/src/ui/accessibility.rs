//! What the options for sight and hearing do to every frame.

use super::Ui;

#[derive(Default)]
pub(super) struct State {}

impl Ui {
    pub(super) fn prepare_canvas(&mut self) {}

    pub(super) fn finish_canvas(&mut self, _seconds: f32) {}
}
