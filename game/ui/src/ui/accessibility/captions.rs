//! The sounds that matter, as a few short lines at the side of the screen.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Rect};
use tandem_sound::{Caption, OneShot, Soundscape, Stem};

use super::placing::{clearest, cover};
use crate::soundtrack::{Bearing, bearing_of, sounds};
use crate::widgets;

const MOST_EVENTS: usize = 3;
const MOST_STATES: usize = 2;
/// After its sound was last heard to begin. A longer sound keeps its line for longer.
const STAY_SECONDS: f32 = 2.2;
/// A line gives way to another of its rank only after this, so that it can be read.
const SHORTEST_STAY_SECONDS: f32 = 1.0;
/// A stem that is fainter is not heard in play.
const FAINTEST_STEM: f32 = 0.03;
/// Under the top corners of any HUD.
const USUAL_TOP: i32 = 140;
/// From the edge of the screen: at it, or else beside the widest panels.
const INSETS: [i32; 2] = [4, 200];

struct Event {
    words: &'static str,
    is_warning: bool,
    bearing: Bearing,
    seconds_shown: f32,
    seconds_left: f32,
}

#[derive(Default)]
pub(super) struct Captions {
    /// Each keeps its row for as long as it shows.
    events: [Option<Event>; MOST_EVENTS],
    states: Vec<String>,
    /// The outer corner of the first row.
    place: Option<IVec2>,
}

impl Captions {
    pub(super) fn hear(&mut self, soundscape: &Soundscape, seconds: f32) {
        for row in &mut self.events {
            row.take_if(|event| {
                event.seconds_shown += seconds;
                event.seconds_left -= seconds;
                event.seconds_left <= 0.0
            });
        }
        soundscape.shots.iter().filter_map(event_of).for_each(|event| self.add(event));
        self.states = soundscape.stems.iter().filter_map(state_of).take(MOST_STATES).collect();
    }

    /// The same words again only renew their line.
    fn add(&mut self, new: Event) {
        if let Some(same) = self.events.iter_mut().flatten().find(|event| event.words == new.words) {
            return *same = Event { seconds_shown: same.seconds_shown, ..new };
        }
        let gives_way = |old: &Event| match (old.is_warning, new.is_warning) {
            (false, true) => true,
            (true, false) => false,
            _ => old.seconds_shown >= SHORTEST_STAY_SECONDS,
        };
        let worth = |old: &Event| (old.is_warning, (old.seconds_left * 1000.0) as u32);
        let rows = self.events.iter_mut().filter(|row| row.as_ref().is_none_or(gives_way));
        if let Some(row) = rows.min_by_key(|row| row.as_ref().map(worth)) {
            *row = Some(new);
        }
    }

    /// From the top, each with its colour. A row that is free has no words.
    pub(super) fn lines(&self) -> Vec<(String, &'static str)> {
        let events = self.events.iter().map(|row| row.as_ref().map_or((String::new(), "cream"), Event::line));
        self.states.iter().map(|state| (state.clone(), "amber")).chain(events).collect()
    }

    /// Down an edge of the screen, clear of all that is `taken` if there is such a place.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, taken: &[Rect]) {
        let lines = self.lines();
        let shown = || (0..).zip(&lines).filter(|(_, (text, _))| !text.is_empty());
        let pitch = widgets::tag_size(canvas, "").y + 1;
        let sizes: Vec<_> = shown().map(|(row, (text, _))| (row, widgets::tag_size(canvas, text))).collect();
        let anchor = |place: IVec2, row: i32| {
            (
                place + ivec2(0, row * pitch),
                if place.x > Canvas::WIDTH / 2 { Align::Right } else { Align::Left },
            )
        };
        let cost = |place| {
            let area = |&(row, size): &(i32, IVec2)| {
                let (position, align) = anchor(place, row);
                Rect::at(align.start(position, size.x), size).grown(1)
            };
            let off_screen = |area: Rect| (area.end().y - Canvas::HEIGHT).max(0) * Canvas::WIDTH;
            sizes.iter().map(area).map(|area| cover(area, taken) + off_screen(area)).sum()
        };
        let tops = (USUAL_TOP..Canvas::HEIGHT).step_by(5).chain((0..USUAL_TOP).rev().step_by(5));
        let columns = INSETS.into_iter().flat_map(|inset| [Canvas::WIDTH - inset, inset]);
        let places = columns.flat_map(|x| tops.clone().map(move |top| ivec2(x, top)));
        // With nothing to read, they can go back to their usual place unnoticed.
        self.place = if sizes.is_empty() { None } else { clearest(self.place, places, cost) };
        for (place, (row, (text, colour))) in self.place.into_iter().cycle().zip(shown()) {
            let (position, align) = anchor(place, row);
            widgets::tag(canvas, text, position, align, colour);
        }
    }
}

impl Event {
    /// A warning has a mark as well as a colour.
    fn line(&self) -> (String, &'static str) {
        let (mark, colour) = if self.is_warning { ("! ", "pink") } else { ("", "cream") };
        let (before, after) = match self.bearing {
            Bearing::Near => ("", ""),
            Bearing::Left => ("← ", ""),
            Bearing::Right => ("", " →"),
            Bearing::AboveOrBelow => ("", " ↑↓"),
        };
        (format!("{before}{mark}{}{after}", self.words), colour)
    }
}

fn event_of(shot: &OneShot) -> Option<Event> {
    let (words, is_warning) = match sounds().caption(&shot.name)? {
        Caption::Warning(words) => (words, true),
        Caption::Event(words) => (words, false),
        _ => return None,
    };
    let seconds_left = sounds().seconds_of(&shot.name).max(STAY_SECONDS);
    Some(Event { words, is_warning, bearing: bearing_of(shot), seconds_shown: 0.0, seconds_left })
}

fn state_of(stem: &Stem) -> Option<String> {
    match (sounds().caption(&format!("{}/{}", stem.song, stem.name))?, stem.gain) {
        (_, ..FAINTEST_STEM) => None,
        (Caption::State(words), _) => Some(format!("[{words}]")),
        (Caption::Level(words), ..0.2) => Some(format!("[{words}: faint]")),
        (Caption::Level(words), ..0.55) => Some(format!("[{words}: clear]")),
        (Caption::Level(words), _) => Some(format!("[{words}: loud]")),
        _ => None,
    }
}
