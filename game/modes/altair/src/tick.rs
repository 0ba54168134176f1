//! One step of the game: the systems, in their order. Each is handed what it writes, and then what it reads.

use tandem_core::{Controls, PlayerId, Ticks};

use crate::map::WAVES;
use crate::{Altair, combat, crews, waves};

impl Altair {
    /// One frame of the players' clock: their orders, and then as many ticks as the speed says.
    pub(crate) fn run_frame(&mut self, controls: [Controls; 2]) {
        (self.frame, self.is_paused) = (self.frame + Ticks(1), false);
        self.log.events.clear();
        self.log.cues.begin_frame(self.frame);
        let orders = PlayerId::BOTH.map(|seat| self.read_order(seat, controls[seat]));
        self.apply_orders(orders);
        self.apply_planned_orders();
        for _ in 0..if self.players.is_fast_forward(self.party) { WAVES.fast_forward_times } else { 1 } {
            if self.decided().is_none() {
                self.tick();
            }
        }
        self.players.follow_towers(&self.ship.routes);
        self.keep_forecast();
    }

    /// One tick of the hull's clock.
    pub(crate) fn tick(&mut self) {
        self.now += Ticks(1);
        let (now, least_life, is_quiet) = (self.now, self.tutorial.is_some().into(), self.is_quiet());
        let Self { map, party, ship, waves, aliens, towers, crews, players, record, log, .. } = self;
        let hull = map.hull();

        while let Some(job) = crews.take_finished(players.founder, now) {
            crews::finish_job(job, towers, record, log, now);
            crews::update_routes(ship, aliens, towers, crews);
        }
        while let Some(tower) = towers.standing.iter().find(|it| it.scrapped_at.is_some_and(|at| at <= now)) {
            crews::scrap_tower(tower.tile, tower.builder.partner(), towers, ship, log);
            crews::update_routes(ship, aliens, towers, crews);
        }
        let is_due = waves.countdown_left(now) == Some(Ticks::ZERO);
        if is_due {
            waves::start_wave(waves, record, log, hull, ship, towers, now);
        }
        waves::prepare_hull(record.wave() + u16::from(is_quiet && !is_due), ship, aliens, &mut log.cues);
        waves::land_aliens(waves, aliens, &mut log.cues, map, *party, ship, now);
        for alien in combat::move_aliens(aliens, towers, &mut log.cues, hull, ship, now) {
            combat::bite(&alien, ship, record, log, least_life);
        }
        combat::fire_towers(towers, aliens, record, &mut log.cues, crews, (hull, &ship.routes), now);
        aliens.remove_dead(ship, record, &mut log.cues, now);
        aliens.spill_and_regrow(towers, ship.difficulty, now);
        players.announce_recharged(&mut log.cues, ship.routes.landing, now);
        self.run_tutorial();
    }
}
