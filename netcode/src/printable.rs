//! Making other machines' text safe to show.

/// Text from another machine, cut to `most_chars` and to what cannot disturb a terminal or a screen.
pub(crate) fn printable(text: &str, most_chars: usize) -> String {
    let turns_direction = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.trim().chars().filter(|c| !c.is_control() && !turns_direction(c));
    kept.take(most_chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_text_loses_control_characters_and_its_excess() {
        assert_eq!(printable(" Zoë\u{1b}[2J\n\u{202e}the long ", 10), "Zoë[2Jthe ");
    }
}
