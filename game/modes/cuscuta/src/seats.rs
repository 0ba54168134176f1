//! A run that goes on with its players in each other's seats, without the partner, or with one.
//!
//! A change of party leaves the dungeon as it is, so that changing back undoes it. What a lone player cannot be
//! left with, such as a trial, is set aside by the rules for as long as they play alone.

use super::{Cuscuta, Progress, missiles::Payload, news::Notice, patches::PatchKind, player::Action};
use tandem_core::{
    Party,
    PlayerId::{One, Two},
    Progress as _,
};

impl Cuscuta {
    /// Whether the second seat's player has been in the run, and is not just a kit that waits for a newcomer.
    pub(crate) fn has_had_partner(&self) -> bool {
        self.party == Party::Pair || self.partner_left.is_some()
    }

    pub(crate) fn swap_players(&mut self) {
        self.players.swap_seats();
        self.arrival.edit(|arrival| *arrival = arrival.as_ref().map(Progress::mirrored));
        self.record.edit(|record| record.swap_seats());
        self.enemies.iter_mut().for_each(|enemy| enemy.swap_seats());
        self.sleepers.edit(|sleepers| sleepers.iter_mut().for_each(|enemy| enemy.swap_seats()));
        self.pickups.edit(|pickups| pickups.iter_mut().for_each(|pickup| pickup.waits_for.reverse()));
        self.fixtures.edit(|fixtures| fixtures.iter_mut().for_each(|fixture| fixture.drunk_by.reverse()));
        self.thrown.iter_mut().for_each(|thrown| thrown.by.swap());
        self.blasts.iter_mut().for_each(|blast| blast.by.swap());
        for missile in &mut self.missiles {
            if let Payload::Shot(_, blow) = &mut missile.payload {
                blow.by.swap();
            }
        }
        for patch in &mut self.patches {
            if let PatchKind::Fire(by) = &mut patch.kind {
                by.swap();
            }
        }
        if let Some((Notice::CrossedUnseen(seat) | Notice::Downed(seat) | Notice::Returned(seat), _)) =
            &mut self.notice
        {
            seat.swap();
        }
        self.cues.swap_seats();
    }

    pub(crate) fn set_partner_aside(&mut self) {
        (self.party, self.players.party) = (Party::Solo, Party::Solo);
        self.partner_left = Some(self.tick);
    }

    /// A partner who has missed some of the run comes in beside the player, since a door may have been barred.
    pub(crate) fn seat_partner(&mut self) {
        (self.party, self.players.party) = (Party::Pair, Party::Pair);
        self.arrival.edit(|arrival| arrival.iter_mut().for_each(Progress::admit_partner));
        let left = self.partner_left.take().unwrap_or_default();
        if left >= self.tick {
            return;
        }
        let (position, partner) = (self.players[One].position, &mut self.players[Two]);
        if partner.is_buffed(left) {
            partner.buffed_until += self.tick.since(left);
        }
        (partner.position, partner.visit, partner.recoil) = (position, None, Default::default());
        if partner.is_standing() {
            partner.begin(Action::Free);
        }
    }
}
