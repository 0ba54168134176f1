//! Refuses a snapshot that no run could have made, since stepping it might overflow or never end.
//!
//! Every time, length, place and bar has been bounded as it was read. What a seed decides is decided again and
//! compared, which leaves the counts and the lists to check here.

use super::{
    Cuscuta,
    floor::{Floor, Plot},
    growth::Room,
    tutorial::course,
};
use tandem_core::{
    PlayerId,
    geometry::{Distance, Vector},
    snapshot::checksum,
};

/// Several times what any list holds in a run, and few enough that a tick over all pairs is still quick.
const MOST_LISTED: usize = 1_000;
const FASTEST_MISSILE: Distance = Distance::tiles(2);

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
            ("counts", |state| state.record.is_sound()),
        ];
        PARTS.into_iter().find_map(|(part, is_sound)| (!is_sound(self)).then_some(part))
    }

    fn are_lists_sound(&self) -> bool {
        let lengths = [
            self.enemies.len() + self.sleepers.len(),
            self.remains.len(),
            self.pods.len(),
            self.pickups.len(),
            self.missiles.len(),
            self.thrown.len(),
            self.fixtures.len(),
            self.patches.len(),
            self.eruptions.len(),
            self.blasts.len(),
            self.record.bars.iter().len(),
            self.record.arrivals.len(),
        ];
        lengths.into_iter().all(|length| length <= MOST_LISTED)
    }

    fn are_plots_sound(&self) -> bool {
        let floor = if self.tutorial.is_some() {
            course::floor()
        } else {
            Floor::lay_out(self.seed, self.floor.level)
        };
        checksum(&*self.floor) == checksum(&floor)
            && self.terrain.bounds() == self.floor.plan.bounds()
            && self.rooms.len() == self.floor.plots.len()
            && self.doors.iter().map(|door| &door.way).eq(&self.floor.doorways)
            && (!self.is_leaving() || (self.floor.level.below().is_some() && self.tutorial.is_none()))
    }

    fn are_rooms_sound(&self) -> bool {
        let is_as_grown = |(room, &plot): (&Room, &Plot)| match room {
            Room::Ungrown => true,
            Room::Hidden { room, .. } | Room::Shown(room) => {
                checksum(&**room) == checksum(&self.blueprint(plot, room.party, room.shared))
            }
        };
        self.rooms.iter().zip(&self.floor.plots).all(is_as_grown)
            && self.teamwork.is_none_or(|teamwork| {
                let lock = self.grown_room(teamwork.room).and_then(|room| room.lock);
                checksum(&lock) == checksum(&Some(teamwork.lock)) && teamwork.is_sound()
            })
    }

    fn are_bodies_sound(&self) -> bool {
        let is_on_floor = |position: Vector| self.terrain.bounds().contains(position.tile());
        let mut enemies = self.enemies.iter().chain(self.sleepers.iter());
        self.players.are_seated_as(self.party)
            && PlayerId::BOTH
                .map(|seat| &self.players[seat])
                .iter()
                .all(|player| is_on_floor(player.position) && player.health <= player.full_health())
            && enemies
                .all(|enemy| is_on_floor(enemy.position) && enemy.health <= enemy.kind.stats().health_points)
            && self.boss.as_ref().is_none_or(|boss| is_on_floor(boss.position) && boss.is_sound())
    }

    fn are_missiles_sound(&self) -> bool {
        self.missiles.iter().all(|missile| (Distance::PIXEL..=FASTEST_MISSILE).contains(&missile.speed))
    }
}
