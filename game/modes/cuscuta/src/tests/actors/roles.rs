//! The roles' abilities.

use crate::tests::*;

/// Player one, of a role, uses its ability.
fn using(role: PlayerRole, mut test: TestScene) -> TestScene {
    test.game.actors.players[One].choices.role = role;
    test.tap(Button::Ability);
    test
}

fn wounded(map: &str) -> TestScene {
    let mut test = on_map(map);
    PlayerId::BOTH.into_iter().for_each(|seat| test.game.actors.players[seat].health = 2);
    test
}

#[test]
fn every_ability_does_more_for_the_partner() {
    assert!(PlayerRole::ALL.iter().all(|role| role.ability().partner >= 2 * role.ability().own));
}

#[test]
fn a_shroud_hides_a_player_in_a_cone_until_it_ends() {
    let mut test = using(PlayerRole::Scout, on_map("1....S"));
    assert_eq!(test.wait(u32::from(PlayerRole::Scout.ability().own) - 2).enemy().suspicion, 0);
    test.wait_until(|test| test.enemy().is_hunting());
}

#[test]
fn mending_heals_a_partner_who_is_within_reach_and_no_other() {
    let health = |gap| {
        let test = using(PlayerRole::Medic, wounded(&format!("1{}2", ".".repeat(gap))));
        PlayerId::BOTH.map(|seat| u16::from(test.game.actors.players[seat].health) - 2)
    };
    let ability = PlayerRole::Medic.ability();
    assert_eq!([health(10), health(20)], [[ability.own, ability.partner], [ability.own, 0]]);
}

#[test]
fn mending_raises_a_fallen_partner_from_afar() {
    let mut test = on_map("1.....2");
    fell(&mut test, Two);
    assert!(using(PlayerRole::Medic, test).game.actors.players[Two].is_standing());
}

#[test]
fn a_shield_turns_so_many_hits_and_no_more() {
    let mut test = using(PlayerRole::Bruiser, on_map("12"));
    for _ in 0..PlayerRole::Bruiser.ability().partner {
        assert!(fell(&mut test, Two).game.actors.players[Two].is_standing());
    }
    assert!(!fell(&mut test, Two).game.actors.players[Two].is_standing());
}

#[test]
fn a_feint_dazes_what_is_round_the_partner_for_longer() {
    let test = using(PlayerRole::Trickster, on_map("S.1.....S.....2.S"));
    let dazes: Vec<_> =
        test.enemies().iter().map(|enemy| enemy.act_length().filter(|_| enemy.is_dazed())).collect();
    let ticks = |amount: u16| Some(Ticks(amount.into()));
    let ability = PlayerRole::Trickster.ability();
    assert_eq!(dazes, [ticks(ability.own), None, ticks(ability.partner)]);
}

#[test]
fn an_ability_comes_back_after_its_cooldown() {
    let mut test = using(PlayerRole::Scout, on_map("1."));
    let cooldown = PlayerRole::Scout.ability().cooldown_ticks.0;
    assert_eq!(test.wait(cooldown - 2).tap(Button::Ability).count("ability_used"), 1);
    assert_eq!(test.wait(1).tap(Button::Ability).count("ability_used"), 2);
}

#[test]
fn an_ability_that_would_do_nothing_is_not_spent() {
    let test = using(PlayerRole::Medic, on_map("12"));
    assert!(test.player().has_ability_ready(test.game.run.tick));
}

#[test]
fn waiting_in_the_truce_brings_no_ability_back() {
    let mut test = TestScene::on_floor(Party::Solo);
    test.wait(1).tap(Button::Ability).wait(2 * PlayerRole::Scout.ability().cooldown_ticks.0);
    assert_eq!(test.player().readiness(test.game.run.tick).0, 0);
}

#[test]
fn a_bot_of_each_role_uses_its_ability() {
    for role in PlayerRole::ALL {
        let mut test = TestScene::on_floor(Party::Solo);
        test.game.actors.players[One].choices.role = role;
        let mut bot = Brain::named("skilled", Random::stream(0, "bot", 0)).unwrap();
        let has_used = (0..30_000).any(|_| {
            let input = bot.input(&View::new(&test.game, One));
            test.run(1, input).game.journal.record.count(One, Count::AbilitiesUsed) > 0
        });
        assert!(has_used, "{role:?}");
    }
}
