//! Going on without the partner, with one, in the other seat, or from a checkpoint.

use super::{descent::go_down, rescue::fell, trials::facing, *};
use crate::{
    blows::{Blow, Culprit, Manner},
    loot::Terms,
    record::Count,
    teamwork::Trial,
};
use tandem_core::snapshot::checksum;

fn with(party: Party, drill: &mut Drill) -> &mut Drill {
    drill.game.set_party(party);
    drill
}

fn gets_up(drill: &mut Drill) -> bool {
    drill.run(200, hold(Button::Interact)).player().is_standing()
}

fn from_checkpoint(drill: &Drill, party: Party) -> Drill {
    let (progress, level) = drill.game.progress(One).unwrap();
    Drill::from(&Start { progress: Some(progress), ..Start::new(1, level.unwrap(), party) })
}

#[test]
fn whoever_fell_beside_a_partner_gets_up_alone_by_the_lone_revive() {
    for lain in [0, 2_000] {
        let mut drill = Drill::on_map("1.2#h");
        assert!(gets_up(with(Party::Solo, fell(&mut drill, One).wait(lain))), "after {lain} ticks");
        assert!(!gets_up(fell(&mut drill, One)));
    }
}

#[test]
fn whoever_is_down_with_the_lone_revive_spent_cannot_go_on_alone() {
    let mut drill = Drill::on_map("1.2#h");
    assert!(fell(&mut drill, One).game.can_go_on_alone(One));
    assert!(gets_up(with(Party::Solo, &mut drill)));
    let game = &fell(with(Party::Pair, &mut drill), One).game;
    assert_eq!([One, Two].map(|seat| game.can_go_on_alone(seat)), [false, true]);
}

#[test]
fn bleeding_out_alone_ends_the_run_and_speaks_of_no_partner() {
    for map in ["1..", "1.2"] {
        let mut drill = Drill::on_map(map);
        fell(&mut drill, One);
        if drill.game.party == Party::Pair {
            drill.game.set_party(Party::Solo);
        }
        drill.until(Input::default(), |drill| {
            assert!(!format!("{:?}", drill.hud()).contains("partner"));
            drill.game.outcome() == Some(Outcome::Lost)
        });
    }
}

#[test]
fn no_change_of_party_or_seat_gives_the_lone_revive_back() {
    let mut drill = Drill::on_map("1.2");
    assert!(gets_up(fell(with(Party::Solo, &mut drill), One)));
    with(Party::Pair, &mut drill).game.swap_seats();
    assert!(!gets_up(fell(with(Party::Solo, &mut drill), One)));
}

#[test]
fn a_partner_who_comes_back_downed_does_not_cost_a_downed_player_the_lone_revive() {
    let mut drill = Drill::on_map("1....2");
    fell(with(Party::Solo, fell(&mut drill, Two)), One);
    assert!(gets_up(with(Party::Pair, &mut drill)));
}

#[test]
fn a_partner_comes_back_beside_the_player_with_all_that_they_had() {
    let mut drill = Drill::on_map("1.......2");
    (drill.game.players[Two].health, drill.game.players[Two].buffed_until) = (3, Ticks(100));
    let before = drill.hud().players.remove(1);
    let after = with(Party::Pair, with(Party::Solo, &mut drill).wait(500)).hud().players.remove(1);
    assert_eq!(after, crate::hud::PlayerHud { position: drill.player().position, ..before });
}

#[test]
fn an_enemy_in_the_grip_of_a_partner_who_leaves_is_let_go() {
    let mut drill = Drill::on_map("1#...2h");
    drill.run_both(2, [Input::default(), hold(Button::Interact)]);
    assert_eq!(drill.enemy().act, Act::Seized(Two));
    assert_ne!(with(Party::Solo, &mut drill).wait(1).enemy().act, Act::Seized(Two));
}

#[test]
fn a_trial_and_its_aegis_wait_while_a_player_is_alone() {
    let mut drill = facing(Trial::Bait);
    let is_on = |drill: &mut Drill| {
        let game = &drill.wait(60).game;
        [
            game.is_boss_sealed(),
            game.open_trial().is_some(),
            game.enemies.iter().any(|enemy| enemy.kind == Kind::Aegis),
        ]
    };
    assert_eq!(is_on(with(Party::Solo, drill.provoke())), [false; 3]);
    assert_eq!(is_on(with(Party::Pair, &mut drill)), [true; 3]);
}

#[test]
fn a_lock_room_or_an_arena_that_grew_for_one_seals_nothing_for_two() {
    for role in [Role::Teamwork, Role::Boss] {
        let mut drill = Drill::from(&Start::new(1, 1, Party::Solo));
        drill.open(role);
        assert!(!with(Party::Pair, &mut drill).game.is_boss_sealed(), "{role:?}");
        assert_eq!(drill.game.impossible_part(), None);
    }
}

#[test]
fn a_boss_keeps_its_share_of_life_however_often_the_party_changes() {
    let mut drill = Drill::in_arena(2);
    drill.game.wound_boss(Blow::indirect(One, 7, Manner::Loud));
    let health = |drill: &mut Drill, party| with(party, drill).wait(1).game.boss.as_ref().unwrap().health;
    let alone = drill.game.boss.as_ref().unwrap().health;
    for _ in 0..20 {
        assert!(health(&mut drill, Party::Pair) > alone);
        assert_eq!(health(&mut drill, Party::Solo), alone);
    }
}

#[test]
fn a_newcomer_finds_the_first_rooms_gifts_which_a_lone_player_is_not_shown_twice() {
    let mut drill = Drill::from(&Start::new(1, 1, Party::Solo));
    let gift = drill.game.pickups.iter().position(|pickup| pickup.terms == Terms::Gift).unwrap();
    let look = drill.game.pickups[gift].item.look();
    drill.game.pick_up(One, gift);
    assert!(!drill.shows(look));
    assert!(with(Party::Pair, &mut drill).shows(look) && drill.game.pickups[gift].is_for(Two));
}

#[test]
fn swapping_takes_each_players_counts_and_bar_along() {
    let mut drill = Drill::on_map("12");
    drill.game.credit(Two, crate::carnage::Deed::LoudKill);
    let before = fell(fell(&mut drill, One), Two).wait(200).scene().ending.unwrap();
    drill.game.swap_seats();
    let after = drill.scene().ending.unwrap();
    assert_eq!([&before, &after].map(|ending| &ending.statistics[0].values[..]), [[0, 1], [1, 0]]);
    assert!(
        before.chart[1].samples == after.chart[0].samples && after.chart[0].samples != after.chart[1].samples
    );
}

#[test]
fn a_run_resumed_from_its_checkpoint_ends_with_the_whole_runs_result() {
    let mut drill = Drill::in_arena(1);
    drill.game.count_up(One, Count::SilentKills, 9);
    drill.game.lone_revives_used = 1;
    go_down(drill.set_bars(80).wait(600));
    let mut resumed = from_checkpoint(&drill, Party::Solo);
    let [whole, resumed] = [&mut drill, &mut resumed].map(|drill| {
        drill.wait(30).game.down(One, Culprit::Acid);
        let ending = drill.wait(200).scene().ending;
        let game = &drill.game;
        (ending, game.tally(One), game.played(), game.figures())
    });
    assert!(whole.0.is_some());
    assert_eq!(resumed, whole);
}

#[test]
fn the_checkpoint_is_the_run_as_it_arrived_and_keeps_an_absent_partner() {
    let mut drill = Drill::in_arena(1);
    with(Party::Pair, &mut drill).game.players[Two].health = 3;
    drill.game.count_up(Two, Count::LoudKills, 4);
    let kit = checksum(&drill.game.players[Two].kit());
    go_down(with(Party::Solo, &mut drill));
    let on_arrival = drill.game.progress(One);
    assert_eq!(drill.set_bars(3).wait(100).game.progress(One), on_arrival);
    let again = from_checkpoint(&from_checkpoint(&drill, Party::Solo), Party::Pair).game;
    assert_eq!((checksum(&again.players[Two].kit()), again.record.count(Two, Count::LoudKills)), (kit, 4));
}
