//! Refuses a snapshot that no run could have made, since stepping it might overflow or never end.
//!
//! Every time, length, place and bar has been bounded as it was read. What a seed decides is decided again and
//! compared, which leaves the counts and the lists to check here.

use std::ops::RangeInclusive;

use tandem_core::PlayerId;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::snapshot::checksum;

use crate::director::{blueprint, tutorial_floor};
use crate::dungeon::{Dungeon, DungeonRoom};
use crate::layout::{Floor, Plot};
use crate::run::Run;
use crate::state::Cuscuta;

/// Several times what any list holds in a run, and few enough that a tick over all pairs is still quick.
const MOST_LISTED: usize = 1_000;
const MISSILE_SPEEDS: RangeInclusive<Distance> = Distance::PIXEL..=Distance::tiles(2);

impl Cuscuta {
    pub(crate) fn find_impossible_part(&self) -> Option<&'static str> {
        type Check = fn(&Cuscuta) -> bool;
        // Each may rely on those before it.
        const PARTS: [(&str, Check); 6] = [
            ("lists", Cuscuta::are_lists_sound),
            ("plots", Cuscuta::are_plots_sound),
            ("rooms", Cuscuta::are_rooms_sound),
            ("bodies", Cuscuta::are_bodies_sound),
            ("missiles", Cuscuta::are_missiles_sound),
            ("counts", |state| state.journal.record.is_sound()),
        ];
        PARTS.into_iter().find_map(|(part, is_sound)| (!is_sound(self)).then_some(part))
    }

    fn are_lists_sound(&self) -> bool {
        let lengths = [
            self.actors.enemies.len() + self.actors.sleepers.len(),
            self.actors.corpses.len(),
            self.actors.pods.len(),
            self.pickups.len(),
            self.hazards.missiles.len(),
            self.hazards.thrown.len(),
            self.hazards.fixtures.len(),
            self.hazards.patches.len(),
            self.hazards.eruptions.len(),
            self.hazards.blasts.len(),
            self.journal.record.bars.iter().len(),
            self.journal.record.arrivals.len(),
        ];
        lengths.into_iter().all(|length| length <= MOST_LISTED)
    }

    fn are_plots_sound(&self) -> bool {
        let (Dungeon { floor, terrain, rooms, doors }, is_tutorial) =
            (&self.dungeon, self.tutorial.is_some());
        let laid_out =
            if is_tutorial { tutorial_floor() } else { Floor::lay_out(self.run.seed, floor.level) };
        checksum(&**floor) == checksum(&laid_out)
            && terrain.bounds() == floor.plan.bounds()
            && rooms.len() == floor.plots.len()
            && doors.iter().map(|door| &door.way).eq(&floor.doorways)
            && (!self.descent.passage.is_leaving() || (floor.level.below().is_some() && !is_tutorial))
    }

    fn are_rooms_sound(&self) -> bool {
        let is_as_grown = |(room, &plot): (&DungeonRoom, &Plot)| match room {
            DungeonRoom::Ungrown => true,
            DungeonRoom::Hidden { room, .. } | DungeonRoom::Shown(room) => {
                let (run, is_tutorial) = (Run { party: room.party, ..self.run }, self.tutorial.is_some());
                checksum(&**room)
                    == checksum(&blueprint(&run, &self.dungeon.floor, is_tutorial, plot, room.shared))
            }
        };
        self.dungeon.rooms.iter().zip(&self.dungeon.floor.plots).all(is_as_grown)
            && self.director.teamwork.is_none_or(|teamwork| {
                let lock = self.dungeon.grown_room(teamwork.room).and_then(|room| room.lock);
                checksum(&lock) == checksum(&Some(teamwork.lock)) && teamwork.is_sound()
            })
    }

    fn are_bodies_sound(&self) -> bool {
        let is_on_floor = |position: Vector| self.dungeon.terrain.bounds().contains(position.tile());
        let mut enemies = self.actors.enemies.iter().chain(self.actors.sleepers.iter());
        let mut players = PlayerId::BOTH.into_iter().map(|seat| &self.actors.players[seat]);
        self.actors.players.are_seated_as(self.run.party)
            && players.all(|player| is_on_floor(player.position) && player.health <= player.full_health())
            && enemies
                .all(|enemy| is_on_floor(enemy.position) && enemy.health <= enemy.kind.stats().health_points)
            && self.boss.as_ref().is_none_or(|boss| {
                is_on_floor(boss.position) && boss.difficulty == self.run.difficulty && boss.is_sound()
            })
    }

    fn are_missiles_sound(&self) -> bool {
        self.hazards.missiles.iter().all(|missile| MISSILE_SPEEDS.contains(&missile.speed))
    }
}
