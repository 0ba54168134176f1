//! Walking, sprinting, crouching, rolling and crawling.

use super::{Action, Gait, Player};
use crate::{Cuscuta, carnage::Perk, mutations::Mutation, terrain::Terrain, tuning};
use tandem_core::{
    Button, Input, PlayerId, Ticks,
    geometry::{Angle, Distance, Vector, slide, slide_round_corners},
};

impl Cuscuta {
    pub(super) fn move_player(&mut self, seat: PlayerId, input: Input) {
        let breath =
            if self.is_choking(&self.players[seat]) { tuning().patches.spore_speed_percent } else { 100 };
        let is_struggling = self.is_struggling(seat, input);
        let player = &mut self.players[seat];
        // Sprint wins, so that someone whose crouch is a toggle can still bolt.
        player.gait = match (input.holds(Button::Sprint), input.holds(Button::Crouch)) {
            (true, _) if player.action == Action::Free && !player.has(Mutation::Heartwood) => Gait::Sprint,
            (false, true) => Gait::Crouch,
            _ => Gait::Walk,
        };
        if matches!(player.action, Action::Free | Action::Drink | Action::Down) {
            player.facing = input.heading().unwrap_or(player.facing);
        }
        let heading: Option<Angle> =
            if player.action == Action::Roll { Some(player.facing) } else { input.heading() };
        let step = heading
            .filter(|_| !is_struggling)
            .map_or(Vector::ZERO, |heading| Vector::polar(heading, player.speed(self.tick, breath)));
        player.is_moving = step != Vector::ZERO;

        let is_solid = |tile| self.terrain.is_solid(tile);
        let knock = player.recoil.next_knock();
        let mut position = slide(player.position, knock, Terrain::CLEARANCE, is_solid);
        if player.is_moving {
            let help = tuning().player.corner_help_pixels.distance();
            position = slide_round_corners(position, step, Terrain::CLEARANCE, help, is_solid);
        }
        if let Some(boss) = self.boss.as_ref().filter(|_| !player.is_in_locker()) {
            position = slide(position, boss.push_on(position), Terrain::CLEARANCE, is_solid);
        }
        player.position = position;
        if player.is_moving && player.is_standing() && player.action != Action::Roll {
            self.tread(seat);
        }
    }
}

impl Player {
    /// `breath` is the share of their pace that the air allows, in percent.
    fn speed(&self, now: Ticks, breath: i32) -> Distance {
        let tuning = tuning();
        let percent = match self.action {
            Action::Free => 100,
            Action::Attack { weapon, .. } => weapon.stats().move_percent,
            Action::Drink | Action::Throw | Action::Hurt => tuning.gadgets.move_percent,
            Action::Takedown { .. } | Action::Ambush | Action::Hide | Action::Work(_) | Action::Lost => 0,
            Action::Roll => return self.roll_speed(),
            Action::Down => return tuning.rescue.crawl_pixels_per_second.per_tick(),
        };
        let buff = if self.is_buffed(now) { tuning.gadgets.serum_speed_percent } else { 100 };
        self.pace_at(self.gait).percent(percent).percent(buff).percent(breath)
    }

    pub(crate) fn pace_at(&self, gait: Gait) -> Distance {
        let crouch = tuning().player.crouch_pixels_per_second.per_tick();
        match gait {
            Gait::Crouch if self.carnage.perk() == Some(Perk::Ghost) => {
                crouch.percent(tuning().carnage.ghost_crouch_speed_percent)
            }
            Gait::Crouch => crouch,
            Gait::Sprint if !self.has(Mutation::Heartwood) => {
                tuning().player.sprint_pixels_per_second.per_tick()
            }
            Gait::Walk | Gait::Sprint => tuning().player.walk_pixels_per_second.per_tick(),
        }
    }

    /// A roll bursts out and eases down to a walk, so that it ends without a jolt.
    fn roll_speed(&self) -> Distance {
        let tuning = &tuning().player;
        let (start, end) =
            (tuning.roll_start_pixels_per_second.per_tick(), tuning.roll_end_pixels_per_second.per_tick());
        start + (end - start) * self.age.0 as i32 / tuning.roll_ticks.0 as i32
    }
}
