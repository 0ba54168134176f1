//! Random inputs make only sound games, and a damaged snapshot is refused or else plays on.

use super::*;

/// `skilled` in the first seat now and then, and otherwise two who press anything.
fn mash(game: &mut TestGame, ticks: u32, random: &mut Random) {
    let mut bot = Brain::named("skilled", random.clone()).unwrap();
    for _ in 0..ticks / 12 {
        let mut inputs = [(); 2].map(|()| {
            let pressed = towards(random.within(0..=359)).with(Button::Dodge, random.chance(30));
            pressed.with(Button::Primary, random.chance(30))
        });
        if random.chance(60) {
            inputs[0] = bot.input(&game.state.view(One));
        }
        game.hold_both(inputs, 12);
    }
    PlayerId::BOTH.into_iter().for_each(|seat| drop((game.state.scene(seat), game.state.tally(seat))));
}

#[test]
fn random_inputs_never_put_a_car_in_a_wall_or_make_a_game_that_would_be_refused() {
    for seed in 0..16 {
        let party = if seed % 8 < 4 { Party::Solo } else { Party::Pair };
        let mut game = TestGame::of(&Start { seed, ..start(seed as u32 % 4 + 1, party) });
        let mut random = Random::stream(seed, "mashing", 0);
        for _ in 0..150 {
            mash(&mut game, 36, &mut random);
            assert_eq!(game.state.impossible_part(), None, "seed {seed}");
        }
        assert!(game.state.escape_of(One).unwrap().last_blow.is_some(), "seed {seed} hit nothing");
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_on() {
    let (mut random, mut restored) = (Random::stream(1, "damage", 0), 0);
    for start in [start(2, Party::Solo), start(4, Party::Pair), Start::tutorial()] {
        let mut game = TestGame::of(&start);
        mash(&mut game, 600, &mut random);
        // These would take most of the damage, and are all alike.
        game.state.hazards.obstacles.edit(|obstacles| obstacles.truncate(4));
        game.state.hazards.traffic.truncate(1);
        game.state.skids.0.truncate(2);
        game.state.power_ups.computers = 2;
        let Racers { power_ups, cars, now, log, .. } = &mut game.state;
        computers::throw(power_ups, true, cars, *now, log);
        let sound = encode(&game.state);
        for _ in 0..1500 {
            let (mut bytes, any) = (sound.clone(), random.below(256) as u8);
            bytes[random.below(sound.len() as u32) as usize] =
                *random.pick(&[0, 1, 0x0f, 0x7f, 0xff, any]).unwrap();
            if let Some(game) = decode::<Racers>(&bytes).ok().filter(|game| game.impossible_part().is_none())
            {
                restored += 1;
                mash(&mut TestGame { state: game, held: Default::default() }, 48, &mut random);
            }
        }
    }
    assert!((1000..4000).contains(&restored), "{restored} were restored");
}

#[test]
fn an_impossible_game_has_its_part_named() {
    type Damage = fn(&mut Racers);
    let cases: [(Damage, &str); 7] = [
        (|game| game.settings.level = 5, "settings"),
        // A chase of a wreck, and a win outside the tutorial.
        (|game| game.cars.buggy.health = 0, "phases"),
        (|game| game.phase = Phase::Over(Outcome::Won), "phases"),
        (|game| game.power_ups.computers = u8::MAX, "lists"),
        (|game| game.cars.buggy.position = Vector::ZERO, "cars"),
        (|game| game.hazards.obstacles.edit(|obstacles| obstacles[0].position = Vector::ZERO), "places"),
        (|game| game.director.record.laps = u32::MAX, "counts"),
    ];
    for (damage, part) in cases {
        let mut game = Racers::new(&start(1, Party::Solo));
        damage(&mut game);
        assert_eq!(game.impossible_part(), Some(part));
    }
}
