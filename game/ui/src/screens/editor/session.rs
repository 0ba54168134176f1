//! The map that is open: its draft, what is known of that, and the way back through its changes.

use std::mem;

use tandem_sim::altair::editing::{Draft, Place, Review};

use super::bots::BotsTab;
use super::hull::HullTab;
use crate::model::{MapRequest, Request};

const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Hull,
    Waves,
    Details,
    Bots,
    Play,
}

impl Tab {
    /// Each with its title, and what it is for.
    pub(super) const ALL: [(Self, &str, &str); 5] = [
        (Self::Hull, "Hull", "Draw the ship, and see the routes that the aliens will take across it."),
        (Self::Waves, "Waves", "Say what lands and when, beside how many of them a defence stops."),
        (
            Self::Details,
            "Details",
            "The name, the briefing, and what becomes of the waves on easy and normal.",
        ),
        (Self::Bots, "Bots", "Have bots play the map, and see which waves trouble them."),
        (Self::Play, "Play", "Play the map, or host it for a friend."),
    ];

    /// Where a mistake is mended.
    pub(super) fn of(place: Place) -> Self {
        match place {
            Place::Tile(_) | Place::Key("hull") => Self::Hull,
            Place::WaveKey(..) | Place::Key("waves") => Self::Waves,
            Place::Key(_) => Self::Details,
        }
    }
}

/// A draft to go back or forward to, and where the change was made, so that the player sees it undone.
struct Version {
    draft: Draft,
    tab: Tab,
    wave: usize,
}

/// A tab changes `draft` as it likes. [`settle`](Self::settle) makes one change of all that it has done.
pub(super) struct Session {
    pub(super) file: String,
    pub(super) draft: Draft,
    pub(super) review: Review,
    reviewed: Draft,
    /// As the last whole change left it.
    settled: Draft,
    undos: Vec<Version>,
    redos: Vec<Version>,
    is_save_due: bool,
    /// Why the last save failed, if it did.
    pub(super) unsaved: Option<String>,
    pub(super) tab: Tab,
    /// The index of the one that is being edited.
    pub(super) wave: usize,
    /// Whether it was chosen in the table, so that the focus is to go to its numbers.
    pub(super) was_wave_chosen: bool,
    pub(super) hull: HullTab,
    pub(super) bots: BotsTab,
}

impl Session {
    pub(super) fn new(file: String, draft: Draft) -> Self {
        Self {
            file,
            review: Review::of(&draft),
            reviewed: draft.clone(),
            settled: draft.clone(),
            draft,
            undos: Vec::new(),
            redos: Vec::new(),
            is_save_due: false,
            unsaved: None,
            tab: Tab::Hull,
            wave: 0,
            was_wave_chosen: false,
            hull: HullTab::new(),
            bots: BotsTab::new(),
        }
    }

    /// Ends a frame. A stroke of the pen is one change, which is saved when the pen is lifted.
    pub(super) fn settle(&mut self) -> Option<Request> {
        if !self.hull.pen.is_down() {
            self.record();
        }
        self.follow_draft();
        mem::take(&mut self.is_save_due).then(|| self.save())
    }

    pub(super) fn save(&self) -> Request {
        Request::Map(MapRequest::Save(self.settled.clone()))
    }

    pub(super) fn undo(&mut self) {
        self.record();
        let left = self.undos.pop().map(|version| self.go_to(version));
        self.redos.extend(left);
    }

    pub(super) fn redo(&mut self) {
        self.record();
        let left = self.redos.pop().map(|version| self.go_to(version));
        self.undos.extend(left);
    }

    fn record(&mut self) {
        self.hull.pen.lift();
        if self.draft != self.settled {
            let draft = mem::replace(&mut self.settled, self.draft.clone());
            self.undos.drain(..(self.undos.len() + 1).saturating_sub(MOST_UNDOS));
            self.undos.push(Version { draft, tab: self.tab, wave: self.wave });
            (self.redos, self.is_save_due) = (Vec::new(), true);
        }
    }

    /// Returns the version that it leaves.
    fn go_to(&mut self, Version { draft, tab, wave }: Version) -> Version {
        (self.settled, self.tab, self.wave, self.is_save_due) = (draft.clone(), tab, wave, true);
        let left = Version { draft: mem::replace(&mut self.draft, draft), tab, wave };
        self.follow_draft();
        left
    }

    pub(super) fn follow_draft(&mut self) {
        self.wave = self.wave.min(self.draft.waves.len().saturating_sub(1));
        if self.draft != self.reviewed {
            (self.review, self.reviewed) = (Review::of(&self.draft), self.draft.clone());
        }
    }
}
