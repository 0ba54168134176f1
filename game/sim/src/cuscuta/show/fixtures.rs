//! Shows what stays put: doors, lamps, plates, pods, loot and bodies.

use super::Stage;
use crate::{
    Ticks,
    cuscuta::{
        cues::{Part, Spot},
        doors::{Door, DoorState},
        loot::Item,
        pods::Ripeness,
        teamwork::Teamwork,
        terrain::Cell,
        tuning,
    },
    geometry::Tile,
    scene::{Beam, Gauge, Percent, Sprite},
};

impl Stage<'_> {
    pub(super) fn show_fixtures(&mut self) {
        let game = self.game;
        game.doors.iter().for_each(|door| self.show_door(door));
        self.show_lamps();
        if let Some(teamwork) = &game.teamwork {
            self.show_lock(teamwork);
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
        for pickup in game.pickups.iter() {
            let pose = if pickup.item == Item::SpentArrow { "stuck" } else { "idle" };
            // What is left only for the partner is faded.
            self.add(Sprite {
                faded: !pickup.is_for(self.viewer.seat),
                ..self.sprite(pickup.spot(), pickup.item.look(), pose)
            });
        }
        for body in game.remains.iter() {
            let (look, dying) = (body.kind.character().billing().look, tuning().tactics.dying_ticks);
            let spot = Spot { id: body.id, position: body.position, facing: body.facing };
            let (pose, length) =
                if game.tick.since(body.died_at) < dying { ("die", Some(dying)) } else { ("dead", None) };
            self.add(self.sprite_since(spot, look, pose, body.died_at, length));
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
        if door.state == DoorState::Closed {
            self.light("glow", door.way.position(), 3);
        }
    }

    fn show_lamps(&mut self) {
        let game = self.game;
        for (id, room) in game.grown_rooms() {
            for (index, lamp) in room.lamps.iter().enumerate() {
                self.add(self.sprite(
                    Spot::at(Part::Lamp.of(id, index), lamp.centre()),
                    "cuscuta/lamp",
                    "idle",
                ));
                self.light("lamp", lamp.centre(), 7);
            }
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

    fn show_lock(&mut self, teamwork: &Teamwork) {
        let (gate, opening) = (teamwork.gate(), tuning().doors.opening_ticks);
        let gauge = Some(Gauge::Progress(teamwork.progress())).filter(|_| !teamwork.is_done());
        let sprite = match teamwork.done_at {
            None => self.sprite(gate, "cuscuta/gate", "closed"),
            Some(at) if self.game.tick.since(at) < opening => {
                self.sprite_since(gate, "cuscuta/gate", "opening", at, Some(opening))
            }
            Some(_) => self.sprite(gate, "cuscuta/gate", "open"),
        };
        self.add(Sprite { gauge, ..sprite });
        for (plate, is_pressed) in teamwork.plates().into_iter().zip(teamwork.pressed) {
            let pose = match (teamwork.is_done(), is_pressed) {
                (true, _) => "done",
                (false, true) => "down",
                (false, false) => "up",
            };
            self.add(self.sprite(plate, "cuscuta/plate", pose));
            self.light("glow", plate.position, 3);
            if self.is_near(gate.position) {
                let look = if is_pressed { "cuscuta/wire_live" } else { "cuscuta/wire" };
                self.scene.beams.push(Beam { look: look.into(), from: plate.position, to: gate.position });
            }
        }
    }
}
