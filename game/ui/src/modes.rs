//! Each mode has a folder here, under its name, with a `State` that is a [`ModeHud`], and `music::stems`.

mod altair;
mod cuscuta;
mod outbreak;
mod racers;

use tandem_render::{Canvas, Viewport};
use tandem_sim::scene::{Hud, Scene};
use tandem_sound::Stem;

use crate::controls::{Controls, Hotspot};
use crate::hud::{Frame, ModeHud, Viewer};

/// How much of the music is left behind a screen that has stopped the game.
const STOPPED_GAIN: f32 = 0.4;

/// Takes each mode's variant of [`Hud`], and its folder.
macro_rules! modes {
    ($($mode:ident in $folder:ident),+) => {
        /// What the HUDs remember between frames.
        #[derive(Default)]
        pub(crate) struct Huds { $($folder: $folder::State),+ }

        impl Huds {
            /// Takes one of each for each player at this screen, and returns the parts that can be clicked.
            pub(crate) fn draw(
                &mut self, canvas: &mut Canvas, scenes: &[Scene], viewports: &[Viewport], controls: &[Controls],
                frame: Frame,
            ) -> Vec<Hotspot> {
                match scenes[0].hud { $(Hud::$mode(_) => {
                    let viewers = Viewer::all(scenes, viewports, controls, |scene| {
                        if let Hud::$mode(hud) = &scene.hud { Some(&**hud) } else { None }
                    });
                    self.$folder.draw(canvas, &viewers, frame)
                })+ }
            }
        }

        fn all_stems(scene: &Scene) -> Vec<Stem> {
            match &scene.hud { $(Hud::$mode(hud) => $folder::music::stems(hud, scene)),+ }
        }
    };
}

tandem_sim::with_modes!(modes);

/// The music and the ambience that can be heard.
pub(crate) fn stems_of(scene: &Scene, is_running: bool) -> Vec<Stem> {
    let mut stems = all_stems(scene);
    stems.retain(|stem| stem.gain > 0.0);
    stems.iter_mut().filter(|_| !is_running).for_each(|stem| stem.gain *= STOPPED_GAIN);
    stems
}
