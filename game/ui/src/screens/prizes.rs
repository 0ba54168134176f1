//! What the screens call a thing that can be earned, and how they picture it.

use tandem_render::{Canvas, Rect};
use tandem_sim::scene::Percent;
use tandem_sim::{Mode, Picks, PlayerId, Prize, Standing};

use super::pictures;

/// Such as `Bruiser role`. One that is numbered needs no more said.
pub(super) fn title(Prize { question, answer, .. }: &Prize) -> String {
    match answer.title.ends_with(|last: char| last.is_ascii_digit()) {
        true => answer.title.into(),
        false => format!("{} {}", answer.title, question.title.to_lowercase()),
    }
}

/// Its own picture, or else a hero who has picked it, in a frame.
pub(super) fn picture(canvas: &mut Canvas, mode: Mode, prize: &Prize, frame: Rect, seconds: f32) {
    let picks = [Picks::default().with(prize.question.name, prize.answer.name), Picks::default()];
    match (prize.answer.look, mode.costume(&picks, PlayerId::One)) {
        (None, Some(costume)) => pictures::framed_hero(canvas, &costume, frame, seconds),
        (look, _) => pictures::framed(canvas, look.unwrap_or_default(), frame, seconds),
    }
}

/// In words, and as a share.
pub(super) fn progress(Standing { done, target }: Standing) -> (String, Percent) {
    (format!("{done} of {target}"), Percent::of(done, target))
}
