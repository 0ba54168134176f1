//! The skilled bot as a partner.

use super::*;
use crate::{
    cuscuta::{Brain, View, blows::Culprit},
    random::Random,
};

/// Player one holds `input` beside a bot that starts cold.
fn accompany(drill: &mut Drill, ticks: u32, input: Input) -> &mut Drill {
    let mut bot = Brain::named("skilled", Random::stream(0, "bot", 1)).unwrap();
    for _ in 0..ticks {
        let second = bot.input(&View::new(&drill.game, Two));
        drill.run_both(1, [input, second]);
    }
    drill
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
fn a_bot_takes_whichever_plate_its_partner_leaves() {
    for side in [0, 1] {
        let mut drill = Drill::on_floor(1, Party::Pair);
        drill.shield().open(Role::Teamwork);
        let plate = drill.game.teamwork.unwrap().part(side).position;
        assert_eq!(accompany(drill.put(One, plate), 3_600, Input::default()).count("teamwork_done"), 1);
    }
}

#[test]
fn a_bot_goes_to_a_ping() {
    let mut drill = Drill::on_map("21..........");
    drill.run(1, hold(Button::Ping));
    assert!(accompany(&mut drill, 110, Input::default()).game.players[Two].position.tile().x >= 8);
}

#[test]
fn a_bot_knows_nothing_that_is_off_its_screen() {
    let foes =
        |gap| View::new(&Drill::on_map(&format!("1{}S", ".".repeat(gap))).game, One).glimpse().foes.len();
    assert_eq!((foes(19), foes(20)), (1, 0));
}
