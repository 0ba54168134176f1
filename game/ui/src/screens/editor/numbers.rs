//! The numbers of a map: what each is called and means, and the control that changes it.

use std::ops::RangeInclusive;

use glam::ivec2;
use tandem_render::Rect;
use tandem_sim::altair::editing::{PERCENT_KEYS, Place, WAVE_KEYS, usual_percents};

use super::dialogs::Dialog;
use super::session::Session;
use super::{Exit, sentence, warning};
use crate::widgets::{Menu, Step};

/// One of the numbers of the wave that is being edited, or of the whole map, by its index among those.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    OfWave(usize),
    OfMap(usize),
}

pub(super) struct Words {
    pub(super) title: &'static str,
    pub(super) unit: &'static str,
    pub(super) about: &'static str,
    /// How far an arrow moves it, while it is small.
    step: u32,
}

const fn words(title: &'static str, unit: &'static str, step: u32, about: &'static str) -> Words {
    Words { title, unit, about, step }
}

const OF_WAVE: [Words; WAVE_KEYS.len()] = [
    words("Count", "", 1, "How many land, for one player on hard. A pair meets more."),
    words("Health", "%", 5, "Their health, as a share of the usual for their kind."),
    words("Gap", " ms", 50, "The time between two of them, in thousandths of a second."),
    words("Countdown", " s", 1, "The wait for this wave, from the end of the last one's landing."),
    words("Scrap", "", 5, "What the whole wave pays, shared out over its aliens as they die."),
];

const OF_MAP: [Words; PERCENT_KEYS.len()] = [
    words(
        "Endless growth",
        "%",
        1,
        "With this the waves repeat for ever, each this much tougher than the last.",
    ),
    words(
        "Toughness on easy",
        "%",
        1,
        "Your waves are those of hard. Easy keeps this much of any health above 100%.",
    ),
    words(
        "Toughness on normal",
        "%",
        1,
        "Your waves are those of hard. Normal keeps this much of any health above 100%.",
    ),
];

impl Number {
    /// A wave has to give it.
    pub(super) const COUNT: Self = Self::OfWave(0);

    pub(super) fn words(self) -> &'static Words {
        match self {
            Self::OfWave(index) => &OF_WAVE[index],
            Self::OfMap(index) => &OF_MAP[index],
        }
    }

    pub(super) fn limits(self) -> RangeInclusive<u32> {
        match self {
            Self::OfWave(index) => WAVE_KEYS[index].1.clone(),
            Self::OfMap(index) => PERCENT_KEYS[index].1.clone(),
        }
    }

    /// What the file gives for it.
    pub(super) fn given(self, session: &mut Session) -> &mut Option<u32> {
        match self {
            Self::OfWave(index) => &mut session.draft.waves[session.wave].numbers[index],
            Self::OfMap(index) => &mut session.draft.percents[index],
        }
    }

    /// What it comes to, unless it is off.
    fn value(self, session: &Session) -> Option<u32> {
        match self {
            Self::OfWave(index) => Some(session.draft.waves[session.wave].values(session.wave)[index]),
            Self::OfMap(index) => session.draft.percents[index].or(usual_percents()[index]),
        }
    }

    fn place(self, session: &Session) -> Place {
        match self {
            Self::OfWave(index) => Place::WaveKey(session.wave, WAVE_KEYS[index].0),
            Self::OfMap(index) => Place::Key(PERCENT_KEYS[index].0),
        }
    }

    pub(super) fn show(self, menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
        let (Words { title, unit, about, step }, value) = (self.words(), self.value(session));
        let text = match (value, *self.given(session)) {
            (None, _) => format!("{title}: off"),
            (Some(value), None) => format!("{title}: {value}{unit} (usual)"),
            (Some(value), Some(_)) => format!("{title}: {value}{unit}"),
        };
        let asked = menu.stepper(area, &text);
        menu.explain(&format!("{about} Choose it to type a number."));
        if let Some(mistake) = session.review.mistakes.iter().find(|it| it.place == self.place(session)) {
            warning(menu.canvas, ivec2(area.end().x - 2, area.y + 3));
            menu.explain(&sentence(mistake));
        }
        let ((least, most), number) = (self.limits().into_inner(), value.unwrap_or(0));
        let stride = |from: u32| if *step > 1 && from >= 100 * step { 10 * step } else { *step };
        let stepped = match asked? {
            Step::Type => return Some(Exit::Dialog(Dialog::Number(self))),
            Step::Up => number.saturating_add(stride(number)),
            Step::Down => number.saturating_sub(stride(number.saturating_sub(1))),
        };
        let is_off =
            stepped < least && matches!(self, Self::OfMap(index) if usual_percents()[index].is_none());
        *self.given(session) = Some(stepped.clamp(least, most)).filter(|_| !is_off);
        None
    }
}
