//! Draws the players over everything else, and side by side where one would hide the other.

use glam::Vec2;
use tandem_core::PlayerId;
use tandem_core::scene::Scene;

use super::figure::Figure;
use super::signs;
use crate::canvas::Canvas;
use crate::maths::approach;
use crate::units;

/// Two who are nearer than this, across and down, overlap.
const BODY: Vec2 = Vec2::new(14.0, 20.0);

/// How many pixels the second player is shown to the right of where they are, and the first to the left. The rules let
/// players pass through each other.
#[derive(Default)]
pub(super) struct Parting(f32);

impl Parting {
    pub(super) fn advance<Hud>(&mut self, scene: &Scene<Hud>, seconds: f32) {
        let places = PlayerId::BOTH.map(|seat| scene.sprites.iter().find(|sprite| sprite.id == seat.into()));
        let [Some(first), Some(second)] = places else { return self.0 = 0.0 };
        let gap = units::pixels(second.position) - units::pixels(first.position);
        let overlap = (BODY - gap.abs()).max(Vec2::ZERO);
        // Two on one spot keep the sides that they have, or they would swap at every step.
        let side = if gap.x.abs() < 3.0 { self.0.signum() } else { gap.x.signum() };
        let wanted = side * (overlap.x / 2.0).min(overlap.y);
        self.0 = approach(self.0, wanted, 0.05, seconds);
    }

    /// Moves them apart, and puts them in the order of drawing.
    pub(super) fn arrange(&self, players: &mut [Figure]) {
        for player in players.iter_mut() {
            let is_first = player.sprite.is_some_and(|sprite| sprite.id == PlayerId::One.into());
            player.feet.x += self.0.round() as i32 * if is_first { -1 } else { 1 };
        }
        players.sort_by_key(|player| player.feet.y);
    }
}

pub(super) fn draw_underfoot(canvas: &mut Canvas, players: &[Figure]) {
    for player in players {
        player.draw_shadow(canvas);
        player.draw_underfoot(canvas);
    }
}

pub(super) fn draw(canvas: &mut Canvas, players: &[Figure]) {
    players.iter().for_each(|player| signs::draw(canvas, player));
    players.iter().for_each(|player| player.draw_auras(canvas));
    players.iter().for_each(|player| player.draw(canvas));
}
