//! What a player has to do for each step, and when a step is over.

use tandem_core::{Party, Ticks};

use super::course::way_on;
use super::{Step, Tutor, Tutorial};
use crate::actors::{Action, Actors, Enemy, Mind, Player, SENSES, Third};
use crate::dungeon::DoorState;
use crate::items::Item;
use crate::journal::Event;
use crate::layout::{Cell, RoomId};
use crate::stealth::is_hidden;

/// How far into the top third the rampage has to push a bar, so that a takedown or two does not undo it.
const RAMPAGE_MARGIN_BAR: i32 = 8;

impl Tutor<'_> {
    /// Whether a player does on this tick what a step asks of them.
    pub(super) fn is_doing(&self, step: Step, me: &Player) -> bool {
        let (now, actors, terrain) = (self.now, &*self.actors, &self.dungeon.terrain);
        let has_happened = |is_it: &dyn Fn(&Event) -> bool| self.journal.events.iter().any(is_it);
        let has_killed = |silently: bool| {
            has_happened(
                &|event| matches!(*event, Event::EnemyKilled { player, silent, .. } if (player, silent) == (me.seat, silently)),
            )
        };
        match step {
            Step::Attack => has_killed(false),
            Step::Roll => me.action == Action::Roll && self.hazards.acid_at(terrain, me.position).is_some(),
            Step::Drink => me.action == Action::Drink,
            Step::UseAbility => has_happened(
                &|event| matches!(*event, Event::AbilityUsed { player, .. } if player == me.seat),
            ),
            Step::Crouch => {
                me.is_in(step.room()) && me.is_crouched() && terrain.at(me.position.tile()) == Cell::Growth
            }
            Step::TakeDown => has_killed(true),
            Step::ThrowDecoy => actors.enemies.iter().any(|enemy| {
                let mut decoys = self.hazards.thrown.iter().filter(|thrown| thrown.by == me.seat);
                enemy.home == step.room()
                    && matches!(enemy.mind, Mind::Curious { place, .. }
                        if decoys.any(|decoy| decoy.spot().position == place))
            }),
            Step::Provoke => actors.enemies.iter().any(Enemy::is_hunting),
            Step::Hide => actors.is_sought() && is_hidden(now, terrain, me) && !actors.is_watched(now),
            Step::LieLow => !actors.is_sought(),
            Step::Rampage => {
                let bar = me.carnage.max(actors.shared_bar());
                has_killed(false) && bar.moved(-RAMPAGE_MARGIN_BAR).third() == Third::Carnage
            }
            Step::Ping => me.ping.is_some(),
            Step::Twin => has_happened(&|event| matches!(event, Event::TwinTakedown)),
            Step::Revive => {
                has_happened(&|event| matches!(*event, Event::PlayerRevived { player } if player != me.seat))
            }
            Step::HandOver => has_happened(
                &|event| matches!(*event, Event::HandedOver { player, item: Item::Potion } if player == me.seat),
            ),
            Step::Trial => has_happened(&|event| matches!(event, Event::TeamworkDone)),
            Step::Done => false,
            _ => self.has_left(step.room(), me),
        }
    }

    pub(super) fn is_over(&self, tutorial: &Tutorial) -> bool {
        let (step, party) = (tutorial.step, self.party());
        match step {
            _ if party == Party::Solo && step.takes_two() => true,
            Step::Finish if party == Party::Solo => {
                way_on(self.dungeon, step).is_some_and(|door| door.state == DoorState::Open)
            }
            _ if !tutorial.is_done_by_all() => false,
            Step::Attack => self.actors.count_guards(step.room()) == 0,
            _ if step.leads_on() => {
                self.actors.players.iter().any(|player| player.is_in(step.next(party).room()))
            }
            _ => true,
        }
    }
}

impl Actors {
    pub(super) fn count_guards(&self, room: RoomId) -> usize {
        self.enemies.iter().chain(self.sleepers.iter()).filter(|enemy| enemy.home == room).count()
    }

    pub(super) fn is_sought(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.trail().is_some())
    }

    pub(crate) fn is_watched(&self, now: Ticks) -> bool {
        let mut trails = self.enemies.iter().filter_map(Enemy::trail);
        trails.any(|trail| now.since(trail.at) <= SENSES.tracking_ticks)
    }
}
