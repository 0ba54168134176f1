//! Holding a wave between two ways costs scrap, however it is done. Misclicks and mazes do not.

use super::*;

/// What scrapping a new tower loses.
pub(super) const TOLL: u32 = 18;

/// Two long ways round a block of machinery, with two spare tiles in each top corner.
const FORKED_HULL: &str = "
    ..##L##..
    ##=====##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##=###=##
    ##.###.##
    ##=====##
    ##A#E#B##";
/// The one tile of deck in each way, and the spare tile on its side.
const GATES: [(i32, i32); 2] = [(2, 11), (6, 11)];
const SPARES: [(i32, i32); 2] = [(0, 0), (8, 0)];
/// Too tough to die of the juggler's towers.
const WAVE: &str = "{ alien = 'crawler', count = 3, health_percent = 10000, countdown_seconds = 1 }";

fn forked(party: Party) -> Game {
    let mut game = Game::new(party, FORKED_HULL, WAVE);
    game.wait(3 * 60);
    game
}

/// The side that the first alien is making for.
fn chosen_side(game: &Altair) -> usize {
    let alien = game.leader();
    let mut path = alien.field(&game.ship.routes).path_from(alien.tile);
    usize::from(path.any(|tile| tile == Tile::new(GATES[1].0, GATES[1].1)))
}

/// Plays `round` at the gate that the aliens are making for, until one arrives. Gives the rounds and the scrap left.
fn juggle(mut game: Game, round: impl Fn(&mut Game, usize, usize)) -> (usize, u32) {
    for number in 0..40 {
        if game.record.waves[0].leaks > 0 {
            return (number, game.ship.scrap);
        }
        let side = chosen_side(&game);
        round(&mut game, side, number);
    }
    panic!("the wave is held for ever")
}

fn build_and_cancel(game: &mut Game, side: usize, builder: PlayerId, canceller: PlayerId) {
    let (x, y) = GATES[side];
    let by = |player, input| PlayerId::BOTH.map(|seat| if seat == player { input } else { Input::default() });
    game.both(by(builder, click(x, y)));
    game.wait(CREWS.build_ticks.0 - 10);
    game.both(by(canceller, slot(CANCEL, x, y)));
}

/// The rounds that `scrap` pays for, after the free ones.
fn affordable(scrap: u32) -> usize {
    usize::from(CREWS.free_detours) + (scrap / TOLL) as usize
}

#[test]
fn cancelled_builds_hold_a_wave_only_while_the_scrap_lasts() {
    let (rounds, scrap) = juggle(forked(Party::Solo), |game, side, _| build_and_cancel(game, side, One, One));
    assert!(rounds > affordable(180 - 60), "{rounds}");
    assert_eq!(scrap, 180 - 7 * TOLL);
}

#[test]
fn two_players_who_take_turns_pay_the_same_toll() {
    let (_, scrap) = juggle(forked(Party::Pair), |game, side, round| {
        let builder = PlayerId::BOTH[round % 2];
        build_and_cancel(game, side, builder, builder.partner());
    });
    assert_eq!(scrap, 180 - 7 * TOLL);
}

#[test]
fn leaving_and_continuing_does_not_dodge_the_toll() {
    let (_, scrap) = juggle(forked(Party::Solo), |game, side, _| {
        let (x, y) = GATES[side];
        game.one(click(x, y));
        game.wait(CREWS.build_ticks.0 - 10);
        *game = game.continued();
        game.one(slot(CANCEL, x, y));
    });
    assert_eq!(scrap, 180 - 7 * TOLL);
}

fn order_move(game: &mut Game, from: (i32, i32), to: (i32, i32)) -> Option<Refusal> {
    let refusal = game.one(slot(PICK_UP, from.0, from.1)).or_else(|| game.one(click(to.0, to.1)));
    game.one(key(Button::Secondary));
    refusal
}

#[test]
fn moves_hold_a_wave_only_while_the_scrap_lasts_whether_cancelled_or_finished() {
    for is_cancelled in [true, false] {
        let mut game = forked(Party::Solo);
        game.wall(SPARES);
        let (rounds, scrap) = juggle(game, |game, side, _| {
            let (spare, gate) = (SPARES[side], GATES[side]);
            if order_move(game, spare, gate).is_some() {
                return game.wait(5 * 60);
            }
            if is_cancelled {
                game.wait(CREWS.move_ticks.0 - 10);
                game.one(slot(CANCEL, gate.0, gate.1));
            } else {
                game.wait(CREWS.move_ticks.0);
                order_move(game, gate, spare);
                game.wait(CREWS.move_ticks.0);
            }
        });
        assert!(rounds >= affordable(180), "{rounds}");
        assert_eq!(scrap, 0);
    }
}

#[test]
fn scrapping_holds_a_wave_only_while_the_scrap_lasts() {
    let (_, scrap) = juggle(forked(Party::Solo), |game, side, _| {
        let (x, y) = GATES[side];
        game.one(click(x, y));
        game.wait(CREWS.build_ticks.0);
        game.one(slot(SCRAP, x, y));
    });
    assert_eq!(scrap, 180 - 7 * TOLL);
}

#[test]
fn turning_an_alien_round_within_one_tile_counts_as_sending_it_back() {
    let mut game = Game::new(Party::Solo, FORKED_HULL, NO_WAVE_SOON);
    game.alien(Crawler, 4, 1);
    let scrap_after = [(); 4].map(|()| {
        game.wait(10);
        let (x, y) = GATES[usize::from(game.leader().heading.step().x > 0)];
        game.one(click(x, y));
        game.wait_until(|game| game.leader().offset >= 0);
        game.one(slot(CANCEL, x, y));
        game.ship.scrap
    });
    assert_eq!(game.leader().tile, Tile::new(4, 1));
    assert_eq!(scrap_after, [180, 180, 180 - TOLL, 180 - 2 * TOLL]);
}

/// The free detours are used up on a crawler that stands in column 4.
fn tolled() -> Game {
    let mut game = Game::solo();
    game.dummy(Crawler, 4, 1);
    for _ in 0..CREWS.free_detours {
        game.one(click(4, 6));
        game.one(slot(CANCEL, 4, 6));
    }
    game
}

#[test]
fn a_misclick_is_free_twice_in_the_aliens_way_and_always_beside_it() {
    let mut game = tolled();
    game.wall([(8, 0)]);
    game.one(click(7, 2));
    game.one(slot(CANCEL, 7, 2));
    assert_eq!((order_move(&mut game, (8, 0), (7, 2)), game.ship.scrap), (None, 180));
}

#[test]
fn a_tower_that_stays_pays_no_toll() {
    let mut game = tolled();
    game.one(click(4, 6));
    game.wait_for_crews();
    assert_eq!((game.towers.standing.len(), game.ship.scrap), (1, 120));
}

#[test]
fn the_toll_ends_with_the_aliens_who_were_juggled() {
    let mut game = tolled();
    game.aliens.living.clear();
    game.dummy(Crawler, 4, 1);
    game.one(click(4, 6));
    game.one(slot(CANCEL, 4, 6));
    assert_eq!(game.ship.scrap, 180);
}

#[test]
fn the_toll_is_shown_before_it_is_paid() {
    let mut game = tolled();
    game.wall([(8, 0)]);
    game.one(slot(PICK_UP, 8, 0));
    game.one(at(4, 6));
    assert_eq!(game.scene(One).hud.prompt.unwrap().price, TOLL);
    game.one(key(Button::Secondary));
    game.one(click(4, 6));
    assert_eq!(game.scene(One).hud.tower.unwrap().choices[0].refund, 60 - TOLL);
}
