//! Whether an order is allowed, who wins when two conflict, and which system carries each out.

use tandem_core::{Controls, PlayerId, geometry::Tile};

use crate::crews::{self, CREWS, Job, Work, juggling, undo};
use crate::cues::{CueKind, Source};
use crate::events::{Event, Refusal};
use crate::players::{CursorMode, Order};
use crate::towers::Grade;
use crate::{Altair, waves};

impl Altair {
    /// Follows what a player holds, and gives the order that it comes to.
    pub(crate) fn read_order(&mut self, seat: PlayerId, controls: Controls) -> Option<Order> {
        let player = &mut self.players.seats[seat];
        let action = player.read(controls, self.map.hull(), &self.ship.routes, &self.towers, &self.crews)?;
        player.act(action, seat, &mut self.log.cues, self.frame)
    }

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

    /// Gives each player's next planned order, one after the other, so that neither is lost to a conflict.
    pub(crate) fn apply_planned_orders(&mut self) {
        for seat in [self.players.priority, self.players.priority.partner()] {
            if let Some(order) = self.next_planned(seat) {
                // It touches neither what the player is in the middle of by now, nor their later plans.
                let player = &mut self.players.seats[seat];
                let kept = (player.mode, std::mem::take(&mut player.planned));
                self.apply_or_refuse(seat, order, self.check(seat, order));
                let player = &mut self.players.seats[seat];
                (player.mode, player.planned) = kept;
            }
        }
    }

    pub(crate) fn undoable(&self, seat: PlayerId) -> Option<undo::Undoable> {
        undo::latest(seat, &self.towers, &self.crews, self.party)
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
                let can_cancel = self.players.seats[seat].planned_on(tile).is_some()
                    || self.towers.on(tile).is_some_and(|tower| tower.scrapped_at.is_some())
                    || self.crews.job_on(tile).is_some_and(|job| job.work != Work::Rebuild);
                can_cancel.then_some(()).ok_or(Refusal::NothingToCancel)?;
            }
            Order::Undo if !self.players.seats[seat].planned.is_empty() => {}
            Order::Undo => self.undoable(seat).map(|_| ()).ok_or(Refusal::NothingToUndo)?,
            Order::Retarget(tile) => self.towers.on(tile).map(|_| ()).ok_or(Refusal::NoTower)?,
            Order::Sketch(tile) if self.players.sketch().contains(tile) => {}
            Order::Sketch(tile) => {
                crews::check_plan(tile, self.players.sketch(), self.map.hull(), &self.ship.routes)?;
            }
            Order::Rush => self.waves.countdown_left(self.now).map(|_| ()).ok_or(Refusal::NoCountdown)?,
            Order::Ability(tile) => {
                self.players.check_ability((seat, tile), &self.aliens, &self.towers, self.now)?
            }
        }
        self.check_lesson(seat, order)?;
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
        self.work_for(order).map_or(0, |(work, _)| juggling::cost(work, &self.ship, &self.aliens))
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

    pub(crate) fn apply(&mut self, seat: PlayerId, order: Order) {
        self.forecast.expire();
        if let Order::Undo = order {
            return match self.undoable(seat) {
                Some(deed) => self.cancel_work(deed.tile),
                None => _ = self.players.seats[seat].planned.pop(),
            };
        }
        let (work, crew, now) = (self.work_for(order), self.crews.free_for(seat, self.party), self.now);
        let is_undoable = self.tell_partner(seat, order);
        let Self { map, ship, waves, aliens, towers, crews, players, record, log, .. } = self;
        if let (Some((work, tile)), Some(crew)) = (work, crew) {
            let job = Job::new(work, tile, seat, ship.difficulty, now);
            crews.0[crew] = Some(crews::start_job(job, ship, aliens, &mut log.cues));
        }
        match order {
            Order::Build(_) | Order::Move { .. } => players.seats[seat].mode = CursorMode::Idle,
            Order::Upgrade(..) | Order::Undo => {}
            Order::PickUp(tile) => {
                players.seats[seat].mode = CursorMode::Carrying(tile);
                log.cues.at(CueKind::PickUp, Source::Cursor(seat), tile);
            }
            Order::Scrap(tile) => match towers.on_mut(tile) {
                Some(tower) if is_undoable => tower.scrapped_at = Some(now + CREWS.undo_ticks),
                _ => crews::scrap_tower(tile, seat, towers, ship, log),
            },
            Order::Cancel(tile) => match players.seats[seat].planned_on(tile) {
                Some(index) => _ = players.seats[seat].planned.remove(index),
                None => return self.cancel_work(tile),
            },
            Order::Retarget(tile) => {
                if let Some(tower) = towers.on_mut(tile) {
                    (tower.targeting, tower.target) = (tower.targeting.next(), None);
                    log.cues.at(CueKind::Select, Source::Cursor(seat), tile);
                }
            }
            Order::Sketch(tile) => {
                players.toggle_sketch(seat, tile);
                log.cues.at(CueKind::Sketch, Source::Cursor(seat), tile);
            }
            Order::Rush => {
                let bonus = waves.rush_bonus(now);
                ship.scrap += bonus;
                record.players[seat].rushes += 1;
                log.cues.at(CueKind::Rush, Source::Landing, ship.routes.landing);
                log.events.push(Event::Rushed { player: seat, bonus });
                waves::start_wave(waves, record, log, map.hull(), ship, towers, now);
            }
            Order::Ability(tile) => {
                players.use_ability((seat, tile), (aliens, towers), record, log, ship.difficulty, now);
            }
        }
        crews::update_routes(ship, aliens, towers, crews);
    }

    /// Says whether `order` moves or scraps the partner's tower. Fast-forward would leave them no time to undo it.
    fn tell_partner(&mut self, seat: PlayerId, order: Order) -> bool {
        let (Order::Scrap(tile) | Order::Move { from: tile, .. }) = order else { return false };
        let is_theirs = self.towers.on(tile).is_some_and(|tower| undo::is_partners(tower, seat, self.party));
        if is_theirs {
            self.players.seats[seat].asks_fast_forward = false;
            self.log.cues.at(CueKind::PartnersTower, Source::Cursor(seat.partner()), tile);
        }
        is_theirs
    }

    fn cancel_work(&mut self, tile: Tile) {
        let Self { ship, aliens, towers, crews, log, now, .. } = self;
        if towers.on_mut(tile).and_then(|tower| tower.scrapped_at.take()).is_some() {
            return log.cues.at(CueKind::WorkCancelled, Source::Mount(tile), tile);
        }
        crews::cancel_job(tile, crews, ship, aliens, &mut log.cues, *now);
        crews::update_routes(ship, aliens, towers, crews);
    }
}
