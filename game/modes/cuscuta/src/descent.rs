//! The way from a dead boss to the next floor.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    boss::Mood,
    cues::{CueKind, Part, Spot},
    floor::Floor,
    news::Notice,
    tuning,
    tuning::Pixels,
};
use tandem_core::{PlayerId, Ticks, scene::Percent};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) reach_pixels: Pixels,
    pub(crate) hold_ticks: Ticks,
    fade_ticks: Ticks,
    healed_half_hearts: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Passage {
    /// On the floor that the game began on.
    Began,
    /// The picture fades for longer than any rollback, so a floor is never seen and then taken back.
    Leaving(Ticks),
    Arrived(Ticks),
}

impl Cuscuta {
    /// They open where the boss was rooted, once its death has played.
    pub(crate) fn stairs(&self) -> Option<Spot> {
        let boss = self.boss.as_ref().filter(|_| self.floor.level.below().is_some())?;
        (boss.mood == Mood::Dying && boss.age >= tuning().boss.dying_ticks)
            .then(|| Spot::at(Part::Stairs.of(boss.room, 0), boss.home))
    }

    pub(crate) fn is_leaving(&self) -> bool {
        matches!(self.passage, Passage::Leaving(_))
    }

    pub(crate) fn take_stairs(&mut self, seat: PlayerId) {
        if !self.is_leaving() {
            self.passage = Passage::Leaving(self.tick);
            self.cue(CueKind::Descend, self.players[seat].spot());
        }
    }

    pub(crate) fn descend(&mut self) {
        let tuning = &tuning().descent;
        let (Passage::Leaving(since), Some(level)) = (self.passage, self.floor.level.below()) else { return };
        if self.tick.since(since) < tuning.fade_ticks {
            return;
        }
        let kits = PlayerId::BOTH.map(|seat| {
            // An absent partner stays as they were, except that nobody arrives lying down.
            if self.party.seats().contains(&seat) || !self.players[seat].is_standing() {
                self.players[seat].heal(tuning.healed_half_hearts);
            }
            // Whoever joins a run that was played alone starts as well equipped as its player.
            self.players[if self.has_had_partner() { seat } else { PlayerId::One }].kit()
        });
        let below = Self {
            tick: self.tick,
            pinned_bar: self.pinned_bar,
            passage: Passage::Arrived(self.tick),
            partner_left: self.partner_left.and(Some(self.tick)),
            lone_revives_used: self.lone_revives_used,
            record: self.record.clone(),
            events: std::mem::take(&mut self.events),
            ..Self::on(Floor::lay_out(self.seed, level), self.seed, self.party, kits)
        };
        let above = std::mem::replace(self, below);
        self.arrive();
        for &seat in self.party.seats() {
            self.players[seat].learned = above.players[seat].learned;
            self.cue(CueKind::Arrive, self.players[seat].spot());
        }
        self.record.edit(|record| record.arrivals.push(self.tick));
        self.note_arrival();
        self.announce(Notice::Arrived);
        self.events.push(Event::FloorReached { floor: level.number() });
    }

    pub(crate) fn fade(&self) -> Percent {
        let length = tuning().descent.fade_ticks;
        match self.passage {
            Passage::Began => self.tutorial.map_or(Percent(0), |tutorial| tutorial.fade(self.tick)),
            Passage::Leaving(since) => Percent::of(self.tick.since(since).0, length.0),
            Passage::Arrived(at) => Percent::of(length.since(self.tick.since(at)).0, length.0),
        }
    }
}
