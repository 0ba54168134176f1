//! The bots' honesty and styles, and the skilled bot as a partner.

use crate::tests::*;

pub(super) fn bot(name: &str, seat: PlayerId) -> Brain {
    Brain::named(name, Random::stream(0, "bot", seat as u32)).unwrap()
}

/// Player one holds what `one` says beside a bot that starts cold. Returns all that the bot held.
fn accompany_with(test: &mut TestScene, ticks: u32, mut one: impl FnMut(&TestScene) -> Input) -> Vec<Input> {
    let mut partner = bot("skilled", Two);
    let mut tick = |_| {
        let inputs = [one(test), partner.input(&View::new(&test.game, Two))];
        test.run_both(1, inputs);
        inputs[1]
    };
    (0..ticks).map(&mut tick).collect()
}

fn accompany(test: &mut TestScene, ticks: u32, input: Input) -> &mut TestScene {
    accompany_with(test, ticks, |_| input);
    test
}

/// A bot plays alone. Returns all that it held.
fn alone(name: &str, test: &mut TestScene, ticks: u32) -> Vec<Input> {
    let mut player = bot(name, One);
    let mut tick = |_| {
        let input = player.input(&View::new(&test.game, One));
        test.run(1, input);
        input
    };
    (0..ticks).map(&mut tick).collect()
}

/// A room drawn in text that the players' map shows.
pub(super) fn in_room(map: &str) -> TestScene {
    let mut test = on_map(map);
    let way = Doorway { room: RoomId(0), area: TileRect::default(), inward: Tile::default() };
    test.game.dungeon.doors.edit(|doors| doors.push(Door { way, state: DoorState::Open }));
    test
}

/// Both players, shielded, at the open door of a teamwork room that has no guards.
fn at_trial(trial: Trial) -> TestScene {
    let mut test = TestScene::on_level(1, Party::Pair);
    test.game.dungeon.floor.edit(|floor| floor.trial = trial);
    test.shield().open(Role::Teamwork);
    let teamwork = test.teamwork();
    set_trial(&mut test.game.actors, &mut test.game.director, teamwork.room, teamwork.lock);
    test
}

fn part(test: &TestScene, index: usize) -> Vector {
    test.teamwork().part(index).position
}

#[test]
fn a_bot_knows_nothing_that_is_off_its_screen() {
    let foes = |gap| View::new(&on_map(&format!("1{}S", ".".repeat(gap))).game, One).observe().foes.len();
    assert_eq!((foes(19), foes(20)), (1, 0));
}

#[test]
fn a_bot_takes_a_quarter_of_a_second_to_react() {
    let held = alone("fighter", &mut in_room("1....h"), 30);
    assert_eq!(held.iter().position(|&input| input != Input::default()), Some(15));
}

#[test]
fn a_fighter_kills_what_a_sneak_leaves_alone() {
    let survivors = |name| {
        let mut test = in_room("1.......l.");
        alone(name, test.shield(), 600);
        test.enemies().len()
    };
    assert_eq!(["fighter", "sneak", "skilled"].map(survivors), [0, 1, 1]);
}

#[test]
fn a_skilled_bot_kills_a_watcher_silently() {
    let mut test = in_room("1.......s.");
    alone("skilled", &mut test, 600);
    assert_eq!((test.enemies().len(), test.count("player_spotted")), (0, 0));
}

#[test]
fn a_sneak_that_is_spotted_gets_away() {
    let mut test = on_map(
        "....................1....S
         .#########################
         .#########################
         ..........................",
    );
    test.wait_until(|test| test.enemy().is_hunting());
    alone("sneak", test.shield(), 900);
    assert_eq!((test.count("player_escaped"), test.count("enemy_killed")), (1, 0));
}

#[test]
fn a_bot_follows_a_partner_who_leads() {
    let mut test = on_map(&format!("21{}", ".".repeat(40)));
    let players = &accompany(&mut test, 400, towards(0)).game.actors.players;
    assert!(players[Two].position.is_within(Distance::tiles(4), players[One].position));
}

#[test]
fn a_bot_opens_no_room_without_its_partner() {
    let rooms =
        accompany(&mut TestScene::on_floor(Party::Pair), 3_600, Input::default()).count("room_generated");
    assert_eq!(rooms, 0);
}

#[test]
fn a_bot_revives_its_partner() {
    let mut test = on_map("1.#... .....2");
    test.game.combat().hurt(One, u8::MAX, Angle::default(), Culprit::Boss);
    assert!(accompany(&mut test, 300, Input::default()).player().is_standing());
}

#[test]
fn a_bot_goes_to_a_ping() {
    let mut test = on_map("21..........");
    test.tap(Button::Ping);
    assert!(accompany(&mut test, 130, Input::default()).game.actors.players[Two].position.tile().x >= 8);
}

#[test]
fn a_bot_takes_down_an_enemy_that_is_pinged() {
    let survivors = |pings| {
        let mut test = on_map("21....l.");
        test.run(1, Input::default().with(Button::Ping, pings));
        accompany(&mut test, 290, hold(Button::Crouch)).enemies().len()
    };
    assert_eq!([false, true].map(survivors), [1, 0]);
}

#[test]
fn a_bot_makes_no_noise_while_its_partner_sneaks() {
    let map = format!("2{0}1{0}{0} {0}{0}{0}ss", ".".repeat(9));
    let mut test = in_room(&map).with(Item::Weapon(Weapon::Gun));
    test.game.actors.players[Two].belt = test.player().belt;
    test.tap(Button::Crouch);
    let mut was_loud = false;
    let held = accompany_with(&mut test, 300, |test| {
        was_loud |= test.has_cue("noise") || test.game.actors.players[Two].gait == Gait::Sprint;
        creep()
    });
    assert!(held.iter().any(|input| input.heading().is_some()));
    assert!(!was_loud && test.count("player_spotted") == 0 && test.enemies().len() == 2);

    let upright = accompany_with(&mut in_room(&map), 60, |_| towards(0));
    assert!(upright.iter().any(|input| input.holds(Button::Sprint)));
}

#[test]
fn a_bot_fights_loudly_once_its_crouching_partner_is_hunted() {
    let mut test = on_map("2.1..S");
    assert_eq!(accompany(test.shield().provoke(), 300, hold(Button::Crouch)).count("enemy_killed"), 1);
}

#[test]
fn a_bot_takes_whichever_plate_or_lever_its_partner_leaves() {
    let (idle, winding) = (Input::default(), hold(Button::Interact));
    for (trial, taken, input) in [
        (Trial::Plates, 0, idle),
        (Trial::Plates, 1, idle),
        (Trial::Winch, 0, idle),
        (Trial::Winch, 1, winding),
    ] {
        let mut test = at_trial(trial);
        accompany(test.put(One, part(&test, taken)), 5_400, input);
        assert_eq!(test.count("teamwork_done"), 1, "{trial:?}, with the partner at part {taken}");
    }
}

#[test]
fn a_bot_strikes_the_back_of_an_aegis_that_its_partner_baits() {
    let mut test = at_trial(Trial::Bait);
    let before_it = part(&test, 0) + Vector::polar(Angle::default(), Distance::tiles(3));
    test.put(One, before_it).wait_until(|test| test.enemy().is_hunting());
    accompany(&mut test, 1_200, Input::default());
    assert!(test.teamwork().progress().0 > 0);
}

#[test]
fn a_bot_baits_the_aegis_for_its_partner() {
    let mut test = at_trial(Trial::Bait);
    let mut striker = bot("fighter", One);
    accompany_with(&mut test, 5_400, |test| striker.input(&View::new(&test.game, One)));
    assert_eq!(test.count("teamwork_done"), 1);
    assert!(test.enemies().iter().all(|enemy| enemy.kind != EnemyKind::Aegis));
}

#[test]
fn a_bot_holds_the_arc_across_the_knot_that_its_partner_stands_by() {
    let mut test = at_trial(Trial::Arc);
    for knot in 0..Trial::Arc.parts() {
        let beside = part(&test, knot) + Vector::polar(Angle::default(), Distance::TILE);
        assert!(accompany(test.put(One, beside), 1_500, Input::default()).teamwork().is_burnt(knot));
    }
    assert_eq!(test.count("teamwork_done"), 1);
}
