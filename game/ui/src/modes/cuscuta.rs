//! Cuscuta's HUD: where its parts go.

mod advice;
mod bars;
mod belt;
mod headlines;
mod map;
pub(super) mod music;
mod pointers;
#[cfg(test)]
mod tests;
mod vignette;

use tandem_render::{Canvas, Colour, Dye, Rect};
use tandem_sim::cuscuta::hud::{Hud, Tension};
use tandem_sim::{PlayerId, Ticks};

use crate::controls::Hotspot;
use crate::hud::{AutoFade, Frame, KeepClear, ModeHud};
use crate::widgets::CONTROL_ROW_HEIGHT;

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// The table of controls stays for this long, or until the first door opens or there is danger.
const CONTROLS_SHOW_FOR: Ticks = Ticks(20 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    bars: bars::Bars,
    headlines: headlines::Headlines,
    has_started: bool,
    corners: [OwnCorner; 2],
    over_bars: AutoFade,
    over_map: AutoFade,
    over_partner: AutoFade,
}

/// What each player at this screen has to themselves.
#[derive(Default)]
struct OwnCorner {
    vignette: vignette::Vignette,
    advice: advice::Advice,
    over_belt: AutoFade,
    over_controls: AutoFade,
}

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl Viewer<'_> {
    /// The left edge of something so wide in their corner.
    fn left_of(&self, width: i32) -> i32 {
        self.corner.left_of(width, belt::GAP)
    }
}

fn dye_of(hud: &Hud, seat: PlayerId) -> Option<&'static Dye> {
    Dye::named(hud.players.get(seat.index())?.dye.as_ref()?)
}

/// The first release's replays name no dyes.
fn colour_of(hud: &Hud, seat: PlayerId) -> Colour {
    dye_of(hud, seat).map_or(Colour::of_seat(seat), Dye::sign)
}

/// As many rows of the table as end above `floor`.
fn draw_controls(canvas: &mut Canvas, viewer: &Viewer, floor: i32) {
    const TOP: i32 = 88;
    let rows = (floor - TOP - 4) / CONTROL_ROW_HEIGHT;
    canvas.clipped(Rect { height: TOP + 4 + rows * CONTROL_ROW_HEIGHT, ..Canvas::BOUNDS }, |canvas| {
        viewer.draw_controls(canvas, |width, height| Rect::new(viewer.left_of(width), TOP, width, height));
    });
}

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let (&Viewer { scene, hud, .. }, Frame { names, seconds, .. }) = (&viewers[0], frame);
        let clear = &KeepClear::of(viewers.iter().map(|viewer| (viewer.scene, viewer.viewport)));
        self.seconds += seconds;
        self.has_started |= scene.tick > CONTROLS_SHOW_FOR
            || hud.tension > Tension::Calm
            || scene.cues.iter().any(|cue| cue.kind == "door_open");
        for (own, viewer) in self.corners.iter_mut().zip(viewers) {
            own.vignette.draw(canvas, viewer, self.seconds, seconds);
        }
        self.over_bars.over(canvas, clear, seconds, |canvas| self.bars.draw(canvas, hud, seconds));
        if viewers.iter().any(|viewer| viewer.keys.wants_overview()) {
            map::draw_overview(canvas, viewers, self.seconds);
            return Vec::new();
        }
        self.headlines.draw(canvas, viewers, clear, seconds);
        let mut taken = None;
        for (own, viewer) in self.corners.iter_mut().zip(viewers) {
            pointers::draw(canvas, viewer, self.seconds);
            own.over_belt.over(canvas, clear, seconds, |canvas| belt::draw(canvas, viewer, self.seconds));
            taken = own.advice.draw(canvas, viewer, clear, taken, seconds);
            if !self.has_started && scene.lesson.is_none() {
                let floor = own.advice.top_in_corner();
                own.over_controls.over(canvas, clear, seconds, |canvas| draw_controls(canvas, viewer, floor));
            }
        }
        if viewers.len() < hud.players.len() {
            let partner = scene.viewer.partner();
            self.over_partner.over(canvas, clear, seconds, |canvas| {
                belt::draw_partner(canvas, hud, partner, names[partner.index()], self.seconds);
            });
        }
        let tension = viewers.iter().map(|viewer| viewer.hud.tension).max().unwrap_or_default();
        self.over_map.over(canvas, clear, seconds, |canvas| {
            map::draw_corner(canvas, &viewers[0], tension, self.seconds);
        });
        Vec::new()
    }
}
