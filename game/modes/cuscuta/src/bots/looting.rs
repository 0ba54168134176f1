//! Picking things up, and choosing among weapons, gadgets and mutations.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Style, style::worth};
use crate::control::Interaction;
use crate::items::{Item, Origin, Supply, Weapon};
use crate::layout::FixtureKind;
use crate::scene::hud::RoomMark;

/// How long it tries for one thing.
const PERSISTENCE: Ticks = Ticks(900);
/// What is this near is worth a step aside, even for one in a hurry.
const AT_HAND: Distance = Distance::tiles(4);
/// One that sneaks leaves what has a guard this near.
const GUARDED: Distance = Distance::tiles(4);
/// It pays a heart only for a mutation worth this much, and only with this many half hearts to its name.
const WORTH_A_HEART: usize = 17;
const HEARTS_TO_SPARE: u8 = 10;

#[derive(Debug, Default)]
pub(super) struct Looting {
    /// The place of what it is after, and since when.
    target: Option<(Vector, Ticks)>,
    given_up: Vec<Vector>,
}

impl Decision<'_> {
    pub(super) fn fetch_loot(&mut self) -> Option<Input> {
        let room = self.view.room();
        let is_in_room = |place: Vector| room.as_ref().is_some_and(|room| room.area.contains(place.tile()));
        let is_hurried =
            self.style == Style::Runner && self.seen.foes.iter().any(|foe| is_in_room(foe.position));
        let is_worth_going = |place: Vector| {
            let is_guarded = || {
                self.style.is_stealthy() && self.guards().any(|foe| foe.position.is_within(GUARDED, place))
            };
            let is_prize =
                room.as_ref().is_some_and(|room| matches!(room.mark, RoomMark::Shrine | RoomMark::Armoury));
            ((is_in_room(place) && !is_hurried) || (self.is_near(AT_HAND, place) && self.is_walkable(place)))
                && self.may_stray_to(place)
                && !self.memory.looting.given_up.contains(&place)
                && !self.must_leave_loot(place)
                && !self.is_acid(place)
                && (is_prize || !is_guarded())
                && !self.view.is_locked_away(place)
        };
        let loot = self.view.loot().filter(|&(item, origin, _)| self.covets(item, origin));
        let fountains =
            self.view.fixtures(FixtureKind::Fountain).filter(|_| self.me.health < self.me.full_health());
        let wanted =
            loot.map(|(item, _, place)| (Some(item), place)).chain(fountains.map(|place| (None, place)));
        let settled = self.memory.looting.target;
        let is_settled = |place| settled.is_some_and(|(settled, _)| settled == place);
        let shortfall = |item| match item {
            Some(Item::Mutation(mutation)) => usize::MAX - worth(self.mutations, mutation),
            _ => 0,
        };
        let rank = |&(item, place): &_| (shortfall(item), !is_settled(place), self.distance_to(place));
        let (item, place) = wanted.filter(|&(_, place)| is_worth_going(place)).min_by_key(rank)?;
        let since = settled.filter(|_| is_settled(place)).map_or(self.now, |(_, since)| since);
        self.memory.looting.target = Some((place, since));
        if self.now.since(since) > PERSISTENCE {
            self.memory.looting.given_up.push(place);
        }
        self.take(item, place)
    }

    /// Goes to an item, or with none to a fountain, and takes it.
    fn take(&mut self, item: Option<Item>, place: Vector) -> Option<Input> {
        let is_prompted = match item {
            Some(item) => !self.me.wants(item) && self.view.prompted_item() == Some(item),
            None => matches!(self.view.interaction(), Some(Interaction::Drink(_))),
        };
        match item {
            _ if !is_prompted => self.go(place, 0),
            Some(Item::Weapon(_)) if self.me.belt.wielded() != self.worst_weapon() => {
                Some(self.wield(self.stand(), self.worst_weapon()))
            }
            _ => Some(self.press(self.stand(), Button::Interact)),
        }
    }

    fn covets(&self, item: Item, origin: Origin) -> bool {
        let style = self.style;
        match item {
            Item::Mutation(mutation) if origin == Origin::Bargain => {
                self.can_pay_a_heart()
                    && !self.me.has(mutation)
                    && worth(self.mutations, mutation) >= WORTH_A_HEART
            }
            Item::Mutation(mutation) => !self.me.has(mutation) && worth(self.mutations, mutation) > 0,
            _ if self.me.wants(item) => true,
            _ if !self.me.could_choose(item, origin) => false,
            Item::Weapon(weapon) => {
                style.worth_of_weapon(weapon) > style.worth_of_weapon(self.worst_weapon())
            }
            Item::Gadget(gadget) => {
                style.worth_of_gadget(gadget) > style.worth_of_gadget(self.me.belt.gadget)
                    || !self.me.belt.has(Supply::Gadgets)
            }
            _ => false,
        }
    }

    pub(super) fn can_pay_a_heart(&self) -> bool {
        self.me.full_health() >= HEARTS_TO_SPARE
    }

    fn worst_weapon(&self) -> Weapon {
        let belt = &self.me.belt;
        belt.weapons().min_by_key(|&weapon| self.style.worth_of_weapon(weapon)).unwrap_or(belt.wielded())
    }
}
