//! From floor to floor, the kits that a run starts with, and the one that it earns.

use super::*;
use crate::{
    blows::{Blow, Culprit, Manner},
    loot::Terms,
    record::Count,
};
use tandem_core::snapshot::checksum;

fn slay_boss(drill: &mut Drill) -> &mut Drill {
    drill.game.wound_boss(Blow::indirect(One, u16::MAX, Manner::Loud));
    drill
}

pub(super) fn go_down(drill: &mut Drill) {
    slay_boss(drill).until(Input::default(), |drill| drill.shows("cuscuta/stairs"));
    let (stairs, level) = (drill.game.stairs().unwrap().position, drill.hud().level);
    drill.game.pickups.edit(Vec::clear);
    drill.put(One, stairs).until(hold(Button::Interact), |drill| drill.game.is_leaving());
    assert!(drill.until(Input::default(), |drill| drill.hud().level > level) >= 20);
}

#[test]
fn the_stairs_lead_through_black_to_the_next_floor_with_the_kit_and_a_choice() {
    let mut drill = Drill::in_arena(1).with(Item::Weapon(Weapon::Maul)).mutated(Mutation::Leech);
    let kit = checksum(&drill.set_bars(77).player().kit());
    go_down(&mut drill);
    assert_eq!((checksum(&drill.player().kit()), drill.game.outcome()), (kit, None));
    assert_eq!((&*drill.scene().ground.tileset, drill.scene().fade.0), ("cuscuta/cisterns", 100));
    assert_eq!(drill.game.pickups.iter().filter(|pickup| pickup.terms == Terms::Gift).count(), 3);
}

#[test]
fn a_floor_is_the_same_whether_it_is_walked_to_or_started_on() {
    let mut drill = Drill::in_arena(1);
    go_down(&mut drill);
    let started = Drill::from(&Start::new(1, 2, Party::Solo));
    assert_eq!(drill.scene().ground, started.scene().ground);
}

#[test]
fn defeat_names_the_killer_and_charts_every_floor() {
    let mut drill = Drill::in_arena(1);
    go_down(&mut drill);
    drill.game.lone_revives_used = 1;
    drill.game.down(One, Culprit::Enemy(Kind::Ram));
    let ending = drill.wait(200).scene().ending.unwrap();
    assert_eq!((&*ending.headline, ending.rewards.len()), ("Killed by the Ram", 0));
    assert_eq!(
        ending.marks.iter().map(|mark| &*mark.1).collect::<Vec<_>>(),
        ["The Laboratory", "The Cisterns"]
    );
    assert!(ending.chart[0].samples.len() as u32 > drill.game.tick.seconds());
    assert!(
        [("killed_by_ram", 1), ("floor_reached", 2), ("bosses_killed", 1)]
            .iter()
            .all(|figure| drill.game.figures().contains(figure))
    );
}

#[test]
fn the_reward_is_the_kit_that_suits_how_the_run_was_played() {
    for (loud, silent, title) in [(30, 5, "Reaver"), (5, 30, "Shade"), (20, 20, "Graft")] {
        let mut drill = Drill::in_arena(3);
        drill.game.count_up(One, Count::LoudKills, loud);
        drill.game.count_up(One, Count::SilentKills, silent);
        let reward = slay_boss(&mut drill).wait(200).scene().ending.unwrap().rewards.remove(0);
        assert!(reward.title == title && reward.text.len() <= 90);
        assert_eq!(drill.game.tally(One).unwrap().unlocks, [("kit", &*title.to_lowercase())]);
    }
}

#[test]
fn each_seat_starts_with_its_own_kit() {
    let picks = ["shade", "reaver"].map(|kit| tandem_core::Picks::default().with("kit", kit));
    let players = Drill::from(&Start { picks, ..Start::new(1, 1, Party::Pair) }).game.players;
    assert!(players[One].has(Mutation::SoftSoles) && players[Two].belt.wielded() == Weapon::Maul);
}
