//! Damaged snapshots are refused, or else play on.

use crate::tests::*;

fn restore(bytes: &[u8]) -> Result<Cuscuta, String> {
    let game: Cuscuta = decode(bytes).map_err(|error| error.to_string())?;
    game.impossible_part().map_or(Ok(game), |part| Err(format!("its {part} are impossible")))
}

/// Any bot in the first seat, and in the second someone who presses anything.
fn play(game: &mut Cuscuta, ticks: u32, random: &mut Random) {
    let mut bot = Brain::named(random.pick(Brain::NAMES).unwrap(), random.clone()).unwrap();
    let buttons =
        [Button::Primary, Button::Secondary, Button::Dodge, Button::Interact, Button::Next, Button::Heal];
    let mut before = [Input::default(); 2];
    for tick in 0..ticks {
        let mashed = towards(random.within(0..=359)).with(*random.pick(&buttons).unwrap(), true);
        let now = [bot.input(&View::new(game, One)), mashed];
        game.step([0, 1].map(|seat| Controls { now: now[seat], before: before[seat] }));
        before = now;
        if tick % 20 == 0 {
            PlayerId::BOTH.into_iter().for_each(|seat| drop((game.scene(seat), game.figures())));
        }
    }
}

/// A fight in each floor's teamwork room and with each boss, with every mutation at work.
fn fights(random: &mut Random) -> Vec<Cuscuta> {
    let mut fights = Vec::new();
    for level in 1..=3 {
        let mut room = TestScene::on_level(level, Party::Pair);
        room.step_up_to(Role::Teamwork).wait(21);
        let post = room.teamwork().lock.gate.corner + Tile::new(0, 1);
        room.put(One, post.centre()).put(Two, post.centre());
        let mut arena = TestScene::in_arena(level);
        arena.wound_boss(Blow::indirect(One, 1, BlowKind::Loud));
        for mut game in [room.game, arena.game] {
            let items =
                Mutation::ALL.map(Item::Mutation).into_iter().chain([Item::Weapon(Weapon::Scattergun)]);
            for (item, seat) in items.zip(PlayerId::BOTH.into_iter().cycle()) {
                game.actors.players[seat].invulnerable_until = Ticks::ZERO;
                game.actors.players[seat].take(item, Origin::Find);
            }
            play(&mut game, 150, random);
            fights.push(game);
        }
    }
    fights
}

fn assert_damage_is_survived(cases_per_fight: u32) {
    let mut random = Random::stream(1, "damage", 0);
    let (mut refused, mut restored) = (0, 0);
    for (fight, game) in fights(&mut random).iter().enumerate() {
        let sound = encode(game);
        restore(&sound).unwrap();
        // Most of a snapshot is tiles, whose numbers are small. Most of the damage goes to the rest.
        let is_near_more =
            |&at: &usize| sound[at.saturating_sub(12)..=at].iter().any(|&byte| byte > 11) || at % 64 == 0;
        let places: Vec<usize> = (0..sound.len()).filter(is_near_more).collect();
        for case in 0..cases_per_fight {
            let mut bytes = sound.clone();
            for _ in 0..random.within(1..=3) {
                let (at, any) = (*random.pick(&places).unwrap(), random.below(256) as u8);
                bytes[at] = *random.pick(&[0, 1, 0x0f, 0x7f, 0x80, 0xff, any, bytes[at] ^ 1]).unwrap();
            }
            let Ok(mut game) = restore(&bytes) else {
                refused += 1;
                continue;
            };
            restored += 1;
            let played =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(&mut game, 120, &mut random)));
            assert!(played.is_ok(), "fight {fight}, case {case}");
        }
    }
    let has_both = refused > cases_per_fight && restored > cases_per_fight / 2;
    assert!(has_both, "{refused} refused, {restored} restored");
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_on() {
    assert_damage_is_survived(150);
}

#[test]
#[ignore = "it takes minutes"]
fn thirty_thousand_damaged_snapshots_are_refused_or_play_on() {
    assert_damage_is_survived(5_000);
}

#[test]
fn an_impossible_game_is_refused_with_the_part_named() {
    type Damage = fn(&mut Cuscuta);
    let cases: [(Damage, &str); 6] = [
        (|game| game.run.tick = Ticks(u32::MAX), "past the limit"),
        (|game| game.run.seed += 1, "its plots"),
        (|game| game.dungeon.rooms.edit(|rooms| rooms.reverse()), "its rooms"),
        (|game| game.actors.players[One].health = 200, "its bodies"),
        (|game| game.actors.enemies = vec![*on_map("1s").enemy(); 5_000], "its lists"),
        (|game| game.journal.record.edit(|record| record.bosses_killed = u32::MAX), "its counts"),
    ];
    for (damage, part) in cases {
        let mut game = TestScene::on_level(1, Party::Solo).game;
        damage(&mut game);
        let error = restore(&encode(&game)).unwrap_err();
        assert!(error.contains(part), "{error}");
    }
}
