//! Noise: how far it carries, and whom it draws.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    carnage::Perk,
    cues::{CueKind, Spot},
    mutations::Mutation,
    player::Gait,
    terrain::Cell,
    tuning,
    tuning::Tiles,
};
use tandem_core::{PlayerId, Ticks, geometry::Distance};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    walk_tiles: Tiles,
    sprint_tiles: Tiles,
    pub(crate) roll_tiles: Tiles,
    pub(crate) falling_body_tiles: Tiles,
    pub(crate) arrow_on_wall_tiles: Tiles,
    splash_extra_tiles: Tiles,
    walk_stride_ticks: Ticks,
    sprint_stride_ticks: Ticks,
}

impl Cuscuta {
    /// Shows a ring, and draws to its middle every enemy within it that has nothing better to do.
    pub(crate) fn make_noise(&mut self, source: Spot, radius: Distance) {
        if radius > Distance::ZERO {
            self.cue_reaching(CueKind::Noise, source, radius);
            self.hear(source, radius);
            self.boss_hears(source.position, radius);
        }
    }

    /// Noise of a player's own body, which the ghost's perk muffles.
    pub(crate) fn rustle(&mut self, seat: PlayerId, radius: Distance) {
        let player = &self.players[seat];
        let is_ghost = player.carnage.perk() == Some(Perk::Ghost);
        let percent = if is_ghost { tuning().carnage.ghost_noise_percent } else { 100 };
        self.make_noise(player.spot(), radius.percent(percent));
    }

    /// Sounds a moving player's footstep when one is due.
    pub(crate) fn tread(&mut self, seat: PlayerId) {
        let (tuning, player) = (&tuning().noise, &mut self.players[seat]);
        let (stride, radius) = match player.gait {
            Gait::Crouch => (tuning.walk_stride_ticks, Distance::ZERO),
            Gait::Walk => (tuning.walk_stride_ticks, tuning.walk_tiles.distance()),
            Gait::Sprint => (tuning.sprint_stride_ticks, tuning.sprint_tiles.distance()),
        };
        if player.has(Mutation::SoftSoles) && player.gait != Gait::Sprint {
            return;
        }
        player.stride = Ticks((player.stride.0 + 1) % stride.0);
        let (spot, is_due) = (player.spot(), player.stride == Ticks::ZERO);
        if player.gait != Gait::Crouch {
            self.trip_fixtures(seat);
        }
        if !is_due {
            return;
        }
        if self.terrain.at(spot.position.tile()) == Cell::Pool {
            self.cue(CueKind::Splash, spot);
            self.rustle(seat, radius + tuning.splash_extra_tiles.distance());
        } else if radius > Distance::ZERO {
            self.cue(CueKind::Step, spot);
            self.rustle(seat, radius);
        }
    }
}
