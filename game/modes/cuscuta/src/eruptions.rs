//! Announced strikes on the ground that no enemy's body carries: a vent's, and most of a boss's.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::{Blow, Culprit, Manner, covers},
    cues::{CueKind, Part, Spot},
    patches::PatchKind,
    tuning,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::{Percent, SpriteId, Threat, ThreatShape},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Eruption {
    source: SpriteId,
    position: Vector,
    facing: Angle,
    shape: ThreatShape,
    half_hearts: u8,
    pub(crate) by: Culprit,
    /// How long it is shown before it lands.
    warning: Ticks,
    pub(crate) lands_in: Ticks,
    pub(crate) leaves_acid: bool,
}

impl Eruption {
    pub(crate) fn new(spot: Spot, shape: ThreatShape, warning: Ticks, half_hearts: u8, by: Culprit) -> Self {
        let Spot { id: source, position, facing } = spot;
        Self {
            source,
            position,
            facing,
            shape,
            half_hearts,
            by,
            warning,
            lands_in: warning,
            leaves_acid: false,
        }
    }

    /// Where it will land, once its warning has begun.
    pub(crate) fn threat(&self) -> Option<Threat> {
        let progress = Percent::of(self.warning.since(self.lands_in).0, self.warning.0);
        (self.lands_in <= self.warning).then_some(Threat {
            position: self.position,
            facing: self.facing,
            shape: self.shape,
            progress,
        })
    }
}

impl Cuscuta {
    pub(crate) fn land_eruptions(&mut self) {
        let landing: Vec<Eruption> =
            self.eruptions.extract_if(.., |eruption| eruption.lands_in == Ticks::ZERO).collect();
        self.eruptions.iter_mut().for_each(|eruption| eruption.lands_in = eruption.lands_in.since(Ticks(1)));
        for (index, eruption) in landing.into_iter().enumerate() {
            let Some(threat) = eruption.threat().filter(|_| eruption.half_hearts > 0) else { continue };
            let id = Part::Eruption.born(eruption.source, self.tick, index);
            let spot = Spot { id, position: eruption.position, facing: eruption.facing };
            let is_acid = eruption.leaves_acid || eruption.by == Culprit::Acid;
            match eruption.shape {
                ThreatShape::Lane { length, .. } => self.cue_reaching(CueKind::VineBurst, spot, length),
                ThreatShape::Disc { radius } | ThreatShape::Arc { radius, .. } => {
                    self.cue_reaching(
                        if is_acid { CueKind::AcidSplash } else { CueKind::Slam },
                        spot,
                        radius,
                    );
                }
            }
            self.land(&threat, eruption.half_hearts, eruption.by);
            if eruption.leaves_acid {
                self.spill(PatchKind::Acid(eruption.by), spot);
            }
            // Guards know a vent's beat, and forget it in a chase.
            if eruption.by == Culprit::Acid {
                let scald = Blow::indirect(PlayerId::One, tuning().patches.vent_points, Manner::Stray);
                self.wound_all(scald, |enemy| {
                    enemy.is_hunting() && covers(&threat, enemy.position, Distance::ZERO)
                });
            }
        }
    }
}
