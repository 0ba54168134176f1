//! Blasts, which hurt or daze the enemies round them and never a player.
//!
//! Each waits a few ticks after it is primed, so that a chain of them can be watched and takes no recursion.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::{Blow, Manner},
    cues::{CueKind, Part, Spot},
    tuning,
    tuning::Pixels,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
    scene::SpriteId,
};

const FUSE: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Force {
    /// So many points, with a loud bang that also sets off fixtures.
    Harm(u16),
    Daze(Ticks),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blast {
    id: SpriteId,
    position: Vector,
    radius: Distance,
    force: Force,
    pub(crate) by: PlayerId,
    at: Ticks,
}

impl Cuscuta {
    pub(crate) fn prime_blast(&mut self, spot: Spot, radius: Pixels, force: Force, by: PlayerId) {
        let id = Part::Blast.born(spot.id, self.tick, 0);
        self.blasts.push(Blast {
            id,
            position: spot.position,
            radius: radius.distance(),
            force,
            by,
            at: self.tick + FUSE,
        });
    }

    pub(crate) fn set_off_blasts(&mut self) {
        let due: Vec<Blast> = self.blasts.extract_if(.., |blast| blast.at <= self.tick).collect();
        for Blast { id, position, radius, force, by, .. } in due {
            let (tuning, spot) = (&tuning().patches, Spot::at(id, position));
            let blow = match force {
                Force::Harm(points) => {
                    self.cue_reaching(CueKind::Blast, spot, radius);
                    self.make_noise(spot, tuning.blast_noise_tiles.distance());
                    self.strike_fixtures(by, position, radius, |_| true);
                    Blow {
                        knock: tuning.blast_knock_pixels.distance(),
                        ..Blow::indirect(by, points, Manner::Area)
                    }
                }
                Force::Daze(daze) => {
                    self.cue_reaching(CueKind::Dazzle, spot, radius);
                    Blow { daze, ..Blow::indirect(by, 0, Manner::Area) }
                }
            };
            let caught = self.targets().filter(|&(_, at, size)| {
                position.is_within(radius + size, at) && self.terrain.is_in_sight(position, at)
            });
            for (target, at, _) in caught.collect::<Vec<_>>() {
                self.strike(target, Blow { direction: position.angle_to(at), ..blow });
            }
        }
    }
}
