//! Sets scenes for tests, from a map drawn in text or from a real floor.

use super::{
    Cuscuta, StartingKit,
    blows::{Blow, Manner},
    carnage::Carnage,
    cues::Part,
    doors::Door,
    enemies::{Act, Enemy, Kind},
    fixtures::{Fixture, FixtureKind},
    floor::{Floor, Plot, Role, RoomId},
    levels::Level,
    loot::{Item, Terms},
    mutations::Mutation,
    player::Player,
    pods::Pod,
    room::Guard,
    teamwork::Trial,
    terrain::{Cell, Terrain},
    weapons::Weapon,
};
use crate::Start;
use tandem_core::{
    Button, Controls, Input, Party,
    PlayerId::{self, One, Two},
    Rulebook, Rules,
    geometry::{Angle, Distance, Tile, TileRect, Vector},
    scene::Scene,
    snapshot::Shared,
};

const FIXTURES: [FixtureKind; 8] = {
    use FixtureKind::*;
    [Lamp, Locker, Bell, Puffball, Vent, Vat, Glowcap, Fountain]
};

pub(crate) struct Drill {
    pub(crate) game: Cuscuta,
    held: [Input; 2],
    /// Every event so far, as JSON.
    pub(crate) events: Vec<serde_json::Value>,
}

pub(crate) fn hold(button: Button) -> Input {
    Input::default().with(button, true)
}

pub(crate) fn towards(degrees: i32) -> Input {
    Input::default().with_heading(Some(Angle::degrees(degrees)))
}

impl Drill {
    /// One room, in the signs of the room report. Players `1` and `2` face right. An enemy in capitals faces
    /// left and one in small letters right. `*` is a pod.
    pub(crate) fn on_map(map: &str) -> Self {
        let rows: Vec<&str> = map.split_whitespace().collect();
        let area =
            TileRect { corner: Tile::default(), width: rows[0].len() as i32, height: rows.len() as i32 };
        let room = RoomId(0);
        let plots = vec![Plot { id: room, role: Role::Main, prize: None, depth: 1, area }];
        let floor = Floor {
            level: Level::Laboratory,
            trial: Trial::Plates,
            plots,
            doorways: Vec::new(),
            links: Vec::new(),
            plan: Terrain::void(area),
        };
        let party = if map.contains('2') { Party::Pair } else { Party::Solo };
        let mut game = Cuscuta::on(floor, 0, party, [StartingKit::Standard.unpack(); 2]);
        let mut terrain = Terrain::void(area);
        for (index, (tile, sign)) in area.tiles().zip(rows.concat().chars()).enumerate() {
            terrain.set(
                tile,
                Cell::ALL.iter().find(|entry| entry.2 == sign).map_or(Cell::Floor, |entry| entry.0),
            );
            if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.sign() == sign.to_ascii_uppercase()) {
                let facing = Angle::degrees(if sign.is_lowercase() { 0 } else { 180 });
                let mut enemy = Enemy::hatched(
                    Part::Guard.of(room, index),
                    room,
                    Guard { kind, beat: [tile; 2], facing },
                );
                enemy.act = Act::Standing;
                game.enemies.push(enemy);
            } else if let '1' | '2' = sign {
                let player = &mut game.players[if sign == '1' { One } else { Two }];
                (player.position, player.facing) = (tile.centre(), Angle::default());
            } else if let Some(&kind) = FIXTURES.iter().find(|kind| kind.sign() == sign) {
                game.fixtures.edit(|all| all.push(Fixture::new(Part::Fixture.of(room, index), kind, tile)));
            } else if sign == '*' {
                game.pods.edit(|pods| pods.push(Pod::new(room, index, tile)));
            }
        }
        game.terrain = Shared::new(terrain);
        Self::of(game)
    }

    /// The first floor, whose teamwork room has plates.
    pub(crate) fn on_floor(seed: u64, party: Party) -> Self {
        let mut drill = Self::from(&Start::new(seed, 1, party));
        drill.game.floor.edit(|floor| floor.trial = Trial::Plates);
        drill
    }

    pub(crate) fn from(setup: &Start) -> Self {
        Self::of(Cuscuta::new(setup))
    }

    /// A shielded lone player just inside the arena of a floor, with its door barred.
    pub(crate) fn in_arena(level: u32) -> Self {
        let mut drill = Self::from(&Start::new(1, level, Party::Solo));
        let way = drill.shield().open(Role::Boss).way;
        drill.put(One, way.stepped(4).middle()).wait(2);
        drill
    }

    /// Gives player one an item, and puts it in their hand if it is a weapon.
    pub(crate) fn with(mut self, item: Item) -> Self {
        let player = &mut self.game.players[One];
        player.take(item, Terms::Find);
        if let Item::Weapon(weapon) = item {
            player.belt.wield(player.belt.slot_of(weapon).unwrap());
        }
        self
    }

    pub(crate) fn mutated(self, mutation: Mutation) -> Self {
        self.with(Item::Mutation(mutation))
    }

    pub(crate) fn in_the_dark(mut self) -> Self {
        self.game.floor.edit(|floor| floor.level = Level::Roots);
        self
    }

    /// Sets the first enemy on player one.
    pub(crate) fn provoke(&mut self) -> &mut Self {
        self.game.wound_enemy(0, Blow::indirect(One, 0, Manner::Loud));
        self
    }

    /// Strikes the first enemy as player one would with a weapon, from wherever they stand.
    pub(crate) fn hit(&mut self, weapon: Weapon) -> &mut Self {
        let direction = self.player().position.angle_to(self.enemy().position);
        self.game.wound_enemy(0, Blow { direction, ..self.game.blow_with(One, weapon.stats()) });
        self
    }

    /// Waits until a cue is in the scene, and says how long that took.
    #[track_caller]
    pub(crate) fn until_cue(&mut self, kind: &str) -> u32 {
        self.until(Input::default(), |drill| drill.has_cue(kind))
    }

    /// Holds a button for one tick.
    pub(crate) fn tap(&mut self, button: Button) -> &mut Self {
        self.run(1, hold(button))
    }

    /// How many points the first enemy has lost.
    pub(crate) fn damage(&self) -> u16 {
        self.enemy().kind.stats().health_points - self.enemy().health
    }

    /// How many half hearts player one lacks.
    pub(crate) fn harm(&self) -> u8 {
        self.player().full_health() - self.player().health
    }

    pub(crate) fn has_cue(&self, kind: &str) -> bool {
        self.game.cues.named().any(|cue| cue.kind == kind)
    }

    fn of(game: Cuscuta) -> Self {
        Self { game, held: Default::default(), events: Vec::new() }
    }

    pub(crate) fn run_both(&mut self, ticks: u32, inputs: [Input; 2]) -> &mut Self {
        for _ in 0..ticks {
            let before = std::mem::replace(&mut self.held, inputs);
            self.game.step([0, 1].map(|seat| Controls { now: inputs[seat], before: before[seat] }));
            self.events.extend(self.game.events.iter().map(|event| serde_json::to_value(event).unwrap()));
        }
        self
    }

    /// Player one holds `input`, and player two nothing.
    pub(crate) fn run(&mut self, ticks: u32, input: Input) -> &mut Self {
        self.run_both(ticks, [input, Input::default()])
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> &mut Self {
        self.run(ticks, Input::default())
    }

    /// How many ticks of `input` it takes until something holds.
    #[track_caller]
    pub(crate) fn until(&mut self, input: Input, holds: impl Fn(&Self) -> bool) -> u32 {
        (1..=3_000).find(|_| holds(self.run(1, input))).expect("it never came about")
    }

    pub(crate) fn player(&self) -> &Player {
        &self.game.players[One]
    }

    pub(crate) fn enemy(&self) -> &Enemy {
        &self.game.enemies[0]
    }

    pub(crate) fn bar(&self) -> u8 {
        self.player().carnage.percent().0
    }

    pub(crate) fn set_bars(&mut self, bar: i32) -> &mut Self {
        PlayerId::BOTH.into_iter().for_each(|seat| self.game.players[seat].carnage = Carnage::new(bar));
        self.game.pacing.third = Carnage::new(bar).third();
        self
    }

    pub(crate) fn put(&mut self, seat: PlayerId, position: Vector) -> &mut Self {
        self.game.players[seat].position = position;
        self
    }

    /// Makes both players proof against harm.
    pub(crate) fn shield(&mut self) -> &mut Self {
        PlayerId::BOTH.into_iter().for_each(|seat| self.game.players[seat].invulnerable_until.0 = u32::MAX);
        self
    }

    /// How far player one gets with `input`.
    pub(crate) fn travel(&mut self, ticks: u32, input: Input) -> Distance {
        let from = self.player().position;
        from.distance_to(self.run(ticks, input).player().position)
    }

    pub(crate) fn scene(&self) -> Scene<crate::hud::Hud> {
        self.game.scene(One)
    }

    pub(crate) fn hud(&self) -> super::hud::Hud {
        self.scene().hud
    }

    pub(crate) fn shows(&self, look: &str) -> bool {
        self.scene().sprites.iter().any(|sprite| sprite.look == look)
    }

    pub(crate) fn count(&self, event: &str) -> usize {
        self.events.iter().filter(|logged| logged["event"] == event).count()
    }

    /// A door of the first plot with this role, once all the hallways have been seen.
    pub(crate) fn door_of(&mut self, role: Role) -> Door {
        let plan = self.game.floor.plan.clone();
        self.game
            .terrain
            .edit(|terrain| plan.bounds().tiles().for_each(|tile| terrain.fill_void(tile, plan.at(tile))));
        self.game.notice_doors();
        *self.game.doors.iter().find(|door| self.game.floor.role_of(door.way.room) == Some(role)).unwrap()
    }

    /// Stands both players at a room's door until it has grown, and empties it of guards.
    pub(crate) fn open(&mut self, role: Role) -> Door {
        let door = self.door_of(role);
        let doorstep = door.way.stepped(-1).middle();
        self.put(One, doorstep).put(Two, doorstep).wait(21).game.enemies.clear();
        door
    }
}
