//! Each mutation, against the same scene without it; how they combine; and how they are offered.

use super::*;
use crate::{blows::Culprit, floor::Prize, loot::Terms};
use Mutation::*;

/// Requires something to hold with a mutation, and not without.
#[track_caller]
fn only_with(mutation: Mutation, map: &str, holds: impl Fn(Drill) -> bool) {
    assert_eq!((holds(Drill::on_map(map).mutated(mutation)), holds(Drill::on_map(map))), (true, false));
}

fn hurt(drill: &mut Drill) -> &mut Drill {
    drill.game.hurt_player(One, 1, Angle::degrees(90), Culprit::Boss);
    drill
}

fn is_buffed(drill: &Drill) -> bool {
    drill.player().is_buffed(drill.game.tick)
}

fn kill_all(drill: &mut Drill, death: Death) -> &mut Drill {
    drill.game.players[One].health = 1;
    (0..drill.game.enemies.len()).for_each(|index| drill.game.kill(index, One, death));
    drill
}

#[test]
fn spore_trail_leaves_spores_that_spare_their_maker_and_takes_time_to_ripen() {
    only_with(SporeTrail, "1", |mut drill| {
        drill.tap(Button::Dodge).wait(30).tap(Button::Dodge).wait(5);
        drill.game.patches.len() == 1 && !drill.game.is_choking(drill.player())
    });
}

#[test]
fn thornhide_cuts_what_is_rolled_through() {
    only_with(Thornhide, "1.h..", |mut drill| drill.tap(Button::Dodge).wait(24).damage() > 0);
}

#[test]
fn adrenal_gland_rewards_a_roll_through_an_attack() {
    only_with(AdrenalGland, "1..", |mut drill| is_buffed(hurt(drill.tap(Button::Dodge))));
}

#[test]
fn chameleon_hides_someone_still_and_not_someone_creeping() {
    only_with(Chameleon, "1..", |mut drill| {
        let is_hidden = |drill: &Drill| drill.game.is_hidden(drill.player());
        is_hidden(drill.run(90, hold(Button::Crouch)))
            && !is_hidden(drill.run(1, towards(0).with(Button::Crouch, true)))
    });
}

#[test]
fn tendril_takes_down_from_afar() {
    only_with(Tendril, "1..h", |mut drill| drill.tap(Button::Interact).wait(80).count("enemy_killed") == 1);
}

#[test]
fn digestion_leaves_no_bodies_and_heals() {
    only_with(Digestion, "1sssssss", |mut drill| {
        kill_all(&mut drill, Death::Silent).player().health > 1 && drill.game.remains.is_empty()
    });
}

#[test]
fn smoke_gland_covers_a_takedown() {
    only_with(SmokeGland, "1l", |mut drill| {
        drill.tap(Button::Interact).wait(40).shows("cuscuta/smoke_cloud")
    });
}

#[test]
fn soft_soles_walk_past_an_ear_and_over_a_puffball() {
    only_with(SoftSoles, "1:...e", |mut drill| {
        drill.run(40, towards(0)).enemy().mind == Mind::Calm && drill.game.patches.is_empty()
    });
}

#[test]
fn ambusher_multiplies_only_the_first_blow() {
    only_with(Ambusher, "1h", |mut drill| {
        let first = drill.hit(Weapon::Knife).damage();
        first > drill.hit(Weapon::Knife).damage() - first
    });
}

#[test]
fn antennae_show_the_dark_and_the_whole_map() {
    only_with(Antennae, "1........s", |drill| drill.in_the_dark().shows("cuscuta/stalk"));
    let drill = Drill::on_floor(1, Party::Solo).mutated(Antennae);
    assert_eq!(drill.hud().rooms.len(), drill.game.floor.plots.len());
}

#[test]
fn burst_sacs_set_off_a_chain() {
    only_with(BurstSacs, "1s.s.s", |mut drill| drill.hit(Weapon::Gun).wait(20).game.enemies.is_empty());
}

#[test]
fn ember_blood_goes_on_burning() {
    only_with(EmberBlood, "1#h", |mut drill| drill.hit(Weapon::Knife).damage() < drill.wait(100).damage());
}

#[test]
fn frenzy_gives_serum_for_a_kill() {
    only_with(Frenzy, "1s", |mut drill| is_buffed(drill.hit(Weapon::Gun)));
}

#[test]
fn leech_heals_under_serum_and_so_combines_with_frenzy() {
    only_with(Leech, "1sssss", |drill| kill_all(&mut drill.mutated(Frenzy), Death::Loud).player().health > 1);
    assert_eq!(kill_all(&mut Drill::on_map("1sssss").mutated(Leech), Death::Loud).player().health, 1);
}

#[test]
fn nettle_skin_dazes_those_near_when_hit() {
    only_with(NettleSkin, "1.h", |mut drill| hurt(&mut drill).wait(10).enemy().is_dazed());
}

#[test]
fn mirror_bark_sends_a_seed_back() {
    only_with(MirrorBark, "...... 1....S ......", |mut drill| {
        let is_close = |drill: &Drill| {
            drill
                .game
                .missiles
                .iter()
                .any(|seed| seed.position.is_within(Distance::pixels(34), drill.player().position))
        };
        drill.until(Input::default(), is_close);
        drill.tap(Button::Primary).wait(40).count("enemy_killed") == 1
    });
}

#[test]
fn split_shot_forks_for_one_bullet() {
    only_with(SplitShot, "...... 1..... ......", |drill| {
        drill.with(Item::Weapon(Weapon::Gun)).tap(Button::Primary).game.missiles.len() == 3
    });
}

#[test]
fn bodkin_passes_through_a_shield_and_the_body_behind_it() {
    only_with(Bodkin, "1.B.h", |drill| {
        let mut drill = drill.with(Item::Weapon(Weapon::Gun));
        drill
            .tap(Button::Primary)
            .wait(10)
            .game
            .enemies
            .iter()
            .all(|enemy| enemy.health + Weapon::Gun.stats().damage_points == enemy.kind.stats().health_points)
    });
}

#[test]
fn brood_pouch_refills_at_each_new_room() {
    let mut drill = Drill::on_floor(1, Party::Solo).mutated(BroodPouch);
    let before = drill.tap(Button::Secondary).player().belt.count(Supply::Gadgets);
    drill.open(Role::Main);
    assert_eq!(drill.player().belt.count(Supply::Gadgets), before + 1);
}

#[test]
fn glass_sap_trades_hearts_for_harm() {
    only_with(GlassSap, "1h", |mut drill| {
        drill.hit(Weapon::Knife).damage() > Weapon::Knife.stats().damage_points
            && drill.player().health < tuning().player.half_hearts
    });
}

#[test]
fn heartwood_trades_the_sprint_for_hearts() {
    only_with(Heartwood, "1........", |mut drill| {
        drill.travel(20, towards(0).with(Button::Sprint, true)) == drill.travel(20, towards(0))
            && drill.player().health > tuning().player.half_hearts
    });
}

#[test]
fn spore_trail_and_ember_blood_make_a_bomb() {
    let mut drill = Drill::on_map("1h").mutated(SporeTrail).mutated(EmberBlood);
    assert!(drill.hit(Weapon::Knife).tap(Button::Dodge).until_cue("blast") < 30);
}

#[test]
fn every_card_fits_the_hud() {
    let items = Mutation::ALL.map(Item::Mutation).into_iter().chain(Gadget::ALL.map(Item::Gadget));
    assert!(items.map(|item| item.card().unwrap()).all(|card| card.text.len() <= 90));
}

fn offered(drill: &Drill, seat: tandem_core::PlayerId, terms: Terms) -> Vec<tandem_core::geometry::Vector> {
    let own = drill.game.pickups.iter().filter(|pickup| pickup.terms == terms && pickup.is_for(seat));
    own.map(|pickup| pickup.position).collect()
}

#[test]
fn each_player_chooses_one_of_three_by_walking_up_and_pressing() {
    let mut drill = Drill::on_floor(1, Party::Pair);
    let pedestal = offered(&drill, One, Terms::Gift)[0];
    let card = drill.put(One, pedestal).wait(5).hud().card.unwrap();
    assert!(drill.hud().players[0].mutations.is_empty());
    assert_eq!(drill.tap(Button::Interact).hud().players[0].mutations, [card]);
    assert_eq!([One, Two].map(|seat| offered(&drill, seat, Terms::Gift).len()), [0, 3]);
}

/// A lone player at the open door of a side room.
fn at_side_room(prize: Prize) -> Drill {
    let mut drill = Drill::on_floor(1, Party::Solo);
    drill
        .game
        .floor
        .edit(|floor| floor.plots.iter_mut().for_each(|plot| plot.prize = plot.prize.and(Some(prize))));
    drill.game.pickups.edit(Vec::clear);
    drill.open(Role::Side);
    drill
}

#[test]
fn a_shrine_gives_a_mutation_and_an_altar_sells_one_for_a_heart() {
    for (prize, terms, hearts) in [(Prize::Shrine, Terms::Gift, 0), (Prize::Altar, Terms::Bargain, 1)] {
        let mut drill = at_side_room(prize);
        let stand = offered(&drill, One, terms)[1];
        let player = drill.put(One, stand).tap(Button::Interact).player();
        assert_eq!(
            (player.mutations.iter().count(), player.full_health() + 2 * hearts),
            (1, player.mutations.full_health())
        );
    }
}

#[test]
fn an_armoury_has_a_rare_weapon() {
    let is_rare = |item| tuning().loot.rare_weapons.iter().any(|&weapon| item == Item::Weapon(weapon));
    assert!(at_side_room(Prize::Armoury).game.pickups.iter().any(|pickup| is_rare(pickup.item)));
}

#[test]
fn a_clinics_fountain_heals_fully_and_once() {
    let mut drill = at_side_room(Prize::Clinic);
    let fountain = drill
        .game
        .fixtures
        .iter()
        .find(|fixture| fixture.kind.look() == "cuscuta/fountain")
        .unwrap()
        .position;
    drill.game.pickups.edit(Vec::clear);
    let healed = [(); 2].map(|()| {
        drill.game.players[One].health = 1;
        drill.put(One, fountain).wait(1).tap(Button::Interact).harm() == 0
    });
    assert_eq!(healed, [true, false]);
}
