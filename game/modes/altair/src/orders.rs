//! What a player can order, why it may be refused, and who wins when two orders conflict.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    crews::Work,
    events::{CueKind, Event, Source},
    hands::Grip,
    hull::{Plating, WeakSpot},
    towers::{Branch, Grade, Tower},
};
use tandem_core::{PlayerId, geometry::Tile, snapshot::Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Build(Tile),
    PickUp(Tile),
    Move { from: Tile, to: Tile },
    Upgrade(Tile, Branch),
    Scrap(Tile),
    Cancel(Tile),
    Rush,
    Ability(Tile),
}

/// Why an order is refused, in the words that the player is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("Towers need bare deck")]
    NotDeck,
    #[error("A grating will not bear a tower")]
    Grating,
    #[error("That tile is taken")]
    Taken,
    #[error("An alien is standing there")]
    OnAnAlien,
    #[error("That would seal off the {}", .0.name())]
    Seals(WeakSpot),
    #[error("That would wall an alien in")]
    TrapsAnAlien,
    #[error("No crew is free")]
    NoCrew,
    #[error("That takes {0} more scrap")]
    ShortOfScrap(u32),
    #[error("No tower stands there")]
    NoTower,
    #[error("A crew is working on it")]
    Busy,
    #[error("It took the other branch")]
    OtherBranch,
    #[error("It is fully upgraded")]
    FullyUpgraded,
    #[error("There is no work to cancel")]
    NothingToCancel,
    #[error("There is no countdown to skip")]
    NoCountdown,
    #[error("It is still recharging")]
    Recharging,
    #[error("No alien is within its reach")]
    NoAlienInReach,
    #[error("Your partner got there first")]
    PartnerFirst,
    #[error("The waves wait until this lesson is done")]
    LessonFirst,
}

impl Altair {
    /// Carries out this tick's orders. Two conflict when the second could have been obeyed but for the first;
    /// its player pays nothing, and goes first next time.
    pub(crate) fn obey(&mut self, orders: [Option<Order>; 2]) {
        let (first, second) = (self.priority, self.priority.partner());
        let allowed_before = orders[second.index()].map(|order| self.check(second, order));
        if let Some(order) = orders[first.index()] {
            self.answer(first, order, self.check(first, order));
        }
        if let Some(order) = orders[second.index()] {
            let mut verdict = self.check(second, order);
            if verdict.is_err() && allowed_before == Some(Ok(())) {
                verdict = Err(Refusal::PartnerFirst);
                self.priority = second;
            }
            self.answer(second, order, verdict);
        }
    }

    /// Whether `order` would be obeyed now.
    pub(crate) fn check(&self, player: PlayerId, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Build(tile) => self.check_site(tile)?,
            Order::Move { from, to } => self.idle_tower(from).and_then(|_| self.check_site(to))?,
            Order::PickUp(tile) | Order::Scrap(tile) => self.idle_tower(tile).map(|_| ())?,
            Order::Upgrade(tile, branch) => match self.idle_tower(tile)?.grade {
                Grade::Twice(_) => return Err(Refusal::FullyUpgraded),
                grade => grade.next(branch).map(|_| ()).ok_or(Refusal::OtherBranch)?,
            },
            Order::Cancel(tile) => {
                self.job_on(tile).filter(|job| job.work != Work::Rebuild).ok_or(Refusal::NothingToCancel)?;
            }
            Order::Rush if self.tutorial.is_some_and(|step| !step.allows_rush()) => {
                return Err(Refusal::LessonFirst);
            }
            Order::Rush => self.countdown_left().map(|_| ()).ok_or(Refusal::NoCountdown)?,
            Order::Ability(tile) => self.check_ability(player, tile)?,
        }
        let Some((work, _)) = self.work_for(order) else { return Ok(()) };
        if let missing @ 1.. = self.cost(work).saturating_sub(self.scrap) {
            return Err(Refusal::ShortOfScrap(missing));
        }
        self.free_crew(player).map(|_| ()).ok_or(Refusal::NoCrew)
    }

    pub(crate) fn price(&self, order: Order) -> u32 {
        self.work_for(order).map_or(0, |(work, _)| self.cost(work))
    }

    /// The work that `order` gives a crew, and where.
    fn work_for(&self, order: Order) -> Option<(Work, Tile)> {
        match order {
            Order::Build(tile) => Some((Work::Build, tile)),
            Order::Move { from, to } => Some((Work::Move { to }, from)),
            Order::Upgrade(tile, branch) => {
                let (to, price) = self.tower_on(tile)?.grade.next(branch)?;
                Some((Work::Upgrade { to, price }, tile))
            }
            _ => None,
        }
    }

    /// Whether `tile` may be blocked. A tower that is being moved there still blocks its old tile too.
    pub(crate) fn check_site(&self, tile: Tile) -> Result<(), Refusal> {
        match self.map.0.hull.plating(tile) {
            Plating::Deck if self.routes.blocked.contains(tile) => return Err(Refusal::Taken),
            Plating::Deck => {}
            Plating::Grating => return Err(Refusal::Grating),
            _ => return Err(Refusal::NotDeck),
        }
        let routes = self.routes.around(self.routes.blocked.with(tile));
        if let Some(spot) = routes.sealed_spot() {
            Err(Refusal::Seals(spot))
        } else if self.aliens.iter().any(|alien| alien.tile == tile) {
            Err(Refusal::OnAnAlien)
        } else if self.aliens.iter().any(|alien| alien.field(&routes).steps(alien.tile).is_none()) {
            Err(Refusal::TrapsAnAlien)
        } else {
            Ok(())
        }
    }

    pub(crate) fn idle_tower(&self, tile: Tile) -> Result<&Tower, Refusal> {
        if self.job_on(tile).is_some() {
            Err(Refusal::Busy)
        } else {
            self.tower_on(tile).ok_or(Refusal::NoTower)
        }
    }

    fn answer(&mut self, player: PlayerId, order: Order, verdict: Result<(), Refusal>) {
        let hand = &mut self.hands[player.index()];
        hand.refusal = verdict.err().map(|refusal| (refusal, self.frame));
        match verdict {
            Ok(()) => self.carry_out(player, order),
            Err(reason) => {
                let tile = hand.cursor.unwrap_or(self.routes.landing);
                self.cue_at(CueKind::Refused, Source::Cursor(player), tile);
                self.events.push(Event::OrderRefused { player, reason });
            }
        }
    }

    fn carry_out(&mut self, player: PlayerId, order: Order) {
        if let Some((work, tile)) = self.work_for(order) {
            self.start_work(player, work, tile);
        }
        match order {
            Order::Build(_) | Order::Move { .. } => self.hands[player.index()].grip = Grip::Empty,
            Order::Upgrade(..) => {}
            Order::PickUp(tile) => {
                self.hands[player.index()].grip = Grip::Carrying(tile);
                self.cue_at(CueKind::PickUp, Source::Cursor(player), tile);
            }
            Order::Scrap(tile) => self.scrap_tower(player, tile),
            Order::Cancel(tile) => self.cancel_work(tile),
            Order::Rush => self.rush(player),
            Order::Ability(tile) => self.use_ability(player, tile),
        }
    }

    fn scrap_tower(&mut self, player: PlayerId, tile: Tile) {
        let Some(&tower) = self.tower_on(tile) else { return };
        self.towers.retain(|tower| tower.tile != tile);
        self.scrap += tower.refund();
        self.cue_at(CueKind::TowerScrapped, Source::Mount(tile), tile);
        self.events.push(Event::TowerScrapped { player, tile, kind: tower.kind, refund: tower.refund() });
        self.redraw_routes();
    }

    fn rush(&mut self, player: PlayerId) {
        let bonus = self.rush_bonus();
        self.scrap += bonus;
        self.record.players[player.index()].rushes += 1;
        self.cue_at(CueKind::Rush, Source::Landing, self.routes.landing);
        self.events.push(Event::Rushed { player, bonus });
        self.start_wave();
    }

    /// Brings the routes, and every alien's way, into line with the towers and sites.
    pub(crate) fn redraw_routes(&mut self) {
        let sites = self.crews.iter().flatten().filter_map(|job| job.site());
        let blocked = self.towers.iter().map(|tower| tower.tile).chain(sites).collect();
        if blocked != self.routes.blocked {
            self.routes = Shared::new(self.routes.around(blocked));
            self.aliens.iter_mut().for_each(|alien| alien.reroute(&self.routes));
        }
    }
}
