//! What lies about to be picked up. Each player has their own of every find.

use serde::{Deserialize, Serialize};

pub(crate) use super::belt::Supply;
use super::{
    Cuscuta, Event,
    belt::Stock,
    cues::{CueKind, Part, Spot},
    floor::{Plot, Role, RoomId},
    gadgets::Gadget,
    mutations::Mutation,
    player::Player,
    tuning,
    tuning::Pixels,
    weapons::Weapon,
};
use tandem_core::{
    Party, PlayerId, Random,
    geometry::{Angle, Vector},
    scene::{Card, SpriteId},
};

/// The oldest things go when more than this lie about, since drops have no end.
const MOST_PICKUPS: usize = 200;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    reach_pixels: Pixels,
    hand_reach_pixels: Pixels,
    heart_half_hearts: u8,
    pub(crate) most_carried: Stock,
    in_a_find: Stock,
    pub(crate) rare_weapons: Vec<Weapon>,
    pub(crate) rare_gadgets: Vec<Gadget>,
    in_first_rooms: Vec<Item>,
    pub(crate) in_vault: Vec<Item>,
    finds_per_room: u8,
    finds: Vec<Item>,
    gadget_percent: u32,
    drop_percent: u32,
    drops: Vec<Item>,
}

impl Tuning {
    pub(crate) fn for_room(&self, plot: Plot, random: &mut Random) -> Vec<Item> {
        let mut items = match plot.role {
            Role::Start | Role::Boss => return Vec::new(),
            Role::Main | Role::Teamwork if plot.depth == 1 => self.in_first_rooms.clone(),
            Role::Main | Role::Teamwork | Role::Side => Vec::new(),
        };
        items.extend((0..self.finds_per_room).filter_map(|_| random.pick(&self.finds)));
        if random.chance(self.gadget_percent) {
            items.extend(random.pick(&Gadget::ALL).map(|&gadget| Item::Gadget(gadget)));
        }
        items
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    Weapon(Weapon),
    Gadget(Gadget),
    Mutation(Mutation),
    Arrows,
    /// One that was shot, which only its owner can pick up.
    SpentArrow,
    Bullets,
    Darts,
    Potion,
    Serum,
    Heart,
}

impl Item {
    pub(crate) fn look(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.arm().look(),
            Self::Gadget(gadget) => gadget.look(),
            Self::Mutation(mutation) => mutation.look(),
            Self::Arrows => "cuscuta/arrows",
            Self::SpentArrow => "cuscuta/arrow",
            Self::Bullets => "cuscuta/bullets",
            Self::Darts => "cuscuta/darts",
            Self::Potion => "cuscuta/potion",
            Self::Serum => "cuscuta/serum",
            Self::Heart => "cuscuta/heart",
        }
    }

    /// What the HUD says of something that has to be chosen.
    pub(crate) fn card(self) -> Option<Card> {
        let (title, text) = match self {
            Self::Weapon(weapon) => weapon.arm().words(),
            Self::Gadget(gadget) => gadget.words(),
            Self::Mutation(mutation) => mutation.words(),
            _ => return None,
        };
        Some(Card { look: self.look().into(), title: title.into(), text: text.into() })
    }

    fn supply(self) -> Option<Supply> {
        match self {
            Self::Weapon(weapon) => weapon.arm().ammunition(),
            Self::Gadget(_) => Some(Supply::Gadgets),
            Self::Arrows | Self::SpentArrow => Some(Supply::Arrows),
            Self::Bullets => Some(Supply::Bullets),
            Self::Darts => Some(Supply::Darts),
            Self::Potion => Some(Supply::Potions),
            Self::Serum => Some(Supply::Serums),
            Self::Mutation(_) | Self::Heart => None,
        }
    }
}

/// What taking something gives or costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Terms {
    /// As many uses as any find has.
    Find,
    /// Just so many uses, because a player has left it here.
    Left(u8),
    /// One of three, on a pedestal.
    Gift,
    /// One of three, on an altar, for a heart.
    Bargain,
}

impl Player {
    /// Whether walking over an item takes it: it does some good, and nothing has to be given up for it.
    pub(crate) fn wants(&self, item: Item) -> bool {
        match item {
            Item::Mutation(_) => false,
            Item::Heart => self.health < self.full_health(),
            Item::Weapon(weapon) if self.belt.slot_of(weapon).is_none() => self.belt.has_free_slot(),
            Item::Gadget(gadget) if gadget != self.belt.gadget => self.belt.count(Supply::Gadgets) == 0,
            _ => item.supply().is_some_and(|supply| self.belt.has_room_for(supply)),
        }
    }

    /// Whether Interact takes an item, at the cost of what is held or of the others on offer.
    pub(crate) fn could_choose(&self, item: Item, terms: Terms) -> bool {
        match item {
            Item::Mutation(mutation) => {
                !self.has(mutation) && (terms != Terms::Bargain || self.can_spare_heart())
            }
            Item::Weapon(weapon) => self.belt.slot_of(weapon).is_none(),
            Item::Gadget(gadget) => gadget != self.belt.gadget,
            _ => false,
        }
    }

    /// Takes an item, and returns what had to be put down for it.
    pub(crate) fn take(&mut self, item: Item, terms: Terms) -> Option<(Item, Terms)> {
        let tuning = &tuning().loot;
        let left = match item {
            Item::Weapon(weapon) => self.belt.hang(weapon).map(|left| (Item::Weapon(left), Terms::Left(0))),
            Item::Gadget(gadget) => {
                self.belt.pocket(gadget).map(|(left, count)| (Item::Gadget(left), Terms::Left(count)))
            }
            _ => None,
        };
        match (item, item.supply(), terms) {
            (Item::Mutation(mutation), ..) => self.mutate(mutation, terms),
            (Item::Heart, ..) => self.heal(tuning.heart_half_hearts),
            (_, Some(supply), Terms::Left(count)) => self.belt.add(supply, count),
            (_, Some(supply), _) => self.belt.add(supply, tuning.in_a_find.of(supply)),
            (_, None, _) => {}
        }
        left
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pickup {
    id: SpriteId,
    pub(crate) item: Item,
    pub(crate) terms: Terms,
    pub(crate) position: Vector,
    facing: Angle,
    /// Which seats have yet to take theirs.
    pub(crate) waits_for: [bool; 2],
}

impl Pickup {
    pub(crate) fn for_all(id: SpriteId, item: Item, position: Vector, party: Party) -> Self {
        let waits_for = [true, party == Party::Pair];
        Self { id, item, terms: Terms::Find, position, facing: Angle::default(), waits_for }
    }

    /// Something that only `owner` can take up again.
    pub(crate) fn left(
        Spot { id, position, facing }: Spot,
        item: Item,
        terms: Terms,
        owner: PlayerId,
    ) -> Self {
        Self { id, item, terms, position, facing, waits_for: PlayerId::BOTH.map(|seat| seat == owner) }
    }

    pub(crate) fn on_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }

    pub(crate) fn is_for(&self, seat: PlayerId) -> bool {
        self.waits_for[seat.index()]
    }
}

impl Cuscuta {
    pub(crate) fn collect_loot(&mut self, seat: PlayerId) {
        let (player, reach) = (&self.players[seat], tuning().loot.reach_pixels.distance());
        let is_taken = |pickup: &Pickup| {
            pickup.position.is_within(reach, player.position)
                && pickup.is_for(seat)
                && player.wants(pickup.item)
        };
        if let Some(index) = self.pickups.iter().position(is_taken).filter(|_| player.is_standing()) {
            let Pickup { item, terms, .. } = self.pickups[index];
            if player.could_choose(item, terms) {
                self.players[seat].found = Some((item, self.tick));
            }
            self.pick_up(seat, index);
        }
    }

    /// The index of the nearest thing within a player's reach that they have to choose with Interact.
    pub(crate) fn choice_at_hand(&self, seat: PlayerId) -> Option<usize> {
        let (player, reach) = (&self.players[seat], tuning().loot.hand_reach_pixels.distance());
        let choices = self.pickups.iter().enumerate().filter(|(_, pickup)| {
            pickup.position.is_within(reach, player.position)
                && pickup.is_for(seat)
                && player.could_choose(pickup.item, pickup.terms)
        });
        choices.min_by_key(|(_, pickup)| pickup.position.distance_to(player.position)).map(|(index, _)| index)
    }

    pub(crate) fn pick_up(&mut self, seat: PlayerId, index: usize) {
        let pickup = self.pickups[index];
        let left = self.players[seat].take(pickup.item, pickup.terms);
        self.pickups.edit(|pickups| {
            let forgone =
                |(other, rival): &(usize, &mut Pickup)| *other == index || pickup.is_offered_with(rival);
            pickups
                .iter_mut()
                .enumerate()
                .filter(forgone)
                .for_each(|(_, gone)| gone.waits_for[seat.index()] = false);
            pickups.retain(|pickup| pickup.waits_for.contains(&true));
        });
        if let Some((item, terms)) = left {
            let id = Part::Loot.born(seat.into(), self.tick, 0);
            self.leave(Pickup::left(Spot::at(id, self.players[seat].position), item, terms, seat));
        }
        let cue = match pickup.item {
            Item::Heart => CueKind::Healed,
            Item::Mutation(mutation) => {
                self.events.push(Event::MutationTaken { player: seat, mutation });
                CueKind::Mutated
            }
            _ => CueKind::Pickup,
        };
        self.cue(cue, self.players[seat].spot());
    }

    pub(crate) fn leave(&mut self, pickup: Pickup) {
        self.pickups.edit(|pickups| {
            pickups.push(pickup);
            pickups.drain(..pickups.len().saturating_sub(MOST_PICKUPS));
        });
    }

    /// Whom a room's loot is for. That of a floor's first room waits even for a partner who is yet to come.
    pub(crate) fn finders_in(&self, room: RoomId) -> Party {
        let is_start = self.floor.role_of(room) == Some(Role::Start) && self.tutorial.is_none();
        if is_start { Party::Pair } else { self.party }
    }

    /// Now and then leaves something where an enemy fell.
    pub(crate) fn drop_loot(&mut self, fallen: Spot) {
        let tuning = &tuning().loot;
        if self.combat_random.chance(tuning.drop_percent)
            && let Some(&item) = self.combat_random.pick(&tuning.drops)
        {
            let pickup =
                Pickup::for_all(Part::Loot.born(fallen.id, self.tick, 0), item, fallen.position, self.party);
            self.leave(pickup);
        }
    }
}
