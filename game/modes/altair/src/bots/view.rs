//! What the player in one seat can know: all that is on the screen, and not what is in the bag.

use tandem_core::{Party, PlayerId, Ticks, geometry::Tile};

use crate::Altair;
use crate::aliens::Alien;
use crate::crews::Crews;
use crate::events::Refusal;
use crate::hull::{Hull, Routes, TileSet};
use crate::map::Wave;
use crate::players::{AbilityTuning, Order, Player, Slot};
use crate::record::Record;
use crate::towers::Tower;

pub struct View<'a> {
    /// Only for the questions below, which hovering would answer.
    game: &'a Altair,
    pub(super) seat: PlayerId,
    pub(super) hull: &'a Hull,
    pub(super) routes: &'a Routes,
    pub(super) scrap: u32,
    pub(super) aliens: &'a [Alien],
    pub(super) towers: &'a [Tower],
    pub(super) crews: &'a Crews,
    pub(super) player: &'a Player,
    pub(super) partner: Option<&'a Player>,
    pub(super) record: &'a Record,
    /// What the partner has asked to be left.
    pub(super) claimed: TileSet,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Altair, seat: PlayerId) -> Self {
        Self {
            game,
            seat,
            hull: game.map.hull(),
            routes: &game.ship.routes,
            scrap: game.ship.scrap,
            aliens: &game.aliens.living,
            towers: &game.towers.standing,
            crews: &game.crews,
            player: &game.players.seats[seat],
            partner: (game.party == Party::Pair).then(|| &game.players.seats[seat.partner()]),
            record: &game.record,
            claimed: TileSet::default(),
        }
    }

    pub(super) fn leaving(&self, claimed: TileSet) -> Self {
        Self { claimed, ..*self }
    }

    /// The players' clock, which fast-forward does not hurry.
    pub(super) fn frame(&self) -> Ticks {
        self.game.frame
    }

    /// The previewed waves, soonest first.
    pub(super) fn coming(&self) -> impl Iterator<Item = Wave> {
        self.game.coming()
    }

    pub(super) fn has_free_crew(&self) -> bool {
        self.crews.free_for(self.seat, self.game.party).is_some()
    }

    pub(super) fn ready_ability(&self) -> Option<&'static AbilityTuning> {
        (self.game.now >= self.player.ability_ready).then(|| self.game.players.ability(self.seat))
    }

    /// Whether the partner's ability has just gone off, so that a combo could be made of it.
    pub(super) fn has_opening(&self) -> bool {
        self.game.players.opening_for(self.seat, self.game.now).is_some()
    }

    pub(super) fn is_combo(&self, tile: Tile) -> bool {
        self.game.players.is_combo(self.seat, tile, self.game.now)
    }

    pub(super) fn sketch(&self) -> TileSet {
        self.game.players.sketch()
    }

    pub(super) fn check(&self, order: Order) -> Result<(), Refusal> {
        let is_claimed = order.tiles().any(|tile| self.claimed.contains(tile));
        if is_claimed { Err(Refusal::Busy) } else { self.game.check(self.seat, order) }
    }

    /// What pointing at a tile can ask for: a tower on it, or an upgrade of the tower there.
    pub(super) fn purchases_on(&self, tile: Tile) -> [Order; 3] {
        let [first, second] =
            [Slot::FirstUpgrade, Slot::SecondUpgrade].map(|slot| self.slot_order(slot, tile));
        [Order::Build(tile), first, second]
    }

    pub(super) fn slot_order(&self, slot: Slot, tile: Tile) -> Order {
        self.player.slot_order(slot, tile, &self.game.towers)
    }

    pub(super) fn price(&self, order: Order) -> u32 {
        self.game.price(order)
    }
}
