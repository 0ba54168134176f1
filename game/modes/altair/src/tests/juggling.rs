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

fn forked(party: Party) -> Ship {
    let mut ship = Ship::new(party, FORKED_HULL, WAVE);
    ship.wait(3 * 60);
    ship
}

/// The side that the first alien is making for.
fn chosen_side(ship: &Altair) -> usize {
    let alien = &ship.aliens[0];
    let mut path = alien.field(&ship.routes).path_from(alien.tile);
    usize::from(path.any(|tile| tile == Tile::new(GATES[1].0, GATES[1].1)))
}

/// Plays `round` at the gate that the aliens are making for, until one arrives. Gives the rounds that it took.
fn juggle(ship: &mut Ship, round: impl Fn(&mut Ship, usize, usize)) -> usize {
    let has_leaked = |ship: &Ship| ship.record.waves[0].leaks > 0;
    let ended = (0..40).find(|&number| {
        has_leaked(ship) || {
            round(ship, chosen_side(ship), number);
            false
        }
    });
    ended.expect("the wave is held for ever")
}

fn build_and_cancel(ship: &mut Ship, side: usize, builder: PlayerId, canceller: PlayerId) {
    let (x, y) = GATES[side];
    let by = |player, input| PlayerId::BOTH.map(|seat| if seat == player { input } else { Input::default() });
    ship.both(by(builder, click(x, y)));
    ship.wait(tuning().crews.build_ticks.0 - 10);
    ship.both(by(canceller, slot(CANCEL, x, y)));
}

/// The rounds that `scrap` pays for, after the free ones.
fn affordable(scrap: u32) -> usize {
    usize::from(tuning().crews.free_detours) + (scrap / TOLL) as usize
}

#[test]
fn cancelled_builds_hold_a_wave_only_while_the_scrap_lasts() {
    let mut ship = forked(Party::Solo);
    let rounds = juggle(&mut ship, |ship, side, _| build_and_cancel(ship, side, One, One));
    assert!(rounds > affordable(180 - 60), "{rounds}");
    assert_eq!(ship.scrap, 180 - 7 * TOLL);
}

#[test]
fn two_players_who_take_turns_pay_the_same_toll() {
    let mut ship = forked(Party::Pair);
    juggle(&mut ship, |ship, side, round| {
        let builder = PlayerId::BOTH[round % 2];
        build_and_cancel(ship, side, builder, builder.partner());
    });
    assert_eq!(ship.scrap, 180 - 7 * TOLL);
}

#[test]
fn leaving_and_continuing_does_not_dodge_the_toll() {
    let mut ship = forked(Party::Solo);
    juggle(&mut ship, |ship, side, _| {
        let (x, y) = GATES[side];
        ship.one(click(x, y));
        ship.wait(tuning().crews.build_ticks.0 - 10);
        *ship = ship.continued();
        ship.one(slot(CANCEL, x, y));
    });
    assert_eq!(ship.scrap, 180 - 7 * TOLL);
}

fn order_move(ship: &mut Ship, from: (i32, i32), to: (i32, i32)) -> Option<Refusal> {
    let refusal = ship.one(slot(PICK_UP, from.0, from.1)).or_else(|| ship.one(click(to.0, to.1)));
    ship.one(key(Button::Secondary));
    refusal
}

#[test]
fn moves_hold_a_wave_only_while_the_scrap_lasts_whether_cancelled_or_finished() {
    for is_cancelled in [true, false] {
        let mut ship = forked(Party::Solo);
        ship.wall(SPARES);
        let rounds = juggle(&mut ship, |ship, side, _| {
            let (spare, gate) = (SPARES[side], GATES[side]);
            if order_move(ship, spare, gate).is_some() {
                return ship.wait(5 * 60);
            }
            if is_cancelled {
                ship.wait(tuning().crews.move_ticks.0 - 10);
                ship.one(slot(CANCEL, gate.0, gate.1));
            } else {
                ship.wait(tuning().crews.move_ticks.0);
                order_move(ship, gate, spare);
                ship.wait(tuning().crews.move_ticks.0);
            }
        });
        assert!(rounds >= affordable(180), "{rounds}");
        assert_eq!(ship.scrap, 0);
    }
}

#[test]
fn scrapping_holds_a_wave_only_while_the_scrap_lasts() {
    let mut ship = forked(Party::Solo);
    juggle(&mut ship, |ship, side, _| {
        let (x, y) = GATES[side];
        ship.one(click(x, y));
        ship.wait(tuning().crews.build_ticks.0);
        ship.one(slot(SCRAP, x, y));
    });
    assert_eq!(ship.scrap, 180 - 7 * TOLL);
}

#[test]
fn turning_an_alien_round_within_one_tile_counts_as_sending_it_back() {
    let mut ship = Ship::new(Party::Solo, FORKED_HULL, NO_WAVE_SOON);
    ship.alien(Crawler, 4, 1);
    let scrap_after = [(); 4].map(|()| {
        ship.wait(10);
        let (x, y) = GATES[usize::from(ship.aliens[0].heading.step().x > 0)];
        ship.one(click(x, y));
        ship.wait_until(|ship| ship.aliens[0].offset >= 0);
        ship.one(slot(CANCEL, x, y));
        ship.scrap
    });
    assert_eq!((ship.aliens[0].tile, scrap_after), (Tile::new(4, 1), [180, 180, 180 - TOLL, 180 - 2 * TOLL]));
}

/// The free detours are used up on a crawler that stands in column 4.
fn tolled() -> Ship {
    let mut ship = Ship::solo();
    ship.dummy(Crawler, 4, 1);
    for _ in 0..tuning().crews.free_detours {
        ship.one(click(4, 6));
        ship.one(slot(CANCEL, 4, 6));
    }
    ship
}

#[test]
fn a_misclick_is_free_twice_in_the_aliens_way_and_always_beside_it() {
    let mut ship = tolled();
    ship.wall([(8, 0)]);
    ship.one(click(7, 2));
    ship.one(slot(CANCEL, 7, 2));
    assert_eq!((order_move(&mut ship, (8, 0), (7, 2)), ship.scrap), (None, 180));
}

#[test]
fn a_tower_that_stays_pays_no_toll() {
    let mut ship = tolled();
    ship.one(click(4, 6));
    ship.wait_for_crews();
    assert_eq!((ship.towers.len(), ship.scrap), (1, 120));
}

#[test]
fn the_toll_ends_with_the_aliens_who_were_juggled() {
    let mut ship = tolled();
    ship.aliens.clear();
    ship.dummy(Crawler, 4, 1);
    ship.one(click(4, 6));
    ship.one(slot(CANCEL, 4, 6));
    assert_eq!(ship.scrap, 180);
}

#[test]
fn the_toll_is_shown_before_it_is_paid() {
    let mut ship = tolled();
    ship.wall([(8, 0)]);
    ship.one(slot(PICK_UP, 8, 0));
    ship.one(at(4, 6));
    assert_eq!(ship.scene(One).hud.prompt.unwrap().price, TOLL);
    ship.one(key(Button::Secondary));
    ship.one(click(4, 6));
    assert_eq!(ship.scene(One).hud.tower.unwrap().choices[0].refund, 60 - TOLL);
}
