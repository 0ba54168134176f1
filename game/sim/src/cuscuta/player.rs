//! A player: their body, their belt, and what they are in the middle of.

mod actions;
mod movement;
pub(super) mod rescue;
pub(super) mod takedowns;
mod tasks;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub(super) use tasks::{Interaction, Task};

use super::{
    belt::Belt,
    blows::Recoil,
    carnage::Carnage,
    cues::Spot,
    floor::RoomId,
    kit::Kit,
    loot::Item,
    mutations::Mutations,
    tuning,
    tuning::{Pixels, PixelsPerSecond, Tiles},
    visits::{RoomSet, Visit},
    weapons::Weapon,
};
use crate::{
    Input, Party, PlayerId, Ticks,
    geometry::{Angle, Vector},
    scene::SpriteId,
};
use actions::Order;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) half_hearts: u8,
    pub(super) radius_pixels: Pixels,
    crouch_pixels_per_second: PixelsPerSecond,
    pub(super) walk_pixels_per_second: PixelsPerSecond,
    sprint_pixels_per_second: PixelsPerSecond,
    corner_help_pixels: Pixels,
    buffer_ticks: Ticks,
    pub(super) roll_ticks: Ticks,
    roll_invulnerable_ticks: Ticks,
    roll_start_pixels_per_second: PixelsPerSecond,
    roll_end_pixels_per_second: PixelsPerSecond,
    pub(super) hit_invulnerable_ticks: Ticks,
    pub(super) hit_stop_ticks: Ticks,
    hit_stagger_ticks: Ticks,
    pub(super) hit_knock_pixels: Pixels,
    dispose_ticks: Ticks,
    ping_ticks: Ticks,
    ping_tiles: Tiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Gait {
    Crouch,
    Walk,
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Action {
    Free,
    Roll,
    /// `chain` counts the attacks that led up to this one without a break.
    Attack {
        weapon: Weapon,
        chain: u8,
    },
    Takedown {
        victim: SpriteId,
        length: Ticks,
        from_locker: bool,
    },
    /// Stabbing a boss that has not noticed.
    Ambush,
    /// In a locker.
    Hide,
    Drink,
    Throw,
    /// Lasts while Interact is held.
    Work(Task),
    Hurt,
    /// Crawling, and waiting to be revived.
    Down,
    /// Past reviving, until the partner finishes a room.
    Lost,
}

impl Action {
    /// How long it takes, unless something else has to end it.
    pub(super) fn length(self) -> Option<Ticks> {
        let tuning = tuning();
        match self {
            Self::Free | Self::Lost | Self::Hide => None,
            Self::Ambush => Some(tuning.boss.ambush_ticks),
            Self::Roll => Some(tuning.player.roll_ticks),
            Self::Attack { weapon, .. } => Some(weapon.stats().total_ticks),
            Self::Takedown { length, .. } => Some(length),
            Self::Drink => Some(tuning.gadgets.drink_ticks),
            Self::Throw => Some(tuning.gadgets.throw_ticks),
            Self::Work(task) => task.length(),
            Self::Hurt => Some(tuning.player.hit_stagger_ticks),
            Self::Down => Some(tuning.rescue.crawl_ticks),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) seat: PlayerId,
    pub(super) position: Vector,
    pub(super) facing: Angle,
    pub(super) gait: Gait,
    pub(super) is_moving: bool,
    /// Ticks of moving since the last footstep.
    pub(super) stride: Ticks,
    pub(super) action: Action,
    /// How long the action has lasted, not counting hit-stop.
    pub(super) age: Ticks,
    /// A press that is waiting for the action to end.
    order: Option<Order>,
    /// The aim of the attack or throw in hand, kept because the input has it only while a button is held.
    pub(super) aim: Option<Angle>,
    pub(super) recoil: Recoil,
    pub(super) health: u8,
    pub(super) invulnerable_until: Ticks,
    pub(super) buffed_until: Ticks,
    /// Whether they fell while a partner was there. They can use the lone revive only if that partner leaves.
    pub(super) fell_in_company: bool,
    /// How far getting up has come. It is kept through interruptions, so a revival under fire can be done in parts.
    pub(super) revival: Ticks,
    pub(super) belt: Belt,
    pub(super) carnage: Carnage,
    pub(super) mutations: Mutations,
    /// The last new weapon or gadget that was walked over, and when.
    pub(super) found: Option<(Item, Ticks)>,
    pub(super) hearts_paid: u8,
    pub(super) spores_ripe_at: Ticks,
    /// When they last moved, stood or did anything.
    pub(super) stirred_at: Ticks,
    pub(super) is_shaded: bool,
    /// Whether they have been spotted since they last got away, so that a detection is escaped at most once.
    pub(super) is_wanted: bool,
    /// Morsels from kills since those last healed.
    pub(super) feast: u8,
    pub(super) visit: Option<Visit>,
    pub(super) crossed_rooms: RoomSet,
    /// The rooms that can no longer be crossed unseen: they have been, or the player was seen in them.
    pub(super) spent_rooms: RoomSet,
    /// The place last pointed out, and until when it shows.
    pub(super) ping: Option<(Vector, Ticks)>,
    /// Every button that has ever been held, so that the HUD stops teaching it.
    pub(super) learned: Input,
}

impl Player {
    fn new(seat: PlayerId, Kit { belt, mutations, health, hearts_paid, carnage }: Kit) -> Self {
        Self {
            seat,
            position: Vector::ZERO,
            facing: Angle::degrees(90),
            gait: Gait::Walk,
            is_moving: false,
            stride: Ticks::ZERO,
            action: Action::Free,
            age: Ticks::ZERO,
            order: None,
            aim: None,
            recoil: Recoil::default(),
            health,
            invulnerable_until: Ticks::ZERO,
            buffed_until: Ticks::ZERO,
            fell_in_company: false,
            revival: Ticks::ZERO,
            belt,
            carnage,
            mutations,
            hearts_paid,
            spores_ripe_at: Ticks::ZERO,
            stirred_at: Ticks::ZERO,
            is_shaded: false,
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

    pub(super) fn kit(&self) -> Kit {
        let Self { belt, mutations, health, hearts_paid, carnage, .. } = *self;
        Kit { belt, mutations, health, hearts_paid, carnage }
    }

    pub(super) fn spot(&self) -> Spot {
        Spot { id: self.seat.into(), position: self.position, facing: self.facing }
    }

    pub(super) fn begin(&mut self, action: Action) {
        (self.action, self.age) = (action, Ticks::ZERO);
    }

    pub(super) fn is_standing(&self) -> bool {
        !matches!(self.action, Action::Down | Action::Lost)
    }

    pub(super) fn is_crouched(&self) -> bool {
        self.gait == Gait::Crouch && self.action != Action::Roll
    }

    pub(super) fn is_in(&self, room: RoomId) -> bool {
        self.visit.is_some_and(|visit| visit.room == room)
    }

    pub(super) fn is_in_locker(&self) -> bool {
        matches!(self.action, Action::Hide | Action::Takedown { from_locker: true, .. })
    }

    /// Whether they are in the part of a roll that nothing can hit.
    pub(super) fn is_tumbling(&self) -> bool {
        self.action == Action::Roll && self.age < tuning().player.roll_invulnerable_ticks
    }

    pub(super) fn is_invulnerable(&self, now: Ticks) -> bool {
        self.is_tumbling() || now < self.invulnerable_until
    }

    pub(super) fn is_buffed(&self, now: Ticks) -> bool {
        now < self.buffed_until
    }

    pub(super) fn buff_until(&mut self, end: Ticks) {
        self.buffed_until = self.buffed_until.max(end);
    }

    pub(super) fn heal(&mut self, half_hearts: u8) {
        self.health = self.health.saturating_add(half_hearts).min(self.full_health());
    }
}

/// Both seats' players, of whom only those in the party take part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Players {
    pub(super) party: Party,
    by_seat: [Player; 2],
}

impl Players {
    pub(super) fn new(party: Party, kits: [Kit; 2]) -> Self {
        Self { party, by_seat: PlayerId::BOTH.map(|seat| Player::new(seat, kits[seat.index()])) }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Player> {
        self.by_seat.iter().take(self.party.seats().len())
    }

    pub(super) fn swap_seats(&mut self) {
        self.by_seat.reverse();
        self.by_seat.iter_mut().for_each(|player| player.seat.swap());
    }

    pub(super) fn are_seated_as(&self, party: Party) -> bool {
        self.party == party && PlayerId::BOTH.into_iter().all(|seat| self[seat].seat == seat)
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = &Player> {
        self.iter().filter(|player| player.is_standing())
    }

    pub(super) fn partner_of(&self, seat: PlayerId) -> Option<&Player> {
        self.iter().find(|player| player.seat != seat)
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, seat: PlayerId) -> &Player {
        &self.by_seat[seat.index()]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, seat: PlayerId) -> &mut Player {
        &mut self.by_seat[seat.index()]
    }
}
