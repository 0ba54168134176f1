//! The order in which a line's letters stand, by Unicode's bidirectional algorithm.

use icu_properties::props::{BidiMirroringGlyph, EnumeratedProperty};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::Cluster;

/// Whether the whole line reads from the right. An English sentence does not, even if it begins with a Hebrew name.
pub fn is_right_to_left(text: &str) -> bool {
    let classes = || text.chars().map(bidi_class);
    classes().all(|class| class != BidiClass::L)
        && classes().any(|class| matches!(class, BidiClass::R | BidiClass::AL))
}

/// The clusters of `text` as they are seen, with the brackets of what reads from the right turned round.
pub(super) fn from_the_left<'a>(text: &str, clusters: impl Iterator<Item = Cluster<'a>>) -> Vec<Cluster<'a>> {
    if text.is_ascii() {
        return clusters.collect();
    }
    let direction = if is_right_to_left(text) { Level::rtl() } else { Level::ltr() };
    let of_bytes = ParagraphBidiInfo::new(text, Some(direction)).reordered_levels(0..text.len());
    let clusters: Vec<_> = clusters.collect();
    let levels: Vec<_> = clusters.iter().map(|cluster| of_bytes[cluster.start]).collect();
    let seen = |index: usize| {
        let Cluster { start, base, rest } = clusters[index];
        let mirrored = BidiMirroringGlyph::for_char(base).mirroring_glyph.filter(|_| levels[index].is_rtl());
        Cluster { start, base: mirrored.unwrap_or(base), rest }
    };
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(seen).collect()
}
