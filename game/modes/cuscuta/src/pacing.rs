//! How the dungeon paces itself: a rest after a peak, a hunter for those who stall, and a stir when the shared
//! bar crosses a third.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    carnage::Third,
    cues::{CueKind, Part},
    enemies::{Enemy, Kind},
    floor::{Role, RoomId},
    loot::{Item, Pickup},
    news::Notice,
    room::Guard,
    tuning,
    tuning::Tiles,
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Tile},
};

/// How often the dungeon takes stock.
const PULSE: Ticks = Ticks(20);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) strain_per_half_heart: u16,
    pub(crate) strain_per_loud_kill: u16,
    peak_strain: u16,
    pub(crate) rest_ticks: Ticks,
    pub(crate) stall_ticks: Ticks,
    pub(crate) hunter_warning_ticks: Ticks,
    hunter_lost_tiles: Tiles,
    third_margin_bar: i32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pacing {
    /// How hard the last while has been. It ebbs by one a pulse while nobody is hunted or searched for.
    strain: u16,
    rest_until: Ticks,
    /// How long it is since the players got anywhere.
    stalled: Ticks,
    /// Where the hunter is about to come up, and since when.
    pub(crate) den: Option<(Tile, Ticks)>,
    /// The third of the shared bar that it last responded to.
    pub(crate) third: Third,
}

impl Pacing {
    pub(crate) fn add_strain(&mut self, strain: u16) {
        self.strain = self.strain.saturating_add(strain).min(2 * tuning().pacing.peak_strain);
    }

    /// The players have got somewhere, so the hunter's clock starts again.
    pub(crate) fn note_progress(&mut self) {
        self.stalled = Ticks::ZERO;
    }
}

impl Cuscuta {
    /// During a rest no pod swells for those who linger, and the hunter's clock stands still.
    pub(crate) fn is_resting(&self) -> bool {
        self.tick < self.pacing.rest_until
    }

    pub(crate) fn pace(&mut self) {
        if !self.tick.0.is_multiple_of(PULSE.0) {
            return;
        }
        self.respond_to_bar();
        if self.boss.is_none() {
            self.grant_rest();
            self.send_hunter();
        }
    }

    fn grant_rest(&mut self) {
        let tuning = &tuning().pacing;
        if self.enemies.iter().any(|enemy| enemy.trail().is_some()) {
            return;
        }
        let weakest = self.players.standing().min_by_key(|player| player.health).map(|player| player.spot());
        let Some(spot) = weakest.filter(|_| self.pacing.strain >= tuning.peak_strain) else {
            self.pacing.strain = self.pacing.strain.saturating_sub(1);
            return;
        };
        (self.pacing.strain, self.pacing.rest_until) = (0, self.tick + tuning.rest_ticks);
        let heart =
            Pickup::for_all(Part::Loot.born(spot.id, self.tick, 1), Item::Heart, spot.position, self.party);
        self.leave(heart);
        self.cue(CueKind::Rest, spot);
        self.announce(Notice::Rest);
        self.events.push(Event::RestGranted);
    }

    fn send_hunter(&mut self) {
        let tuning = &tuning().pacing;
        let prey = self.players.standing().find(|player| !self.is_sheltered(player.seat));
        let Some(prey) = prey.map(|player| player.spot()).filter(|_| !self.is_resting()) else { return };
        if let Some(hunter) = self.enemies.iter().find(|enemy| enemy.kind == Kind::Dogbane) {
            let reach = tuning.hunter_lost_tiles.distance();
            // Left far behind, it goes to ground and comes up again under its prey.
            if !self.players.iter().any(|player| player.position.is_within(reach, hunter.position)) {
                self.call_off_hunter();
                self.pacing.stalled = tuning.stall_ticks;
            }
            return;
        }
        self.pacing.stalled += PULSE;
        match self.pacing.den {
            Some((den, since)) if self.tick.since(since) >= tuning.hunter_warning_ticks => {
                let guard = Guard { kind: Kind::Dogbane, beat: [den; 2], facing: Angle::default() };
                let hunter =
                    Enemy::hatched(Part::Hatchling.born(prey.id, self.tick, 0), RoomId::NOWHERE, guard);
                self.cue(CueKind::Hatch, hunter.spot());
                self.enemies.push(hunter);
                (self.pacing.den, self.pacing.stalled) = (None, Ticks::ZERO);
                self.events.push(Event::HunterSent);
            }
            None if self.pacing.stalled >= tuning.stall_ticks => {
                self.pacing.den = Some((prey.position.tile(), self.tick));
                self.cue(CueKind::Howl, prey);
                self.announce(Notice::HunterComing);
            }
            _ => {}
        }
    }

    pub(crate) fn call_off_hunter(&mut self) {
        (self.pacing.den, self.pacing.stalled) = (None, Ticks::ZERO);
        if let Some(index) = self.enemies.iter().position(|enemy| enemy.kind == Kind::Dogbane) {
            self.enemies[index].health = 0;
            self.cue(CueKind::Burrow, self.enemies[index].spot());
        }
    }

    /// The whole floor shudders, and a pod in each player's room swells to hatch the dungeon's new answer.
    fn respond_to_bar(&mut self) {
        // A bar that hovers at a border would otherwise set this off at every deed.
        let (bar, margin) = (self.shared_carnage(), tuning().pacing.third_margin_bar);
        if [-margin, margin].iter().any(|&nudge| bar.moved(nudge).third() == self.pacing.third)
            || bar.third() == self.pacing.third
        {
            return;
        }
        let third = bar.third();
        self.pacing.third = third;
        let cue = match third {
            Third::Stealth => CueKind::DungeonEyes,
            Third::Middle => CueKind::DungeonEven,
            Third::Carnage => CueKind::DungeonThorns,
        };
        for &seat in self.party.seats() {
            self.cue(cue, self.players[seat].spot());
            if let Some(visit) = self.players[seat].visit
                && third != Third::Middle
                && self.floor.role_of(visit.room) == Some(Role::Main)
            {
                self.swell_fresh_pod(visit.room);
            }
        }
        self.announce(Notice::Stirred(third));
        self.events.push(Event::DungeonStirred { third });
    }
}
