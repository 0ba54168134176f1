//! How text of each script is set.

use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::art::{Colour, art};
use crate::canvas::Canvas;

/// Names in many scripts, one of them decomposed.
const NAMES: [&str; 16] = [
    "Анна Щербакова",
    "Ελένη Ψαρρά",
    "Nguyễn Thị Ấu Thượng",
    "Zoe\u{308}",
    "李小龍",
    "さくら タナカ",
    "김민준",
    "שָׂרָה כהן",
    "مُحَمَّد عبد السلام",
    "پگاه",
    "प्रिया शर्मा",
    "রিয়া",
    "கொற்றவை",
    "น้ำผึ้ง",
    "ნინო Անի",
    "ሰላም",
];

/// The lit pixels of a line, from the top left corner of its capitals.
fn ink(text: &str) -> Vec<IVec2> {
    let (mut canvas, corner) = (Canvas::default(), ivec2(20, 20));
    canvas.text(text, corner, Colour::WHITE);
    let lit = (0..).zip(canvas.rasterise(Canvas::BOUNDS)).filter(|&(_, pixel)| pixel != [0; 3]);
    lit.map(|(index, _)| ivec2(index % Canvas::WIDTH, index / Canvas::WIDTH) - corner).collect()
}

/// The letters as they are seen from the left.
fn seen(text: &str) -> String {
    shaping::from_the_left(text).iter().map(|cluster| cluster.base).collect()
}

#[test]
fn no_two_letters_of_an_alphabet_look_alike_and_all_are_the_games_own() {
    let vietnamese = ('Ạ'..='ỹ').chain("ĂăĐđĨĩŨũƠơƯư".chars());
    let alphabets: [Vec<char>; 3] = [
        (' '..='~').chain('À'..='ÿ').filter(|&sign| !"÷Ð".contains(sign)).chain(vietnamese).collect(),
        ('Ѐ'..='џ').chain("ҐґҒғҚқҢңҮүҰұҺһӘәӨө".chars()).collect(),
        ('Ά'..='ώ').filter(|letter| letter.is_alphabetic()).collect(),
    ];
    for alphabet in alphabets {
        let mut drawn = Vec::new();
        for letter in alphabet {
            let bitmap = accents::accented(&art().small_font.typeface, [letter].into_iter());
            assert!(bitmap.is_some(), "{letter} is missing");
            assert_eq!(drawn.iter().find(|(_, other)| *other == bitmap).map(|it| it.0), None, "{letter}");
            drawn.push((letter, bitmap));
        }
    }
}

#[test]
fn a_name_in_any_script_has_no_box_and_stays_in_the_room_that_it_asks_for() {
    let font = &art().small_font;
    let zalgo = format!("Z{0}李{0}", "\u{301}\u{323}".repeat(30));
    for name in NAMES.into_iter().chain([&*zalgo]) {
        let is_box = |letter| matches!(letter, Letter::Plain(it) if it.corner == font.unknown.corner);
        assert!(!font.letters(name).any(|(_, letter)| is_box(letter)), "{name}");
        let (rows, ink) = (if font.is_tall(name) { -4..12 } else { USUAL_ROWS }, ink(name));
        assert!(!ink.is_empty(), "{name}");
        assert!(ink.iter().all(|it| rows.contains(&it.y) && (0..font.width(name)).contains(&it.x)), "{name}");
    }
}

#[test]
fn decomposed_text_looks_as_the_composed_does() {
    for text in ["Zoë", "Nguyễn Thượng", "Йорк", "김민준", "がっこう", "أحمد آل لأن"]
    {
        assert!(ink(&text.nfd().collect::<String>()) == ink(text), "{text}");
    }
}

#[test]
fn a_mark_sits_on_its_letter_and_an_invisible_character_takes_no_room() {
    let font = &art().small_font;
    for (marked, bare) in [("q\u{308}", "q"), ("שָׁ", "ש"), ("นี้", "น"), ("بَ", "ب")] {
        assert!(font.width(marked) <= font.width(bare) + 1, "{marked}");
        assert!(ink(marked).len() > ink(bare).len(), "{marked}");
    }
    assert_eq!(ink("a\u{200b}b\u{fe0f}\u{200e}c"), ink("abc"));
}

#[test]
fn a_vowel_that_is_written_before_its_letter_stands_clear_of_it() {
    assert_eq!(ink("கெ").len(), ink("க").len() + ink("\u{bc6}").len());
}

#[test]
fn hebrew_reads_from_the_right_within_a_sentence_that_reads_from_the_left() {
    let [alef, bet] = ['\u{5d0}', '\u{5d1}'];
    assert_eq!(seen(&format!("{alef}{bet} is down: 15 s")), format!("{bet}{alef} is down: 15 s"));
    assert_eq!(seen(&format!("{alef}({bet}) 12!")), format!("!12 ({bet}){alef}"));
}

#[test]
fn arabic_and_persian_letters_join() {
    assert_eq!(seen("محمد"), "\u{feaa}\u{fee4}\u{fea4}\u{fee3}");
    assert_eq!(seen("مُحَمَّد"), seen("محمد"));
    assert_eq!(seen("سلام"), "\u{fee1}\u{fefc}\u{feb3}");
    assert_eq!(seen("پگی"), "\u{fbfd}\u{fb95}\u{fb58}");
    assert_eq!(seen("ب\u{200c}ب"), "\u{fe8f}\u{fe8f}");
    let mut columns: Vec<_> = ink("محمد").iter().map(|point| point.x).collect();
    columns.sort();
    assert!(columns.windows(2).all(|pair| pair[1] - pair[0] <= 1), "the stroke is broken");
}

#[test]
fn text_is_cut_only_between_graphemes_and_what_is_left_fits() {
    let font = &art().small_font;
    for name in NAMES {
        for width in 0..font.width(name) {
            let end = font.fitting(name, width);
            assert!(name.grapheme_indices(true).any(|(start, _)| start == end), "{name} at {width}");
            assert!(font.width(&name[..end]) <= width, "{name} at {width}");
        }
    }
}
