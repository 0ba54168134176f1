//! Altair's bots: what each wants to do next.

mod influence;
mod mouse;
mod plans;
mod teamwork;
mod view;

use tandem_core::{Input, Random, Ticks, geometry::Tile};

pub(crate) use self::view::View;
use self::{mouse::Mouse, plans::Planner, teamwork::Teamwork};
use crate::aliens::{Alien, TILE_UNITS};
use crate::hull::SHIP;
use crate::players::Order;

/// How often a bot with nothing to do looks again.
const THINK_INTERVAL: Ticks = Ticks(30);
/// How often `skilled` asks whether a tower would do better elsewhere.
const REVIEW_INTERVAL: Ticks = Ticks(300);
/// It saves the ability until an alien has walked this much of its route.
const ALARM_PERCENT: i32 = 40;
/// How many of the foremost aliens it thinks of aiming at.
const CONSIDERED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strategy {
    Idle,
    Random,
    Lane,
    Skilled,
}

#[derive(Debug)]
pub struct Brain {
    strategy: Strategy,
    random: Random,
    mouse: Mouse,
    teamwork: Teamwork,
    planner: Planner,
    /// The purchase that it is saving up for.
    saving_for: Option<Order>,
    /// Counts its own inputs, so that fast-forward does not make it quicker.
    clock: Ticks,
    next_think: Ticks,
    next_review: Ticks,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "random", "lane", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let strategies = [Strategy::Idle, Strategy::Random, Strategy::Lane, Strategy::Skilled];
        Some(Self {
            strategy: strategies[Self::NAMES.iter().position(|&known| known == name)?],
            random,
            mouse: Mouse::default(),
            teamwork: Teamwork::default(),
            planner: Planner::default(),
            saving_for: None,
            clock: Ticks::ZERO,
            next_think: THINK_INTERVAL,
            next_review: REVIEW_INTERVAL,
        })
    }

    fn input(&mut self, view: &View) -> Input {
        if self.strategy == Strategy::Idle {
            return Input::default();
        }
        self.clock += Ticks(1);
        if self.mouse.is_busy() {
            self.next_think = self.clock + THINK_INTERVAL;
        } else if self.clock >= self.next_think {
            self.next_think = self.clock + THINK_INTERVAL + Ticks(self.random.below(THINK_INTERVAL.0));
            self.decide(view);
        }
        self.mouse.input(view)
    }
}

impl Brain {
    fn decide(&mut self, view: &View) {
        if teamwork::disagrees_on_speed(view) {
            self.mouse.toggle_fast_forward();
        } else if let Some(order) =
            self.ability(view).or_else(|| self.purchase(view)).or_else(|| self.rearrange(view))
        {
            self.mouse.give(order, view);
        }
    }

    fn ability(&self, view: &View) -> Option<Order> {
        (self.strategy != Strategy::Random).then(|| aim_ability(view)).flatten()
    }

    fn purchase(&mut self, view: &View) -> Option<Order> {
        if view.scrap < SHIP.tower_scrap || !view.has_free_crew() {
            return None;
        }
        if let Some(asked) = self.teamwork.request(view) {
            return Some(asked);
        }
        let order = self.saving_for.take().or_else(|| self.choose(view))?;
        if view.scrap < view.price(order) || self.teamwork.waits_for_partner(view, self.clock) {
            self.saving_for = Some(order);
            return None;
        }
        view.check(order).is_ok().then_some(order)
    }

    fn choose(&mut self, view: &View) -> Option<Order> {
        match self.strategy {
            Strategy::Idle => None,
            Strategy::Random => self.random.pick(&free_deck(view)).copied().map(Order::Build),
            Strategy::Lane => plans::beside_the_routes(view, &mut self.random),
            Strategy::Skilled => self.planner.best_purchase(view, &mut self.random),
        }
    }

    fn rearrange(&mut self, view: &View) -> Option<Order> {
        if self.strategy != Strategy::Skilled || self.clock < self.next_review || !view.has_free_crew() {
            return None;
        }
        self.next_review = self.clock + REVIEW_INTERVAL;
        plans::better_place(view, &mut self.random)
    }
}

fn free_deck(view: &View) -> Vec<Tile> {
    view.hull.deck().filter(|&tile| !view.routes.blocked.contains(tile)).collect()
}

/// Aims just ahead of the thickest knot among the leaders. A clamp is worth more where towers can fire.
fn aim_ability(view: &View) -> Option<Order> {
    let (routes, ability) = (view.routes, view.ready_ability()?);
    let is_alarming = |alien: &&Alien| {
        let route = i32::from(routes.length(alien.kind.tuning().target).unwrap_or(0)) * i32::from(TILE_UNITS);
        alien.way_left(routes) * 100 <= route * (100 - ALARM_PERCENT)
    };
    let mut leaders: Vec<&Alien> = view.aliens.iter().filter(is_alarming).collect();
    leaders.sort_by_key(|alien| alien.way_left(routes));
    let worth = |tile: Tile| {
        let caught = view.aliens.iter().filter(|alien| ability.reaches(tile, alien)).count();
        let firing = view.towers.iter().filter(|tower| tower.reaches(tile.centre()));
        if ability.hold_ticks > 0 { caught * firing.count() } else { caught }
    };
    let ahead = |alien: &&Alien| {
        alien.field(routes).way_on(alien.tile).map_or(alien.tile, |way| alien.tile + way.step())
    };
    let aims = leaders.iter().take(CONSIDERED).map(ahead).map(|tile| (worth(tile), tile));
    aims.filter(|&(worth, _)| worth > 0).max().map(|(_, tile)| Order::Ability(tile))
}
