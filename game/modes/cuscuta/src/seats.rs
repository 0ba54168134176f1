//! A run that goes on with its players in each other's seats, without the partner, or with one.
//!
//! A change of party leaves the dungeon as it is, so that changing back undoes it. What a lone player cannot be
//! left with, such as a trial, is set aside by the rules for as long as they play alone.

use tandem_core::PlayerId::{One, Two};
use tandem_core::{Party, Progress as _};

use crate::actors::Action;
use crate::director::{Progress, Tutorial};
use crate::hazards::{PatchKind, Payload};
use crate::journal::Notice;
use crate::state::Cuscuta;

impl Cuscuta {
    pub(crate) fn swap_players(&mut self) {
        self.actors.players.swap_seats();
        self.descent.arrival.edit(|arrival| *arrival = arrival.as_ref().map(Progress::mirrored));
        self.journal.record.edit(|record| record.swap_seats());
        self.actors.enemies.iter_mut().for_each(|enemy| enemy.swap_seats());
        self.actors.sleepers.edit(|sleepers| sleepers.iter_mut().for_each(|enemy| enemy.swap_seats()));
        self.pickups.edit(|pickups| pickups.iter_mut().for_each(|pickup| pickup.waits_for.reverse()));
        self.hazards.fixtures.edit(|all| all.iter_mut().for_each(|fixture| fixture.drunk_by.reverse()));
        self.hazards.thrown.iter_mut().for_each(|thrown| thrown.by.swap());
        self.hazards.blasts.iter_mut().for_each(|blast| blast.by.swap());
        for missile in &mut self.hazards.missiles {
            if let Payload::Shot(_, blow) = &mut missile.payload {
                blow.by.swap();
            }
        }
        for patch in &mut self.hazards.patches {
            if let PatchKind::Fire(by) = &mut patch.kind {
                by.swap();
            }
        }
        if let Some((Notice::CrossedUnseen(seat) | Notice::Downed(seat) | Notice::Returned(seat), _)) =
            &mut self.journal.notice
        {
            seat.swap();
        }
        self.journal.cues.swap_seats();
        self.tutorial.iter_mut().for_each(Tutorial::swap_seats);
    }

    pub(crate) fn set_partner_aside(&mut self) {
        (self.run.party, self.actors.players.party) = (Party::Solo, Party::Solo);
        self.actors.partner_left = Some(self.run.tick);
    }

    /// A partner who has missed some of the run comes in beside the player, since a door may have been barred.
    pub(crate) fn seat_partner(&mut self) {
        (self.run.party, self.actors.players.party) = (Party::Pair, Party::Pair);
        self.descent.arrival.edit(|arrival| arrival.iter_mut().for_each(Progress::admit_partner));
        let left = self.actors.partner_left.take().unwrap_or_default();
        if left >= self.run.tick {
            return;
        }
        let (position, partner) = (self.actors.players[One].position, &mut self.actors.players[Two]);
        if partner.is_buffed(left) {
            partner.buffed_until += self.run.tick.since(left);
        }
        (partner.position, partner.visit, partner.recoil) = (position, None, Default::default());
        if partner.is_standing() {
            partner.begin(Action::Free);
        }
    }
}
