//! The bots' honesty and styles, and the skilled bot as a partner.

use super::*;
use crate::{
    Brain, Start, View,
    blows::Culprit,
    doors::{Door, DoorState},
    enemies::Kind,
    floor::{Doorway, RoomId},
    player::Gait,
    teamwork::Trial,
};
use tandem_core::{
    Brain as _, PlayerId, Random,
    geometry::{TileRect, Vector},
};

fn bot(name: &str, seat: PlayerId) -> Brain {
    Brain::named(name, Random::stream(0, "bot", seat as u32)).unwrap()
}

/// Player one holds what `person` says beside a bot that starts cold. Returns all that the bot held.
fn accompany_with(drill: &mut Drill, ticks: u32, mut person: impl FnMut(&Drill) -> Input) -> Vec<Input> {
    let mut partner = bot("skilled", Two);
    let mut tick = |_| {
        let inputs = [person(drill), partner.input(&View::new(&drill.game, Two))];
        drill.run_both(1, inputs);
        inputs[1]
    };
    (0..ticks).map(&mut tick).collect()
}

fn accompany(drill: &mut Drill, ticks: u32, input: Input) -> &mut Drill {
    accompany_with(drill, ticks, |_| input);
    drill
}

/// A bot plays alone. Returns all that it held.
fn alone(name: &str, drill: &mut Drill, ticks: u32) -> Vec<Input> {
    let mut player = bot(name, One);
    let mut tick = |_| {
        let input = player.input(&View::new(&drill.game, One));
        drill.run(1, input);
        input
    };
    (0..ticks).map(&mut tick).collect()
}

/// A room drawn in text that the players' map shows.
fn in_room(map: &str) -> Drill {
    let mut drill = Drill::on_map(map);
    let way = Doorway { room: RoomId(0), area: TileRect::default(), inward: Tile::default() };
    drill.game.doors.edit(|doors| doors.push(Door { way, state: DoorState::Open }));
    drill
}

/// Both players, shielded, at the open door of a teamwork room that has no guards.
fn at_trial(trial: Trial) -> Drill {
    let mut drill = Drill::from(&Start::new(1, 1, Party::Pair));
    drill.game.floor.edit(|floor| floor.trial = trial);
    drill.shield().open(Role::Teamwork);
    let teamwork = drill.game.teamwork.unwrap();
    drill.game.set_trial(teamwork.room, teamwork.lock);
    drill
}

fn part(drill: &Drill, index: usize) -> Vector {
    drill.game.teamwork.unwrap().part(index).position
}

#[test]
fn a_bot_knows_nothing_that_is_off_its_screen() {
    let foes =
        |gap| View::new(&Drill::on_map(&format!("1{}S", ".".repeat(gap))).game, One).glimpse().foes.len();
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
        let mut drill = in_room("1.......l.");
        alone(name, drill.shield(), 600);
        drill.game.enemies.len()
    };
    assert_eq!(["fighter", "sneak", "skilled"].map(survivors), [0, 1, 1]);
}

#[test]
fn a_skilled_bot_kills_a_watcher_silently() {
    let mut drill = in_room("1.......s.");
    alone("skilled", &mut drill, 600);
    assert_eq!((drill.game.enemies.len(), drill.count("player_spotted")), (0, 0));
}

#[test]
fn a_sneak_that_is_spotted_gets_away() {
    let mut drill = Drill::on_map(
        "....................1....S
         .#########################
         .#########################
         ..........................",
    );
    drill.until(Input::default(), |drill| drill.enemy().is_hunting());
    alone("sneak", drill.shield(), 900);
    assert_eq!((drill.count("player_escaped"), drill.count("enemy_killed")), (1, 0));
}

#[test]
fn a_bot_follows_a_partner_who_leads() {
    let mut drill = Drill::on_map(&format!("21{}", ".".repeat(40)));
    let players = &accompany(&mut drill, 400, towards(0)).game.players;
    assert!(players[Two].position.is_within(Distance::tiles(4), players[One].position));
}

#[test]
fn a_bot_opens_no_room_without_its_partner() {
    assert_eq!(
        accompany(&mut Drill::on_floor(1, Party::Pair), 3_600, Input::default()).count("room_generated"),
        0
    );
}

#[test]
fn a_bot_revives_its_partner() {
    let mut drill = Drill::on_map("1.#... .....2");
    drill.game.hurt_player(One, u8::MAX, Angle::default(), Culprit::Boss);
    assert!(accompany(&mut drill, 300, Input::default()).player().is_standing());
}

#[test]
fn a_bot_goes_to_a_ping() {
    let mut drill = Drill::on_map("21..........");
    drill.tap(Button::Ping);
    assert!(accompany(&mut drill, 130, Input::default()).game.players[Two].position.tile().x >= 8);
}

#[test]
fn a_bot_takes_down_an_enemy_that_is_pinged() {
    let survivors = |pings| {
        let mut drill = Drill::on_map("21....l.");
        drill.run(1, Input::default().with(Button::Ping, pings));
        accompany(&mut drill, 290, hold(Button::Crouch)).game.enemies.len()
    };
    assert_eq!([false, true].map(survivors), [1, 0]);
}

#[test]
fn a_bot_makes_no_noise_while_its_partner_sneaks() {
    let map = format!("2{0}1{0}{0} {0}{0}{0}ss", ".".repeat(9));
    let mut drill = in_room(&map).with(Item::Weapon(Weapon::Gun));
    drill.game.players[Two].belt = drill.player().belt;
    drill.run(1, hold(Button::Crouch));
    let mut was_loud = false;
    let held = accompany_with(&mut drill, 300, |drill| {
        was_loud |= drill.has_cue("noise") || drill.game.players[Two].gait == Gait::Sprint;
        towards(0).with(Button::Crouch, true)
    });
    assert!(held.iter().any(|input| input.heading().is_some()));
    assert!(!was_loud && drill.count("player_spotted") == 0 && drill.game.enemies.len() == 2);

    let upright = accompany_with(&mut in_room(&map), 60, |_| towards(0));
    assert!(upright.iter().any(|input| input.holds(Button::Sprint)));
}

#[test]
fn a_bot_fights_loudly_once_its_crouching_partner_is_hunted() {
    let mut drill = Drill::on_map("2.1..S");
    assert_eq!(accompany(drill.shield(), 300, hold(Button::Crouch)).count("enemy_killed"), 1);
}

#[test]
fn a_bot_takes_whichever_plate_its_partner_leaves() {
    for side in [0, 1] {
        let mut drill = at_trial(Trial::Plates);
        let plate = part(&drill, side);
        assert_eq!(accompany(drill.put(One, plate), 5_400, Input::default()).count("teamwork_done"), 1);
    }
}

#[test]
fn a_bot_winds_the_winch_while_its_partner_holds_the_gate() {
    let mut drill = at_trial(Trial::Winch);
    let plate = part(&drill, 0);
    assert_eq!(accompany(drill.put(One, plate), 5_400, Input::default()).count("teamwork_done"), 1);
}

#[test]
fn a_bot_holds_the_gate_while_its_partner_winds_the_winch() {
    let mut drill = at_trial(Trial::Winch);
    let lever = part(&drill, 1);
    assert_eq!(accompany(drill.put(One, lever), 5_400, hold(Button::Interact)).count("teamwork_done"), 1);
}

#[test]
fn a_bot_strikes_the_back_of_an_aegis_that_its_partner_baits() {
    let mut drill = at_trial(Trial::Bait);
    let before_it = part(&drill, 0) + Vector::polar(Angle::default(), Distance::tiles(3));
    drill.put(One, before_it).until(Input::default(), |drill| drill.enemy().is_hunting());
    accompany(&mut drill, 1_200, Input::default());
    assert!(drill.game.teamwork.unwrap().progress().0 > 0);
}

#[test]
fn a_bot_baits_the_aegis_for_its_partner() {
    let mut drill = at_trial(Trial::Bait);
    let mut striker = bot("fighter", One);
    accompany_with(&mut drill, 5_400, |drill| striker.input(&View::new(&drill.game, One)));
    assert!(
        drill.count("teamwork_done") == 1 && drill.game.enemies.iter().all(|enemy| enemy.kind != Kind::Aegis)
    );
}

#[test]
fn a_bot_holds_the_arc_across_the_knot_that_its_partner_stands_by() {
    let mut drill = at_trial(Trial::Arc);
    for knot in 0..Trial::Arc.parts() {
        let beside = part(&drill, knot) + Vector::polar(Angle::default(), Distance::TILE);
        assert!(
            accompany(drill.put(One, beside), 1_500, Input::default()).game.teamwork.unwrap().is_burnt(knot)
        );
    }
    assert_eq!(drill.count("teamwork_done"), 1);
}
