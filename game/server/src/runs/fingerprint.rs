//! Telling a copy of a run by what happened in it, whatever has been done to its bytes.
//!
//! The **story** of a run is its events, each at its time on the rules' clock. Headers, pauses and inputs that the
//! rules ignore leave it as it is. Two honest players have the same story for as long as neither does much, so a story
//! is somebody's own only after some **deeds**. A deed is a stretch of five seconds with an event that would not have
//! happened if the players had done nothing new since the last deed.

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tandem_sim::{Game, Input, Ticks};

use crate::secrets::as_number;

const STRETCH: Ticks = Ticks(5 * Ticks::PER_SECOND);
/// With these, a whole story is its players' own.
const DEEDS_FOR_THE_WHOLE: u32 = 3;
/// With these, so is any story that begins in the same way.
const DEEDS_FOR_THE_OPENING: u32 = 5;
/// An order that is refused changes nothing, so anybody could add one.
const IDLE_EVENT: &str = "order_refused";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Fingerprints {
    /// Of the story so far, after each stretch that has added to it. A copy has one that is another run's own.
    pub(super) all: Vec<i64>,
    /// Those that no honest player will have again.
    pub(super) own: Vec<i64>,
}

pub(super) struct Fingerprinter {
    story: Context,
    found: Fingerprints,
    deeds: u32,
    /// The game as it would be if what was held at the last deed were held still.
    untouched: Game,
    held: [Input; 2],
    stretch_began: Ticks,
    events: Vec<String>,
}

impl Fingerprinter {
    pub(super) fn new(first: Game) -> Self {
        // Without the seed, in case another one gives the same game.
        let mut story = Context::new(&SHA256);
        story.update(first.setup().mode.name().as_bytes());
        let (found, deeds, held, events) = Default::default();
        Self { story, found, deeds, stretch_began: first.played(), untouched: first, held, events }
    }

    /// Takes a tick's inputs, and the game that came of them.
    pub(super) fn tick(&mut self, inputs: [Input; 2], game: &Game) {
        self.events.extend(events_of(game));
        if game.played() < self.stretch_began + STRETCH && game.outcome().is_none() {
            return;
        }
        let events = std::mem::take(&mut self.events);
        self.stretch_began = game.played();
        if events.is_empty() {
            return;
        }
        events.iter().for_each(|event| self.story.update(event.as_bytes()));
        let so_far = self.note();
        if self.deeds < DEEDS_FOR_THE_OPENING && self.is_deed(&events) {
            (self.deeds, self.untouched, self.held) = (self.deeds + 1, game.clone(), inputs);
            self.found.own.extend((self.deeds == DEEDS_FOR_THE_OPENING).then_some(so_far));
        }
    }

    pub(super) fn finish(mut self) -> Fingerprints {
        // A story that goes on from the same events is another one.
        self.story.update(b"end");
        let whole = self.note();
        self.found.own.extend((self.deeds >= DEEDS_FOR_THE_WHOLE).then_some(whole));
        self.found
    }

    fn note(&mut self) -> i64 {
        let fingerprint = as_number(self.story.clone().finish());
        self.found.all.push(fingerprint);
        fingerprint
    }

    /// Whether the stretch that has just ended was one.
    fn is_deed(&mut self, events: &[String]) -> bool {
        let mut anyway = Vec::new();
        // A tick can move the rules' clock by more than one, under fast-forward.
        for _ in 0..self.stretch_began.since(self.untouched.played()).0 {
            if self.untouched.played() < self.stretch_began {
                self.untouched.step(self.held);
                anyway.extend(events_of(&self.untouched));
            }
        }
        events.iter().any(|event| !anyway.contains(event))
    }
}

/// Those of the last tick, dated by the clock that stands still in a pause.
fn events_of(game: &Game) -> impl Iterator<Item = String> {
    game.events().into_iter().filter_map(|event| {
        let mut event: Value = serde_json::from_str(&event.to_string()).expect("an event displays as JSON");
        event["tick"] = game.played().0.into();
        (event["event"] != IDLE_EVENT).then(|| event.to_string())
    })
}
