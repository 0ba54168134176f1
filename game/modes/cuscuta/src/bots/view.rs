//! What a bot may know: its own player, the map, the HUD, and what is on its screen.
//!
//! The game is a private field here, and nothing below hands it out, so a bot has no way to the rest.

mod observation;

use tandem_core::geometry::{Distance, TileRect, Vector};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{Player, is_on_screen};
use crate::control::Interaction;
use crate::director::{Step, mark_of};
use crate::dungeon::{Door, DoorState};
use crate::items::{Item, Origin};
use crate::layout::{Doorway, FixtureKind, Level, Terrain, Trial};
use crate::scene::hud::{MapRoom, RoomMark};
use crate::scene::on_map;
use crate::state::Cuscuta;
use crate::stealth::is_hidden;
pub(crate) use observation::{Danger, Foe, Observation, Partner, SeenBoss};

pub struct View<'a> {
    game: &'a Cuscuta,
    seat: PlayerId,
}

/// What is left to do in the teamwork room.
#[derive(Clone, Debug)]
pub(crate) enum TrialTask {
    /// Both have to be stood on at once.
    Plates([Vector; 2]),
    /// The lever is in the vault, whose gate is open only while the plate is stood on.
    Winch { plate: Vector, lever: Vector, gate: Vector },
    /// The Aegis is among the foes.
    Bait,
    /// The knots that are not burnt yet. The tiles round each are free floor.
    Arc(Vec<Vector>),
}

/// What the tutorial's lesson says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson {
    pub(crate) step: Step,
    pub(crate) room: TileRect,
    pub(crate) has_done: bool,
    /// Whether the partner has done it, and waits.
    pub(crate) is_its_turn: bool,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Cuscuta, seat: PlayerId) -> Self {
        Self { game, seat }
    }

    pub(crate) fn tick(&self) -> Ticks {
        self.game.run.tick
    }

    pub(crate) fn me(&self) -> &'a Player {
        &self.game.actors.players[self.seat]
    }

    /// The ground that has been seen.
    pub(crate) fn terrain(&self) -> &'a Terrain {
        &self.game.dungeon.terrain
    }

    pub(crate) fn is_in_start_room(&self) -> bool {
        self.game.actors.players.is_sheltered(&self.game.dungeon.floor, self.seat)
    }

    pub(crate) fn is_boss_sealed(&self) -> bool {
        self.game.is_boss_sealed()
    }

    /// The room that the player is in, as the map shows it.
    pub(crate) fn room(&self) -> Option<MapRoom> {
        on_map(self.game, self.game.dungeon.floor.plot_at(self.me().position.tile())?)
    }

    pub(crate) fn rooms_grown(&self) -> usize {
        self.game.dungeon.grown_rooms().count()
    }

    pub(crate) fn room_behind(&self, door: Doorway) -> Option<MapRoom> {
        on_map(self.game, self.game.dungeon.floor.plots.get(door.room.index())?)
    }

    /// Whether the boss's door has been barred behind the players.
    pub(crate) fn is_in_arena(&self) -> bool {
        self.game.dungeon.doors.iter().any(|door| door.state == DoorState::Barred)
    }

    /// Whether a place is in the vault, while its trial has yet to be passed.
    pub(crate) fn is_locked_away(&self, place: Vector) -> bool {
        self.game.open_trial().is_some_and(|trial| trial.lock.gate.grown(2).contains(place.tile()))
    }

    /// The fixtures of a kind on the screen that are whole, and for a fountain not yet drunk from.
    pub(crate) fn fixtures(&self, kind: FixtureKind) -> impl Iterator<Item = Vector> {
        let usable = self.game.hazards.fixtures.iter().filter(move |fixture| {
            fixture.kind == kind
                && self.is_on_screen(fixture.position)
                && fixture.is_intact(self.game.run.tick)
                && !fixture.drunk_by[self.seat]
        });
        usable.map(|fixture| fixture.position)
    }

    /// The room that the map marks so, once it has grown.
    pub(crate) fn grown_room_marked(&self, mark: RoomMark) -> Option<TileRect> {
        let dungeon = &self.game.dungeon;
        let grown = dungeon.floor.plots.iter().filter(|plot| dungeon.grown_room(plot.id).is_some());
        grown.filter_map(|plot| on_map(self.game, plot)).find(|room| room.mark == mark).map(|room| room.area)
    }

    /// The closed doors that have been seen, each with the map's mark for its room.
    pub(crate) fn closed_doors(&self) -> impl Iterator<Item = (Doorway, RoomMark)> {
        let is_closed = |door: &&Door| matches!(door.state, DoorState::Closed | DoorState::Opening { .. });
        let closed = self.game.dungeon.doors.iter().filter(is_closed);
        closed.filter_map(|door| Some((door.way, self.room_behind(door.way)?.mark)))
    }

    /// Where a step would grow a room.
    pub(crate) fn ungrown_doors(&self) -> impl Iterator<Item = Vector> {
        let dungeon = &self.game.dungeon;
        let is_shut =
            |door: &&Door| door.state == DoorState::Closed && dungeon.grown_room(door.way.room).is_none();
        dungeon.doors.iter().filter(is_shut).map(|door| door.way.position())
    }

    pub(crate) fn level(&self) -> Level {
        self.game.level()
    }

    /// What the prompt says that Interact would do.
    pub(crate) fn interaction(&self) -> Option<Interaction> {
        self.game.interactions().interaction(self.seat)
    }

    /// The item that the prompt offers.
    pub(crate) fn prompted_item(&self) -> Option<Item> {
        let Interaction::Choose(index) = self.interaction()? else { return None };
        Some(self.game.pickups[index].item)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        is_hidden(self.game.run.tick, &self.game.dungeon.terrain, self.me())
    }

    /// Whether the hunter is about, or about to come up.
    pub(crate) fn is_hunter_about(&self) -> bool {
        self.game.director.pacing.den.is_some() || self.game.actors.hunter().is_some()
    }

    /// The objective points to them from anywhere in the arena.
    pub(crate) fn stairs(&self) -> Option<Vector> {
        self.game.stairs().map(|stairs| stairs.position)
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let tutorial = self.game.tutorial?;
        let (step, has_done) = (tutorial.step, tutorial.has_done[self.seat]);
        let room = self.game.dungeon.floor.plots.get(step.room().index())?.area;
        Some(Lesson { step, room, has_done, is_its_turn: tutorial.is_waiting(self.seat.partner()) })
    }

    /// The place that a lesson points to, or did.
    pub(crate) fn mark_of(&self, step: Step) -> Option<Vector> {
        mark_of(&self.game.dungeon, step)
    }

    /// The teamwork room's trial, while it is still to be done and its gate is on the screen.
    pub(crate) fn trial_task(&self) -> Option<TrialTask> {
        let trial = self.game.open_trial().filter(|trial| self.is_on_screen(trial.gate().position))?;
        let [first, second] = [0, 1].map(|index| trial.part(index).position);
        Some(match trial.lock.trial {
            Trial::Plates => TrialTask::Plates([first, second]),
            Trial::Winch => TrialTask::Winch { plate: first, lever: second, gate: trial.gate().position },
            Trial::Bait => TrialTask::Bait,
            Trial::Arc => {
                let unburnt = trial.parts().enumerate().filter(|&(index, _)| !trial.is_burnt(index));
                TrialTask::Arc(unburnt.map(|(_, knot)| knot.position).collect())
            }
        })
    }

    /// What is on the screen for this player to take. Walking over it takes what [`Player::wants`], and Interact
    /// what it [`Player::could_choose`].
    pub(crate) fn loot(&self) -> impl Iterator<Item = (Item, Origin, Vector)> {
        let shown = self.game.pickups.iter().filter(|pickup| self.is_on_screen(pickup.position));
        let own = shown.filter(|pickup| pickup.is_for(self.seat));
        own.map(|pickup| (pickup.item, pickup.origin, pickup.position))
    }

    fn is_on_screen(&self, position: Vector) -> bool {
        is_on_screen(self.me().position, position, Distance::ZERO)
    }
}
