//! Players, enemies, bosses and pods: their state, and what each can decide without changing anything else.

mod blows;
mod bosses;
mod enemies;
mod players;
mod pods;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Button, Input, Party, PlayerId, Ticks, snapshot::Shared};

use crate::items::{MUTATIONS, Mutation};
use crate::layout::{Floor, Terrain};
pub(crate) use blows::{Blow, BlowKind, covers};
pub(crate) use bosses::{BOSS, Boss, BossKind, BossState, BossTuning, Bulk, Move, PHASES, Timing, stairs};
pub(crate) use enemies::{
    Act, Corpse, EnemiesTuning, Enemy, EnemyKind, Family, Footwork, Gap, Guard, Lunge, Mind, PHYSIQUES,
    Physique, Plan, Planner, SENSES, SensesTuning, Strike, Surroundings, TACTICS, TacticsTuning, Trail,
    shoves, trail_of,
};
#[cfg(test)]
pub(crate) use enemies::{SHOULDER, SLANT};
use players::TAKEDOWNS;
pub(crate) use players::{
    Action, BufferedPress, CARNAGE, Carnage, CarnageTuning, Choices, Colour, Gait, Kit, PLAYER, Perk, Player,
    PlayerRole, PlayerTuning, Players, RESCUE, ROLES, RescueTuning, RolesTuning, RoomSet, TOGETHER,
    TakedownsTuning, Task, Third, TogetherTuning, is_on_screen,
};
pub(crate) use pods::{PODS, Pod, Pods, PodsTuning, Ripeness};

/// How often enemies are put to sleep and woken.
pub(crate) const WAKE_CHECK: u32 = 20;

/// An Aegis further than this from its post is out of its room.
const ASTRAY: Distance = Distance::tiles(12);

/// Everyone on the floor but the boss.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Actors {
    pub(crate) players: Players,
    /// When the second seat was last given up, while it is empty. A run that has never had a partner has none.
    pub(crate) partner_left: Option<Ticks>,
    /// How often a lone player has got up unaided. It is the run's, so that no change of seats gives it back.
    pub(crate) lone_revives_used: u8,
    pub(crate) enemies: Vec<Enemy>,
    pub(crate) sleepers: Shared<Vec<Enemy>>,
    pub(crate) corpses: Shared<Vec<Corpse>>,
    pub(crate) pods: Pods,
}

impl Actors {
    pub(crate) fn new(players: Players) -> Self {
        Self {
            players,
            partner_left: None,
            lone_revives_used: 0,
            enemies: Vec::new(),
            sleepers: Shared::default(),
            corpses: Shared::default(),
            pods: Shared::default(),
        }
    }

    /// Whether the second seat's player has been in the run, and is not just a kit that waits for a newcomer.
    pub(crate) fn has_had_partner(&self) -> bool {
        self.players.party == Party::Pair || self.partner_left.is_some()
    }

    pub(crate) fn lone_revives_left(&self) -> u8 {
        RESCUE.lone_revives.saturating_sub(self.lone_revives_used)
    }

    /// One who fell alone still can if a partner then joins, who may be down too.
    pub(crate) fn can_rise_alone(&self, player: &Player) -> bool {
        self.lone_revives_left() > 0 && (self.players.party == Party::Solo || !player.fell_in_company)
    }

    /// Whether a player is down and working at getting up unaided.
    pub(crate) fn is_struggling(&self, seat: PlayerId, input: Input) -> bool {
        let player = &self.players[seat];
        player.action == Action::Down && input.holds(Button::Interact) && self.can_rise_alone(player)
    }

    /// The index of the nearest unaware enemy that is open to a player.
    pub(crate) fn takedown_victim(&self, floor: &Floor, terrain: &Terrain, seat: PlayerId) -> Option<usize> {
        let player = &self.players[seat];
        let (from, is_in_locker) = (player.position, player.action == Action::Hide);
        let reach = match (player.has(Mutation::Tendril), is_in_locker) {
            (true, _) => MUTATIONS.tendril_pixels,
            (false, true) => TAKEDOWNS.from_locker_pixels,
            (false, false) => TAKEDOWNS.reach_pixels,
        };
        let is_open = |enemy: &Enemy| {
            let is_behind =
                enemy.position.angle_to(from).gap_to(enemy.facing) >= TAKEDOWNS.behind_from_degrees.angle();
            is_behind || is_in_locker || enemy.is_dazed() || enemy.is_lurking()
        };
        let exposed = self.enemies.iter().enumerate().filter(|(_, enemy)| {
            enemy.position.is_within(reach.distance() + enemy.radius(), from)
                && enemy.is_unaware()
                && is_open(enemy)
                && terrain.is_in_sight(from, enemy.position)
        });
        let nearest = exposed.min_by_key(|(_, enemy)| enemy.position.distance_to(from));
        let is_able = player.is_standing() && !self.players.is_sheltered(floor, seat);
        nearest.map(|(index, _)| index).filter(|_| is_able)
    }

    /// Enemies far from every player are set aside, where ticks, snapshots and checksums do not pay for them.
    /// So is the Aegis while a player is alone, since it takes two to hurt it.
    pub(crate) fn sleep_and_wake(&mut self) {
        let [across, down] = TACTICS.awake_tiles;
        let waits_for_a_pair =
            |enemy: &Enemy| enemy.kind == EnemyKind::Aegis && self.players.party == Party::Solo;
        let is_near = |enemy: &Enemy| {
            let mut offsets =
                self.players.iter().map(|player| player.position.tile() - enemy.position.tile());
            !waits_for_a_pair(enemy)
                && offsets.any(|offset| offset.x.abs() <= across && offset.y.abs() <= down)
        };
        let is_drowsy = |enemy: &Enemy| {
            (enemy.mind == Mind::Calm || waits_for_a_pair(enemy)) && enemy.health > 0 && !is_near(enemy)
        };
        if self.enemies.iter().any(is_drowsy) || self.sleepers.iter().any(is_near) {
            self.sleepers.edit(|sleepers| {
                let drowsy = self.enemies.extract_if(.., |enemy| is_drowsy(enemy));
                // A trial could not be passed while its Aegis slept wherever a chase had left it.
                let is_astray = |enemy: &Enemy| {
                    enemy.kind == EnemyKind::Aegis
                        && !waits_for_a_pair(enemy)
                        && !enemy.position.is_within(ASTRAY, enemy.beat[0].centre())
                };
                sleepers.extend(
                    drowsy.map(|enemy| if is_astray(&enemy) { enemy.regrown_at_post() } else { enemy }),
                );
                self.enemies.extend(sleepers.extract_if(.., |enemy| is_near(enemy)));
            });
        }
    }

    /// The Dogbane, while it is about.
    pub(crate) fn hunter(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind == EnemyKind::Dogbane)
    }

    pub(crate) fn remove_dead(&mut self) {
        self.enemies.retain(|enemy| enemy.health > 0);
    }
}

/// What hurt or saw a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Culprit {
    Enemy(EnemyKind),
    /// That of the floor.
    Boss,
    Acid,
}

pub(crate) const ALL_ROUND: Angle = Angle(u16::MAX);

/// A cone of sight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gaze {
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) reach: Distance,
    pub(crate) spread: Angle,
}

impl Gaze {
    pub(crate) fn falls_on(&self, point: Vector, terrain: &Terrain) -> bool {
        self.position.is_within(self.reach, point)
            && self.is_turned_to(point)
            && terrain.is_in_sight(self.position, point)
    }

    #[inline(always)]
    pub(crate) fn is_turned_to(&self, point: Vector) -> bool {
        self.spread == ALL_ROUND || self.position.angle_to(point).gap_to(self.facing).0 <= self.spread.0 / 2
    }
}
