//! What mutations and the Butcher's perk add to a kill and to a roll.

use tandem_core::{PlayerId, Ticks};

use super::Combat;
use crate::actors::{Blow, BlowKind, CARNAGE, Perk, Player};
use crate::cues::CueKind;
use crate::hazards::PatchKind;
use crate::items::{MUTATIONS, Mutation};
use crate::journal::Journal;

/// A half heart is this many morsels, which any small number of kills divides.
const MORSELS: u8 = 120;

/// What a player's perk and mutations gain them from a kill.
pub(super) fn feed_on(now: Ticks, journal: &mut Journal, player: &mut Player, is_silent: bool) {
    if !player.is_standing() {
        return;
    }
    let meals = [
        (player.carnage.perk() == Some(Perk::Butcher), CARNAGE.butcher_kills_per_half_heart),
        (is_silent && player.has(Mutation::Digestion), MUTATIONS.digestion_kills_per_half_heart),
        (player.is_buffed(now) && player.has(Mutation::Leech), MUTATIONS.leech_kills_per_half_heart),
    ];
    let morsels = meals.into_iter().filter(|meal| meal.0).map(|(_, kills)| MORSELS / kills);
    player.feast = morsels.fold(player.feast, u8::saturating_add);
    if player.has(Mutation::Frenzy) {
        player.buff_until(now + MUTATIONS.frenzy_ticks);
    }
    if player.feast >= MORSELS {
        player.feast -= MORSELS;
        player.heal(1);
        journal.cue(CueKind::Healed, player.spot());
    }
}

impl Combat<'_> {
    /// What mutations add to each tick of a roll.
    pub(crate) fn roll_through(&mut self, seat: PlayerId) {
        let player = &mut self.actors.players[seat];
        let spot = player.spot();
        if player.has(Mutation::SporeTrail) && self.now >= player.spores_ripe_at {
            player.spores_ripe_at = self.now + MUTATIONS.spore_trail_every_ticks;
            self.spill(PatchKind::Spores, spot);
        }
        let players = &self.actors.players;
        if players[seat].has(Mutation::Thornhide) && !players.is_sheltered(self.floor, seat) {
            let (reach, now) = (MUTATIONS.thornhide_pixels.distance(), self.now);
            let points = players[seat].empower(MUTATIONS.thornhide_points, now);
            let cut =
                Blow { knock: reach, direction: spot.facing, ..Blow::indirect(seat, points, BlowKind::Loud) };
            // One that is still flashing has just been cut.
            self.wound_all(cut, |enemy| {
                enemy.position.is_within(reach + enemy.radius(), spot.position)
                    && !enemy.recoil.is_flashing(now)
            });
        }
    }
}
