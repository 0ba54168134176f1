//! The mortar: a shell at where the target was, which hurts all near where it falls.

use serde::{Deserialize, Serialize};

use super::{Grade, Tower, TowerKind};
use crate::{
    Altair,
    crowd::Crowd,
    events::{CueKind, Source},
    tuning::Weapon,
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Tile, Vector},
};

/// A shell in the air. It falls even if its mortar is gone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shell {
    pub(crate) from: Tile,
    pub(crate) to: Vector,
    pub(crate) fired: Ticks,
    pub(crate) grade: Grade,
}

impl Shell {
    pub(crate) fn weapon(&self) -> &'static Weapon {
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
