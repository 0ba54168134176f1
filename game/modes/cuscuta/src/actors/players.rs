//! A player: their body, their belt, and what they are in the middle of.

mod actions;
mod carnage;
mod choices;
mod gear;
mod roles;
mod together;
mod tuning;
mod visits;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::{Input, Party, PlayerId, Ticks};

use super::blows::Recoil;
use crate::cues::Spot;
use crate::difficulty::help;
use crate::items::{Belt, Item, Mutations};
use crate::layout::RoomId;
pub(crate) use actions::{Action, BufferedPress, Gait, Task};
pub(crate) use carnage::{CARNAGE, Carnage, CarnageTuning, Perk, Third};
pub(crate) use choices::{Choices, Colour, PlayerRole};
pub(crate) use gear::Kit;
pub(crate) use roles::{ROLES, RolesTuning};
pub(crate) use together::{TOGETHER, TogetherTuning, is_on_screen};
pub(crate) use tuning::{PLAYER, PlayerTuning, RESCUE, RescueTuning, TAKEDOWNS, TakedownsTuning};
pub(crate) use visits::RoomSet;
use visits::Visit;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) seat: PlayerId,
    pub(crate) choices: Choices,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) gait: Gait,
    pub(crate) is_moving: bool,
    /// Ticks of moving since the last footstep.
    pub(crate) stride: Ticks,
    pub(crate) action: Action,
    /// How long the action has lasted, not counting hit-stop.
    pub(crate) age: Ticks,
    /// A press that is waiting for the action to end.
    pub(crate) buffered: Option<BufferedPress>,
    /// The aim of the attack or throw in hand, kept because the input has it only while a button is held.
    pub(crate) aim: Option<Angle>,
    pub(crate) recoil: Recoil,
    pub(crate) health: u8,
    /// Hundredths of a half heart that softened blows have left over.
    graze: u8,
    /// Whom they last killed silently and when, until it has been half of a twin takedown.
    pub(crate) last_silent_kill: Option<(SpriteId, Ticks)>,
    /// How long they can be revived for, once they are down.
    pub(crate) crawl_length: Ticks,
    pub(crate) invulnerable_until: Ticks,
    pub(crate) buffed_until: Ticks,
    /// When their ability was last used, and when it can be again.
    ability_used_at: Ticks,
    pub(crate) ability_ready_at: Ticks,
    /// Until when a scout's shroud hides them.
    pub(crate) shrouded_until: Ticks,
    /// How many more hits a bruiser's shield turns.
    pub(crate) shield: u8,
    /// Whether they fell while a partner was there. They can use the lone revive only if that partner leaves.
    pub(crate) fell_in_company: bool,
    /// How far getting up has come. It is kept through interruptions, so a revival under fire can be done in parts.
    pub(crate) revival: Ticks,
    pub(crate) belt: Belt,
    pub(crate) carnage: Carnage,
    pub(crate) mutations: Mutations,
    /// The last new weapon or gadget that was walked over, and when.
    pub(crate) found: Option<(Item, Ticks)>,
    hearts_paid: u8,
    pub(crate) spores_ripe_at: Ticks,
    /// When they last moved, stood or did anything.
    pub(crate) stirred_at: Ticks,
    pub(crate) is_shaded: bool,
    /// Whether they have done the tutorial's step and wait for the partner, whose turn they are kept from spoiling.
    pub(crate) is_sitting_out: bool,
    /// Whether they have been spotted since they last got away, so that a detection is escaped at most once.
    pub(crate) is_wanted: bool,
    /// Morsels from kills since those last healed.
    pub(crate) feast: u8,
    pub(crate) visit: Option<Visit>,
    pub(crate) crossed_rooms: RoomSet,
    /// The rooms that can no longer be crossed unseen: they have been, or the player was seen in them.
    pub(crate) spent_rooms: RoomSet,
    /// The place last pointed out, and until when it shows.
    pub(crate) ping: Option<(Vector, Ticks)>,
    /// Every button that has ever been held, so that the HUD stops teaching it.
    pub(crate) learned: Input,
}

impl Player {
    fn new(
        seat: PlayerId,
        choices: Choices,
        Kit { belt, mutations, health, hearts_paid, carnage }: Kit,
    ) -> Self {
        Self {
            seat,
            choices,
            position: Vector::ZERO,
            facing: Angle::degrees(90),
            gait: Gait::Walk,
            is_moving: false,
            stride: Ticks::ZERO,
            action: Action::Free,
            age: Ticks::ZERO,
            buffered: None,
            aim: None,
            recoil: Recoil::default(),
            health,
            invulnerable_until: Ticks::ZERO,
            buffed_until: Ticks::ZERO,
            graze: 0,
            last_silent_kill: None,
            crawl_length: RESCUE.crawl_ticks,
            ability_used_at: Ticks::ZERO,
            ability_ready_at: Ticks::ZERO,
            shrouded_until: Ticks::ZERO,
            shield: 0,
            fell_in_company: false,
            revival: Ticks::ZERO,
            belt,
            carnage,
            mutations,
            hearts_paid,
            spores_ripe_at: Ticks::ZERO,
            stirred_at: Ticks::ZERO,
            is_shaded: false,
            is_sitting_out: false,
            is_wanted: false,
            found: None,
            feast: 0,
            visit: None,
            crossed_rooms: RoomSet::default(),
            spent_rooms: RoomSet::default(),
            ping: None,
            learned: Input::default(),
        }
    }

    pub(crate) fn kit(&self) -> Kit {
        let Self { belt, mutations, health, hearts_paid, carnage, .. } = *self;
        Kit { belt, mutations, health, hearts_paid, carnage }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.seat.into(), position: self.position, facing: self.facing }
    }

    pub(crate) fn begin(&mut self, action: Action) {
        (self.action, self.age) = (action, Ticks::ZERO);
    }

    pub(crate) fn is_standing(&self) -> bool {
        !matches!(self.action, Action::Down | Action::Lost)
    }

    pub(crate) fn is_crouched(&self) -> bool {
        self.gait == Gait::Crouch && self.action != Action::Roll
    }

    pub(crate) fn is_in(&self, room: RoomId) -> bool {
        self.visit.is_some_and(|visit| visit.room == room)
    }

    pub(crate) fn is_in_locker(&self) -> bool {
        matches!(self.action, Action::Hide | Action::Takedown { from_locker: true, .. })
    }

    /// Whether they are in the part of a roll that nothing can hit.
    pub(crate) fn is_tumbling(&self) -> bool {
        self.action == Action::Roll
            && self.age < PLAYER.roll_invulnerable_ticks + help(self.choices.assist).extra_roll_ticks
    }

    pub(crate) fn is_invulnerable(&self, now: Ticks) -> bool {
        self.is_tumbling() || now < self.invulnerable_until
    }

    pub(crate) fn is_buffed(&self, now: Ticks) -> bool {
        now < self.buffed_until
    }

    pub(crate) fn buff_until(&mut self, end: Ticks) {
        self.buffed_until = self.buffed_until.max(end);
    }

    /// What is lost of so many half hearts, once the difficulty's `percent` and their assist have softened them.
    pub(crate) fn soften(&mut self, half_hearts: u8, percent: u32) -> u8 {
        let percent = percent * help(self.choices.assist).harm_percent / 100;
        let hundredths = u32::from(half_hearts) * percent + u32::from(self.graze);
        self.graze = (hundredths % 100) as u8;
        (hundredths / 100).try_into().unwrap_or(u8::MAX)
    }

    pub(crate) fn heal(&mut self, half_hearts: u8) {
        self.health = self.health.saturating_add(half_hearts).min(self.full_health());
    }
}

/// Both seats' players, of whom only those in the party take part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Players {
    pub(crate) party: Party,
    by_seat: [Player; 2],
}

impl Players {
    pub(crate) fn new(party: Party, choices: [Choices; 2], kits: [Kit; 2]) -> Self {
        Self { party, by_seat: PlayerId::BOTH.map(|seat| Player::new(seat, choices[seat], kits[seat])) }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Player> {
        self.by_seat[..self.party.seats().len()].iter()
    }

    /// Whether a player is within `reach` of a place. Every enemy asks on every tick, so it has no loop.
    #[inline(always)]
    pub(crate) fn is_any_within(&self, reach: Distance, place: Vector) -> bool {
        let is_within = |player: &Player| place.is_as_near_as(reach, player.position);
        is_within(&self.by_seat[0]) || (is_within(&self.by_seat[1]) && self.party == Party::Pair)
    }

    pub(crate) fn choices(&self) -> [Choices; 2] {
        PlayerId::BOTH.map(|seat| self[seat].choices)
    }

    pub(crate) fn swap_seats(&mut self) {
        self.by_seat.reverse();
        self.by_seat.iter_mut().for_each(|player| player.seat.swap());
    }

    pub(crate) fn are_seated_as(&self, party: Party) -> bool {
        self.party == party && PlayerId::BOTH.into_iter().all(|seat| self[seat].seat == seat)
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = &Player> {
        self.iter().filter(|player| player.is_standing())
    }

    pub(crate) fn partner_of(&self, seat: PlayerId) -> Option<&Player> {
        self.iter().find(|player| player.seat != seat)
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, seat: PlayerId) -> &Player {
        &self.by_seat[seat]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, seat: PlayerId) -> &mut Player {
        &mut self.by_seat[seat]
    }
}
