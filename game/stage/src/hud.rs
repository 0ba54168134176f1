//! What each mode shows over the picture.

mod altair;
mod cuscuta;

use tandem_sim::scene::{Hud, Scene};

use crate::{
    canvas::Canvas,
    controls::{Hotspot, KeyNames},
    devices::Devices,
    play::Pane,
};

/// What one of the players at this screen sees and steers with.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) pane: Pane,
    pub(crate) keys: KeyNames,
}

/// What the HUDs remember between frames, in order to animate.
#[derive(Default)]
pub(crate) struct HudState {
    cuscuta: cuscuta::State,
    altair: altair::State,
}

impl HudState {
    /// Returns the parts that can be clicked.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        sights: &[Sight],
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) -> Vec<Hotspot> {
        match &sights[0].scene.hud {
            Hud::Cuscuta(hud) => {
                self.cuscuta.draw(canvas, hud, sights, devices, names, seconds);
                Vec::new()
            }
            Hud::Altair(hud) => self.altair.draw(canvas, hud, sights, devices.pointer(), seconds),
        }
    }
}
