//! Going on with a game in the other seat, or with another party.

use super::{Altair, waves::Tide};
use tandem_core::Party;

impl Altair {
    /// Each player takes all that is theirs to the other seat: crew, towers, ability and record.
    pub(crate) fn exchange_seats(&mut self) {
        self.hands.swap(0, 1);
        self.crews.swap(0, 1);
        self.record.players.swap(0, 1);
        self.cues.swap_seats();
        let jobs = self.crews.iter_mut().flatten().map(|job| &mut job.by);
        let towers = self.towers.iter_mut().map(|tower| &mut tower.builder);
        for player in jobs.chain(towers).chain([&mut self.priority, &mut self.overloader]) {
            *player = player.partner();
        }
    }

    /// A wave that has begun to land keeps its size, and whatever an absent partner had ordered goes on.
    pub(crate) fn change_party(&mut self, party: Party) {
        self.party = party;
        let coming = self.coming().next();
        if let (Tide::Countdown { next, .. }, Some(coming)) = (&mut self.tide, coming) {
            *next = coming;
        }
    }
}
