//! Picking things up.

use tandem_core::Ticks;

use crate::actors::Player;
use crate::cues::{CueKind, Part, Spot};
use crate::items::{Item, LOOT, Pickup, Pickups, add_pickup};
use crate::journal::{Event, Journal};

impl Player {
    pub(crate) fn collect_loot(&mut self, now: Ticks, pickups: &mut Pickups, journal: &mut Journal) {
        let reach = LOOT.reach_pixels.distance();
        let is_taken = |pickup: &Pickup| {
            pickup.position.is_as_near_as(reach, self.position)
                && pickup.is_for(self.seat)
                && self.wants(pickup.item)
        };
        if let Some(index) = pickups.iter().position(is_taken).filter(|_| self.is_standing()) {
            let Pickup { item, origin, .. } = pickups[index];
            if self.could_choose(item, origin) {
                self.found = Some((item, now));
            }
            self.pick_up(now, pickups, journal, index);
        }
    }

    pub(crate) fn pick_up(&mut self, now: Ticks, pickups: &mut Pickups, journal: &mut Journal, index: usize) {
        let pickup = pickups[index];
        let left = self.take(pickup.item, pickup.origin);
        pickups.edit(|pickups| {
            for (other, rival) in pickups.iter_mut().enumerate() {
                rival.waits_for[self.seat] &= other != index && !pickup.is_offered_with(rival);
            }
            pickups.retain(|pickup| pickup.waits_for.contains(&true));
        });
        if let Some((item, origin)) = left {
            let id = Part::Loot.born(self.seat.into(), now, 0);
            add_pickup(pickups, Pickup::left(Spot::at(id, self.position), item, origin, self.seat));
        }
        let cue = match pickup.item {
            Item::Heart => CueKind::Healed,
            Item::Mutation(mutation) => {
                journal.events.push(Event::MutationTaken { player: self.seat, mutation });
                CueKind::Mutated
            }
            _ => CueKind::Pickup,
        };
        journal.cue(cue, self.spot());
    }
}
