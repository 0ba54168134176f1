//! Orders given in a pause.

use super::*;
use crate::planning::MOST_PLANNED;

impl Game {
    /// The first player presses and lets go during their own pause, and learns why not, if refused.
    fn plans(&mut self, input: Input) -> Option<Refusal> {
        let [before, now] = [Input::default(), input].map(|input| input.with(Button::Pause, true));
        self.state.plan([Controls { now, before }, Controls::default()]);
        self.players.seats[0].refusal.map(|(why, _)| why)
    }
}

#[test]
fn planned_orders_cost_nothing_until_play_goes_on_and_then_wait_their_turn_for_crews_and_scrap() {
    let mut game = Game::solo();
    assert_eq!([1, 2, 3, 5].map(|x| game.plans(click(x, 2))), [None; 4]);
    assert_eq!((game.now, game.ship.scrap, game.busy_crews()), (Ticks::ZERO, SHIP.starting_scrap, 0));
    let mut game = game.continued();
    game.wait(3);
    game.wait_for_crews();
    assert!(game.is_blocked(3, 2) && !game.is_blocked(5, 2));
    game.ship.scrap = SHIP.tower_scrap;
    game.wait(1);
    assert!(game.is_blocked(5, 2) && game.players.seats[0].planned.is_empty());
}

#[test]
fn a_plan_that_could_never_be_carried_out_is_refused_at_once() {
    let mut game = Game::solo();
    let refusals = [(8, 4), (8, 6), (7, 5), (8, 4), (0, 8)].map(|(x, y)| game.plans(click(x, y)));
    let refused = [Refusal::Seals(Bridge), Refusal::AlreadyPlanned, Refusal::NotDeck].map(Some);
    assert_eq!((&refusals[..2], &refusals[2..]), (&[None; 2][..], &refused[..]));
}

#[test]
fn a_planned_order_can_be_taken_back_in_the_pause_or_after_it() {
    let mut game = Game::solo();
    game.ship.scrap = 0;
    _ = [1, 2].map(|x| game.plans(click(x, 2)));
    game.plans(at(1, 2).with(Button::Secondary, true));
    game.one(at(2, 2).with(Button::Secondary, true));
    assert_eq!(game.players.seats[0].planned, []);
}

#[test]
fn an_ability_does_not_wait_behind_work_that_cannot_be_paid_for() {
    let mut game = Game::solo();
    game.ship.scrap = 0;
    game.dummy(Crawler, 6, 6);
    _ = [click(1, 2), at(6, 6).with(Button::Ability, true)].map(|input| game.plans(input));
    assert_eq!(game.wounds(), [0]);
    game.wait(1);
    assert!(game.wounds()[0] > 0 && game.players.seats[0].planned.len() == 1);
}

#[test]
fn the_list_has_a_limit_and_a_player_who_does_not_hold_the_pause_plans_nothing() {
    let mut game = Game::pair();
    let tiles = (1..=3).flat_map(|x| (1..=6).map(move |y| click(x, y)));
    let refusals: Vec<_> = tiles.map(|input| game.plans(input)).collect();
    assert_eq!(refusals[MOST_PLANNED - 1..=MOST_PLANNED], [None, Some(Refusal::TooManyPlans)]);
    game.state.plan([Controls::default(), Controls { now: click(7, 7), before: Input::default() }]);
    assert!(game.players.seats[1].planned.is_empty() && game.impossible_part().is_none());
}

#[test]
fn undo_takes_back_the_last_plan_even_a_rush() {
    let mut game = Game::solo();
    _ = [click(1, 2), key(Button::Rush), slot(UNDO, 5, 5)].map(|input| game.plans(input));
    assert_eq!(game.players.seats[0].planned, [Order::Build(Tile::new(1, 2))]);
}

#[test]
fn in_a_pause_the_hover_allows_what_can_wait_and_both_players_plans_are_numbered() {
    let mut game = Game::pair();
    game.ship.scrap = 0;
    for x in [1, 2] {
        game.hold([click(x, 2), click(x + 4, 2)].map(|input| input.with(Button::Pause, true)));
        game.hold([at(3, 3).with(Button::Pause, true), at(3, 6)]);
    }
    let scene = game.scene(One);
    let numbers =
        Vec::from_iter(scene.hud.plans.iter().map(|plan| (plan.by, plan.number, plan.tile.unwrap().x)));
    assert_eq!(numbers, [(One, 1, 1), (One, 2, 2), (Two, 1, 5), (Two, 2, 6)]);
    assert_eq!(
        (scene.hud.prompt.unwrap().refusal, game.players.seats[1].cursor),
        (None, Some(Tile::new(3, 6)))
    );
    game.one(at(3, 3));
    assert!(game.scene(One).hud.prompt.unwrap().refusal.is_some());
}

#[test]
fn a_planned_cancel_stops_the_work_and_leaves_the_next_plan_for_that_tower() {
    let mut game = Game::solo().rich();
    game.tower(Laser, 2, 2);
    game.one(slot(UPGRADE[0], 2, 2));
    assert_eq!([CANCEL, SCRAP].map(|order| game.plans(slot(order, 2, 2))), [None; 2]);
    game.wait(2);
    assert!(game.busy_crews() == 0 && !game.is_blocked(2, 2));
}

#[test]
fn a_gap_can_be_planned_shut_after_another_is_planned_open() {
    let mut game = Game::solo();
    game.wall([(8, 4), (8, 6)]);
    let plans = [slot(PICK_UP, 8, 4), click(1, 1), click(7, 5)];
    assert_eq!(plans.map(|input| game.plans(input)), [None; 3]);
    game.wait(CREWS.move_ticks.0 + 3);
    assert!(game.is_blocked(7, 5) && !game.is_blocked(8, 4));
}
