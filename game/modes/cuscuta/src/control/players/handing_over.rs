//! Giving the partner a weapon, a potion, a serum or a gadget.

use tandem_core::{Button, PlayerId, Ticks};

use crate::actors::{Player, Players};
use crate::cues::{CueKind, Part, Spot};
use crate::items::{Item, Origin, Pickup, Pickups, Supply, add_pickup};
use crate::journal::{Count, Event, Journal};

/// Hands over what `button` would use. What the partner has no place for lies at their feet, to swap for, so that
/// nothing is forced on them.
pub(super) fn hand_over(
    now: Ticks,
    players: &mut Players,
    pickups: &mut Pickups,
    journal: &mut Journal,
    seat: PlayerId,
    button: Button,
) {
    let Some((item, count)) = part_with(players, seat, button) else {
        return journal.cue(CueKind::Empty, players[seat].spot());
    };
    let (origin, partner) = (Origin::Left(count), &mut players[seat.partner()]);
    if partner.wants(item) {
        partner.found = item.card().map(|_| (item, now)).or(partner.found);
        partner.take(item, origin);
    } else {
        let spot = Spot::at(Part::Loot.born(seat.into(), now, 2), partner.position);
        add_pickup(pickups, Pickup::left(spot, item, origin, partner.seat));
    }
    journal.cue(CueKind::HandOver, partner.spot());
    journal.count_up(seat, Count::HandOvers, 1);
    journal.events.push(Event::HandedOver { player: seat, item });
}

/// Takes it from the giver, with how many uses go with it, unless there is none or it would do the partner no good.
fn part_with(players: &mut Players, seat: PlayerId, button: Button) -> Option<(Item, u8)> {
    let Player { belt, .. } = players[seat];
    let item = match button {
        Button::Primary => Item::Weapon(belt.wielded()),
        Button::Heal => Item::Potion,
        Button::Boost => Item::Serum,
        Button::Secondary => Item::Gadget(belt.gadget),
        _ => return None,
    };
    let partner = &players[seat.partner()];
    let is_new = partner.could_choose(item, Origin::Find);
    let room = item.supply().map_or(0, |supply| partner.belt.room_for(supply));
    let belt = &mut players[seat].belt;
    let count = match item {
        // To one who has the same weapon, only its ammunition goes.
        Item::Weapon(_) if is_new && !belt.unhang() => return None,
        Item::Weapon(_) => item.supply().map_or(0, |supply| belt.remove(supply, room)),
        Item::Gadget(_) if is_new => belt.remove(Supply::Gadgets, 1),
        _ => belt.remove(item.supply()?, room.min(1)),
    };
    (count > 0 || (is_new && matches!(item, Item::Weapon(_)))).then_some((item, count))
}
