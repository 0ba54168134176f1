//! Sets scenes for tests, from a map drawn in text or from a real floor.

use crate::tests::*;

pub(crate) struct TestScene {
    pub(crate) game: Cuscuta,
    held: [Input; 2],
    /// Every event so far, as JSON.
    pub(crate) events: Vec<serde_json::Value>,
}

pub(super) fn hold(button: Button) -> Input {
    Input::default().with(button, true)
}

pub(super) fn towards(degrees: i32) -> Input {
    Input::default().with_heading(Some(Angle::degrees(degrees)))
}

pub(super) fn creep() -> Input {
    towards(0).with(Button::Crouch, true)
}

/// One room, in the signs of the room report. Players `1` and `2` face right. An enemy in capitals faces
/// left and one in small letters right. `*` is a pod.
pub(super) fn on_map(map: &str) -> TestScene {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let area = TileRect { corner: Tile::default(), width: rows[0].len() as i32, height: rows.len() as i32 };
    let room = RoomId(0);
    let plots = vec![Plot { id: room, role: Role::Main, prize: None, depth: 1, area }];
    let floor = Floor::unjoined(plots, Terrain::void(area));
    let party = if map.contains('2') { Party::Pair } else { Party::Solo };
    let run = Run::new(0, party, Difficulty::Hard);
    let mut game = Cuscuta::on(floor, run, Default::default(), [Kit::starting(StartingKit::Standard); 2]);
    let mut terrain = Terrain::void(area);
    for (index, (tile, sign)) in area.tiles().zip(rows.concat().chars()).enumerate() {
        let cell = Cell::ALL.iter().find(|entry| entry.2 == sign);
        terrain.set(tile, cell.map_or(Cell::Floor, |entry| entry.0));
        let capital = sign.to_ascii_uppercase();
        if let Some(kind) = EnemyKind::ALL.into_iter().find(|kind| kind.sign() == capital) {
            let facing = Angle::degrees(if sign.is_lowercase() { 0 } else { 180 });
            let guard = Guard { kind, beat: [tile; 2], facing };
            let enemy = Enemy::hatched(Part::Guard.of(room, index), room, guard);
            game.actors.enemies.push(Enemy { act: Act::Standing, ..enemy });
        } else if let '1' | '2' = sign {
            let player = &mut game.actors.players[if sign == '1' { One } else { Two }];
            (player.position, player.facing) = (tile.centre(), Angle::default());
        } else if let Some(&(kind, ..)) = FixtureKind::ALL.iter().find(|entry| entry.2 == sign) {
            let fixture = Fixture::new(Part::Fixture.of(room, index), kind, tile);
            game.hazards.fixtures.edit(|all| all.push(fixture));
        } else if sign == '*' {
            game.actors.pods.edit(|pods| pods.push(Pod::new(room, index, tile)));
        }
    }
    game.dungeon.terrain = Shared::new(terrain);
    TestScene::of(game)
}

pub(super) fn wielding(weapon: Weapon, map: &str) -> TestScene {
    on_map(map).with(Item::Weapon(weapon))
}

/// Has a Lash bring a player down.
pub(super) fn fell(test: &mut TestScene, seat: PlayerId) -> &mut TestScene {
    test.game.actors.players[seat].invulnerable_until = Ticks::ZERO;
    test.game.combat().hurt(seat, u8::MAX, Angle::degrees(90), Culprit::Enemy(EnemyKind::Lash));
    test.wait(PLAYER.hit_stop_ticks.0)
}

impl TestScene {
    /// The first floor, whose teamwork room has plates.
    pub(super) fn on_floor(party: Party) -> Self {
        let mut test = Self::on_level(1, party);
        test.game.dungeon.floor.edit(|floor| floor.trial = Trial::Plates);
        test
    }

    pub(super) fn on_level(level: u32, party: Party) -> Self {
        Self::at("hard", level, party)
    }

    pub(super) fn at(difficulty: &str, level: u32, party: Party) -> Self {
        let picks = [Picks::default().with(Difficulty::QUESTION, difficulty), Picks::default()];
        Self::from(&Start { picks, ..Start::new(1, level, party) })
    }

    pub(super) fn from(start: &Start<Cuscuta>) -> Self {
        Self::of(Cuscuta::new(start))
    }

    /// A shielded lone player just inside the arena of a floor, with its door barred.
    pub(super) fn in_arena(level: u32) -> Self {
        let mut test = Self::on_level(level, Party::Solo);
        let way = test.shield().open(Role::Boss).way;
        test.put(One, way.stepped(4).middle()).wait(2);
        test
    }

    /// Gives player one an item, and puts it in their hand if it is a weapon.
    pub(super) fn with(mut self, item: Item) -> Self {
        let player = &mut self.game.actors.players[One];
        player.take(item, Origin::Find);
        if let Item::Weapon(weapon) = item {
            player.belt.wield(player.belt.slot_of(weapon).unwrap());
        }
        self
    }

    pub(super) fn mutated(self, mutation: Mutation) -> Self {
        self.with(Item::Mutation(mutation))
    }

    pub(super) fn in_the_dark(mut self) -> Self {
        self.game.dungeon.floor.edit(|floor| floor.level = Level::Roots);
        self
    }

    /// Sets the first enemy on player one.
    pub(super) fn provoke(&mut self) -> &mut Self {
        self.wound(Blow::indirect(One, 0, BlowKind::Loud))
    }

    /// Strikes the first enemy as player one would with a weapon, from wherever they stand.
    pub(super) fn hit(&mut self, weapon: Weapon) -> &mut Self {
        let direction = self.player().position.angle_to(self.enemy().position);
        self.wound(Blow { direction, ..self.blow(One, weapon) })
    }

    /// Waits until a cue is in the scene, and says how long that took.
    #[track_caller]
    pub(super) fn until_cue(&mut self, kind: &str) -> u32 {
        self.wait_until(|test| test.has_cue(kind))
    }

    /// Holds a button for one tick.
    pub(super) fn tap(&mut self, button: Button) -> &mut Self {
        self.run(1, hold(button))
    }

    /// How many points the first enemy has lost.
    pub(super) fn damage(&self) -> u16 {
        self.enemy().kind.stats().health_points - self.enemy().health
    }

    /// How many half hearts player one lacks.
    pub(super) fn harm(&self) -> u8 {
        self.player().full_health() - self.player().health
    }

    pub(super) fn has_cue(&self, kind: &str) -> bool {
        self.game.journal.cues.named().any(|cue| cue.kind == kind)
    }

    pub(super) fn of(game: Cuscuta) -> Self {
        Self { game, held: Default::default(), events: Vec::new() }
    }

    pub(super) fn run_both(&mut self, ticks: u32, inputs: [Input; 2]) -> &mut Self {
        for _ in 0..ticks {
            let before = std::mem::replace(&mut self.held, inputs);
            self.game.step([0, 1].map(|seat| Controls { now: inputs[seat], before: before[seat] }));
            self.events
                .extend(self.game.journal.events.iter().map(|event| serde_json::to_value(event).unwrap()));
        }
        self
    }

    /// Player one holds `input`, and player two nothing.
    pub(super) fn run(&mut self, ticks: u32, input: Input) -> &mut Self {
        self.run_both(ticks, [input, Input::default()])
    }

    pub(super) fn wait(&mut self, ticks: u32) -> &mut Self {
        self.run(ticks, Input::default())
    }

    /// How many ticks of `input` it takes until something holds.
    #[track_caller]
    pub(super) fn until(&mut self, input: Input, holds: impl Fn(&Self) -> bool) -> u32 {
        (1..=3_000).find(|_| holds(self.run(1, input))).expect("it never came about")
    }

    #[track_caller]
    pub(super) fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        self.until(Input::default(), holds)
    }

    pub(super) fn blow(&self, seat: PlayerId, weapon: Weapon) -> Blow {
        self.game.actors.players[seat].blow_with(self.game.run.tick, weapon)
    }

    /// Wounds the first enemy.
    pub(super) fn wound(&mut self, blow: Blow) -> &mut Self {
        self.game.combat().wound_enemy(0, blow);
        self
    }

    pub(super) fn wound_boss(&mut self, blow: Blow) -> &mut Self {
        self.game.combat().wound_boss(blow);
        self
    }

    /// Has player one kill the first enemy.
    pub(super) fn kill(&mut self, death: Death) {
        self.game.combat().kill(0, One, death);
    }

    pub(super) fn daze(&mut self, index: usize, length: Ticks) {
        daze(&mut self.game.journal, &mut self.game.actors.enemies[index], length);
    }

    /// Brings player one down.
    pub(super) fn down(&mut self, by: Culprit) {
        down(&mut self.game.actors.players, &mut self.game.journal, One, by);
    }

    pub(super) fn leave(&mut self, item: Item, tile: Tile) {
        let pickup = Pickup::for_all(One.into(), item, tile.centre(), self.game.run.party);
        add_pickup(&mut self.game.pickups, pickup);
    }

    /// Whether a seed is within the reach of player one's sword.
    pub(super) fn is_seed_close(&self) -> bool {
        let mut seeds = self.game.hazards.missiles.iter();
        seeds.any(|seed| seed.position.is_within(Distance::pixels(34), self.player().position))
    }

    pub(super) fn enemies(&self) -> &[Enemy] {
        &self.game.actors.enemies
    }

    pub(super) fn teamwork(&self) -> Teamwork {
        self.game.director.teamwork.unwrap()
    }

    pub(super) fn player(&self) -> &Player {
        &self.game.actors.players[One]
    }

    pub(super) fn enemy(&self) -> &Enemy {
        &self.game.actors.enemies[0]
    }

    pub(super) fn bar(&self) -> u8 {
        self.player().carnage.percent().0
    }

    pub(super) fn set_bars(&mut self, bar: i32) -> &mut Self {
        for seat in PlayerId::BOTH {
            self.game.actors.players[seat].carnage = Carnage::new(bar);
        }
        self.game.director.pacing.third = Carnage::new(bar).third();
        self
    }

    pub(super) fn put(&mut self, seat: PlayerId, position: Vector) -> &mut Self {
        self.game.actors.players[seat].position = position;
        self
    }

    /// Makes both players proof against harm.
    pub(super) fn shield(&mut self) -> &mut Self {
        for seat in PlayerId::BOTH {
            self.game.actors.players[seat].invulnerable_until.0 = u32::MAX;
        }
        self
    }

    /// How far player one gets with `input`.
    pub(super) fn travel(&mut self, ticks: u32, input: Input) -> Distance {
        let from = self.player().position;
        from.distance_to(self.run(ticks, input).player().position)
    }

    pub(super) fn scene(&self) -> Scene<Hud> {
        self.game.scene(One)
    }

    pub(super) fn hud(&self) -> Hud {
        self.scene().hud
    }

    pub(super) fn shows(&self, look: &str) -> bool {
        self.scene().sprites.iter().any(|sprite| sprite.look == look)
    }

    pub(super) fn count(&self, event: &str) -> usize {
        self.events.iter().filter(|logged| logged["event"] == event).count()
    }

    /// A door of the first plot with this role, once all the hallways have been seen.
    pub(super) fn door_of(&mut self, role: Role) -> Door {
        let dungeon = &mut self.game.dungeon;
        let plan = &dungeon.floor.plan;
        dungeon
            .terrain
            .edit(|terrain| plan.bounds().tiles().for_each(|tile| terrain.fill_void(tile, plan.at(tile))));
        dungeon.notice_doors();
        *dungeon.doors.iter().find(|door| dungeon.floor.role_of(door.way.room) == Some(role)).unwrap()
    }

    /// Stands player one where that door opens.
    pub(super) fn step_up_to(&mut self, role: Role) -> &mut Self {
        let doorstep = self.door_of(role).way.stepped(-1).middle();
        self.put(One, doorstep)
    }

    /// Stands both players at a room's door until it has grown, and empties it of guards.
    pub(super) fn open(&mut self, role: Role) -> Door {
        let door = self.door_of(role);
        let doorstep = door.way.stepped(-1).middle();
        self.put(One, doorstep).put(Two, doorstep).wait(21).game.actors.enemies.clear();
        door
    }
}
