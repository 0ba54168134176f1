//! Cuscuta's HUD: where its parts go.

mod bars;
mod belt;
mod headlines;
mod map;
mod offer;
mod overview;
mod pointers;
#[cfg(test)]
mod tests;
mod veil;
mod wounds;

use tandem_sim::{
    Ticks,
    cuscuta::hud::{Hud, Tension},
    scene,
};

use super::{
    Sight,
    corner::{Corner, draw_controls},
};
use crate::canvas::{Canvas, Rect};

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// The table of controls stays for this long, or until the first door opens or there is danger.
const CONTROLS_SHOW_FOR: Ticks = Ticks(20 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    bars: bars::Bars,
    headlines: headlines::Headlines,
    has_set_out: bool,
    wounds: [wounds::Wounds; 2],
    over_bars: veil::Veil<70>,
    over_map: veil::Veil,
    over_partner: veil::Veil,
    /// A prompt has to be read in the thick of a fight.
    over_prompts: veil::Veil<25>,
    over_cards: [veil::Veil; 2],
}

/// One of the players at this screen.
struct Viewer<'a> {
    sight: &'a Sight<'a>,
    /// As this player is told it.
    hud: &'a Hud,
    corner: Corner,
    shares_the_screen: bool,
}

impl<'a> Viewer<'a> {
    fn all(sights: &'a [Sight]) -> Vec<Self> {
        let viewer = |(sight, corner): (&'a Sight, Corner)| match &sight.scene.hud {
            scene::Hud::Cuscuta(hud) => {
                Some(Self { sight, hud, corner, shares_the_screen: sights.len() > 1 })
            }
            _ => None,
        };
        Corner::shared_out(sights).filter_map(viewer).collect()
    }

    /// The left edge of something so wide in their corner.
    fn left_of(&self, width: i32) -> i32 {
        self.corner.left_of(width, belt::GAP)
    }
}

impl State {
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        hud: &Hud,
        sights: &[Sight],
        names: [&str; 2],
        seconds: f32,
    ) {
        self.seconds += seconds;
        let (scene, viewers) = (sights[0].scene, Viewer::all(sights));
        self.has_set_out |= scene.tick > CONTROLS_SHOW_FOR
            || hud.tension > Tension::Calm
            || scene.cues.iter().any(|cue| cue.kind == "door_open");
        for (wounds, viewer) in self.wounds.iter_mut().zip(&viewers) {
            wounds.draw(canvas, viewer, self.seconds, seconds);
        }
        self.over_bars.over(canvas, &viewers, seconds, |canvas| self.bars.draw(canvas, hud, seconds));
        if sights.iter().any(|sight| sight.keys.wants_overview()) {
            return overview::draw(canvas, &viewers, self.seconds);
        }
        self.headlines.draw(canvas, &viewers, seconds);
        for (viewer, veil) in viewers.iter().zip(&mut self.over_cards) {
            pointers::draw(canvas, viewer, self.seconds);
            belt::draw(canvas, viewer, self.seconds);
            if !self.has_set_out && scene.lesson.is_none() {
                draw_controls(canvas, viewer.sight, |width, height| {
                    Rect::new(viewer.left_of(width), 92, width, height)
                });
            }
            veil.over(canvas, &viewers, seconds, |canvas| offer::draw_card(canvas, viewer, self.seconds));
        }
        self.over_prompts.over(canvas, &viewers, seconds, |canvas| offer::draw_prompts(canvas, &viewers));
        if sights.len() < hud.players.len() {
            let partner = scene.viewer.partner();
            self.over_partner.over(canvas, &viewers, seconds, |canvas| {
                belt::draw_partner(canvas, hud, partner, names[partner.index()], self.seconds);
            });
        }
        let tension = viewers.iter().map(|viewer| viewer.hud.tension).max().unwrap_or_default();
        self.over_map.over(canvas, &viewers, seconds, |canvas| {
            map::draw_corner(canvas, hud, &sights[0], tension, self.seconds);
        });
    }
}
