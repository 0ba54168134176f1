//! Shows the boss, what it is about to strike, and the stairs that it leaves.

use super::Stage;
use crate::{
    boss::{BossKind, Mood, Move},
    cues::{Part, Spot},
    tuning,
};
use tandem_core::scene::{Alertness, Gauge, Percent, Sprite};

impl Stage<'_> {
    pub(super) fn show_boss(&mut self) {
        let (game, dying) = (self.game, tuning().boss.dying_ticks);
        let Some(boss) = game.boss.as_ref().filter(|boss| self.is_near(boss.position)) else { return };
        let (pose, pose_length) = match boss.mood {
            Mood::Dormant => ("dormant", None),
            Mood::Roaring => ("idle", None),
            Mood::WindUp(Move::Burrow) => ("burrowed", None),
            Mood::WindUp(_) => ("wind_up", boss.mood_length()),
            Mood::Strike(_) => ("strike", boss.mood_length()),
            Mood::Recover if boss.kind == BossKind::Nepenthes => ("move", None),
            Mood::Recover => ("recover", boss.mood_length()),
            Mood::Stunned => ("dazed", None),
            Mood::Blinded => ("blinded", None),
            Mood::Dying if boss.age < dying => ("die", Some(dying)),
            Mood::Dying => ("dead", None),
        };
        let is_suspicious = boss.suspicion() > Percent(0) && boss.mood == Mood::Dormant;
        let stairs = game.stairs();
        // Its body would hide the stairs.
        if stairs.is_none() {
            self.add(Sprite {
                pose_age: boss.age,
                pose_length,
                phase: boss.phase,
                flashing: boss.recoil.is_flashing(game.tick),
                badge: boss.is_open_to(self.viewer.position).then_some("badge/takedown".into()),
                gauge: is_suspicious.then_some(Gauge::Suspicion(boss.suspicion())),
                ..self.sprite(boss.spot(), boss.kind.look(), pose)
            });
        }
        stairs.into_iter().for_each(|stairs| self.add(self.sprite(stairs, "cuscuta/stairs", "idle")));
        self.light("glow", stairs.map_or(boss.position, |stairs| stairs.position), 8);
        if let Some(gaze) = boss.gaze() {
            let alertness = if is_suspicious { Alertness::Suspicious } else { Alertness::Calm };
            self.show_cone(boss.spot().id, gaze, alertness, boss.suspicion());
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
