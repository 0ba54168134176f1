//! Enemies being hurt and dying, and the bodies that they leave.

use serde::{Deserialize, Serialize};

use super::{Act, Enemy, Kind};
use crate::{
    PlayerId, Ticks,
    cuscuta::{
        Cuscuta, Event,
        blows::Blow,
        carnage::{Deed, Perk},
        cues::{CueKind, Spot},
        tuning,
    },
    geometry::{Angle, Vector},
    scene::SpriteId,
};

/// The oldest bodies go when there are more than this, since the arena breeds enemies without end.
const MOST_REMAINS: usize = 160;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::cuscuta) struct Remains {
    pub(in crate::cuscuta) id: SpriteId,
    pub(in crate::cuscuta) kind: Kind,
    pub(in crate::cuscuta) position: Vector,
    pub(in crate::cuscuta) facing: Angle,
    pub(in crate::cuscuta) died_at: Ticks,
    /// Whether the others know of this death: it was loud, or the body has been found.
    pub(super) is_known: bool,
}

impl Cuscuta {
    pub(in crate::cuscuta) fn wound_enemy(&mut self, index: usize, blow: Blow) {
        let mut enemy = self.enemies[index];
        self.cue(CueKind::EnemyHit, Spot { facing: blow.direction, ..enemy.spot() });
        if blow.points >= enemy.health {
            self.kill(index, blow.by, blow.is_silent && !enemy.is_hunting());
            // Only a takedown lowers a body without a sound.
            return self.make_noise(enemy.spot(), tuning().noise.falling_body_tiles.distance());
        }
        enemy.health -= blow.points;
        enemy.recoil.flash(self.tick);
        enemy.recoil.stop_for(blow.stop);
        if enemy.kind.stats().stagger_ticks > Ticks::ZERO && !matches!(enemy.act, Act::Seized(_)) {
            (enemy.act, enemy.age) = (Act::Staggered, Ticks::ZERO);
            enemy.recoil.knock(blow.direction, blow.knock);
        }
        self.alarm(&mut enemy, blow.by);
        self.enemies[index] = enemy;
    }

    pub(in crate::cuscuta) fn kill(&mut self, index: usize, by: PlayerId, silent: bool) {
        let enemy = self.enemies[index];
        self.fell(index, !silent);
        self.drop_loot(enemy.spot());
        self.feed_butcher(by);
        self.credit(by, if silent { Deed::SilentKill } else { Deed::LoudKill });
        self.events.push(Event::EnemyKilled { player: by, enemy: enemy.kind, silent });
    }

    /// Leaves an enemy's body. The enemy stays in its list until the tick ends, so that indices hold.
    pub(in crate::cuscuta) fn fell(&mut self, index: usize, is_known: bool) {
        self.enemies[index].health = 0;
        let Enemy { id, kind, position, facing, .. } = self.enemies[index];
        self.cue(CueKind::EnemyDied, Spot { id, position, facing });
        self.remains.edit(|remains| {
            remains.push(Remains { id, kind, position, facing, died_at: self.tick, is_known });
            remains.drain(..remains.len().saturating_sub(MOST_REMAINS));
        });
    }

    pub(in crate::cuscuta) fn clear_away_the_dead(&mut self) {
        self.enemies.retain(|enemy| enemy.health > 0);
    }

    fn feed_butcher(&mut self, seat: PlayerId) {
        let player = &mut self.players[seat];
        if player.carnage.perk() != Some(Perk::Butcher) || !player.is_standing() {
            return;
        }
        player.feast += 1;
        if player.feast >= tuning().carnage.butcher_kills_per_half_heart {
            player.feast = 0;
            player.heal(1);
            self.cue(CueKind::Healed, self.players[seat].spot());
        }
    }
}
