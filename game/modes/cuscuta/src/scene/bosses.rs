//! Shows the boss, what it is about to strike, and the stairs that it leaves.

use tandem_core::scene::{Alertness, Gauge, Percent, Sprite};

use super::SceneBuilder;
use crate::actors::{BOSS, BossKind, BossState, Move};
use crate::cues::{Part, Spot};

impl SceneBuilder<'_> {
    pub(super) fn add_boss(&mut self) {
        let (game, dying) = (self.game, BOSS.dying_ticks);
        let Some(boss) = game.boss.as_ref().filter(|boss| self.is_near(boss.position)) else { return };
        let (pose, pose_length) = match boss.state {
            BossState::Dormant => ("dormant", None),
            BossState::Roaring => ("idle", None),
            BossState::WindUp(Move::Burrow) => ("burrowed", None),
            BossState::WindUp(_) => ("wind_up", boss.state_length()),
            BossState::Strike(_) => ("strike", boss.state_length()),
            BossState::Recover if boss.kind == BossKind::Nepenthes => ("move", None),
            BossState::Recover => ("recover", boss.state_length()),
            BossState::Stunned => ("dazed", None),
            BossState::Blinded => ("blinded", None),
            BossState::Dying if boss.age < dying => ("die", Some(dying)),
            BossState::Dying => ("dead", None),
        };
        let is_suspicious = boss.suspicion() > Percent(0) && boss.state == BossState::Dormant;
        let stairs = game.stairs();
        // Its body would hide the stairs.
        if stairs.is_none() {
            self.add(Sprite {
                pose_age: boss.age,
                pose_length,
                phase: boss.phase,
                flashing: boss.recoil.is_flashing(self.now),
                badge: boss.is_open_to(self.viewer.position).then_some("badge/takedown".into()),
                gauge: is_suspicious.then_some(Gauge::Suspicion(boss.suspicion())),
                ..self.sprite(boss.spot(), boss.kind.look(), pose)
            });
        }
        stairs.into_iter().for_each(|stairs| self.add(self.sprite(stairs, "cuscuta/stairs", "idle")));
        self.light("glow", stairs.map_or(boss.position, |stairs| stairs.position), 8);
        if let Some(gaze) = boss.gaze() {
            let alertness = if is_suspicious { Alertness::Suspicious } else { Alertness::Calm };
            self.add_cone(boss.spot().id, gaze, alertness, boss.suspicion());
        }
        for (index, tap) in boss.taps.iter().enumerate() {
            let is_cut = tap.is_cut || boss.health == 0;
            let spot = Spot::at(Part::Tap.of(boss.room, index), tap.position);
            self.add(self.sprite(spot, "cuscuta/tap", if is_cut { "cut" } else { "idle" }));
            if !is_cut {
                self.beam("cuscuta/vine", boss.position, tap.position);
                self.light("glow", tap.position, 3);
            }
        }
    }
}
