//! Cuscuta's HUD: where its parts go.

mod auto_fade;
mod bars;
mod belt;
mod headlines;
mod map;
pub(super) mod music;
mod offer;
mod pointers;
#[cfg(test)]
mod tests;

use tandem_render::{Canvas, Rect};
use tandem_sim::Ticks;
use tandem_sim::cuscuta::hud::{Hud, Tension};

use self::auto_fade::AutoFade;
use crate::controls::Hotspot;
use crate::hud::{Frame, ModeHud};

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// The table of controls stays for this long, or until the first door opens or there is danger.
const CONTROLS_SHOW_FOR: Ticks = Ticks(20 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    bars: bars::Bars,
    headlines: headlines::Headlines,
    has_started: bool,
    vignettes: [belt::Vignette; 2],
    over_bars: AutoFade<70>,
    over_map: AutoFade,
    over_partner: AutoFade,
    /// A prompt has to be read in the thick of a fight.
    over_prompts: AutoFade<25>,
    over_cards: [AutoFade; 2],
}

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl Viewer<'_> {
    /// The left edge of something so wide in their corner.
    fn left_of(&self, width: i32) -> i32 {
        self.corner.left_of(width, belt::GAP)
    }
}

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let (&Viewer { scene, hud, .. }, Frame { names, seconds, .. }) = (&viewers[0], frame);
        self.seconds += seconds;
        self.has_started |= scene.tick > CONTROLS_SHOW_FOR
            || hud.tension > Tension::Calm
            || scene.cues.iter().any(|cue| cue.kind == "door_open");
        for (vignette, viewer) in self.vignettes.iter_mut().zip(viewers) {
            vignette.draw(canvas, viewer, self.seconds, seconds);
        }
        self.over_bars.over(canvas, viewers, seconds, |canvas| self.bars.draw(canvas, hud, seconds));
        if viewers.iter().any(|viewer| viewer.keys.wants_overview()) {
            map::draw_overview(canvas, viewers, self.seconds);
            return Vec::new();
        }
        self.headlines.draw(canvas, viewers, seconds);
        for (viewer, fade) in viewers.iter().zip(&mut self.over_cards) {
            pointers::draw(canvas, viewer, self.seconds);
            belt::draw(canvas, viewer, self.seconds);
            if !self.has_started && scene.lesson.is_none() {
                viewer.draw_controls(canvas, |width, height| {
                    Rect::new(viewer.left_of(width), 92, width, height)
                });
            }
            fade.over(canvas, viewers, seconds, |canvas| offer::draw_card(canvas, viewer, self.seconds));
        }
        self.over_prompts.over(canvas, viewers, seconds, |canvas| offer::draw_prompts(canvas, viewers));
        if viewers.len() < hud.players.len() {
            let partner = scene.viewer.partner();
            self.over_partner.over(canvas, viewers, seconds, |canvas| {
                belt::draw_partner(canvas, hud, partner, names[partner.index()], self.seconds);
            });
        }
        let tension = viewers.iter().map(|viewer| viewer.hud.tension).max().unwrap_or_default();
        self.over_map.over(canvas, viewers, seconds, |canvas| {
            map::draw_corner(canvas, &viewers[0], tension, self.seconds);
        });
        Vec::new()
    }
}
