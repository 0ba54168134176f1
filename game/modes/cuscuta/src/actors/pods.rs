//! Pods, which swell while players linger or spill blood, and hatch what the shared bar calls for at that moment.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Tile, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::snapshot::Shared;
use tandem_core::tuning::Pixels;
use tandem_core::{Party, Ticks};

use super::Carnage;
use crate::cues::{Part, Spot};
use crate::layout::{Role, RoomId};
use crate::tuning::table;

table!(PODS: PodsTuning = pods {
    in_main_room: [[i32; 3]; 2],
    in_teamwork_room: u8,
    in_arena: u8,
    radius_pixels: Pixels,
    linger_ticks: Ticks,
    swell_ticks: Ticks,
});

impl PodsTuning {
    pub(crate) fn count(&self, role: Role, party: Party, shared: Carnage) -> u8 {
        match role {
            Role::Start | Role::Side => 0,
            Role::Main => shared.blend(self.in_main_room[party.seats().len() - 1]) as u8,
            Role::Teamwork => self.in_teamwork_room,
            Role::Boss => self.in_arena,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ripeness {
    Closed,
    Swelling,
    Burst,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pod {
    pub(crate) id: SpriteId,
    pub(crate) room: RoomId,
    pub(crate) position: Vector,
    pub(crate) ripeness: Ripeness,
    /// When it came to be as ripe as it is.
    pub(crate) since: Ticks,
    /// Whether it was blood that made it swell.
    pub(crate) is_fed: bool,
}

pub(crate) type Pods = Shared<Vec<Pod>>;

impl Pod {
    pub(crate) fn new(room: RoomId, index: usize, tile: Tile) -> Self {
        let (id, position) = (Part::Pod.of(room, index), tile.centre());
        Self { id, room, position, ripeness: Ripeness::Closed, since: Ticks::ZERO, is_fed: false }
    }

    /// Returns where it is, for the cue.
    pub(crate) fn turn(&mut self, ripeness: Ripeness, now: Ticks) -> Spot {
        (self.ripeness, self.since) = (ripeness, now);
        self.spot()
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot::at(self.id, self.position)
    }

    pub(crate) fn is_swelling(&self) -> bool {
        self.ripeness == Ripeness::Swelling
    }
}
