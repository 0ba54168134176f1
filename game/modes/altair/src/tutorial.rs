//! The tutorial's steps: the ordinary rules on a small hull, with the waves held back and each lesson paid for.
//!
//! No weak spot can fall in it, and what is done ahead of its lesson counts, so there is no way to lose or be stuck.

use serde::{Deserialize, Serialize};
use tandem_core::{geometry::Tile, scene::Lesson};

use crate::hull::{Routes, SHIP, TileSet};
use crate::players::Player;
use crate::record::PlayerRecord;
use crate::towers::Tower;

/// Where the first tower covers every route, before the maze and after.
const FIRST_SITE: Tile = Tile::new(6, 5);
/// The two gaps that let the aliens straight through.
const GAPS: [Tile; 2] = [Tile::new(5, 3), Tile::new(5, 6)];
/// Inside the maze's last bend, where a tower covers the way there and the way back.
const BEND: Tile = Tile::new(1, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    FollowRoutes,
    Build,
    Maze,
    Rush,
    Watch,
    Upgrade,
    Move,
    Overload,
    Hold,
}

impl Step {
    const ALL: [Self; 9] = {
        use Step::*;
        [FollowRoutes, Build, Maze, Rush, Watch, Upgrade, Move, Overload, Hold]
    };

    /// Whether the player may call the next wave.
    pub(crate) fn allows_rush(self) -> bool {
        matches!(self, Self::Rush | Self::Hold)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// `is_quiet` says that the hull is clear and the next wave still to come.
    pub(crate) fn is_done(
        self,
        player: &Player,
        counts: &PlayerRecord,
        routes: &Routes,
        towers: &[Tower],
        is_quiet: bool,
    ) -> bool {
        match self {
            Self::FollowRoutes => player.cursor == Some(FIRST_SITE) || !routes.blocked.is_empty(),
            Self::Build => !towers.is_empty(),
            Self::Maze => {
                routes.total_length() >= routes.around(TileSet::from_iter(GAPS)).total_length()
                    || GAPS.iter().all(|&gap| routes.blocked.contains(gap))
            }
            Self::Rush => counts.rushes > 0,
            Self::Watch => is_quiet,
            Self::Upgrade => counts.upgrades > 0,
            Self::Move => counts.moves > 0,
            Self::Overload => counts.aliens_caught > 0,
            Self::Hold => false,
        }
    }

    /// The scrap that it cannot be done without.
    pub(crate) fn price(self, towers: &[Tower]) -> u32 {
        match self {
            Self::Build | Self::Maze => SHIP.tower_scrap,
            Self::Upgrade => SHIP.upgrade_scrap[0].max(SHIP.tower_scrap),
            Self::Move if towers.is_empty() => SHIP.tower_scrap,
            _ => 0,
        }
    }

    /// The free tiles that it points to.
    pub(crate) fn marks(self, routes: &Routes) -> impl Iterator<Item = Tile> {
        let tiles: &[Tile] = match self {
            Self::FollowRoutes | Self::Build if routes.blocked.is_empty() => &[FIRST_SITE],
            Self::Maze => &GAPS,
            Self::Move => &[BEND],
            _ => &[],
        };
        tiles.iter().copied().filter(|&tile| !routes.blocked.contains(tile))
    }

    pub(crate) fn lesson(self, towers: &[Tower], is_at_work: bool) -> Lesson {
        let (number, count) = (self as u8 + 1, Self::ALL.len() as u8);
        let text = match (self, towers.first()) {
            (Self::FollowRoutes, _) => {
                "Aliens land at the top and follow the three lines to your weak spots. Point at the marked tile."
            }
            (Self::Build, _) if is_at_work => {
                "The crew builds from whatever is lying about. What will it turn out to be?"
            }
            (Self::Build, _) => {
                "Build a tower beside the routes with {primary}. Which kind you get is a surprise."
            }
            (Self::Maze, tower) => {
                let kind =
                    tower.map_or(String::new(), |tower| format!("A {}! ", tower.kind.tuning().base.label));
                let text = format!(
                    "{kind}Towers also block the way. Build in both marked gaps, and watch the routes bend."
                );
                return Lesson { number, count, text: text.into() };
            }
            (Self::Rush, _) => {
                "That is a maze. Call the first wave early with {rush}: the time you skip is paid in scrap."
            }
            (Self::Watch, _) => {
                "The long way round keeps them under fire. {fast_forward} speeds things up, and back down."
            }
            (Self::Upgrade | Self::Move, None) => "You need a tower for this. Build one with {primary}.",
            (Self::Upgrade, _) => {
                "Kills pay scrap. Point at a tower, and upgrade it one way with {slot_1} or the other with {slot_2}."
            }
            (Self::Move, _) => {
                "Moving is free. Pick a tower up with {slot_3}, and put it down at the bend with {primary}."
            }
            (Self::Overload, _) => {
                "Rams are tough. Point at them and press {ability}: your overload takes a quarter of their health."
            }
            (Self::Hold, _) => {
                "Two more waves, and the last is their mother. Spend your scrap, and hold the ship!"
            }
        };
        Lesson { number, count, text: text.into() }
    }
}
