//! Altair's bots: what each wants to do next.

mod abilities;
mod influence;
mod mouse;
mod novice;
mod plans;
mod teamwork;
mod view;

use tandem_core::{Input, Random, Ticks, geometry::Tile};

pub(crate) use self::view::View;
use self::{mouse::Mouse, plans::Planner, teamwork::Teamwork};
use crate::hull::SHIP;
use crate::players::Order;

/// How often a bot with nothing to do looks again.
const THINK_INTERVAL: Ticks = Ticks(30);
/// How often `skilled` asks whether a tower would do better elsewhere.
const REVIEW_INTERVAL: Ticks = Ticks(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strategy {
    Idle,
    Random,
    Novice,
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
    /// When `novice` may give its next order.
    next_order: Ticks,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "random", "novice", "lane", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let strategies =
            [Strategy::Idle, Strategy::Random, Strategy::Novice, Strategy::Lane, Strategy::Skilled];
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
            next_order: Ticks::ZERO,
        })
    }

    fn input(&mut self, view: &View) -> Input {
        if self.strategy == Strategy::Idle {
            return Input::default();
        }
        self.clock += Ticks(1);
        if self.mouse.is_busy() {
            self.next_think = self.next_order.max(self.clock + THINK_INTERVAL);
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
        } else if self.strategy == Strategy::Novice {
            if let Some(order) = novice::order(view, &mut self.random) {
                self.next_order = self.clock + novice::ORDER_INTERVAL;
                self.mouse.give(order, view);
            }
        } else if let Some(order) =
            self.ability(view).or_else(|| self.purchase(view)).or_else(|| self.rearrange(view))
        {
            self.mouse.give(order, view);
        }
    }

    fn ability(&self, view: &View) -> Option<Order> {
        let aim = || abilities::follow_partner(view).or_else(|| abilities::stop_the_leaders(view));
        (self.strategy != Strategy::Random).then(aim).flatten()
    }

    fn purchase(&mut self, view: &View) -> Option<Order> {
        if view.scrap < SHIP.tower_scrap || !view.has_free_crew() {
            return None;
        }
        if let Some(asked) = self.teamwork.request(view) {
            return Some(asked);
        }
        if let Some(sketched) = plans::on_the_sketch(view) {
            self.saving_for = None;
            return self.teamwork.take_turn_at(sketched, view, self.clock);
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
            Strategy::Idle | Strategy::Novice => None,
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
        plans::better_place(view, self.teamwork.asked_for, &mut self.random)
    }
}

fn free_deck(view: &View) -> Vec<Tile> {
    view.hull.deck().filter(|&tile| !view.routes.blocked.contains(tile)).collect()
}
