//! The tutorial: the ordinary rules on a small hull, and a tutor who holds the waves back and pays for each lesson.
//!
//! No weak spot can fall in it, and what is done ahead of its lesson counts, so there is no way to lose or be stuck.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    events::{CueKind, Source},
    tile_set::TileSet,
    tuning::tuning,
    waves::Tide,
};
use tandem_core::{
    PlayerId::One,
    geometry::Tile,
    scene::{Lesson, Name},
};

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
}

impl Altair {
    pub(crate) fn tutor(&mut self) {
        let Some(step) = self.tutorial else { return };
        if step != Step::Hold
            && let Tide::Countdown { next, .. } = self.tide
        {
            self.tide = Tide::before(Some(next), self.now);
        }
        match Step::ALL.get(step as usize + 1) {
            Some(&next) if self.has_done(step) => {
                self.tutorial = Some(next);
                self.cue_at(
                    CueKind::Ping,
                    Source::Landing,
                    self.marks().next().unwrap_or(self.routes.landing),
                );
                if next == Step::Overload {
                    self.start_wave();
                }
            }
            _ => self.provide_for(step),
        }
    }

    fn has_done(&self, step: Step) -> bool {
        let deeds = &self.record.players[One.index()];
        match step {
            Step::FollowRoutes => {
                self.hands[One.index()].cursor == Some(FIRST_SITE) || !self.routes.blocked.is_empty()
            }
            Step::Build => !self.towers.is_empty(),
            Step::Maze => {
                self.routes.total_length() >= self.routes.around(TileSet::from_iter(GAPS)).total_length()
                    || GAPS.iter().all(|&gap| self.routes.blocked.contains(gap))
            }
            Step::Rush => deeds.rushes > 0,
            Step::Watch => self.is_quiet(),
            Step::Upgrade => deeds.upgrades > 0,
            Step::Move => deeds.moves > 0,
            Step::Overload => deeds.aliens_caught > 0,
            Step::Hold => false,
        }
    }

    /// Puts back whatever a step cannot be done without.
    fn provide_for(&mut self, step: Step) {
        let ship = &tuning().ship;
        let price = match step {
            Step::Build | Step::Maze => ship.tower_scrap,
            Step::Upgrade => ship.upgrade_scrap[0].max(ship.tower_scrap),
            Step::Move if self.towers.is_empty() => ship.tower_scrap,
            _ => 0,
        };
        if self.crews.iter().all(Option::is_none) {
            self.scrap = self.scrap.max(price);
        }
        if step == Step::Overload
            && self.is_quiet()
            && let Some(wave) = self.assault(self.record.wave())
        {
            self.land(&wave, 0);
        }
    }

    fn is_quiet(&self) -> bool {
        self.aliens.is_empty() && self.countdown_left().is_some()
    }

    /// The free tiles that the step points to.
    pub(crate) fn marks(&self) -> impl Iterator<Item = Tile> + use<> {
        let tiles: &[Tile] = match self.tutorial {
            Some(Step::FollowRoutes | Step::Build) if self.routes.blocked.is_empty() => &[FIRST_SITE],
            Some(Step::Maze) => &GAPS,
            Some(Step::Move) => &[BEND],
            _ => &[],
        };
        let blocked = self.routes.blocked;
        tiles.iter().copied().filter(move |&tile| !blocked.contains(tile))
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let step = self.tutorial?;
        Some(Lesson { number: step as u8 + 1, count: Step::ALL.len() as u8, text: self.words_for(step) })
    }

    fn words_for(&self, step: Step) -> Name {
        let is_at_work = self.crews.iter().any(Option::is_some);
        match (step, self.towers.first()) {
            (Step::FollowRoutes, _) => {
                "Aliens land at the top and follow the three lines to your weak spots. Point at the marked tile."
            }
            (Step::Build, _) if is_at_work => "The crew builds from whatever is lying about. What will it turn out to be?",
            (Step::Build, _) => "Build a tower beside the routes with {primary}. Which kind you get is a surprise.",
            (Step::Maze, tower) => {
                let news = tower.map_or(String::new(), |tower| format!("A {}! ", tower.kind.tuning().base.label));
                return format!("{news}Towers also block the way. Build in both marked gaps, and watch the routes bend.").into();
            }
            (Step::Rush, _) => "That is a maze. Call the first wave early with {rush}: the time you skip is paid in scrap.",
            (Step::Watch, _) => "The long way round keeps them under fire. {fast_forward} speeds things up, and back down.",
            (Step::Upgrade | Step::Move, None) => "You need a tower for this. Build one with {primary}.",
            (Step::Upgrade, _) => "Kills pay scrap. Point at a tower, and upgrade it one way with {slot_1} or the other with {slot_2}.",
            (Step::Move, _) => "Moving is free. Pick a tower up with {slot_3}, and put it down at the bend with {primary}.",
            (Step::Overload, _) => "Rams are tough. Point at them and press {ability}: your overload takes a quarter of their health.",
            (Step::Hold, _) => "Two more waves, and the last is their mother. Spend your scrap, and hold the ship!",
        }
        .into()
    }
}
