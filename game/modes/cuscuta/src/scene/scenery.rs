//! Shows what stays put: doors, fixtures, lights, patches, pods, loot, bodies and the trial.

use tandem_core::geometry::{Distance, Tile};
use tandem_core::scene::{Gauge, Light, Percent, Sprite};
use tandem_core::{Party, Ticks};

use super::SceneBuilder;
use crate::actors::{PODS, Ripeness, TACTICS};
use crate::cues::{Part, Spot};
use crate::director::{PACING, is_kept_shut};
use crate::dungeon::{DOORS, Door, DoorState, is_boss_door};
use crate::hazards::{Eruption, PatchKind};
use crate::items::{Item, Origin, Pickup};
use crate::layout::{Cell, FIXTURES, Fixture, FixtureKind, Trial};
use crate::stealth::LIGHT;

const OFFER_LIFT: Distance = Distance::pixels(12);

impl SceneBuilder<'_> {
    pub(super) fn add_scenery(&mut self) {
        let game = self.game;
        game.dungeon.doors.iter().for_each(|door| self.add_door(door));
        game.hazards.fixtures.iter().for_each(|fixture| self.add_fixture(fixture));
        self.add_lights();
        self.add_patches();
        if let Some((den, since)) = game.director.pacing.den {
            let spot = Spot::at(Part::Den.born(Default::default(), since, 0), den.centre());
            let pod = self.sprite(spot, "cuscuta/pod", "swell");
            self.add(self.timed(pod, since, Some(PACING.hunter_warning_ticks)));
        }
        for pod in game.actors.pods.iter() {
            let (pose, length) = match pod.ripeness {
                Ripeness::Closed => ("idle", None),
                Ripeness::Swelling => ("swell", Some(PODS.swell_ticks)),
                Ripeness::Burst => ("burst", None),
            };
            self.add(self.timed(self.sprite(pod.spot(), "cuscuta/pod", pose), pod.since, length));
            if pod.ripeness != Ripeness::Burst {
                self.light("glow", pod.position, if pod.is_swelling() { 3 } else { 2 });
            }
        }
        let is_for_anyone = |pickup: &&Pickup| game.run.party.seats().iter().any(|&seat| pickup.is_for(seat));
        game.pickups.iter().filter(is_for_anyone).for_each(|pickup| self.add_pickup(pickup));
        for body in game.actors.corpses.iter() {
            let (look, dying) = (body.kind.look(), TACTICS.dying_ticks);
            let (pose, length) =
                if self.now.since(body.died_at) < dying { ("die", Some(dying)) } else { ("dead", None) };
            self.add(self.timed(self.sprite(body.spot(), look, pose), body.died_at, length));
        }
    }

    fn add_door(&mut self, door: &Door) {
        let is_boss_door = is_boss_door(&self.game.dungeon.floor, door);
        let look = if is_boss_door { "cuscuta/boss_door" } else { "cuscuta/door" };
        let mut sprite = match door.state {
            DoorState::Unseen => return,
            DoorState::Closed | DoorState::Barred => self.sprite(door.spot(), look, "closed"),
            DoorState::Opening { since } => {
                self.timed(self.sprite(door.spot(), look, "opening"), since, Some(DOORS.opening_ticks))
            }
            DoorState::Open => self.sprite(door.spot(), look, "open"),
        };
        if is_boss_door && door.state == DoorState::Closed && self.game.director.boss_wait > Ticks::ZERO {
            sprite.gauge =
                Some(Gauge::Progress(Percent::of(self.game.director.boss_wait.0, DOORS.boss_wait_ticks.0)));
        }
        self.add(sprite);
        // A light marks each way on that has not been taken.
        if door.state == DoorState::Closed && !is_kept_shut(self.game.tutorial.as_ref(), door) {
            self.light("glow", door.way.position(), 3);
        }
    }

    fn add_fixture(&mut self, fixture: &Fixture) {
        let game = self.game;
        let alarm = game.director.alarm;
        let has_rung_last = fixture.set_off_at.is_some_and(|at| at + FIXTURES.alarm_ticks == alarm.until);
        let pose = match fixture.kind {
            FixtureKind::Locker if game.actors.players.is_occupied(fixture.position) => "occupied",
            FixtureKind::Fountain if fixture.drunk_by[self.viewer.seat] => "broken",
            _ if fixture.is_intact(self.now) => "idle",
            FixtureKind::Glowcap => "lit",
            FixtureKind::Bell if alarm.is_raised(self.now) && has_rung_last => "ringing",
            _ => "broken",
        };
        self.add(self.sprite(fixture.spot(), fixture.kind.look(), pose));
        if fixture.kind == FixtureKind::Fountain {
            self.light("offer", fixture.position, 4);
        }
    }

    fn add_pickup(&mut self, pickup: &Pickup) {
        let pose = if pickup.item == Item::SpentArrow { "stuck" } else { "idle" };
        let stand = match pickup.origin {
            Origin::Gift => Some("cuscuta/pedestal"),
            Origin::Bargain => Some("cuscuta/altar"),
            Origin::Find | Origin::Left(_) => None,
        };
        let mut spot = pickup.spot();
        if let Some(look) = stand {
            let id = Part::Pedestal.born(spot.id, Ticks::ZERO, 0);
            self.add(self.sprite(Spot { id, ..spot }, look, "idle"));
            self.light("offer", spot.position, 2);
            // Lower on the screen is drawn later, and so over its stand.
            spot.position.y += Distance::PIXEL.0;
        }
        // What is left only for the partner is faded.
        self.add(Sprite {
            faded: !pickup.is_for(self.viewer.seat),
            lift: if stand.is_some() { OFFER_LIFT } else { Distance::ZERO },
            ..self.sprite(spot, pickup.item.look(), pose)
        });
    }

    fn add_patches(&mut self) {
        let game = self.game;
        for patch in &game.hazards.patches {
            let look = match patch.kind {
                PatchKind::Spores => "cuscuta/spore_cloud",
                PatchKind::Smoke => "cuscuta/smoke_cloud",
                PatchKind::Acid(_) => "cuscuta/acid_puddle",
                PatchKind::Fire(_) => "cuscuta/fire",
            };
            let life = Some(patch.kind.extent().life_ticks);
            self.add(self.timed(self.sprite(patch.spot(), look, "idle"), patch.since, life));
            if matches!(patch.kind, PatchKind::Acid(_)) {
                self.light("acid", patch.position, 2);
            }
        }
        for threat in game.hazards.eruptions.iter().filter_map(Eruption::threat) {
            if self.is_near(threat.position) {
                self.scene.threats.push(threat);
            }
        }
    }

    fn add_lights(&mut self) {
        let game = self.game;
        game.sight().lamps().chain(game.sight().glows()).for_each(|glow| self.shine(glow));
        // In the dark, a light that the rules do not reckon with would lie about where one is seen.
        if game.level().is_dark() {
            return;
        }
        let radius = LIGHT.broken_lamp_shadow_tiles.distance();
        game.sight().shadows().for_each(|position| self.shine(Light::new("shadow", position, radius)));
        for (_, room) in game.dungeon.grown_rooms() {
            if self.is_near(room.area.middle()) {
                // A block of tanks has one light, on the floor in front of it.
                let is_tank = |tile| room.terrain.at(tile) == Cell::Tank;
                let (left, below) = (Tile::new(-1, 0), Tile::new(0, 1));
                let fronts = room.area.tiles().filter(|&tile| is_tank(tile) && !is_tank(tile + left));
                let lit = fronts.map(|tile| tile + below).filter(|&tile| !room.terrain.is_solid(tile));
                lit.for_each(|tile| self.light("glow", tile.centre(), 2));
            }
        }
    }

    /// The teamwork room's gate, and the parts of its trial.
    pub(super) fn add_trial(&mut self) {
        let Some(teamwork) = &self.game.director.teamwork else { return };
        let (gate, opening, trial) = (teamwork.gate(), DOORS.opening_ticks, teamwork.lock.trial);
        let gauge = Some(Gauge::Progress(teamwork.progress())).filter(|_| !teamwork.is_done());
        let sprite = match teamwork.done_at {
            // The winch's gate is open already when its work is done.
            Some(at) if self.now.since(at) < opening && trial != Trial::Winch => {
                self.timed(self.sprite(gate, "cuscuta/gate", "opening"), at, Some(opening))
            }
            _ if self.game.dungeon.terrain.is_solid(teamwork.lock.gate.corner) => {
                self.sprite(gate, "cuscuta/gate", "closed")
            }
            _ => self.sprite(gate, "cuscuta/gate", "open"),
        };
        self.add(Sprite { gauge, ..sprite });
        for (index, (part, is_in_use)) in teamwork.parts().zip(teamwork.in_use).enumerate() {
            let is_in_use = is_in_use && self.game.run.party == Party::Pair;
            let (look, [at_rest, in_use]) = match (trial, index) {
                (Trial::Arc, _) => ("cuscuta/knot", ["idle", "burning"]),
                (Trial::Winch, 1) => ("cuscuta/lever", ["idle"; 2]),
                _ => ("cuscuta/plate", ["up", "down"]),
            };
            let is_done = teamwork.is_done() || (trial == Trial::Arc && teamwork.is_burnt(index));
            let pose = if is_in_use { in_use } else { at_rest };
            self.add(self.sprite(part, look, if is_done { "done" } else { pose }));
            self.light("glow", part.position, 3);
            let wire = if is_in_use || is_done { "cuscuta/wire_live" } else { "cuscuta/wire" };
            self.beam(wire, part.position, gate.position);
        }
        if let Some([from, to]) = self.game.arc_ends() {
            self.beam("cuscuta/arc", from, to);
        }
    }
}
