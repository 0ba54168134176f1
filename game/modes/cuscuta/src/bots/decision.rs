//! One moment's thinking: what a bot attends to, most urgent first.

use tandem_core::geometry::{Angle, Distance, TileRect, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::{Button, Input, Requests, Ticks};

use super::bosses::BossFight;
use super::exploring::Itinerary;
use super::hiding::Flight;
use super::looting::Looting;
use super::obeying::Claim;
use super::partner::Company;
use super::pathfinding::Route;
use super::perception::Errors;
use super::sneaking::Wait;
use super::view::Observation;
use super::{Foe, Style, View};
use crate::{actors::Player, items::Mutation, layout::Terrain};

/// What it carries from one moment to the next. All of it can start empty at any point of a run.
#[derive(Debug, Default)]
pub(super) struct Memory {
    pub(super) held: Input,
    pub(super) route: Route,
    pub(super) company: Company,
    pub(super) requests: Requests<Claim>,
    /// Where it was when it was told to wait.
    pub(super) post: Vector,
    pub(super) itinerary: Itinerary,
    pub(super) looting: Looting,
    pub(super) flight: Option<Flight>,
    pub(super) wait: Wait,
    pub(super) boss_fight: BossFight,
    /// What it is creeping up on, and since when.
    pub(super) prey: Option<(SpriteId, Ticks)>,
    /// The last room that it found too full of brutes to hunt in.
    pub(super) den: Option<TileRect>,
    /// What it last staggered, and when.
    pub(super) staggered: Option<(SpriteId, Ticks)>,
    pub(super) next_throw_at: Ticks,
    /// It does not shoot again at something that its last shot may have dealt with.
    pub(super) shot: Option<(SpriteId, Ticks)>,
}

pub(super) struct Decision<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) style: Style,
    pub(super) mutations: &'a [Mutation],
    pub(super) me: &'a Player,
    pub(super) now: Ticks,
    pub(super) terrain: &'a Terrain,
    pub(super) seen: &'a Observation,
    pub(super) errors: Errors,
    pub(super) memory: &'a mut Memory,
}

impl<'a> Decision<'a> {
    pub(super) fn decide(&mut self) -> Input {
        if !self.me.is_standing() {
            return self.crawl();
        }
        if let Some(input) = self.attend_lesson() {
            return input;
        }
        self.observe_partner();
        self.note_progress();
        self.review_errand();
        let intent = (self.drink())
            .or_else(|| self.revive())
            .or_else(|| self.come_to_help())
            .or_else(|| self.take_down())
            .or_else(|| self.flee())
            .or_else(|| self.rejoin())
            .or_else(|| self.fight())
            .or_else(|| self.keep_post())
            .or_else(|| self.face_boss())
            .or_else(|| self.answer_ping())
            .or_else(|| self.stalk())
            .or_else(|| self.fetch_loot())
            .or_else(|| self.do_trial())
            .or_else(|| self.follow())
            .or_else(|| self.explore());
        let intent = self.keep_cover(intent.unwrap_or_else(|| self.stand()));
        let intent = intent.with(Button::Crouch, intent.holds(Button::Crouch) && self.thinks_to_crouch());
        let input = self.keep_from_doors(self.evade(intent));
        if self.has_use_for_ability() { self.press(input, Button::Ability) } else { input }
    }

    /// Holds a button for one glance in two, so that the rules see a press.
    pub(super) fn press(&self, input: Input, button: Button) -> Input {
        input.with(button, !self.memory.held.holds(button))
    }

    pub(super) fn distance_to(&self, point: Vector) -> Distance {
        self.me.position.distance_to(point)
    }

    pub(super) fn towards(&self, point: Vector) -> Angle {
        self.me.position.angle_to(point)
    }

    pub(super) fn is_near(&self, reach: Distance, point: Vector) -> bool {
        self.me.position.is_within(reach, point)
    }

    /// The enemies that are after either player.
    pub(super) fn hunters(&self) -> impl Iterator<Item = &'a Foe> + Clone + use<'a> {
        self.seen.foes.iter().filter(|foe| foe.quarry.is_some() && !foe.is_seized)
    }

    /// The enemies that have yet to notice, and could.
    pub(super) fn guards(&self) -> impl Iterator<Item = &'a Foe> + Clone + use<'a> {
        self.seen.foes.iter().filter(|foe| foe.quarry.is_none() && !foe.is_seized && !foe.is_maddened)
    }
}
