//! The leaper's leap, over the first tower that is worth jumping.

use super::{Alien, TILE_UNITS};
use crate::hull::{Heading, Routes};

impl Alien {
    /// Takes off from the middle of its tile, if the far side of one tower is a short cut.
    pub(super) fn leap(&mut self, routes: &Routes) -> bool {
        if self.leaps_left == 0 {
            return false;
        }
        let field = self.field(routes);
        let short_cut = |heading: Heading| {
            let by_air = field.steps(self.tile + heading.step() * 2)?.saturating_add(2);
            let worthwhile =
                routes.blocked.contains(self.tile + heading.step()) && by_air < field.steps(self.tile)?;
            worthwhile.then_some((by_air, heading))
        };
        let best = Heading::ALL.into_iter().filter_map(short_cut).min_by_key(|&(steps, _)| steps);
        let Some((_, heading)) = best else { return false };
        // It claims the far tile at once, so that nothing can be built where it comes down.
        self.tile += heading.step() * 2;
        self.offset -= 2 * TILE_UNITS;
        self.heading = heading;
        self.leaps_left -= 1;
        self.airborne = true;
        true
    }
}
