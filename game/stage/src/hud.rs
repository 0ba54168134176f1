//! What each mode shows over the picture.

mod cuscuta;

use tandem_sim::scene::{Hud, Scene};

use crate::{canvas::Canvas, controls::Bindings, devices::Devices, play::Pane};

/// What one of the players at this screen sees and steers with.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) pane: Pane,
    pub(crate) bindings: &'a Bindings,
}

/// What the HUDs remember between frames, in order to animate.
#[derive(Default)]
pub(crate) struct HudState {
    cuscuta: cuscuta::State,
}

impl HudState {
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        sights: &[Sight],
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) {
        match &sights[0].scene.hud {
            Hud::Cuscuta(hud) => self.cuscuta.draw(canvas, hud, sights, devices, names, seconds),
        }
    }
}
