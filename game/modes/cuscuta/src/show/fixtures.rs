//! Shows what stays put: doors, fixtures, lights, patches, pods, loot and bodies.

use super::Stage;
use crate::{
    cues::{Part, Spot},
    doors::{Door, DoorState},
    eruptions::Eruption,
    fixtures::{Fixture, FixtureKind},
    light::Glow,
    loot::{Item, Pickup, Terms},
    patches::PatchKind,
    pods::Ripeness,
    terrain::Cell,
    tuning,
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Tile},
    scene::{Gauge, Percent, Sprite},
};

const OFFER_LIFT: Distance = Distance::pixels(12);

impl Stage<'_> {
    pub(super) fn show_fixtures(&mut self) {
        let game = self.game;
        game.doors.iter().for_each(|door| self.show_door(door));
        game.fixtures.iter().for_each(|fixture| self.show_fixture(fixture));
        self.show_lights();
        self.show_patches();
        if let Some((den, since)) = game.pacing.den {
            let spot = Spot::at(Part::Den.born(Default::default(), since, 0), den.centre());
            self.add(self.sprite_since(
                spot,
                "cuscuta/pod",
                "swell",
                since,
                Some(tuning().pacing.hunter_warning_ticks),
            ));
        }
        for pod in game.pods.iter() {
            let (pose, length) = match pod.ripeness {
                Ripeness::Closed => ("idle", None),
                Ripeness::Swelling => ("swell", Some(tuning().pods.swell_ticks)),
                Ripeness::Burst => ("burst", None),
            };
            self.add(self.sprite_since(pod.spot(), "cuscuta/pod", pose, pod.since, length));
            if pod.ripeness != Ripeness::Burst {
                self.light("glow", pod.position, if pod.is_swelling() { 3 } else { 2 });
            }
        }
        let is_for_anyone = |pickup: &&Pickup| game.party.seats().iter().any(|&seat| pickup.is_for(seat));
        game.pickups.iter().filter(is_for_anyone).for_each(|pickup| self.show_pickup(pickup));
        for body in game.remains.iter() {
            let (look, dying) = (body.kind.look(), tuning().tactics.dying_ticks);
            let (pose, length) =
                if game.tick.since(body.died_at) < dying { ("die", Some(dying)) } else { ("dead", None) };
            self.add(self.sprite_since(body.spot(), look, pose, body.died_at, length));
        }
    }

    fn show_door(&mut self, door: &Door) {
        let (tuning, is_boss_door) = (&tuning().doors, self.game.is_boss_door(door));
        let look = if is_boss_door { "cuscuta/boss_door" } else { "cuscuta/door" };
        let mut sprite = match door.state {
            DoorState::Unseen => return,
            DoorState::Closed | DoorState::Barred => self.sprite(door.spot(), look, "closed"),
            DoorState::Opening { since } => {
                self.sprite_since(door.spot(), look, "opening", since, Some(tuning.opening_ticks))
            }
            DoorState::Open => self.sprite(door.spot(), look, "open"),
        };
        if is_boss_door && door.state == DoorState::Closed && self.game.boss_wait > Ticks::ZERO {
            sprite.gauge =
                Some(Gauge::Progress(Percent::of(self.game.boss_wait.0, tuning.boss_wait_ticks.0)));
        }
        self.add(sprite);
        // A light marks each way on that has not been taken.
        if door.state == DoorState::Closed && !self.game.is_kept_shut(door) {
            self.light("glow", door.way.position(), 3);
        }
    }

    fn show_fixture(&mut self, fixture: &Fixture) {
        let game = self.game;
        let rung_within = |length| fixture.set_off_at.is_some_and(|at| at + length == game.alarm_until);
        let pose = match fixture.kind {
            FixtureKind::Locker if game.is_occupied(fixture.position) => "occupied",
            FixtureKind::Fountain if fixture.drunk_by[self.viewer.seat.index()] => "broken",
            _ if fixture.is_intact(game.tick) => "idle",
            FixtureKind::Glowcap => "lit",
            FixtureKind::Bell if game.is_alarmed() && rung_within(tuning().fixtures.alarm_ticks) => "ringing",
            _ => "broken",
        };
        self.add(self.sprite(fixture.spot(), fixture.kind.look(), pose));
        if fixture.kind == FixtureKind::Fountain {
            self.light("offer", fixture.position, 4);
        }
    }

    fn show_pickup(&mut self, pickup: &Pickup) {
        let pose = if pickup.item == Item::SpentArrow { "stuck" } else { "idle" };
        let stand = match pickup.terms {
            Terms::Gift => Some("cuscuta/pedestal"),
            Terms::Bargain => Some("cuscuta/altar"),
            Terms::Find | Terms::Left(_) => None,
        };
        let mut spot = pickup.spot();
        if let Some(look) = stand {
            self.add(self.sprite(
                Spot { id: Part::Pedestal.born(spot.id, Ticks::ZERO, 0), ..spot },
                look,
                "idle",
            ));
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

    fn show_patches(&mut self) {
        let game = self.game;
        for patch in &game.patches {
            let look = match patch.kind {
                PatchKind::Spores => "cuscuta/spore_cloud",
                PatchKind::Smoke => "cuscuta/smoke_cloud",
                PatchKind::Acid(_) => "cuscuta/acid_puddle",
                PatchKind::Fire(_) => "cuscuta/fire",
            };
            self.add(self.sprite_since(
                patch.spot(),
                look,
                "idle",
                patch.since,
                Some(patch.kind.extent().life_ticks),
            ));
            if matches!(patch.kind, PatchKind::Acid(_)) {
                self.light("acid", patch.position, 2);
            }
        }
        for threat in game.eruptions.iter().filter_map(Eruption::threat) {
            if self.is_near(threat.position) {
                self.scene.threats.push(threat);
            }
        }
    }

    fn show_lights(&mut self) {
        let game = self.game;
        game.lamps().chain(game.glows()).for_each(|glow| self.shine(glow));
        // In the dark, a light that the rules do not reckon with would lie about where one is seen.
        if game.floor.level.is_dark() {
            return;
        }
        let radius = tuning().light.broken_lamp_shadow_tiles.distance();
        game.shadows().for_each(|position| self.shine(Glow { look: "shadow", position, radius }));
        for (_, room) in game.grown_rooms() {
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
}
