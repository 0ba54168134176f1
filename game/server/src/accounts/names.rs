//! What an account can be called, and which names are one name.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use tandem_api::MOST_NAME_CHARS;
use unicode_normalization::UnicodeNormalization;

/// A symbol by its category, which shows as nothing.
const BRAILLE_BLANK: char = '\u{2800}';

/// The name as it is kept and shown, or why it cannot be one.
pub(super) fn fit(name: &str) -> Result<String, String> {
    let name: String = name.trim().nfc().collect();
    if !(1..=MOST_NAME_CHARS).contains(&name.chars().count()) {
        return Err(format!("A name has from 1 to {MOST_NAME_CHARS} characters."));
    }
    if let Some(hidden) = name.chars().find(|&character| is_hidden(character)) {
        return Err(format!(
            "A name cannot have a character that does not show, such as U+{:04X}.",
            hidden as u32
        ));
    }
    // Browsers and proxies would take these for steps along the path of /accounts/{name}, however they are escaped.
    if name == "." || name.split('/').any(|part| part == "..") {
        return Err("A name cannot be one dot, or have two dots alone or between slashes.".into());
    }
    Ok(name)
}

/// The same for names that differ only in letter case, Unicode form or the number of spaces in a row.
pub(super) fn key(name: &str) -> String {
    // Going through the capitals folds ß into ss and ς into σ. PostgreSQL takes no NUL, and no name has this escape.
    let lower = name.nfkd().flat_map(char::to_lowercase);
    let folded = lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let key: String =
        folded.nfkc().map(|character| if character == '\0' { '\u{1b}' } else { character }).collect();
    key.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_hidden(character: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    GeneralCategoryGroup::Other.contains(category)
        || matches!(category, GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || character == BRAILLE_BLANK
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_in_case_or_form_are_one() {
        for spellings in [
            ["Zoë", "ZOE\u{308}", "ｚｏë"],
            ["Straße", "STRASSE", "STRAẞE"],
            ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", "οδυσσεύσ"],
            ["ﬁn ㎒", " FIN  mhz", "fin\u{a0}MHz"],
        ] {
            assert_eq!(spellings.map(key), [(); 3].map(|()| key(spellings[0])));
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn a_name_is_any_short_text_that_shows() {
        for name in ["a/b", "\"'; --", "100%", "...", "<b>", "李雷", "علي", "🦀", &"e\u{301}".repeat(24)]
        {
            assert_eq!(fit(name), Ok(name.nfc().collect()));
        }
        for name in ["", " ", "a\0", "a\nb", "a\u{202e}b", "a\u{200b}", "\u{3164}", "\u{2800}", "..", "../a"]
        {
            assert!(fit(name).is_err(), "{name:?}");
        }
        assert!(fit(&"a".repeat(25)).unwrap_err().contains("24"));
    }
}
