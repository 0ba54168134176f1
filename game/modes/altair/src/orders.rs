//! Whether an order is allowed, who wins when two conflict, and which system carries each out.

use tandem_core::{PlayerId, geometry::Tile};

use crate::crews::{self, Job, Work, juggling};
use crate::cues::{CueKind, Source};
use crate::events::{Event, Refusal};
use crate::players::{CursorMode, Order};
use crate::towers::Grade;
use crate::{Altair, waves};

impl Altair {
    /// Carries out this tick's orders. Two conflict when the second would have been allowed but for the first;
    /// its player pays nothing, and goes first next time.
    pub(crate) fn apply_orders(&mut self, orders: [Option<Order>; 2]) {
        let (first, second) = (self.players.priority, self.players.priority.partner());
        let allowed_before = orders[second].map(|order| self.check(second, order));
        if let Some(order) = orders[first] {
            self.apply_or_refuse(first, order, self.check(first, order));
        }
        if let Some(order) = orders[second] {
            let mut verdict = self.check(second, order);
            if verdict.is_err() && allowed_before == Some(Ok(())) {
                verdict = Err(Refusal::PartnerFirst);
                self.players.priority = second;
            }
            self.apply_or_refuse(second, order, verdict);
        }
    }

    /// Whether `order` is allowed now.
    pub(crate) fn check(&self, seat: PlayerId, order: Order) -> Result<(), Refusal> {
        let idle_tower = |tile| crews::idle_tower(tile, &self.towers, &self.crews);
        match order {
            Order::Build(tile) => self.check_site(tile)?,
            Order::Move { from, to } => idle_tower(from).and_then(|_| self.check_site(to))?,
            Order::PickUp(tile) | Order::Scrap(tile) => idle_tower(tile).map(|_| ())?,
            Order::Upgrade(tile, branch) => match idle_tower(tile)?.grade {
                Grade::Twice(_) => return Err(Refusal::FullyUpgraded),
                grade => grade.next(branch).map(|_| ()).ok_or(Refusal::OtherBranch)?,
            },
            Order::Cancel(tile) => {
                let job = self.crews.job_on(tile);
                job.filter(|job| job.work != Work::Rebuild).ok_or(Refusal::NothingToCancel)?;
            }
            Order::Rush if self.tutorial.is_some_and(|step| !step.allows_rush()) => {
                return Err(Refusal::LessonFirst);
            }
            Order::Rush => self.waves.countdown_left(self.now).map(|_| ()).ok_or(Refusal::NoCountdown)?,
            Order::Ability(tile) => self.players.check_ability(seat, tile, &self.aliens, self.now)?,
        }
        if self.work_for(order).is_none() {
            return Ok(());
        }
        if let missing @ 1.. = self.price(order).saturating_sub(self.ship.scrap) {
            return Err(Refusal::ShortOfScrap(missing));
        }
        self.crews.free_for(seat, self.party).map(|_| ()).ok_or(Refusal::NoCrew)
    }

    pub(crate) fn check_site(&self, tile: Tile) -> Result<(), Refusal> {
        crews::check_site(tile, self.map.hull(), &self.ship.routes, &self.aliens)
    }

    pub(crate) fn price(&self, order: Order) -> u32 {
        self.work_for(order).map_or(0, |(work, _)| juggling::cost(work, &self.ship.routes, &self.aliens))
    }

    /// The work that `order` gives a crew, and where.
    fn work_for(&self, order: Order) -> Option<(Work, Tile)> {
        match order {
            Order::Build(tile) => Some((Work::Build, tile)),
            Order::Move { from, to } => Some((Work::Move { to }, from)),
            Order::Upgrade(tile, branch) => {
                let (to, price) = self.towers.on(tile)?.grade.next(branch)?;
                Some((Work::Upgrade { to, price }, tile))
            }
            _ => None,
        }
    }

    fn apply_or_refuse(&mut self, seat: PlayerId, order: Order, verdict: Result<(), Refusal>) {
        let player = &mut self.players.seats[seat];
        player.refusal = verdict.err().map(|refusal| (refusal, self.frame));
        let Err(reason) = verdict else { return self.apply(seat, order) };
        let tile = player.cursor.unwrap_or(self.ship.routes.landing);
        self.log.cues.at(CueKind::Refused, Source::Cursor(seat), tile);
        self.log.events.push(Event::OrderRefused { player: seat, reason });
    }

    fn apply(&mut self, seat: PlayerId, order: Order) {
        let (work, crew, now) = (self.work_for(order), self.crews.free_for(seat, self.party), self.now);
        let Self { ship, waves, aliens, towers, crews, players, record, log, .. } = self;
        if let (Some((work, tile)), Some(crew)) = (work, crew) {
            let job = Job::new(work, tile, seat, now);
            crews.0[crew] = Some(crews::start_job(job, ship, aliens, &mut log.cues));
        }
        match order {
            Order::Build(_) | Order::Move { .. } => players.seats[seat].mode = CursorMode::Idle,
            Order::Upgrade(..) => {}
            Order::PickUp(tile) => {
                players.seats[seat].mode = CursorMode::Carrying(tile);
                log.cues.at(CueKind::PickUp, Source::Cursor(seat), tile);
            }
            Order::Scrap(tile) => {
                let Some((kind, refund)) = towers.on(tile).map(|tower| (tower.kind, tower.refund())) else {
                    return;
                };
                towers.standing.retain(|tower| tower.tile != tile);
                ship.scrap += refund;
                log.cues.at(CueKind::TowerScrapped, Source::Mount(tile), tile);
                log.events.push(Event::TowerScrapped { player: seat, tile, kind, refund });
            }
            Order::Cancel(tile) => crews::cancel_job(tile, crews, ship, aliens, &mut log.cues, now),
            Order::Rush => {
                let bonus = waves.rush_bonus(now);
                ship.scrap += bonus;
                record.players[seat].rushes += 1;
                log.cues.at(CueKind::Rush, Source::Landing, ship.routes.landing);
                log.events.push(Event::Rushed { player: seat, bonus });
                waves::start_wave(waves, record, log, ship, towers, now);
            }
            Order::Ability(tile) => players.use_ability(seat, tile, aliens, record, log, now),
        }
        crews::update_routes(ship, aliens, towers, crews);
    }
}
