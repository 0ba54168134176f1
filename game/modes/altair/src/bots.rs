//! Altair's bots: what each wants to do next.

mod aim;
mod manners;
mod mouse;
mod plans;
mod survey;

use self::{manners::Manners, mouse::Mouse, plans::Planner};
use super::{View, hull::Plating, orders::Order, tuning::tuning};
use tandem_core::{Input, Random, Ticks, geometry::Tile};

/// How often a bot with nothing to do looks again.
const GLANCE: Ticks = Ticks(30);
/// How often `skilled` asks whether a tower would do better elsewhere.
const REVIEW: Ticks = Ticks(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Idle,
    Random,
    Lane,
    Skilled,
}

#[derive(Debug)]
pub struct Brain {
    style: Style,
    random: Random,
    mouse: Mouse,
    manners: Manners,
    planner: Planner,
    /// The purchase that it is saving up for.
    wish: Option<Order>,
    /// Counts its own inputs, so that fast-forward does not make it quicker.
    clock: Ticks,
    next_glance: Ticks,
    next_review: Ticks,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "random", "lane", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let styles = [Style::Idle, Style::Random, Style::Lane, Style::Skilled];
        Some(Self {
            style: styles[Self::NAMES.iter().position(|&known| known == name)?],
            random,
            mouse: Mouse::default(),
            manners: Manners::default(),
            planner: Planner::default(),
            wish: None,
            clock: Ticks::ZERO,
            next_glance: GLANCE,
            next_review: REVIEW,
        })
    }

    fn input(&mut self, view: &View) -> Input {
        if self.style == Style::Idle {
            return Input::default();
        }
        self.clock += Ticks(1);
        if self.mouse.is_busy() {
            self.next_glance = self.clock + GLANCE;
        } else if self.clock >= self.next_glance {
            self.next_glance = self.clock + GLANCE + Ticks(self.random.below(GLANCE.0));
            self.decide(view);
        }
        self.mouse.input(view)
    }
}

impl Brain {
    fn decide(&mut self, view: &View) {
        if manners::disagrees_on_speed(view) {
            self.mouse.toggle_fast_forward();
        } else if let Some(order) =
            self.ability(view).or_else(|| self.purchase(view)).or_else(|| self.rearrange(view))
        {
            self.mouse.give(order, view);
        }
    }

    fn ability(&self, view: &View) -> Option<Order> {
        (self.style != Style::Random && view.is_ability_ready()).then(|| aim::ability(view)).flatten()
    }

    fn purchase(&mut self, view: &View) -> Option<Order> {
        if view.scrap() < tuning().ship.tower_scrap || !view.has_free_crew() {
            return None;
        }
        if let Some(asked) = self.manners.request(view) {
            return Some(asked);
        }
        let wish = self.wish.take().or_else(|| self.choose(view))?;
        if view.scrap() < view.price(wish) || self.manners.waits_for_partner(view, self.clock) {
            self.wish = Some(wish);
            return None;
        }
        view.check(wish).is_ok().then_some(wish)
    }

    fn choose(&mut self, view: &View) -> Option<Order> {
        match self.style {
            Style::Idle => None,
            Style::Random => self.random.pick(&free_deck(view)).copied().map(Order::Build),
            Style::Lane => plans::beside_the_routes(view, &mut self.random),
            Style::Skilled => self.planner.best_purchase(view, &mut self.random),
        }
    }

    fn rearrange(&mut self, view: &View) -> Option<Order> {
        if self.style != Style::Skilled || self.clock < self.next_review || !view.has_free_crew() {
            return None;
        }
        self.next_review = self.clock + REVIEW;
        plans::better_place(view, &mut self.random)
    }
}

fn free_deck(view: &View) -> Vec<Tile> {
    view.hull().tiles_of(Plating::Deck).filter(|&tile| !view.routes().blocked.contains(tile)).collect()
}
