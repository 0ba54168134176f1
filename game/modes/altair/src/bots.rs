//! Altair's bots: what each wants to do next.

mod abilities;
mod influence;
mod mouse;
mod novice;
mod obeying;
mod plans;
mod teamwork;
mod view;

use tandem_core::{Input, Random, Remark, Ticks, geometry::Tile};

pub(crate) use self::view::View;
use self::{mouse::Mouse, obeying::Obedience, plans::Planner, teamwork::Teamwork};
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
    obedience: Obedience,
    planner: Planner,
    /// The purchase that it is saving up for.
    saving_for: Option<Order>,
    /// Whether the mouse is busy with what the partner asked for, which a further request does not interrupt.
    is_on_an_errand: bool,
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
            obedience: Obedience::default(),
            planner: Planner::default(),
            saving_for: None,
            is_on_an_errand: false,
            clock: Ticks::ZERO,
            next_think: THINK_INTERVAL,
            next_review: REVIEW_INTERVAL,
            next_order: Ticks::ZERO,
        })
    }

    fn hear(&mut self, view: &View, remark: Remark) -> bool {
        let agrees = self.strategy != Strategy::Idle && self.obedience.hear(view, remark);
        if agrees && !self.is_on_an_errand {
            self.mouse.stop(view);
            (self.saving_for, self.next_think) = (None, self.clock);
        }
        agrees
    }

    fn input(&mut self, view: &View) -> Input {
        if self.strategy == Strategy::Idle {
            return Input::default();
        }
        self.clock += Ticks(1);
        self.is_on_an_errand &= self.mouse.is_busy();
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
        } else if let Some(order) = self.obedience.errand(view) {
            order.site().into_iter().for_each(|tile| self.teamwork.asked_for.insert(tile));
            self.is_on_an_errand = true;
            self.mouse.give(order, view);
        } else if let Some(order) = self.own_order(&view.leaving(self.obedience.claimed(view))) {
            self.mouse.give(order, view);
        }
    }

    fn own_order(&mut self, view: &View) -> Option<Order> {
        if self.strategy == Strategy::Novice {
            let order =
                novice::order(view, &mut self.random).filter(|&it| self.obedience.allows(it, view))?;
            self.next_order = self.clock + novice::ORDER_INTERVAL;
            return Some(order);
        }
        let order = self.ability(view).or_else(|| self.purchase(view));
        order.or_else(|| self.rearrange(view).filter(|&it| self.obedience.allows(it, view)))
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
        if self.obedience.holds_back(view) {
            return None;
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
    view.hull
        .deck()
        .filter(|&tile| !view.routes.blocked.contains(tile) && !view.claimed.contains(tile))
        .collect()
}
