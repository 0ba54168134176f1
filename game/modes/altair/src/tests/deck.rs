//! Doors, the second landing, powered tiles, coolant and steam.

use super::*;

const DOORS: &str = "
    ....L....
    .........
    ##1###2##
    .........
    ###...###
    ###...###
    ###...###
    ###...###
    ###A.B###
    ####E####";
const TWO_WAVES: &str = r#"{ alien = "crawler", count = 1, countdown_seconds = 1 }, { alien = "crawler", count = 1, countdown_seconds = 99 }"#;

/// The open hull, with `mark` all the way across row 2.
fn with_row_of(mark: &str) -> Game {
    let mut rows: Vec<String> = OPEN_HULL.lines().map(|row| row.trim().to_owned()).collect();
    rows[3] = mark.repeat(9);
    Game::new(Party::Solo, &rows.join("\n"), NO_WAVE_SOON)
}

fn crosses(game: &Altair, x: i32, y: i32) -> bool {
    game.ship.routes.path(Engines).any(|tile| tile == Tile::new(x, y))
}

#[test]
fn the_doors_change_over_once_the_hull_is_clear_and_a_checkpoint_keeps_them() {
    let mut game = Game::new(Party::Solo, DOORS, TWO_WAVES);
    game.wait_until(|game| game.aliens.living.first().is_some_and(|alien| alien.tile.y > 3));
    assert!(crosses(&game, 2, 2));
    game.wait_until(Altair::is_quiet);
    game.wait(1);
    assert!(crosses(&game, 6, 2) && crosses(&game.continued(), 6, 2));
}

#[test]
fn a_door_waits_for_the_alien_in_it() {
    let mut game = Game::new(Party::Solo, DOORS, TWO_WAVES);
    game.wait_until(|game| game.aliens.living.first().is_some_and(|alien| alien.tile.y == 2));
    game.one(key(Button::Rush));
    assert!(game.record.wave() == 2 && crosses(&game, 2, 2));
    game.wait_until(|game| game.leader().tile.y == 3);
    game.wait(1);
    assert!(crosses(&game, 6, 2));
}

#[test]
fn a_tower_that_would_seal_the_next_waves_door_is_refused() {
    assert_eq!(Game::new(Party::Solo, DOORS, TWO_WAVES).one(click(6, 3)), Some(Refusal::Seals(Engines)));
}

#[test]
fn a_hull_has_to_suit_the_even_waves_too() {
    let text = format!("name = 'Test'\nhull = '''{}'''\nwaves = [{TWO_WAVES}]", DOORS.replace('2', "#"));
    let error = Map::parse("test", &text).unwrap_err().to_string();
    assert!(error.ends_with("on even waves no way leads from the landing to the engines"), "{error}");
}

#[test]
fn even_waves_come_down_on_the_second_landing() {
    let mut game =
        Game::new(Party::Solo, &DOORS.replace("....L....", "L.......S").replace(['1', '2'], "."), TWO_WAVES);
    game.wait(Ticks::PER_SECOND * 2);
    game.one(key(Button::Rush));
    assert_eq!(game.aliens.living.iter().map(|alien| alien.tile.x).collect::<Vec<_>>(), [1, 8]);
}

#[test]
fn a_tower_on_a_powered_tile_fires_faster() {
    let wounds = [".", "+"].map(|mark| {
        let mut game = with_row_of(mark);
        game.dummy(Crawler, 2, 3);
        game.tower(Laser, 2, 2);
        game.wait(600);
        game.wounds()[0]
    });
    assert!(wounds[1] * 10 >= wounds[0] * 15, "{wounds:?}");
}

#[test]
fn coolant_slows_those_who_cross_it() {
    let [dry, wet] = ["=", "~"].map(|mark| {
        let mut game = with_row_of(mark);
        game.alien(Crawler, 4, 0);
        game.wait_until(|game| game.aliens.living.is_empty())
    });
    // A crawler takes 75 ticks over a tile.
    assert_eq!(wet - dry, 75);
}

#[test]
fn no_tower_aims_into_steam_but_a_beam_passes_through_it() {
    let mut game = with_row_of("*");
    game.dummy(Crawler, 2, 2);
    game.tower(Railgun, 2, 1);
    game.wait(300);
    assert_eq!(game.wounds(), [0]);
    game.dummy(Crawler, 2, 3);
    game.wait(300);
    assert!(game.wounds()[0] > 0);
}
