//! Making other machines' text safe to show.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Text from another machine, composed, and cut to the graphemes within `most_chars` and to what cannot
/// disturb a terminal or a screen.
pub fn printable(text: &str, most_chars: usize) -> String {
    let turns_direction = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.trim().chars().filter(|c| !c.is_control() && !turns_direction(c));
    let mut kept: String = kept.nfc().take(most_chars + 1).collect();
    if kept.chars().count() > most_chars {
        kept.truncate(kept.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_text_loses_control_characters_and_its_excess() {
        assert_eq!(printable(" Zoë\u{1b}[2J\n\u{202e}the long ", 10), "Zoë[2Jthe ");
    }

    #[test]
    fn a_name_is_composed_before_it_is_counted_and_is_not_cut_inside_a_grapheme() {
        assert_eq!(printable("Zoe\u{308}", 3), "Zoë");
        assert_eq!(printable("นี้นี้", 5), "นี้");
    }
}
