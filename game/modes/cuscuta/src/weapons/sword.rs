//! The sword: a wide, loud arc that cuts seeds out of the air, with a finisher at the end of a chain.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{
    Cuscuta,
    blows::Blow,
    cues::CueKind,
    tuning::{Degrees, Pixels},
};
use tandem_core::PlayerId;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sword {
    stats: Stats,
    spread_degrees: Degrees,
    lunge_pixels: Pixels,
    chain_swings: u8,
    finisher_extra_points: u16,
    finisher_knock_percent: i32,
}

impl Arm for Sword {
    fn look(&self) -> &'static str {
        "cuscuta/sword"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Sword", "A wide, loud arc that cuts seeds down. Every third swing is heavy.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ready(&self, game: &mut Cuscuta, seat: PlayerId) {
        let player = &game.players[seat];
        let (facing, reach) = (player.facing, self.stats.reach_pixels.distance());
        // A lunge at something that is already close would only end in touching it.
        if game.target_towards(player.position, facing, reach * 2 / 3, self.spread_degrees.angle()).is_none()
        {
            game.players[seat].recoil.knock(facing, self.lunge_pixels.distance());
        }
    }

    fn release(&self, game: &mut Cuscuta, mut blow: Blow, chain: u8) {
        if chain % self.chain_swings == self.chain_swings - 1 {
            blow.points += self.finisher_extra_points;
            blow.knock = blow.knock.percent(self.finisher_knock_percent);
            blow.stop += blow.stop;
        }
        let arc = game.arc_of(blow.by, &self.stats, self.spread_degrees.angle());
        game.cue_reaching(CueKind::Swing, game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cut(&arc, blow);
        game.parry_seeds(&arc, blow.by);
    }
}
