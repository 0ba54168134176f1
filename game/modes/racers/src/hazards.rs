//! What there is to run into: obstacles, traffic, and the other car.

pub(crate) mod collisions;
pub(crate) mod obstacles;
pub(crate) mod traffic;

use serde::{Deserialize, Serialize};
use tandem_core::{geometry::Vector, snapshot::Shared};

pub(crate) use self::{obstacles::Obstacle, traffic::Commuter};
use crate::campus::ObstacleKind;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hazards {
    pub(crate) traffic: Vec<Commuter>,
    pub(crate) obstacles: Shared<Vec<Obstacle>>,
}

impl Hazards {
    /// Where those of a kind still stand.
    pub(crate) fn standing(&self, kind: ObstacleKind) -> impl Iterator<Item = Vector> {
        self.obstacles.iter().filter(move |it| it.kind == kind && it.broken.is_none()).map(|it| it.position)
    }
}
