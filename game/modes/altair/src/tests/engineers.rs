//! What two players can do for and to each other, and what each brings.

use super::*;

fn ability(x: i32, y: i32) -> Input {
    at(x, y).with(Button::Ability, true)
}

fn with_picks(picks: &[(&str, &str)]) -> Game {
    let picks = picks.iter().fold(Picks::default(), |picks, (question, answer)| picks.with(question, answer));
    let options = Options { map: Some(Game::pair().map.clone()) };
    let start = Start { options, picks: [picks, Picks::default()], ..Start::new(1, 1, Party::Pair) };
    Game { state: Altair::new(&start), held: Default::default() }.rich()
}

#[test]
fn a_partners_tower_stands_for_a_few_seconds_after_it_is_scrapped_and_its_builder_is_told() {
    let mut game = Game::pair();
    game.tower(Laser, 2, 2);
    game.two(slot(SCRAP, 2, 2));
    let hears = |seat| game.scene(seat).cues.iter().any(|cue| cue.kind == "partners_tower");
    assert!(game.is_blocked(2, 2) && hears(One) && !hears(Two));
    let mut game = game.continued();
    game.wait(CREWS.undo_ticks.0);
    assert_eq!((game.is_blocked(2, 2), game.ship.scrap), (false, SHIP.starting_scrap + 42));
}

#[test]
fn either_player_can_undo_it_and_nothing_is_paid() {
    for seat in PlayerId::BOTH {
        let mut game = Game::pair();
        game.tower(Laser, 2, 2);
        game.two(slot(SCRAP, 2, 2));
        let undo = PlayerId::BOTH.map(|it| Input::default().with_slot((it == seat).then_some(UNDO)));
        game.both(undo);
        game.wait(CREWS.undo_ticks.0);
        assert_eq!((game.is_blocked(2, 2), game.ship.scrap), (true, SHIP.starting_scrap));
        assert_eq!(game.both(undo)[seat], Some(Refusal::NothingToUndo));
    }
}

#[test]
fn an_undone_move_leaves_the_tower_where_it_stood_and_gets_normal_speed_to_do_it_in() {
    let mut game = Game::pair();
    game.tower(Laser, 2, 2);
    game.both([key(Button::FastForward); 2]);
    _ = [slot(PICK_UP, 2, 2), click(6, 6)].map(|input| game.two(input));
    assert!(!game.players.is_fast_forward(Party::Pair));
    assert_eq!(game.one(Input::default().with_slot(Some(UNDO))), None);
    game.wait_for_crews();
    assert!(game.is_blocked(2, 2) && !game.is_blocked(6, 6));
}

#[test]
fn a_sketch_blocks_nothing_is_saved_and_goes_where_either_builds_or_rubs_it_out() {
    let mut game = Game::pair();
    _ = [3, 4, 5].map(|x| game.one(slot(SKETCH, x, 3)));
    let mut game = game.continued();
    assert_eq!((game.players.sketch().tiles().len(), game.is_blocked(4, 3)), (3, false));
    _ = [click(3, 3), slot(SKETCH, 4, 3)].map(|input| game.two(input));
    assert_eq!(game.players.sketch().tiles(), [Tile::new(5, 3)]);
}

#[test]
fn a_sketch_that_would_seal_a_weak_spot_is_refused() {
    let mut game = Game::pair();
    game.one(Input::default().with_slot(Some(SKETCH)));
    assert_eq!([click(8, 4), click(8, 6)].map(|input| game.one(input)), [None; 2]);
    assert_eq!(game.two(slot(SKETCH, 7, 5)), Some(Refusal::Seals(Bridge)));
}

#[test]
fn an_ability_does_more_soon_after_the_partners_and_near_it() {
    let overload_after_clamp = |clamp_x, wait| {
        let mut game = Game::pair();
        _ = [1, 7].map(|x| game.dummy(Crawler, x, 2));
        game.two(ability(clamp_x, 2));
        game.wait(wait);
        let mut game = game.continued();
        game.one(ability(1, 2));
        (game.wounds()[0], game.record.players[0].combos)
    };
    let (combo, far, late) =
        (overload_after_clamp(1, 60), overload_after_clamp(7, 60), overload_after_clamp(1, 600));
    assert!(combo.0 > far.0 && (combo.1, far.1, late.1) == (1, 0, 0), "{combo:?} {far:?} {late:?}");
}

#[test]
fn cryo_chills_aliens_and_surge_hurries_towers() {
    let [cold, surged] = ["cryo", "surge"].map(|name| {
        let mut game = with_picks(&[("ability", name)]);
        game.dummy(Crawler, 2, 3);
        game.tower(Laser, 2, 2);
        assert_eq!(game.one(ability(2, 2)), None);
        game.wait(240);
        (game.leader().chilled_ticks > 0, game.wounds()[0])
    });
    assert!(cold.0 && !surged.0 && surged.1 * 10 > cold.1 * 17, "{cold:?} {surged:?}");
}

#[test]
fn a_third_branch_takes_a_slot_and_the_partner_can_take_it_further() {
    let mut game = with_picks(&[("laser_branches", "pulse_cutter")]);
    game.tower(Laser, 2, 2);
    game.one(slot(UPGRADE[1], 2, 2));
    game.wait_for_crews();
    assert_eq!(game.two(slot(UPGRADE[0], 2, 2)), None);
    game.wait_for_crews();
    assert_eq!(game.continued().towers.standing[0].weapon().label, "Cutter II");
}

#[test]
fn a_cutter_cuts_the_tough_deeper_an_arc_stuns_and_slush_chills() {
    let hit_by = |kind| {
        let mut game = Game::solo();
        let alien = game.alien(Crawler, 4, 0);
        (alien.health, alien.full_health) = (100_000, 100_000);
        game.tower(kind, 3, 1).grade = Grade::Once(Branch::Third);
        game.wait_until(|game| game.wounds()[0] > 0);
        (game.wounds()[0] > 1000, game.leader().still_ticks > 0, game.leader().chilled_ticks > 0)
    };
    assert_eq!(
        TowerKind::ALL.map(hit_by),
        [(true, false, false), (false, true, false), (false, false, true)]
    );
}

#[test]
fn each_targeting_turns_to_its_own_alien_and_is_saved() {
    let mut game = Game::solo();
    let [first, last, strongest, nearest] =
        [(4, 5), (4, 1), (2, 3), (5, 3)].map(|(x, y)| game.dummy(Crawler, x, y));
    let strong = &mut game.aliens.living[2];
    (strong.health, strong.full_health, strong.tile.y) = (200_000, 200_000, 4);
    game.tower(Mortar, 4, 3);
    for (targeting, id) in [("First", first), ("Last", last), ("Strongest", strongest), ("Nearest", nearest)]
    {
        game.wait(1);
        let tower = game.continued().towers.standing[0];
        assert_eq!((tower.targeting.label(), tower.target), (targeting, Some(id)));
        game.one(slot(RETARGET, 4, 3));
    }
}
