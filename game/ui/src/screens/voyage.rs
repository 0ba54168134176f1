//! Altair's voyage: the order of its hulls, which comes next, and the button that opens its chart.

mod chart;
mod sky;

use glam::ivec2;
use tandem_render::{Align, Rect, shortened};
use tandem_sim::altair::Survey;
use tandem_sim::{Career, CustomMap, Mode};

pub(super) use self::chart::{Choice, chart};
use crate::config::level_title;
use crate::widgets::{self, Menu};

pub(super) const MOST_STARS: u8 = 3;

/// Whether the levels of `mode` are chosen on the chart.
pub(super) fn is_charted(mode: Mode) -> bool {
    mode == Mode::Altair
}

/// The levels that can be won, in order. An endless one is a side trip.
pub(super) fn course() -> Vec<u32> {
    Survey::levels().filter(|(_, hull)| hull.waves().is_some()).map(|(level, _)| level).collect()
}

/// What a win at `level` leads on to. A mode whose levels have no names plays through them in one game.
pub(super) fn level_after(mode: Mode, level: u32) -> Option<u32> {
    match is_charted(mode) {
        true => course().into_iter().find(|&next| next > level),
        false => mode.level_name(level + 1).map(|_| level + 1),
    }
}

/// The level to offer: the one after the furthest that is won, then any that was skipped, then any that lacks a
/// star, and at last the endless one.
pub(super) fn next_level(mode: Mode, career: &Career) -> u32 {
    if !is_charted(mode) {
        return 1;
    }
    let (course, stars) = (course(), |level: &u32| career.stars.get(level).copied().unwrap_or(0));
    let onward = course.iter().rposition(|level| stars(level) > 0).map_or(0, |furthest| furthest + 1);
    let short_of = |wanted: u8| course.iter().find(|level| stars(level) < wanted);
    let endless = Survey::levels().map(|(level, _)| level).find(|level| !course.contains(level));
    course.get(onward).or(short_of(1)).or(short_of(MOST_STARS)).copied().or(endless).unwrap_or(1)
}

/// What would be played: a map of the player's own, or else the level.
pub(super) fn hull(level: u32, map: Option<&CustomMap>) -> Option<Survey<'_>> {
    match map {
        Some(CustomMap::Altair(map)) => Some(Survey(map)),
        _ => Survey::levels().find(|&(listed, _)| listed == level).map(|(_, hull)| hull),
    }
}

/// Names that hull, with its stars. Returns whether it was chosen, which is to open the chart.
pub(super) fn button(
    menu: &mut Menu,
    area: Rect,
    level: u32,
    map: Option<&CustomMap>,
    career: &Career,
) -> bool {
    let is_chosen = menu.card(area);
    menu.explain("Opens the chart of the voyage, on which you can choose any hull.");
    let title = map.map(|map| map.name().to_owned()).or_else(|| level_title(Mode::Altair, level));
    let is_rated = map.is_none() && course().contains(&level);
    let words = Rect { width: area.width - if is_rated { 42 } else { 0 }, ..area };
    let (title, colour) = (shortened(&title.unwrap_or_default(), words.width - 8), menu.text_colour());
    menu.canvas.label(&title, words.centre() - ivec2(0, 4), Align::Centre, colour);
    if is_rated {
        let stars = career.stars.get(&level).copied().unwrap_or(0);
        widgets::stars(menu.canvas, stars, ivec2(words.end().x, area.centre().y));
    }
    is_chosen
}
