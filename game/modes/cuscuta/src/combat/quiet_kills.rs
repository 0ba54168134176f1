//! What a silent kill does for a pair: it counts for a partner who covers it, and two at once are a twin takedown.

use tandem_core::{PlayerId, scene::SpriteId};

use super::Combat;
use crate::actors::{CARNAGE, TOGETHER};
use crate::cues::CueKind;
use crate::journal::{Event, Notice};
use crate::stealth::{Deed, credit, move_bar};

impl Combat<'_> {
    pub(super) fn share_silent_kill(&mut self, by: PlayerId, victim: SpriteId) {
        let players = &mut self.actors.players;
        let Some(partner) = players.partner_of(by) else { return };
        let twin =
            partner.last_silent_kill.filter(|&(_, at)| self.now.since(at) <= TOGETHER.twin_takedown_ticks);
        if players.is_covered(by) {
            move_bar(self.journal, &mut players[by.partner()], CARNAGE.covered_kill_bar);
        }
        let Some((first, _)) = twin else {
            players[by].last_silent_kill = Some((victim, self.now));
            return;
        };
        for seat in PlayerId::BOTH {
            players[seat].last_silent_kill = None;
            credit(self.journal, &mut players[seat], Deed::TwinTakedown);
            self.journal.cue(CueKind::TwinTakedown, players[seat].spot());
        }
        self.actors.corpses.edit(|corpses| {
            for body in corpses.extract_if(.., |body| [first, victim].contains(&body.id)) {
                self.journal.cue(CueKind::BodyGone, body.spot());
            }
        });
        self.journal.announce(Notice::TwinTakedown);
        self.journal.events.push(Event::TwinTakedown);
    }
}
