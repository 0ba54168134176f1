//! Pictures in frames, and the colour of a player.

use tandem_render::{Canvas, Colour, Dye, Rect, dyed_portrait, portrait};
use tandem_sim::{Costume, Mode, Picks, PlayerId};

pub(super) fn framed(canvas: &mut Canvas, look: &str, frame: Rect, seconds: f32) {
    in_frame(canvas, frame, |canvas| portrait(canvas, look, "idle", frame.centre(), seconds));
}

pub(super) fn framed_hero(canvas: &mut Canvas, Costume { look, dye }: &Costume, frame: Rect, seconds: f32) {
    in_frame(canvas, frame, |canvas| dyed_portrait(canvas, look, dye, "idle", frame.centre(), seconds));
}

fn in_frame(canvas: &mut Canvas, frame: Rect, draw: impl FnOnce(&mut Canvas)) {
    canvas.boxed(frame, "deep", "teal");
    canvas.clipped(frame.grown(-1), draw);
}

/// What the player in `seat` wears, in a mode where that is picked.
pub(super) fn colour_of(mode: Mode, picks: &[Picks; 2], seat: PlayerId) -> Colour {
    mode.costume(picks, seat)
        .and_then(|costume| Dye::named(costume.dye))
        .map_or(Colour::of_seat(seat), Dye::sign)
}
