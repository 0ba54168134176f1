//! The Iris: a floating lighthouse. It keeps away, tells the whole room where you are, and soon forgets.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{DegreesPerSecond, Pixels, Tiles};
use tandem_core::{Ticks, tables};

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Strike};
use crate::{cues::CueKind, layout::Terrain};

tables!(Iris {
    stats: EnemyStats,
    sweep_degrees_per_second: DegreesPerSecond,
    shy_tiles: Tiles,
    call_every_ticks: Ticks,
    flash_pixels: Pixels,
});

impl EnemyDef for Iris {
    fn advice(&self) -> &'static str {
        "An Iris calls the whole room, but forgets you in two seconds. One arrow closes it."
    }

    fn keep_watch(&self, enemy: &mut Enemy) {
        let sweep = self.sweep_degrees_per_second.per_tick();
        enemy.facing = if enemy.id.0.is_multiple_of(2) { enemy.facing + sweep } else { enemy.facing - sweep };
    }

    fn calls_every(&self) -> Option<Ticks> {
        Some(self.call_every_ticks)
    }

    fn footwork(&self, gap: Gap, _range: Distance) -> Footwork {
        if gap < self.shy_tiles.distance() { Footwork::Retreat } else { Footwork::Hold }
    }

    /// Cornered, it flashes at everything near.
    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        (enemy.position, ThreatShape::Disc { radius: self.flash_pixels.distance() })
    }

    fn strike(&self) -> Strike {
        Strike::Plain(CueKind::Flare)
    }
}
