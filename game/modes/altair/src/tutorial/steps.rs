//! The tutorial's steps: their order, what each asks for and what it points to.

use tandem_core::{Party, PlayerId, geometry::Tile};

use crate::Altair;
use crate::hull::{Routes, SHIP, TileSet};
use crate::lessons::Step;
use crate::towers::Tower;

/// Where the first tower covers every route, before the maze and after.
const FIRST_SITE: Tile = Tile::new(6, 5);
/// The two gaps that let the aliens straight through.
const GAPS: [Tile; 2] = [Tile::new(5, 3), Tile::new(5, 6)];
/// Inside the maze's last bend, where a tower covers the way there and the way back.
const BEND: Tile = Tile::new(1, 5);

impl Step {
    /// Those that this party is taught, in order.
    pub(super) fn all(party: Party) -> impl Iterator<Item = Self> {
        use Step::*;
        let all = [FollowRoutes, Build, Maze, Rush, Watch, Upgrade, Move, Sketch, Ability, Combo, Hold];
        all.into_iter().filter(move |step| step.is_for(party))
    }

    pub(super) fn is_for(self, party: Party) -> bool {
        party == Party::Pair || !matches!(self, Self::Sketch | Self::Combo)
    }

    pub(super) fn next(self, party: Party) -> Self {
        Self::all(party).find(|&step| step > self).unwrap_or(Self::Hold)
    }

    /// Whether `seat` has done their part. The maze, the rush and the sketch are done for both by either.
    pub(super) fn is_done_by(self, seat: PlayerId, game: &Altair) -> bool {
        let (player, counts, routes) =
            (&game.players.seats[seat], &game.record.players[seat], &game.ship.routes);
        match self {
            Self::FollowRoutes => {
                player.cursor == Some(FIRST_SITE)
                    || routes.blocked.contains(FIRST_SITE)
                    || game.has_built(seat)
            }
            Self::Build => counts.towers > 0,
            Self::Maze => {
                routes.total_length() >= routes.around(TileSet::from_iter(GAPS)).total_length()
                    || GAPS.iter().all(|&gap| routes.blocked.contains(gap))
            }
            Self::Rush => game.record.wave() > 0,
            Self::Watch => game.is_quiet(),
            Self::Upgrade => counts.upgrades > 0,
            Self::Move => counts.moves > 0,
            Self::Sketch => !game.players.sketch().is_empty(),
            Self::Ability => counts.aliens_caught > 0,
            Self::Combo => player.opening.is_some(),
            Self::Hold => false,
        }
    }

    /// The scrap that it cannot be done without.
    pub(super) fn price(self, towers: &[Tower], party: Party) -> u32 {
        match self {
            Self::Build | Self::Maze => SHIP.tower_scrap,
            // The second of a pair may choose the tower that the first has upgraded.
            Self::Upgrade => SHIP.upgrade_scrap[usize::from(party == Party::Pair)].max(SHIP.tower_scrap),
            Self::Move if towers.is_empty() => SHIP.tower_scrap,
            _ => 0,
        }
    }

    /// The free tiles that it points to.
    pub(crate) fn marks(self, routes: &Routes) -> impl Iterator<Item = Tile> {
        let tiles: &[Tile] = match self {
            Self::FollowRoutes => &[FIRST_SITE],
            Self::Build if routes.blocked.is_empty() => &[FIRST_SITE],
            Self::Maze => &GAPS,
            Self::Move => &[BEND],
            _ => &[],
        };
        tiles.iter().copied().filter(|&tile| !routes.blocked.contains(tile))
    }
}
