//! The roles' abilities. Each acts on its owner, and more strongly on a partner within reach.

use tandem_core::{PlayerId, Ticks};

use super::{Combat, afflictions::daze, raise};
use crate::actors::{Action, PlayerRole, ROLES};
use crate::cues::CueKind;
use crate::journal::{Count, Event};

impl Combat<'_> {
    /// It takes no time, so it works in the middle of anything. One that would do nothing is not spent.
    pub(crate) fn use_ability(&mut self, seat: PlayerId) {
        let players = &self.actors.players;
        let (player, role) = (&players[seat], players[seat].choices.role);
        let partner = players.partner_in_reach(seat).map(|partner| (partner.seat, role.ability().partner));
        let (spot, mut has_acted) = (player.spot(), false);
        if player.is_standing() && player.has_ability_ready(self.now) {
            for (target, amount) in [(seat, role.ability().own)].into_iter().chain(partner) {
                has_acted |= self.bestow(role, target, amount);
            }
        }
        if !has_acted {
            return self.journal.cue(CueKind::Empty, spot);
        }
        self.actors.players[seat].spend_ability(self.now, self.difficulty);
        self.journal.count_up(seat, Count::AbilitiesUsed, 1);
        self.journal.events.push(Event::AbilityUsed { player: seat, role });
    }

    /// Says whether it did anything for that player.
    fn bestow(&mut self, role: PlayerRole, seat: PlayerId, amount: u16) -> bool {
        let is_sheltered = self.actors.players.is_sheltered(self.floor, seat);
        let player = &mut self.actors.players[seat];
        let (spot, ticks, count) =
            (player.spot(), Ticks(amount.into()), amount.try_into().unwrap_or(u8::MAX));
        match role {
            PlayerRole::Medic if player.action == Action::Down => {
                raise(self.now, self.journal, player);
                self.journal.count_up(seat.partner(), Count::Revivals, 1);
                self.journal.cue(CueKind::Mend, spot);
            }
            PlayerRole::Medic if player.is_standing() && player.health < player.full_health() => {
                player.heal(count);
                self.journal.cue(CueKind::Mend, spot);
            }
            PlayerRole::Scout if player.is_standing() => {
                player.shrouded_until = player.shrouded_until.max(self.now + ticks);
                self.journal.cue(CueKind::Shroud, spot);
            }
            PlayerRole::Bruiser if player.is_standing() && player.shield < count => {
                player.shield = count;
                self.journal.cue(CueKind::Shield, spot);
            }
            PlayerRole::Trickster if !is_sheltered => {
                let reach = ROLES.feint_pixels.distance();
                self.journal.cue_reaching(CueKind::Feint, spot, reach);
                for enemy in &mut self.actors.enemies {
                    if enemy.position.is_within(reach + enemy.radius(), spot.position) {
                        daze(self.journal, enemy, ticks);
                    }
                }
            }
            _ => return false,
        }
        true
    }
}
