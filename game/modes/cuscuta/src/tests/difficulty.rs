//! The difficulties, the assists and the challenges.

use crate::tests::*;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

fn at(difficulty: Difficulty, map: &str) -> TestScene {
    let mut test = on_map(map);
    test.game.run.difficulty = difficulty;
    test
}

/// What a measure comes to at the rank before a challenge, and at its own.
fn without_and_with<T>(challenge: Challenge, measure: impl Fn(Difficulty) -> T) -> [T; 2] {
    [challenge as u8 - 1, challenge as u8].map(|rank| measure(Difficulty::Challenge(rank)))
}

fn assisted(assist: Assist, map: &str) -> TestScene {
    let mut test = on_map(map);
    test.game.set_assist(One, assist);
    test
}

fn first_floor(seed: u64, difficulty: Difficulty) -> Vec<(Plot, Blueprint)> {
    let (floor, run) = (Floor::lay_out(seed, Level::Laboratory), Run::new(seed, Party::Pair, difficulty));
    floor.plots.iter().map(|&plot| (plot, Blueprint::grow(&run, &floor, plot, Carnage::new(50)))).collect()
}

#[test]
fn an_easier_game_announces_attacks_for_longer() {
    let [easy, normal, hard] = DIFFICULTIES.map(|difficulty| {
        let mut test = at(difficulty, "1..H");
        test.wait_until(|test| matches!(test.enemy().act, Act::WindUp(_)));
        test.wait_until(|test| test.harm() > 0)
    });
    assert!(easy > normal && normal > hard, "{easy}, {normal}, {hard}");
}

#[test]
fn an_easier_game_has_fewer_attack_at_once() {
    let most = DIFFICULTIES.map(|difficulty| {
        let mut test = at(difficulty, "....S ....S 1...S ....S ....S");
        test.shield();
        (0..600).map(|_| test.wait(1).enemies().iter().filter_map(Enemy::victim).count()).max().unwrap()
    });
    assert_eq!(most, [1, 2, 3]);
}

#[test]
fn the_first_floor_opens_gently_and_brings_in_one_kind_at_a_time() {
    let order = &Level::Laboratory.habitat().brings_in;
    for (plot, room) in (0..20).flat_map(|seed| first_floor(seed, Difficulty::Normal)) {
        let known = &order[..order.len().min(plot.depth.into())];
        assert!(room.guards.iter().all(|guard| known.contains(&guard.kind)), "{plot:?}");
        assert!(plot.depth > 1 || room.guards.len() <= 4, "{plot:?}");
    }
}

#[test]
fn an_assist_softens_blows_for_its_own_seat_alone() {
    let mut test = assisted(Assist::Full, "12");
    for seat in [One, Two, One, Two] {
        test.game.actors.players[seat].invulnerable_until = Ticks::ZERO;
        test.game.combat().hurt(seat, 4, Angle::default(), Culprit::Boss);
    }
    let softened = 8 * help(Assist::Full).harm_percent / 100;
    assert_eq!((u32::from(test.harm()), test.game.actors.players[Two].health), (softened, 2));
}

#[test]
fn each_step_of_assist_lengthens_the_roll_and_slows_suspicion() {
    let [off, some, full] = Assist::ALL.map(|assist| {
        let roll =
            assisted(assist, "1........").tap(Button::Dodge).wait_until(|test| !test.player().is_tumbling());
        [roll, assisted(assist, "1....S").wait_until(|test| test.enemy().is_hunting())]
    });
    assert!((0..2).all(|measure| off[measure] < some[measure] && some[measure] < full[measure]));
}

#[test]
fn an_assist_turns_a_wider_shot_onto_its_mark() {
    let shot = hold(Button::Primary).with_aim(Some(Angle::degrees(22)));
    let damage = |assist| {
        assisted(assist, "1.....h ....... .......")
            .with(Item::Weapon(Weapon::Gun))
            .run(1, shot)
            .wait(20)
            .damage()
    };
    assert!(damage(Assist::Off) == 0 && damage(Assist::Full) > 0);
}

#[test]
fn with_lean_pickings_enemies_drop_less() {
    let [without, with] = without_and_with(Challenge::LeanPickings, |difficulty| {
        let mut test = at(difficulty, &format!("1{}", "s".repeat(200)));
        (0..200).for_each(|index| test.game.combat().kill(index, One, Death::Silent));
        test.game.pickups.len()
    });
    assert!(with > 0 && 4 * with < 3 * without);
}

#[test]
fn with_vigil_a_rooms_brutes_are_wary_from_the_start() {
    let wary = |difficulty| {
        let mut test = TestScene::on_floor(Party::Solo);
        test.game.run.difficulty = difficulty;
        let wary = test.step_up_to(Role::Main).wait(21).enemies().iter().filter(|enemy| enemy.is_wary);
        wary.map(|enemy| enemy.kind.stats().family).collect::<Vec<_>>()
    };
    let [without, with] = without_and_with(Challenge::Vigil, wary);
    assert!(without.is_empty() && !with.is_empty() && !with.contains(&Family::Watcher));
}

#[test]
fn with_a_short_fuse_the_hunter_comes_sooner() {
    let sent = |difficulty| at(difficulty, "1...").shield().wait(2_400).count("hunter_sent");
    assert_eq!(without_and_with(Challenge::ShortFuse, sent), [0, 1]);
}

#[test]
fn with_sour_blood_a_brute_killed_loudly_leaves_acid() {
    let puddles = |difficulty| {
        let mut test = at(difficulty, "1....l");
        test.kill(Death::Loud);
        test.wait(60).game.hazards.patches.len()
    };
    assert_eq!(without_and_with(Challenge::SourBlood, puddles), [0, 1]);
}

#[test]
fn with_bleeding_out_a_fallen_player_is_lost_sooner() {
    let action = |difficulty| {
        let mut test = at(difficulty, "1#2#h");
        fell(&mut test, One).wait(1_500).player().action
    };
    assert_eq!(without_and_with(Challenge::BleedingOut, action), [Action::Down, Action::Lost]);
}

#[test]
fn with_a_blood_price_a_shrine_asks_for_a_heart() {
    let price = |difficulty| {
        let mut rooms = first_floor(1, difficulty).into_iter();
        rooms.find(|(plot, _)| plot.prize == Some(Prize::Shrine)).unwrap().1.offer.unwrap().1
    };
    assert_eq!(without_and_with(Challenge::BloodPrice, price), [Origin::Gift, Origin::Bargain]);
}

#[test]
fn with_a_tripwire_being_spotted_swells_a_pod() {
    let is_swelling = |difficulty| at(difficulty, "1...S*").wait(60).game.actors.pods[0].is_swelling();
    assert_eq!(without_and_with(Challenge::Tripwire, is_swelling), [false, true]);
}

#[test]
fn with_no_respite_no_rest_follows_a_hard_fight() {
    let rests = |difficulty| {
        let mut test = at(difficulty, "1...");
        test.game.director.pacing.add_strain(PACING.peak_strain);
        test.wait(40).count("rest_granted")
    };
    assert_eq!(without_and_with(Challenge::NoRespite, rests), [1, 0]);
}

#[test]
fn with_weariness_an_ability_takes_twice_as_long_to_come_back() {
    let cooldown = |difficulty| at(difficulty, "1.").tap(Button::Ability).player().ability_ready_at.0 - 1;
    let [without, with] = without_and_with(Challenge::Weariness, cooldown);
    assert_eq!(with, 2 * without);
}

#[test]
fn with_twins_a_pod_hatches_two() {
    let hatched = |difficulty| at(difficulty, "1#*").wait(700).count("pod_hatched");
    assert_eq!(without_and_with(Challenge::Twins, hatched), [1, 2]);
}
