//! What Interact would do, for the rules, the prompt and the bots alike.

use tandem_core::{PlayerId, Ticks, geometry::Vector};

use crate::actors::{Action, Actors, Boss, Player, RESCUE, Task, stairs};
use crate::combat::Combat;
use crate::dungeon::{TEAMWORK, Teamwork, open_trial};
use crate::hazards::Hazards;
use crate::items::{LOOT, Pickups};
use crate::layout::{DESCENT, FIXTURES, FixtureKind, Floor, Passage, Terrain, Trial};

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

/// All that a player might reach for. It changes nothing.
pub(crate) struct Interactions<'a> {
    pub(crate) now: Ticks,
    pub(crate) floor: &'a Floor,
    pub(crate) terrain: &'a Terrain,
    pub(crate) actors: &'a Actors,
    pub(crate) boss: Option<&'a Boss>,
    pub(crate) pickups: &'a Pickups,
    pub(crate) hazards: &'a Hazards,
    pub(crate) teamwork: Option<&'a Teamwork>,
    pub(crate) passage: &'a Passage,
}

impl<'a> Interactions<'a> {
    pub(super) fn new(combat: &'a Combat, passage: &'a Passage) -> Self {
        let Combat { now, floor, terrain, actors, boss, pickups, hazards, teamwork, .. } = combat;
        let (now, boss, teamwork) = (*now, boss.as_ref(), *teamwork);
        Self { now, floor, terrain, actors, boss, pickups, hazards, teamwork, passage }
    }

    pub(crate) fn interaction(&self, seat: PlayerId) -> Option<Interaction> {
        let (player, reach) = (&self.actors.players[seat], FIXTURES.reach_pixels.distance());
        let near = |kind| self.hazards.fixture_near(self.now, kind, player.position, reach);
        let is_thirsty = |&index: &usize| {
            !self.hazards.fixtures[index].drunk_by[seat] && player.health < player.full_health()
        };
        let locker = || {
            let locker = self.hazards.fixtures[near(FixtureKind::Locker)?].position;
            (!self.actors.players.is_occupied(locker)).then_some(Interaction::Hide(locker))
        };
        let task = self.task_at_hand(seat).map(|(task, _)| task);
        (self.actors.takedown_victim(self.floor, self.terrain, seat).map(Interaction::Takedown))
            .or((player.action == Action::Hide).then_some(Interaction::ComeOut))
            .or_else(|| self.boss?.is_open_to(player.position).then_some(Interaction::Ambush))
            .or(task.filter(|task| !matches!(task, Task::Dispose(_) | Task::Offer)).map(Interaction::Work))
            .or_else(|| choice_at_hand(self.pickups, player).map(Interaction::Choose))
            .or_else(|| near(FixtureKind::Fountain).filter(is_thirsty).map(Interaction::Drink))
            .or_else(locker)
            .or(task.map(Interaction::Work))
            .filter(|_| player.is_standing())
    }

    /// What holding Interact would do here, and where.
    pub(super) fn task_at_hand(&self, seat: PlayerId) -> Option<(Task, Vector)> {
        let position = self.actors.players[seat].position;
        let reach = FIXTURES.reach_pixels.distance();
        let fallen = self.actors.players.partner_of(seat).filter(|partner| partner.action == Action::Down);
        let fallen =
            fallen.filter(|partner| partner.position.is_within(RESCUE.reach_pixels.distance(), position));
        let tap = || self.boss?.tap_near(position).map(|tap| (Task::Cut(tap), tap));
        let lever = || {
            let trial = open_trial(self.actors.players.party, self.teamwork)?;
            let lever = (trial.lock.trial == Trial::Winch).then(|| trial.part(1).position)?;
            lever.is_within(TEAMWORK.lever_reach_pixels.distance(), position).then_some((Task::Wind, lever))
        };
        let descent = || {
            let stairs = stairs(self.floor, self.boss).filter(|_| !self.passage.is_leaving())?.position;
            stairs.is_within(DESCENT.reach_pixels.distance(), position).then_some((Task::Descend, stairs))
        };
        let bell = || {
            let index = self.hazards.fixture_near(self.now, FixtureKind::Bell, position, reach)?;
            let bell = self.hazards.fixtures[index].position;
            Some((Task::Silence(bell), bell))
        };
        let body = || {
            let body =
                self.actors.corpses.iter().find(|body| body.position.is_within(reach, position))?.position;
            Some((Task::Dispose(body), body))
        };
        let revival = fallen.map(|partner| (Task::Revive, partner.position));
        // One who is holding out a hand is not turned from that by a body at their feet.
        let offer = self.actors.players.partner_at_hand(seat).map(|partner| (Task::Offer, partner.position));
        let held_offer = offer.filter(|_| self.actors.players[seat].action == Action::Work(Task::Offer));
        revival
            .or(held_offer)
            .or_else(tap)
            .or_else(lever)
            .or_else(descent)
            .or_else(bell)
            .or_else(body)
            .or(offer)
    }
}

/// The index of the nearest thing within a player's reach that they have to choose with Interact.
fn choice_at_hand(pickups: &Pickups, player: &Player) -> Option<usize> {
    let reach = LOOT.hand_reach_pixels.distance();
    let choices = pickups.iter().enumerate().filter(|(_, pickup)| {
        pickup.position.is_within(reach, player.position)
            && pickup.is_for(player.seat)
            && player.could_choose(pickup.item, pickup.origin)
    });
    choices.min_by_key(|(_, pickup)| pickup.position.distance_to(player.position)).map(|(index, _)| index)
}
