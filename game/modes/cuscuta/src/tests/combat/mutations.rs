//! Each mutation, against the same scene without it; how they combine; and how they are offered.

use crate::tests::*;
use Mutation::*;

/// Requires something to hold with a mutation, and not without.
#[track_caller]
fn only_with(mutation: Mutation, map: &str, holds: impl Fn(TestScene) -> bool) {
    let with_and_without = (holds(on_map(map).mutated(mutation)), holds(on_map(map)));
    assert_eq!(with_and_without, (true, false));
}

fn hurt(test: &mut TestScene) -> &mut TestScene {
    test.game.combat().hurt(One, 1, Angle::degrees(90), Culprit::Boss);
    test
}

fn is_buffed(test: &TestScene) -> bool {
    test.player().is_buffed(test.game.run.tick)
}

fn kill_all(test: &mut TestScene, death: Death) -> &mut TestScene {
    test.game.actors.players[One].health = 1;
    (0..test.enemies().len()).for_each(|index| test.game.combat().kill(index, One, death));
    test
}

#[test]
fn spore_trail_leaves_spores_that_spare_their_maker_and_takes_time_to_ripen() {
    only_with(SporeTrail, "1", |mut test| {
        test.tap(Button::Dodge).wait(30).tap(Button::Dodge).wait(5);
        test.game.hazards.patches.len() == 1
            && !test.game.hazards.is_choking(&test.game.dungeon.terrain, test.player())
    });
}

#[test]
fn thornhide_cuts_what_is_rolled_through() {
    only_with(Thornhide, "1.h..", |mut test| test.tap(Button::Dodge).wait(24).damage() > 0);
}

#[test]
fn adrenal_gland_rewards_a_roll_through_an_attack() {
    only_with(AdrenalGland, "1..", |mut test| is_buffed(hurt(test.tap(Button::Dodge))));
}

#[test]
fn chameleon_hides_someone_still_and_not_someone_creeping() {
    only_with(Chameleon, "1..", |mut test| {
        let is_unseen =
            |test: &TestScene| is_hidden(test.game.run.tick, &test.game.dungeon.terrain, test.player());
        is_unseen(test.run(90, hold(Button::Crouch))) && !is_unseen(test.run(1, creep()))
    });
}

#[test]
fn tendril_takes_down_from_afar() {
    only_with(Tendril, "1..h", |mut test| test.tap(Button::Interact).wait(80).count("enemy_killed") == 1);
}

#[test]
fn digestion_leaves_no_bodies_and_heals() {
    only_with(Digestion, "1sssssss", |mut test| {
        kill_all(&mut test, Death::Silent).player().health > 1 && test.game.actors.corpses.is_empty()
    });
}

#[test]
fn smoke_gland_covers_a_takedown() {
    only_with(SmokeGland, "1l", |mut test| test.tap(Button::Interact).wait(40).shows("cuscuta/smoke_cloud"));
}

#[test]
fn soft_soles_walk_past_an_ear_and_over_a_puffball() {
    only_with(SoftSoles, "1:...e", |mut test| {
        test.run(40, towards(0)).enemy().mind == Mind::Calm && test.game.hazards.patches.is_empty()
    });
}

#[test]
fn ambusher_multiplies_only_the_first_blow() {
    only_with(Ambusher, "1h", |mut test| {
        let first = test.hit(Weapon::Knife).damage();
        first > test.hit(Weapon::Knife).damage() - first
    });
}

#[test]
fn antennae_show_the_dark_and_the_whole_map() {
    only_with(Antennae, "1........s", |test| test.in_the_dark().shows("cuscuta/stalk"));
    let test = TestScene::on_floor(Party::Solo).mutated(Antennae);
    assert_eq!(test.hud().rooms.len(), test.game.dungeon.floor.plots.len());
}

#[test]
fn burst_sacs_set_off_a_chain() {
    only_with(BurstSacs, "1s.s.s", |mut test| test.hit(Weapon::Gun).wait(20).enemies().is_empty());
}

#[test]
fn ember_blood_goes_on_burning() {
    only_with(EmberBlood, "1#h", |mut test| test.hit(Weapon::Knife).damage() < test.wait(100).damage());
}

#[test]
fn frenzy_gives_serum_for_a_kill() {
    only_with(Frenzy, "1s", |mut test| is_buffed(test.hit(Weapon::Gun)));
}

#[test]
fn leech_heals_under_serum_and_so_combines_with_frenzy() {
    only_with(Leech, "1sssss", |test| kill_all(&mut test.mutated(Frenzy), Death::Loud).player().health > 1);
    assert_eq!(kill_all(&mut on_map("1sssss").mutated(Leech), Death::Loud).player().health, 1);
}

#[test]
fn nettle_skin_dazes_those_near_when_hit() {
    only_with(NettleSkin, "1.h", |mut test| hurt(&mut test).wait(10).enemy().is_dazed());
}

#[test]
fn mirror_bark_sends_a_seed_back() {
    only_with(MirrorBark, "...... 1....S ......", |mut test| {
        test.wait_until(TestScene::is_seed_close);
        test.tap(Button::Primary).wait(40).count("enemy_killed") == 1
    });
}

#[test]
fn split_shot_forks_for_one_bullet() {
    only_with(SplitShot, "...... 1..... ......", |test| {
        test.with(Item::Weapon(Weapon::Gun)).tap(Button::Primary).game.hazards.missiles.len() == 3
    });
}

#[test]
fn bodkin_passes_through_a_shield_and_the_body_behind_it() {
    only_with(Bodkin, "1.B.h", |test| {
        let mut test = test.with(Item::Weapon(Weapon::Gun));
        let is_shot = |enemy: &Enemy| {
            enemy.health + Weapon::Gun.stats().damage_points == enemy.kind.stats().health_points
        };
        test.tap(Button::Primary).wait(10).enemies().iter().all(is_shot)
    });
}

#[test]
fn brood_pouch_refills_at_each_new_room() {
    let mut test = TestScene::on_floor(Party::Solo).mutated(BroodPouch);
    let before = test.tap(Button::Secondary).player().belt.count(Supply::Gadgets);
    test.open(Role::Main);
    assert_eq!(test.player().belt.count(Supply::Gadgets), before + 1);
}

#[test]
fn glass_sap_trades_hearts_for_harm() {
    only_with(GlassSap, "1h", |mut test| {
        test.hit(Weapon::Knife).damage() > Weapon::Knife.stats().damage_points
            && test.player().health < PLAYER.half_hearts
    });
}

#[test]
fn heartwood_trades_the_sprint_for_hearts() {
    only_with(Heartwood, "1........", |mut test| {
        test.travel(20, towards(0).with(Button::Sprint, true)) == test.travel(20, towards(0))
            && test.player().health > PLAYER.half_hearts
    });
}

#[test]
fn spore_trail_and_ember_blood_make_a_bomb() {
    let mut test = on_map("1h").mutated(SporeTrail).mutated(EmberBlood);
    assert!(test.hit(Weapon::Knife).tap(Button::Dodge).until_cue("blast") < 30);
}

#[test]
fn every_card_fits_the_hud() {
    let items = Mutation::ALL.map(Item::Mutation).into_iter().chain(Gadget::ALL.map(Item::Gadget));
    assert!(items.map(|item| item.card().unwrap()).all(|card| card.text.len() <= 90));
}

fn offered(test: &TestScene, seat: PlayerId, origin: Origin) -> Vec<Vector> {
    let own = test.game.pickups.iter().filter(|pickup| pickup.origin == origin && pickup.is_for(seat));
    own.map(|pickup| pickup.position).collect()
}

#[test]
fn each_player_chooses_one_of_three_by_walking_up_and_pressing() {
    let mut test = TestScene::on_floor(Party::Pair);
    let pedestal = offered(&test, One, Origin::Gift)[0];
    let card = test.put(One, pedestal).wait(5).hud().card.unwrap();
    assert!(test.hud().players[0].mutations.is_empty());
    assert_eq!(test.tap(Button::Interact).hud().players[0].mutations, [card]);
    assert_eq!([One, Two].map(|seat| offered(&test, seat, Origin::Gift).len()), [0, 3]);
}

/// A lone player at the open door of a side room.
fn at_side_room(prize: Prize) -> TestScene {
    let mut test = TestScene::on_floor(Party::Solo);
    let offer = |plot: &mut Plot| plot.prize = plot.prize.and(Some(prize));
    test.game.dungeon.floor.edit(|floor| floor.plots.iter_mut().for_each(offer));
    test.game.pickups.edit(Vec::clear);
    test.open(Role::Side);
    test
}

#[test]
fn a_shrine_gives_a_mutation_and_an_altar_sells_one_for_a_heart() {
    for (prize, origin, hearts) in [(Prize::Shrine, Origin::Gift, 0), (Prize::Altar, Origin::Bargain, 1)] {
        let mut test = at_side_room(prize);
        let stand = offered(&test, One, origin)[1];
        let player = test.put(One, stand).tap(Button::Interact).player();
        let after = (player.mutations.iter().count(), player.full_health() + 2 * hearts);
        assert_eq!(after, (1, player.mutations.full_health()));
    }
}

#[test]
fn an_armoury_has_a_rare_weapon() {
    let is_rare = |item| LOOT.rare_weapons.iter().any(|&weapon| item == Item::Weapon(weapon));
    assert!(at_side_room(Prize::Armoury).game.pickups.iter().any(|pickup| is_rare(pickup.item)));
}

#[test]
fn a_clinics_fountain_heals_fully_and_once() {
    let mut test = at_side_room(Prize::Clinic);
    let fountain = test.game.hazards.fixtures_of(FixtureKind::Fountain).next().unwrap().position;
    test.game.pickups.edit(Vec::clear);
    let healed = [(); 2].map(|()| {
        test.game.actors.players[One].health = 1;
        test.put(One, fountain).wait(1).tap(Button::Interact).harm() == 0
    });
    assert_eq!(healed, [true, false]);
}
