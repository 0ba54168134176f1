//! Picking things up.

use tandem_core::Ticks;

use crate::actors::Player;
use crate::cues::{CueKind, Part, Spot};
use crate::items::{Item, LOOT, Pickup, Pickups, add_pickup};
use crate::journal::{Event, Journal};

pub(crate) fn collect_loot(now: Ticks, pickups: &mut Pickups, journal: &mut Journal, player: &mut Player) {
    let reach = LOOT.reach_pixels.distance();
    let is_taken = |pickup: &Pickup| {
        pickup.position.is_within(reach, player.position)
            && pickup.is_for(player.seat)
            && player.wants(pickup.item)
    };
    if let Some(index) = pickups.iter().position(is_taken).filter(|_| player.is_standing()) {
        let Pickup { item, origin, .. } = pickups[index];
        if player.could_choose(item, origin) {
            player.found = Some((item, now));
        }
        pick_up(now, pickups, journal, player, index);
    }
}

pub(crate) fn pick_up(
    now: Ticks,
    pickups: &mut Pickups,
    journal: &mut Journal,
    player: &mut Player,
    index: usize,
) {
    let pickup = pickups[index];
    let left = player.take(pickup.item, pickup.origin);
    pickups.edit(|pickups| {
        for (other, rival) in pickups.iter_mut().enumerate() {
            rival.waits_for[player.seat] &= other != index && !pickup.is_offered_with(rival);
        }
        pickups.retain(|pickup| pickup.waits_for.contains(&true));
    });
    if let Some((item, origin)) = left {
        let id = Part::Loot.born(player.seat.into(), now, 0);
        add_pickup(pickups, Pickup::left(Spot::at(id, player.position), item, origin, player.seat));
    }
    let cue = match pickup.item {
        Item::Heart => CueKind::Healed,
        Item::Mutation(mutation) => {
            journal.events.push(Event::MutationTaken { player: player.seat, mutation });
            CueKind::Mutated
        }
        _ => CueKind::Pickup,
    };
    journal.cue(cue, player.spot());
}
