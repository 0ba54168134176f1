//! Keys and a pad's buttons, as prompts show them.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect};

use crate::config::ModeText;
use crate::controls::Controls;
use crate::devices::KeyLabel;

pub(crate) const CONTROL_ROW_HEIGHT: i32 = 14;
const PICTURE_WIDTH: i32 = 13;

pub(crate) fn key_cap_width(key: KeyLabel) -> i32 {
    text_of(key).map_or(PICTURE_WIDTH, |text| (Canvas::text_width(&text) + 6).max(11))
}

fn text_of(key: KeyLabel) -> Option<String> {
    match key {
        KeyLabel::Letter(letter) => Some(letter.into()),
        KeyLabel::Text(text) => Some(text.into()),
        KeyLabel::Picture(_) => None,
    }
}

/// A key's label as it looks on the keyboard, 12 pixels high.
pub(crate) fn key_cap(canvas: &mut Canvas, key: KeyLabel, position: IVec2, align: Align) {
    let (width, text) = (key_cap_width(key), text_of(key).unwrap_or_default());
    let cap = Rect::at(align.start(position, width), ivec2(width, 11));
    if let KeyLabel::Picture(picture) = key {
        return canvas.icon(picture, cap.centre());
    }
    canvas.boxed(cap.moved(IVec2::Y), "gunmetal", "gunmetal");
    canvas.boxed(cap, "slate", "slate");
    canvas.text(&text, cap.corner() + ivec2((width - Canvas::text_width(&text)) / 2, 2), Colour::WHITE);
}

/// Several in a row that ends at `end`.
pub(crate) fn key_caps(canvas: &mut Canvas, keys: &[KeyLabel], mut end: IVec2) {
    for &key in keys.iter().rev() {
        key_cap(canvas, key, end, Align::Right);
        end.x -= key_cap_width(key) + 1;
    }
}

/// What is left to say of a touch screen's button, which is called after what it does.
fn beyond_its_name(key: KeyLabel, verb: &str) -> &str {
    let KeyLabel::Text(name) = key else { return verb };
    let rest = verb.strip_prefix(name).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    rest.map_or(verb, |rest| rest.trim_start_matches([' ', ',', ':']))
}

/// A key and what it does.
pub(crate) fn hint(canvas: &mut Canvas, key: KeyLabel, verb: &str, position: IVec2, align: Align) {
    if key == KeyLabel::NONE {
        return canvas.label(verb, position + ivec2(0, 2), align, "mint");
    }
    let verb = beyond_its_name(key, verb);
    let cap_width = key_cap_width(key) + if verb.is_empty() { 0 } else { 4 };
    let width = cap_width + Canvas::text_width(verb);
    let start = align.start(position, width);
    key_cap(canvas, key, start, Align::Left);
    canvas.label(verb, start + ivec2(cap_width, 2), Align::Left, "mint");
}

pub(crate) fn prompt_width(key: KeyLabel, verb: &str) -> i32 {
    key_cap_width(key) + Canvas::text_width(beyond_its_name(key, verb)) + 12
}

/// A key and what it does, centred on a plate.
pub(crate) fn prompt(canvas: &mut Canvas, key: KeyLabel, verb: &str, position: IVec2) {
    let width = prompt_width(key, verb);
    super::plate(canvas, Rect::new(position.x - width / 2, position.y - 3, width, 18));
    hint(canvas, key, verb, position, Align::Centre);
}

pub(crate) fn control_table_size(text: &ModeText) -> IVec2 {
    ivec2(150, text.controls.len() as i32 * CONTROL_ROW_HEIGHT)
}

/// What each key does.
pub(crate) fn control_table(canvas: &mut Canvas, text: &ModeText, keys: &Controls, corner: IVec2) {
    for (row, (actions, verb)) in (0..).zip(&text.controls) {
        let pen = corner + ivec2(52, row * CONTROL_ROW_HEIGHT);
        let labels = keys.labels(actions);
        let verb = labels.first().map_or(&**verb, |&key| beyond_its_name(key, verb));
        canvas.label(verb, pen + ivec2(6, 2), Align::Left, "mint");
        key_caps(canvas, &labels, pen);
    }
}
