//! Going down, and the ways of getting up again.

use serde::{Deserialize, Serialize};

use super::{Action, Player, Task};
use crate::{
    Cuscuta, Event,
    blows::Culprit,
    cues::CueKind,
    enemies::Kind,
    floor::Role,
    news::Notice,
    record::Count,
    tuning,
    tuning::{Pixels, PixelsPerSecond},
};
use tandem_core::{Button, Input, Outcome, Party, PlayerId, Ticks};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) crawl_ticks: Ticks,
    pub(super) crawl_pixels_per_second: PixelsPerSecond,
    pub(crate) revive_ticks: Ticks,
    pub(super) reach_pixels: Pixels,
    revived_half_hearts: u8,
    revived_invulnerable_ticks: Ticks,
    pub(crate) lone_revives: u8,
}

impl Cuscuta {
    pub(crate) fn down(&mut self, seat: PlayerId, by: Culprit) {
        self.players[seat].begin(Action::Down);
        self.players[seat].fell_in_company = self.party == Party::Pair;
        self.cue(CueKind::PlayerDowned, self.players[seat].spot());
        self.count_up(seat, Count::TimesDowned, 1);
        self.record.edit(|record| record.culprit = Some(by));
        self.announce(Notice::Downed(seat));
        self.events.push(Event::PlayerDowned { player: seat, by });
    }

    pub(super) fn carry_on_down(&mut self, seat: PlayerId, input: Input) {
        let is_helped =
            self.players.partner_of(seat).is_some_and(|partner| partner.action == Action::Work(Task::Revive));
        if !is_helped && !self.is_struggling(seat, input) {
            return;
        }
        let player = &mut self.players[seat];
        player.revival += Ticks(1);
        // A revival that is under way is not lost to the clock.
        player.age = player.age.since(Ticks(1));
        if player.revival >= tuning().rescue.revive_ticks {
            self.lone_revives_used += u8::from(!is_helped);
            self.count_up(if is_helped { seat.partner() } else { seat }, Count::Revivals, 1);
            self.raise(seat);
        }
    }

    pub(crate) fn raise(&mut self, seat: PlayerId) {
        let (tuning, player) = (&tuning().rescue, &mut self.players[seat]);
        player.begin(Action::Free);
        player.revival = Ticks::ZERO;
        player.health = tuning.revived_half_hearts.min(player.full_health());
        player.invulnerable_until = self.tick + tuning.revived_invulnerable_ticks;
        self.cue(CueKind::Revived, self.players[seat].spot());
        self.events.push(Event::PlayerRevived { player: seat });
    }

    /// Stands a player who was past reviving beside the partner.
    pub(crate) fn bring_back(&mut self, seat: PlayerId) {
        let is_lost = self.party == Party::Pair && self.players[seat].action == Action::Lost;
        if is_lost && self.players[seat.partner()].is_standing() {
            self.players[seat].position = self.players[seat.partner()].position;
            self.players[seat].visit = None;
            self.raise(seat);
            self.announce(Notice::Returned(seat));
        }
    }

    /// Ends the run if nobody can get up, and brings back whoever's partner has cleared a room.
    pub(crate) fn return_the_lost(&mut self) {
        let lone = &mut self.players[PlayerId::One];
        if self.party == Party::Solo
            && lone.action == Action::Lost
            && lone.fell_in_company
            && self.finale.is_none()
        {
            lone.begin(Action::Down);
        }
        let can_rise = |player: &Player| player.action == Action::Down && self.can_rise_alone(player);
        if !self.players.iter().any(|player| player.is_standing() || can_rise(player)) {
            self.conclude(Outcome::Lost);
        }
        for &seat in self.party.seats() {
            if self.players[seat].action == Action::Lost
                && let Some(visit) = self.players.partner_of(seat).and_then(|partner| partner.visit)
                && self.floor.role_of(visit.room) != Some(Role::Boss)
                && !self.enemies.iter().any(|enemy| {
                    // One player cannot kill an Aegis.
                    enemy.kind != Kind::Aegis && (enemy.home == visit.room || enemy.is_hunting())
                })
            {
                self.bring_back(seat);
            }
        }
    }

    pub(crate) fn lone_revives_left(&self) -> u8 {
        tuning().rescue.lone_revives.saturating_sub(self.lone_revives_used)
    }

    /// One who fell alone still can if a partner then joins, who may be down too.
    pub(crate) fn can_rise_alone(&self, player: &Player) -> bool {
        self.lone_revives_left() > 0 && (self.party == Party::Solo || !player.fell_in_company)
    }

    /// Whether a player is down and working at getting up unaided.
    pub(super) fn is_struggling(&self, seat: PlayerId, input: Input) -> bool {
        let player = &self.players[seat];
        player.action == Action::Down && input.holds(Button::Interact) && self.can_rise_alone(player)
    }
}
