//! How the dungeon paces itself: a rest after a peak, a hunter for those who stall, and a stir when the shared
//! bar crosses a third.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Tile};
use tandem_core::tuning::Tiles;

use crate::actors::{Actors, Boss, Enemy, EnemyKind, Guard, Player, Third};
use crate::combat::swell_fresh_pod;
use crate::cues::{CueKind, Part};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::items::{Item, Pickup, Pickups, add_pickup};
use crate::journal::{Count, Event, Journal, Notice};
use crate::layout::{Floor, Role, RoomId};
use crate::run::Run;
use crate::stealth::{Deed, credit};
use crate::tuning::table;

/// How often the dungeon takes stock.
const PACING_CHECK: Ticks = Ticks(20);

table!(PACING: PacingTuning = pacing {
    strain_per_half_heart: u16,
    strain_per_loud_kill: u16,
    peak_strain: u16,
    rest_ticks: Ticks,
    stall_ticks: Ticks,
    hunter_warning_ticks: Ticks,
    hunter_lost_tiles: Tiles,
    third_margin_bar: i32,
});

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
    /// Takes in the blows and the kills of this tick.
    pub(crate) fn note_events(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::PlayerHit { half_hearts, .. } => {
                    self.add_strain(u16::from(half_hearts) * PACING.strain_per_half_heart)
                }
                Event::EnemyKilled { silent, .. } => {
                    self.note_progress();
                    self.add_strain(if silent { 0 } else { PACING.strain_per_loud_kill });
                }
                _ => {}
            }
        }
    }

    pub(crate) fn add_strain(&mut self, strain: u16) {
        self.strain = self.strain.saturating_add(strain).min(2 * PACING.peak_strain);
    }

    /// The players have got somewhere, so the hunter's clock starts again.
    pub(crate) fn note_progress(&mut self) {
        self.stalled = Ticks::ZERO;
    }

    /// During a rest no pod swells for those who linger, and the hunter's clock stands still.
    pub(crate) fn is_resting(&self, now: Ticks) -> bool {
        now < self.rest_until
    }

    pub(crate) fn update(
        &mut self,
        run: &Run,
        floor: &Floor,
        boss: Option<&Boss>,
        actors: &mut Actors,
        pickups: &mut Pickups,
        journal: &mut Journal,
    ) {
        if !run.tick.0.is_multiple_of(PACING_CHECK.0) {
            return;
        }
        self.respond_to_bar(run, floor, actors, journal);
        if boss.is_none() {
            if !Challenge::NoRespite.holds_at(run.difficulty) {
                self.grant_rest(run.tick, actors, pickups, journal);
            }
            self.send_hunter(run, floor, actors, journal);
        }
    }

    fn grant_rest(&mut self, now: Ticks, actors: &Actors, pickups: &mut Pickups, journal: &mut Journal) {
        if actors.enemies.iter().any(|enemy| enemy.trail().is_some()) {
            return;
        }
        let weakest =
            actors.players.standing().min_by_key(|player| player.health).map(|player| player.spot());
        let Some(spot) = weakest.filter(|_| self.strain >= PACING.peak_strain) else {
            self.strain = self.strain.saturating_sub(1);
            return;
        };
        (self.strain, self.rest_until) = (0, now + PACING.rest_ticks);
        let id = Part::Loot.born(spot.id, now, 1);
        add_pickup(pickups, Pickup::for_all(id, Item::Heart, spot.position, actors.players.party));
        journal.cue(CueKind::Rest, spot);
        journal.announce(Notice::Rest);
        journal.events.push(Event::RestGranted);
    }

    fn send_hunter(&mut self, run: &Run, floor: &Floor, actors: &mut Actors, journal: &mut Journal) {
        let (now, is_short) = (run.tick, Challenge::ShortFuse.holds_at(run.difficulty));
        let patience = if is_short { CHALLENGES.short_fuse_stall_ticks } else { PACING.stall_ticks };
        let prey = actors.players.standing().find(|player| !actors.players.is_sheltered(floor, player.seat));
        let Some(prey) = prey.map(|player| player.spot()).filter(|_| !self.is_resting(now)) else { return };
        if let Some(hunter) = actors.hunter() {
            let reach = PACING.hunter_lost_tiles.distance();
            // Left far behind, it goes to ground and comes up again under its prey.
            if !actors.players.iter().any(|player| player.position.is_within(reach, hunter.position)) {
                self.call_off_hunter(&mut actors.enemies, journal);
                self.stalled = patience;
            }
            return;
        }
        self.stalled += PACING_CHECK;
        match self.den {
            Some((den, since)) if now.since(since) >= PACING.hunter_warning_ticks => {
                let guard = Guard { kind: EnemyKind::Dogbane, beat: [den; 2], facing: Angle::default() };
                let hunter = Enemy::hatched(Part::Hatchling.born(prey.id, now, 0), RoomId::NOWHERE, guard);
                journal.cue(CueKind::Hatch, hunter.spot());
                actors.enemies.push(hunter);
                (self.den, self.stalled) = (None, Ticks::ZERO);
                journal.events.push(Event::HunterSent);
            }
            None if self.stalled >= patience => {
                self.den = Some((prey.position.tile(), now));
                journal.cue(CueKind::Howl, prey);
                journal.announce(Notice::HunterComing);
            }
            _ => {}
        }
    }

    pub(super) fn call_off_hunter(&mut self, enemies: &mut [Enemy], journal: &mut Journal) {
        (self.den, self.stalled) = (None, Ticks::ZERO);
        if let Some(hunter) = enemies.iter_mut().find(|enemy| enemy.kind == EnemyKind::Dogbane) {
            hunter.health = 0;
            journal.cue(CueKind::Burrow, hunter.spot());
        }
    }

    /// The whole floor shudders, and a pod in each player's room swells to hatch the dungeon's new answer.
    fn respond_to_bar(&mut self, run: &Run, floor: &Floor, actors: &mut Actors, journal: &mut Journal) {
        // A bar that hovers at a border would otherwise set this off at every deed.
        let (bar, margin) = (run.shared_carnage(&actors.players), PACING.third_margin_bar);
        if [-margin, 0, margin].iter().any(|&nudge| bar.moved(nudge).third() == self.third) {
            return;
        }
        let third = bar.third();
        self.third = third;
        let cue = match third {
            Third::Stealth => CueKind::DungeonEyes,
            Third::Middle => CueKind::DungeonEven,
            Third::Carnage => CueKind::DungeonThorns,
        };
        for &seat in run.party.seats() {
            journal.cue(cue, actors.players[seat].spot());
            if let Some(visit) = actors.players[seat].visit
                && third != Third::Middle
                && floor.role_of(visit.room) == Some(Role::Main)
            {
                swell_fresh_pod(run.tick, &mut actors.pods, journal, visit.room);
            }
        }
        journal.announce(Notice::Stirred(third));
        journal.events.push(Event::DungeonStirred { third });
    }

    /// What leaving a room by another door earns.
    pub(crate) fn cross_room(&mut self, journal: &mut Journal, player: &mut Player, room: RoomId) {
        let seat = player.seat;
        if player.crossed_rooms.insert(room) {
            journal.count_up(seat, Count::Crossings, 1);
            self.note_progress();
        }
        if player.spent_rooms.insert(room) {
            credit(journal, player, Deed::UnseenCrossing);
            journal.announce(Notice::CrossedUnseen(seat));
            journal.events.push(Event::RoomCrossedUnseen { player: seat, room });
        }
    }
}
