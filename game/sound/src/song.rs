//! Whatever loops: music, ambience and the hum of machines.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Its stems keep time with each other, and the game chooses which are heard.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Song {
    pub(crate) beats_a_minute: f32,
    /// It is the sound of a place and not music, so it follows the volume of the effects.
    #[serde(default)]
    pub(crate) ambience: bool,
    pub(crate) stems: BTreeMap<String, Vec<Part>>,
}

/// One instrument's line. It repeats at its own length, so parts of odd lengths take long to sound the same twice.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub(crate) instrument: String,
    pub(crate) gain: f32,
    #[serde(default)]
    pub(crate) pan: f32,
    /// How long a step is: 1 for a sixteenth, 4 for a beat, 16 for a bar.
    pub(crate) sixteenths: std::num::NonZeroU16,
    pub(crate) notes: Notes,
}

/// Words with spaces between, each one step long: `C#4` or `Eb2` is a note, `C4+G4` a chord, `x` the patch as it
/// is and `o` the same softly, `-` holds the last note, and `.` is a rest. `|` is only for the eye.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Notes(pub(crate) Vec<Vec<Note>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    /// From A4.
    pub(crate) semitones: f32,
    pub(crate) gain: f32,
    pub(crate) steps: u16,
}

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut steps: Vec<Vec<Note>> = Vec::new();
        for word in text.split_whitespace().filter(|word| *word != "|") {
            if word == "-" {
                let held =
                    steps.iter_mut().rfind(|notes| !notes.is_empty()).ok_or("a `-` has no note to hold")?;
                held.iter_mut().for_each(|note| note.steps += 1);
            }
            let names = word.split('+').filter(|name| !["-", "."].contains(name));
            let chord = names.map(|name| note(name).ok_or(format!("`{name}` is not a note")));
            steps.push(chord.collect::<Result<_, _>>()?);
        }
        if steps.is_empty() { Err("there are no notes".into()) } else { Ok(Self(steps)) }
    }
}

fn note(name: &str) -> Option<Note> {
    let plain = Note { semitones: 0.0, gain: 1.0, steps: 1 };
    let (letter, accidental, octave) = match name.as_bytes() {
        b"x" => return Some(plain),
        b"o" => return Some(Note { gain: 0.45, ..plain }),
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"C D EF G A B".iter().position(|key| key == letter)? as f32 + accidental;
    let octaves = char::from(*octave).to_digit(10)? as f32 - 4.0;
    Some(Note { semitones: above_c - 9.0 + 12.0 * octaves, ..plain })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_holds_the_whole_chord_before_it() {
        let Notes(steps) = Notes::try_from("A4+C#5 - | . Bb2".to_owned()).unwrap();
        let note = |semitones, steps| Note { semitones, gain: 1.0, steps };
        assert_eq!(steps, [vec![note(0.0, 2), note(4.0, 2)], vec![], vec![], vec![note(-23.0, 1)]]);
    }

    #[test]
    fn a_word_that_is_no_note_is_named() {
        assert_eq!(Notes::try_from("A4 H4".to_owned()).unwrap_err(), "`H4` is not a note");
    }
}
