//! What a bot may know: its own player, the map, the HUD, and what is on its screen.
//!
//! The game is a private field here, and nothing below hands it out, so a bot has no way to the rest.

mod glimpse;

pub(crate) use glimpse::{BossGlimpse, Danger, Foe, Glimpse, Partner};

use super::{
    Cuscuta,
    doors::DoorState,
    enemies::Kind,
    fixtures::FixtureKind,
    floor::Doorway,
    hud::{MapRoom, RoomMark},
    levels::Level,
    loot::{Item, Terms},
    player::{Interaction, Player},
    teamwork::Trial,
    terrain::Terrain,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, TileRect, Vector},
};

/// From the middle of the screen to its corner.
const HALF_SCREEN: Vector = Vector { x: Distance::pixels(320).0, y: Distance::pixels(180).0 };

pub struct View<'a> {
    game: &'a Cuscuta,
    seat: PlayerId,
}

/// What is left to do in the teamwork room.
#[derive(Clone, Debug)]
pub(crate) enum Chore {
    Plates([Vector; 2]),
    /// The lever is in the vault, whose gate is open only while the plate is stood on.
    Winch {
        plate: Vector,
        lever: Vector,
        gate: Vector,
    },
    /// The Aegis is among the foes.
    Bait,
    /// The knots that are not burnt yet. The tiles round each are free floor.
    Arc(Vec<Vector>),
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Cuscuta, seat: PlayerId) -> Self {
        Self { game, seat }
    }

    pub(crate) fn tick(&self) -> Ticks {
        self.game.tick
    }

    pub(crate) fn me(&self) -> &'a Player {
        &self.game.players[self.seat]
    }

    /// The ground that has been seen.
    pub(crate) fn terrain(&self) -> &'a Terrain {
        &self.game.terrain
    }

    pub(crate) fn is_in_start_room(&self) -> bool {
        self.game.is_sheltered(self.seat)
    }

    pub(crate) fn is_boss_sealed(&self) -> bool {
        self.game.is_boss_sealed()
    }

    /// The room that the player is in, as the map shows it.
    pub(crate) fn room(&self) -> Option<MapRoom> {
        self.game.on_map(self.game.floor.plot_at(self.me().position.tile())?)
    }

    pub(crate) fn rooms_grown(&self) -> usize {
        self.game.grown_rooms().count()
    }

    pub(crate) fn room_behind(&self, door: Doorway) -> Option<MapRoom> {
        self.game.on_map(self.game.floor.plots.get(door.room.index())?)
    }

    /// Whether the boss's door has been barred behind the players.
    pub(crate) fn is_in_arena(&self) -> bool {
        self.game.doors.iter().any(|door| door.state == DoorState::Barred)
    }

    /// Whether a place is in the vault, while its trial has yet to be passed.
    pub(crate) fn is_locked_away(&self, place: Vector) -> bool {
        self.game.open_trial().is_some_and(|trial| trial.lock.gate.grown(2).contains(place.tile()))
    }

    /// The fixtures of a kind on the screen that are whole, and for a fountain not yet drunk from.
    pub(crate) fn fixtures(&self, kind: FixtureKind) -> impl Iterator<Item = Vector> {
        let usable = self.game.fixtures.iter().filter(move |fixture| {
            fixture.kind == kind
                && self.is_on_screen(fixture.position)
                && fixture.is_intact(self.game.tick)
                && !fixture.drunk_by[self.seat.index()]
        });
        usable.map(|fixture| fixture.position)
    }

    /// The room that the map marks so, once it has grown.
    pub(crate) fn grown_room_marked(&self, mark: RoomMark) -> Option<TileRect> {
        let grown = self.game.floor.plots.iter().filter(|plot| self.game.grown_room(plot.id).is_some());
        grown.filter_map(|plot| self.game.on_map(plot)).find(|room| room.mark == mark).map(|room| room.area)
    }

    /// The closed doors that have been seen, each with the map's mark for its room.
    pub(crate) fn closed_doors(&self) -> impl Iterator<Item = (Doorway, RoomMark)> {
        let closed = self
            .game
            .doors
            .iter()
            .filter(|door| matches!(door.state, DoorState::Closed | DoorState::Opening { .. }));
        closed.filter_map(|door| Some((door.way, self.room_behind(door.way)?.mark)))
    }

    pub(crate) fn level(&self) -> Level {
        self.game.floor.level
    }

    /// What the prompt says that Interact would do.
    pub(crate) fn interaction(&self) -> Option<Interaction> {
        self.game.interaction(self.seat)
    }

    /// The item that the prompt offers.
    pub(crate) fn prompted_item(&self) -> Option<Item> {
        let Interaction::Choose(index) = self.interaction()? else { return None };
        Some(self.game.pickups[index].item)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.game.is_hidden(self.me())
    }

    /// Whether the hunter is about, or about to come up.
    pub(crate) fn is_hunter_about(&self) -> bool {
        self.game.pacing.den.is_some() || self.game.enemies.iter().any(|enemy| enemy.kind == Kind::Dogbane)
    }

    /// The objective points to them from anywhere in the arena.
    pub(crate) fn stairs(&self) -> Option<Vector> {
        self.game.stairs().map(|stairs| stairs.position)
    }

    /// The teamwork room's trial, while it is still to be done and its gate is on the screen.
    pub(crate) fn chore(&self) -> Option<Chore> {
        let trial = self.game.open_trial().filter(|trial| self.is_on_screen(trial.gate().position))?;
        let [first, second] = [0, 1].map(|index| trial.part(index).position);
        Some(match trial.lock.trial {
            Trial::Plates => Chore::Plates([first, second]),
            Trial::Winch => Chore::Winch { plate: first, lever: second, gate: trial.gate().position },
            Trial::Bait => Chore::Bait,
            Trial::Arc => {
                let unburnt = trial.parts().enumerate().filter(|&(index, _)| !trial.is_burnt(index));
                Chore::Arc(unburnt.map(|(_, knot)| knot.position).collect())
            }
        })
    }

    /// What is on the screen for this player to take. Walking over it takes what [`Player::wants`], and Interact
    /// what it [`Player::could_choose`].
    pub(crate) fn loot(&self) -> impl Iterator<Item = (Item, Terms, Vector)> {
        let own = self
            .game
            .pickups
            .iter()
            .filter(|pickup| pickup.is_for(self.seat) && self.is_on_screen(pickup.position));
        own.map(|pickup| (pickup.item, pickup.terms, pickup.position))
    }

    fn is_on_screen(&self, position: Vector) -> bool {
        let offset = position - self.me().position;
        offset.x.abs() <= HALF_SCREEN.x && offset.y.abs() <= HALF_SCREEN.y
    }
}
