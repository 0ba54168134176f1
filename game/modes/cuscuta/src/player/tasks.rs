//! What Interact does: at a press, or as work for as long as it is held.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::{Cuscuta, cues::CueKind, fixtures::FixtureKind, teamwork::Trial, tuning};
use tandem_core::{Button, Input, PlayerId, Ticks, geometry::Vector};

/// Work that is done by holding Interact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Revive,
    /// Cutting the boss's tap at this place.
    Cut(Vector),
    /// Winding the lever of the winch.
    Wind,
    Descend,
    /// Cutting the cord of the bell at this place.
    Silence(Vector),
    /// Getting rid of the body at this place.
    Dispose(Vector),
}

impl Task {
    /// How long it takes, unless something else keeps count.
    pub(super) fn length(self) -> Option<Ticks> {
        let tuning = tuning();
        match self {
            Self::Revive | Self::Wind => None,
            Self::Cut(_) => Some(tuning.boss.tap_cut_ticks),
            Self::Descend => Some(tuning.descent.hold_ticks),
            Self::Silence(_) => Some(tuning.fixtures.bell_cut_ticks),
            Self::Dispose(_) => Some(tuning.player.dispose_ticks),
        }
    }
}

/// What a press of Interact would do. An index holds for the rest of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interaction {
    /// Of the enemy with this index.
    Takedown(usize),
    /// Of the boss.
    Ambush,
    /// The pickup with this index.
    Choose(usize),
    /// From the fountain with this index among the fixtures.
    Drink(usize),
    /// In the locker at this place.
    Hide(Vector),
    ComeOut,
    Work(Task),
}

impl Cuscuta {
    pub(crate) fn interaction(&self, seat: PlayerId) -> Option<Interaction> {
        let (player, reach) = (&self.players[seat], tuning().fixtures.reach_pixels.distance());
        let near = |kind| self.fixture_near(kind, player.position, reach);
        let is_thirsty = |&index: &usize| {
            !self.fixtures[index].drunk_by[seat.index()] && player.health < player.full_health()
        };
        let locker = || {
            let locker = self.fixtures[near(FixtureKind::Locker)?].position;
            (!self.is_occupied(locker)).then_some(Interaction::Hide(locker))
        };
        let task = self.task_at_hand(seat).map(|(task, _)| task);
        (self.takedown_victim(seat).map(Interaction::Takedown))
            .or((player.action == Action::Hide).then_some(Interaction::ComeOut))
            .or_else(|| self.boss.as_ref()?.is_open_to(player.position).then_some(Interaction::Ambush))
            .or(task.filter(|task| !matches!(task, Task::Dispose(_))).map(Interaction::Work))
            .or_else(|| self.choice_at_hand(seat).map(Interaction::Choose))
            .or_else(|| near(FixtureKind::Fountain).filter(is_thirsty).map(Interaction::Drink))
            .or_else(locker)
            .or(task.map(Interaction::Work))
            .filter(|_| player.is_standing())
    }

    pub(crate) fn is_occupied(&self, locker: Vector) -> bool {
        self.players.iter().any(|player| player.is_in_locker() && player.position == locker)
    }

    pub(super) fn interact(&mut self, seat: PlayerId) {
        match self.interaction(seat) {
            Some(Interaction::Takedown(victim)) => self.start_takedown(seat, victim),
            Some(Interaction::Ambush) => self.ambush_boss(seat),
            Some(Interaction::Choose(pickup)) => self.pick_up(seat, pickup),
            Some(Interaction::Drink(fountain)) => self.drink_from(fountain, seat),
            Some(Interaction::Hide(locker)) => {
                let player = &mut self.players[seat];
                (player.position, player.recoil) = (locker, Default::default());
                player.begin(Action::Hide);
                self.cue(CueKind::Hide, self.players[seat].spot());
            }
            Some(Interaction::ComeOut) => self.come_out(seat),
            Some(Interaction::Work(_)) => self.start_work(seat),
            None => {}
        }
    }

    pub(super) fn come_out(&mut self, seat: PlayerId) {
        self.players[seat].begin(Action::Free);
        self.cue(CueKind::Hide, self.players[seat].spot());
    }

    /// What holding Interact would do here, and where.
    pub(crate) fn task_at_hand(&self, seat: PlayerId) -> Option<(Task, Vector)> {
        let (tuning, position) = (tuning(), self.players[seat].position);
        let reach = tuning.fixtures.reach_pixels.distance();
        let fallen = self.players.partner_of(seat).filter(|partner| partner.action == Action::Down);
        let fallen = fallen
            .filter(|partner| partner.position.is_within(tuning.rescue.reach_pixels.distance(), position));
        let tap = || self.boss.as_ref()?.tap_near(position).map(|tap| (Task::Cut(tap), tap));
        let lever = || {
            let lever =
                self.open_trial().filter(|teamwork| teamwork.lock.trial == Trial::Winch)?.part(1).position;
            lever
                .is_within(tuning.teamwork.lever_reach_pixels.distance(), position)
                .then_some((Task::Wind, lever))
        };
        let stairs = || {
            let stairs = self.stairs().filter(|_| !self.is_leaving())?.position;
            stairs
                .is_within(tuning.descent.reach_pixels.distance(), position)
                .then_some((Task::Descend, stairs))
        };
        let bell = || {
            let bell = self.fixtures[self.fixture_near(FixtureKind::Bell, position, reach)?].position;
            Some((Task::Silence(bell), bell))
        };
        let body = || {
            let body = self.remains.iter().find(|body| body.position.is_within(reach, position))?.position;
            Some((Task::Dispose(body), body))
        };
        fallen
            .map(|partner| (Task::Revive, partner.position))
            .or_else(tap)
            .or_else(lever)
            .or_else(stairs)
            .or_else(bell)
            .or_else(body)
    }

    pub(super) fn start_work(&mut self, seat: PlayerId) {
        if let Some((task, place)) = self.task_at_hand(seat) {
            let player = &mut self.players[seat];
            player.facing = player.position.angle_to(place);
            player.begin(Action::Work(task));
        }
    }

    pub(super) fn carry_on_work(&mut self, seat: PlayerId, task: Task, input: Input) {
        if !input.holds(Button::Interact)
            || self.task_at_hand(seat).is_none_or(|(at_hand, _)| at_hand != task)
        {
            self.players[seat].begin(Action::Free);
        }
    }

    pub(super) fn finish_work(&mut self, seat: PlayerId, task: Task) {
        match task {
            Task::Cut(tap) => self.cut_tap(seat, tap),
            Task::Descend => self.take_stairs(seat),
            Task::Silence(bell) => {
                if let Some(index) = self.fixtures.iter().position(|fixture| fixture.position == bell) {
                    self.set_off(index, seat);
                }
            }
            Task::Dispose(body) => self.dispose_of(body),
            Task::Revive | Task::Wind => {}
        }
    }
}
