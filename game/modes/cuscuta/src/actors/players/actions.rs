//! What a player can be in the middle of, and how fast they move meanwhile.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::{Button, Ticks};

use super::{CARNAGE, PLAYER, Perk, Player, RESCUE};
use crate::actors::BOSS;
use crate::difficulty::help;
use crate::items::{GADGETS, Mutation, Weapon};
use crate::layout::{DESCENT, FIXTURES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gait {
    Crouch,
    Walk,
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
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
    /// Holding out a hand to the partner, so that what would be used is handed over.
    Offer,
}

impl Task {
    /// How long it takes, unless something else keeps count.
    fn length(self) -> Option<Ticks> {
        match self {
            Self::Revive | Self::Wind | Self::Offer => None,
            Self::Cut(_) => Some(BOSS.tap_cut_ticks),
            Self::Descend => Some(DESCENT.hold_ticks),
            Self::Silence(_) => Some(FIXTURES.bell_cut_ticks),
            Self::Dispose(_) => Some(PLAYER.dispose_ticks),
        }
    }
}

/// A buffered press.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct BufferedPress {
    pub(crate) button: Button,
    pub(crate) aim: Option<Angle>,
    pub(crate) age: Ticks,
}

impl Player {
    /// How long their action takes, unless something else has to end it.
    pub(crate) fn action_length(&self) -> Option<Ticks> {
        match self.action {
            Action::Free | Action::Lost | Action::Hide => None,
            Action::Ambush => Some(BOSS.ambush_ticks),
            Action::Roll => Some(PLAYER.roll_ticks + help(self.choices.assist).extra_roll_ticks),
            Action::Attack { weapon, .. } => Some(weapon.stats().total_ticks),
            Action::Takedown { length, .. } => Some(length),
            Action::Drink => Some(GADGETS.drink_ticks),
            Action::Throw => Some(GADGETS.throw_ticks),
            Action::Work(task) => task.length(),
            Action::Hurt => Some(PLAYER.hit_stagger_ticks),
            Action::Down => Some(self.crawl_length),
        }
    }

    /// Whether a press cuts short what the player is doing. A roll cuts most things short, and a
    /// gadget the follow-through of an attack, so that a potion is not lost among swings.
    pub(crate) fn yields_to(&self, button: Button) -> bool {
        match (self.action, button) {
            (Action::Free | Action::Hide, _)
            | (Action::Attack { .. } | Action::Work(_) | Action::Throw, Button::Dodge) => true,
            (Action::Attack { weapon, .. }, Button::Heal | Button::Boost | Button::Secondary) => {
                self.age >= weapon.stats().wind_up_ticks
            }
            _ => false,
        }
    }

    /// `breath` is the share of their pace that the air allows, in percent.
    pub(crate) fn speed(&self, now: Ticks, breath: i32) -> Distance {
        let percent = match self.action {
            Action::Free => 100,
            Action::Attack { weapon, .. } => weapon.stats().move_percent,
            Action::Drink | Action::Throw | Action::Hurt => GADGETS.move_percent,
            Action::Takedown { .. } | Action::Ambush | Action::Hide | Action::Work(_) | Action::Lost => 0,
            Action::Roll => return self.roll_speed(),
            Action::Down => return RESCUE.crawl_pixels_per_second.per_tick(),
        };
        let buff = if self.is_buffed(now) { GADGETS.serum_speed_percent } else { 100 };
        self.pace_at(self.gait).percent(percent).percent(buff).percent(breath)
    }

    pub(crate) fn pace_at(&self, gait: Gait) -> Distance {
        let crouch = PLAYER.crouch_pixels_per_second.per_tick();
        match gait {
            Gait::Crouch if self.carnage.perk() == Some(Perk::Ghost) => {
                crouch.percent(CARNAGE.ghost_crouch_speed_percent)
            }
            Gait::Crouch => crouch,
            Gait::Sprint if !self.has(Mutation::Heartwood) => PLAYER.sprint_pixels_per_second.per_tick(),
            Gait::Walk | Gait::Sprint => PLAYER.walk_pixels_per_second.per_tick(),
        }
    }

    /// A roll bursts out and eases down to a walk, so that it ends without a jolt.
    fn roll_speed(&self) -> Distance {
        let (start, end) =
            (PLAYER.roll_start_pixels_per_second.per_tick(), PLAYER.roll_end_pixels_per_second.per_tick());
        start + (end - start) * self.age.min(PLAYER.roll_ticks).0 as i32 / PLAYER.roll_ticks.0 as i32
    }
}
