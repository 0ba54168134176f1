//! Orders that are given in a pause, and carried out in turn once play goes on.

use tandem_core::{Button, Controls, Input, PlayerId};

use crate::crews::Work;
use crate::events::{Log, Refusal};
use crate::hull::TileSet;
use crate::players::{CursorMode, Order};
use crate::{Altair, crews};

/// For each player. It bounds a snapshot.
pub(crate) const MOST_PLANNED: usize = 16;

impl Refusal {
    /// Whether time alone may mend it, so that a planned order waits.
    pub(crate) fn passes(self) -> bool {
        matches!(
            self,
            Self::NoCrew | Self::ShortOfScrap(_) | Self::Busy | Self::OnAnAlien | Self::TrapsAnAlien
        )
    }
}

impl Altair {
    /// One tick of a pause. Only those who hold it plan: a bot goes on pressing, and means none of it for later.
    pub(crate) fn plan_frame(&mut self, controls: [Controls; 2]) {
        // No time passes, so whatever was announced would never be forgotten.
        let log = std::mem::take(&mut self.log);
        self.is_paused = controls.iter().any(|controls| controls.now.holds(Button::Pause));
        for seat in [self.players.priority, self.players.priority.partner()] {
            let Controls { now, before } = controls[seat];
            if now.cursor() != before.cursor() {
                // Nor would a refusal.
                self.players.seats[seat].refusal = None;
            }
            let [now, before] = match now.holds(Button::Pause) {
                true => [now, before],
                false => [now, before].map(|input| Input::default().with_cursor(input.cursor())),
            };
            if let Some(order) = self.read_order(seat, Controls { now, before }) {
                self.plan_order(seat, order);
            }
        }
        self.log = Log { events: Vec::new(), ..log };
        self.players.follow_towers(&self.ship.routes);
        self.keep_forecast();
    }

    fn plan_order(&mut self, seat: PlayerId, order: Order) {
        let verdict = self.check_planning(seat, order);
        self.players.seats[seat].refusal = verdict.err().map(|refusal| (refusal, self.frame));
        match verdict {
            Ok(()) if self.takes_no_time(seat, order) => self.apply(seat, order),
            Ok(()) => {
                let player = &mut self.players.seats[seat];
                player.planned.push(order);
                if !matches!(player.mode, CursorMode::Selected(_)) {
                    player.mode = CursorMode::Idle;
                }
                self.forecast.expire();
            }
            Err(_) => {}
        }
    }

    /// What would be said to `order` if it were given now, in play or in a pause.
    pub(crate) fn verdict_on(&self, seat: PlayerId, order: Order) -> Result<(), Refusal> {
        if self.is_paused { self.check_planning(seat, order) } else { self.check(seat, order) }
    }

    /// The tiles that would be blocked once both players' planned orders were carried out.
    pub(crate) fn blocked_as_planned(&self) -> TileSet {
        let planned = self.players.seats.iter().flat_map(|player| &player.planned);
        let cleared = planned.filter_map(|order| match *order {
            Order::Scrap(tile) | Order::Move { from: tile, .. } => Some(tile),
            _ => None,
        });
        self.ship.routes.blocked.without(cleared.collect()).union(self.planned_sites())
    }

    /// Whether `order` changes nothing that the aliens could feel before play goes on.
    fn takes_no_time(&self, seat: PlayerId, order: Order) -> bool {
        match order {
            Order::PickUp(_) | Order::Retarget(_) | Order::Sketch(_) | Order::Undo => true,
            Order::Cancel(tile) => self.players.seats[seat].planned_on(tile).is_some(),
            _ => false,
        }
    }

    /// The tiles that both players' planned orders would block.
    pub(crate) fn planned_sites(&self) -> TileSet {
        self.players
            .seats
            .iter()
            .flat_map(|player| &player.planned)
            .filter_map(|order| order.site())
            .collect()
    }

    /// Whether `order` may be given in a pause.
    pub(crate) fn check_planning(&self, seat: PlayerId, order: Order) -> Result<(), Refusal> {
        let (verdict, planned) = (self.check(seat, order), &self.players.seats[seat].planned);
        if self.takes_no_time(seat, order) {
            return verdict;
        }
        // Whether it seals a route is asked below, of the maze as it is planned.
        let is_final = |refusal: &Refusal| !refusal.passes() && !matches!(refusal, Refusal::Seals(_));
        verdict.err().filter(is_final).map_or(Ok(()), Err)?;
        // One upgrade after another is the only order that is any use twice.
        let most_alike = if matches!(order, Order::Upgrade(..)) { 2 } else { 1 };
        if planned.iter().filter(|&&earlier| earlier == order).count() >= most_alike {
            return Err(Refusal::AlreadyPlanned);
        }
        let is_same_ability =
            |earlier: &Order| matches!((earlier, order), (Order::Ability(_), Order::Ability(_)));
        if planned.iter().any(is_same_ability) {
            return Err(Refusal::AlreadyPlanned);
        }
        if let Some(site) = order.site() {
            let planned = self.ship.routes.around(self.blocked_as_planned());
            crews::check_plan(site, TileSet::default(), self.map.hull(), &planned)?;
        }
        if planned.len() < MOST_PLANNED { Ok(()) } else { Err(Refusal::TooManyPlans) }
    }

    /// The planned order to give now. Work keeps its turn while it waits, and an ability or a rush goes ahead of it.
    pub(crate) fn next_planned(&mut self, seat: PlayerId) -> Option<Order> {
        let planned = &self.players.seats[seat].planned;
        let urgent = planned.iter().position(|order| matches!(order, Order::Ability(_) | Order::Rush));
        let index = urgent.unwrap_or(0);
        let waits = self.check(seat, *planned.get(index)?).is_err_and(|refusal| {
            refusal.passes() || (matches!(refusal, Refusal::Seals(_)) && self.is_a_tile_opening(seat))
        });
        (!waits).then(|| self.players.seats[seat].planned.remove(index))
    }

    /// Whether a tower is on its way off its tile, or will be by the plans of `seat`'s partner.
    fn is_a_tile_opening(&self, seat: PlayerId) -> bool {
        let partners = &self.players.seats[seat.partner()].planned;
        self.crews.jobs().any(|job| matches!(job.work, Work::Move { .. }))
            || self.towers.standing.iter().any(|tower| tower.scrapped_at.is_some())
            || partners.iter().any(|order| matches!(order, Order::Scrap(_) | Order::Move { .. }))
    }
}
