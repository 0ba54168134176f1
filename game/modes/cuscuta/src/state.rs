//! A run's state, and how it is set up on a floor.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::snapshot::Shared;
use tandem_core::{Party, PlayerId, Random};

use crate::actors::{Actors, Boss, Carnage, Choices, Kit, Players, stairs};
use crate::control::Interactions;
use crate::cues::Spot;
use crate::director::{
    Descent, Director, Tutorial, blueprint, checkpoint, offer_mutations, populate, set_out_fixtures,
    set_out_loot,
};
use crate::dungeon::{Blueprint, Dungeon, Teamwork, open_trial};
use crate::hazards::Hazards;
use crate::items::Pickups;
use crate::journal::Journal;
use crate::layout::{Floor, Level, Passage, Role, RoomId};
use crate::run::Run;
use crate::stealth::Sight;

/// A run. What changes only now and then is [`Shared`], so that a snapshot copies little more than the
/// players and the enemies near them.
///
/// Snapshots and checksums have the fields of all the groups one after another, so their order is part of the rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cuscuta {
    pub(crate) run: Run,
    pub(crate) descent: Descent,
    pub(crate) dungeon: Dungeon,
    pub(crate) actors: Actors,
    pub(crate) pickups: Pickups,
    pub(crate) hazards: Hazards,
    pub(crate) director: Director,
    pub(crate) boss: Option<Boss>,
    /// For all that is left to chance in play. Floors, rooms and offers have streams of their own.
    pub(crate) random: Random,
    pub(crate) journal: Journal,
    pub(crate) tutorial: Option<Tutorial>,
}

impl Cuscuta {
    /// A run on a floor where nothing has grown yet.
    pub(crate) fn on(floor: Floor, run: Run, choices: [Choices; 2], kits: [Kit; 2]) -> Self {
        Self {
            run,
            descent: Descent { passage: Passage::Began, arrival: Shared::default() },
            random: Random::stream(run.seed, "combat", floor.level as u32),
            dungeon: Dungeon::ungrown(floor),
            actors: Actors::new(Players::new(run.party, choices, kits)),
            pickups: Shared::default(),
            hazards: Hazards::default(),
            director: Director::default(),
            boss: None,
            journal: Journal::new(run.tick),
            tutorial: None,
        }
    }

    /// Grows the start room at once and stands the players in it.
    pub(crate) fn arrive(&mut self) {
        let (floor, shared) = (&self.dungeon.floor, self.shared_carnage());
        let Some(&start) = floor.plot_for(Role::Start) else { return };
        let room = blueprint(&self.run, floor, self.tutorial.is_some(), start, shared);
        for (seat, side) in PlayerId::BOTH.into_iter().zip([-1, 1]) {
            self.actors.players[seat].position =
                room.area.middle() + Vector { x: side, y: 1 } * Distance::TILE.0;
        }
        self.director.pacing.third = shared.third();
        self.plant(start.id, Shared::new(room));
    }

    /// Gives each group its share of a room that has grown.
    pub(crate) fn plant(&mut self, id: RoomId, room: Shared<Blueprint>) {
        let Self { run, dungeon, actors, pickups, hazards, director, boss, tutorial, .. } = self;
        let role = dungeon.floor.role_of(id);
        // The loot of a floor's first room waits even for a partner who is yet to come.
        let finders = if role == Some(Role::Start) && tutorial.is_none() { Party::Pair } else { run.party };
        populate(run, actors, director, id, &room);
        set_out_loot(pickups, id, &room, finders);
        set_out_fixtures(hazards, id, &room);
        if let Some(offer) = room.offer {
            offer_mutations(run.seed, &dungeon.floor, &actors.players, pickups, id, offer, finders);
        }
        if role == Some(Role::Boss) {
            let kind = dungeon.floor.level.habitat().boss;
            *boss =
                Some(Boss::rooted(kind, id, room.area, &room.terrain, &room.taps, run.party, run.difficulty));
        }
        dungeon.reveal(id, room);
    }

    /// Keeps the run as it stands, for a checkpoint at any time on this floor.
    pub(crate) fn note_arrival(&mut self) {
        self.descent.arrival =
            Shared::new(Some(checkpoint(self.run.tick, &self.actors, &self.journal.record)));
    }

    pub(crate) fn sight(&self) -> Sight<'_> {
        let Self { run, dungeon: Dungeon { floor, terrain, .. }, actors, hazards, .. } = self;
        Sight { now: run.tick, floor, terrain, actors, hazards }
    }

    pub(crate) fn interactions(&self) -> Interactions<'_> {
        let Sight { now, floor, terrain, actors, hazards } = self.sight();
        let (boss, teamwork) = (self.boss.as_ref(), self.director.teamwork.as_ref());
        let (pickups, passage) = (&self.pickups, &self.descent.passage);
        Interactions { now, floor, terrain, actors, boss, pickups, hazards, teamwork, passage }
    }

    pub(crate) fn level(&self) -> Level {
        self.dungeon.floor.level
    }

    pub(crate) fn shared_carnage(&self) -> Carnage {
        self.run.shared_carnage(&self.actors.players)
    }

    pub(crate) fn open_trial(&self) -> Option<&Teamwork> {
        open_trial(self.run.party, self.director.teamwork.as_ref())
    }

    pub(crate) fn is_boss_sealed(&self) -> bool {
        self.dungeon.is_boss_sealed(self.run.party, self.director.teamwork.as_ref())
    }

    pub(crate) fn takedown_victim(&self, seat: PlayerId) -> Option<usize> {
        self.actors.takedown_victim(&self.dungeon.floor, &self.dungeon.terrain, seat)
    }

    pub(crate) fn arc_ends(&self) -> Option<[Vector; 2]> {
        self.open_trial()?.arc_ends(&self.dungeon.terrain, &self.actors.players)
    }

    pub(crate) fn stairs(&self) -> Option<Spot> {
        stairs(&self.dungeon.floor, self.boss.as_ref())
    }
}
