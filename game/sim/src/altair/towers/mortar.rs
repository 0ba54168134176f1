//! The mortar: a shell at where the target was, which hurts all near where it falls.

use serde::{Deserialize, Serialize};

use super::{Grade, Tower, TowerKind};
use crate::{
    Ticks,
    altair::{
        Altair,
        crowd::Crowd,
        events::{CueKind, Source},
        tuning::Weapon,
    },
    geometry::{Angle, Tile, Vector},
};

/// A shell in the air. It falls even if its mortar is gone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::altair) struct Shell {
    pub(in crate::altair) from: Tile,
    pub(in crate::altair) to: Vector,
    pub(in crate::altair) fired: Ticks,
    pub(in crate::altair) grade: Grade,
}

impl Shell {
    pub(in crate::altair) fn weapon(&self) -> &'static Weapon {
        self.grade.weapon(TowerKind::Mortar)
    }
}

impl Altair {
    pub(super) fn fire_mortar(&mut self, tower: &Tower, to: Vector) -> Vector {
        self.shells.push(Shell { from: tower.tile, to, fired: self.now, grade: tower.grade });
        to
    }

    pub(super) fn burst_shells(&mut self, crowd: &Crowd) {
        let has_fallen = |shell: &mut Shell| self.now.since(shell.fired) >= shell.weapon().flight_ticks;
        for shell in self.shells.extract_if(.., has_fallen).collect::<Vec<_>>() {
            let blast = shell.weapon().blast_centitiles.distance();
            let hit = |index| self.hit(index, TowerKind::Mortar, shell.weapon(), crowd);
            let dealt: u32 = crowd.near(shell.to, blast).into_iter().map(hit).sum();
            if let Some(mortar) = self.towers.iter_mut().find(|tower| tower.tile == shell.from) {
                mortar.dealt = mortar.dealt.saturating_add(dealt);
            }
            self.shaped_cue(
                CueKind::ShellBurst,
                Source::Shell(shell.from),
                shell.to,
                Angle::default(),
                blast,
            );
        }
    }
}
