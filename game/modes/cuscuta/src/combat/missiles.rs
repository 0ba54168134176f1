//! Shots and seeds on their way, and what they hit.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Threat;

use super::Combat;
use crate::actors::{Blow, BlowKind, PLAYER, Player, covers};
use crate::cues::CueKind;
use crate::hazards::{Hazards, Missile, Payload};
use crate::items::{Item, MUTATIONS, Mutation, Origin, Pickup, Round, add_pickup};
use crate::journal::Journal;
use crate::stealth::NOISE;

/// The longest hop between two tests for a hit: less than any body's radius.
const HOP: Distance = Distance::pixels(4);
/// Players' shots count as this thick, and enemies' as having no width.
const GENEROSITY: Distance = Distance::pixels(3);
/// How far a seed that is sent back flies.
const RETURN_RANGE: Distance = Distance::tiles(14);

impl Combat<'_> {
    pub(crate) fn update_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.hazards.missiles);
        missiles.retain_mut(|missile| {
            let hops = 1 + missile.speed.0 / HOP.0;
            let is_flying = (0..hops).all(|_| self.hop(missile, missile.speed / hops));
            if let (false, Payload::Shot(Round::Arrow, blow)) = (is_flying, missile.payload) {
                let arrow = Pickup::left(missile.spot(), Item::SpentArrow, Origin::Left(1), blow.by);
                add_pickup(self.pickups, arrow);
            }
            is_flying
        });
        self.hazards.missiles = missiles;
    }

    /// Moves a missile a little, and says whether it flies on.
    fn hop(&mut self, missile: &mut Missile, length: Distance) -> bool {
        let next = missile.position + Vector::polar(missile.direction, length);
        if !self.terrain.is_in_sight(missile.position, next) {
            self.journal.cue(CueKind::Ricochet, missile.spot());
            if let Payload::Shot(Round::Arrow, _) = missile.payload {
                self.stealth().make_noise(missile.spot(), NOISE.arrow_on_wall_tiles.distance());
            }
            return false;
        }
        missile.position = next;
        missile.range_left -= length;
        let has_hit = match missile.payload {
            Payload::Shot(..) if missile.buried > Distance::ZERO => {
                missile.buried -= length;
                false
            }
            Payload::Shot(_, blow) => {
                self.strike_fixtures(blow.by, next, GENEROSITY, |_| true);
                let hit = self.targets().find(|&(_, at, radius)| next.is_within(radius + GENEROSITY, at));
                if let Some((target, _, radius)) = hit {
                    self.strike(target, blow);
                    missile.buried = (radius + GENEROSITY) * 2;
                }
                hit.is_some() && !blow.pierces
            }
            Payload::Seed { half_hearts, by } => self.party.seats().iter().any(|&seat| {
                next.is_within(PLAYER.radius_pixels.distance(), self.actors.players[seat].position)
                    && self.hurt(seat, half_hearts, missile.direction, by)
            }),
        };
        !has_hit && missile.range_left > Distance::ZERO
    }
}

/// Cuts the seeds in an arc from the air, or with Mirror Bark sends them back.
pub(super) fn parry_seeds(hazards: &mut Hazards, journal: &mut Journal, player: &Player, arc: &Threat) {
    let is_parried = |missile: &mut Missile| missile.is_seed() && covers(arc, missile.position, HOP);
    for seed in hazards.missiles.extract_if(.., is_parried).collect::<Vec<_>>() {
        journal.cue(CueKind::Ricochet, seed.spot());
        if player.has(Mutation::MirrorBark) {
            let direction = seed.direction + Angle::degrees(180);
            let blow = Blow::indirect(player.seat, MUTATIONS.mirror_bark_points, BlowKind::Loud);
            let payload = Payload::Shot(Round::Pellet, Blow { direction, pierces: false, ..blow });
            hazards.missiles.push(Missile { payload, direction, range_left: RETURN_RANGE, ..seed });
        }
    }
}
