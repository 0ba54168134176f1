//! How a game starts and ends, alone and between two.

use super::*;

impl TestGame {
    fn wreck_after(&mut self, ticks: u32) -> &mut Self {
        self.wait(GREEN_AT.0 + ticks).wreck(Side::Buggy, Cause::Cop).wait(AFTERMATH.0)
    }
}

#[test]
fn nobody_moves_until_the_traffic_light_is_green() {
    let mut game = TestGame::of(&start(1, Party::Pair));
    let grid = (game.buggy().position, game.cop().position);
    for signal in [Signal::Red, Signal::Amber, Signal::Green] {
        assert_eq!(game.hold_both([towards(0); 2], 60).hud(One).signal, signal);
        assert_eq!((game.buggy().position, game.cop().position), grid);
    }
    game.hold_both([towards(0); 2], 1);
    assert!(game.buggy().position != grid.0 && game.cop().position != grid.1);
}

#[test]
fn the_game_ends_when_the_buggy_is_wrecked_and_gives_the_profile_its_laps_and_score() {
    let mut game = TestGame::of(&start(1, Party::Solo));
    (game.state.director.record.laps, game.state.director.record.checkpoints) = (2, 14);
    assert_eq!(game.state.tally(One), None);
    assert_eq!(game.wreck_after(30).state.outcome(), Some(Outcome::Lost));
    let tally = game.state.tally(One).unwrap();
    assert!(tally.counts.contains(&("laps", 2)) && tally.score == Some(game.hud(One).score));
    assert_eq!(game.state.scene(One).ending.unwrap().headline, "Busted");
}

#[test]
fn there_is_no_time_limit() {
    let mut game = TestGame::alone();
    game.state.director.record.escape = Ticks(24 * 3600 * Ticks::PER_SECOND);
    assert_eq!(game.wait(600).state.outcome(), None);
}

#[test]
fn alone_you_drive_the_buggy_and_between_two_the_host_chooses() {
    let sides = |side, party| {
        PlayerId::BOTH.map(|seat| TestGame::of(&picking("side", side, start(1, party))).hud(seat).side)
    };
    assert_eq!(sides("cop", Party::Solo)[0], Side::Buggy);
    assert_eq!(sides("buggy", Party::Pair), [Side::Buggy, Side::Cop]);
    assert_eq!(sides("cop", Party::Pair), [Side::Cop, Side::Buggy]);
}

#[test]
fn two_players_swap_on_the_same_campus_and_the_longer_escape_wins() {
    use Outcome::{Lost, Won};
    for (second, outcomes) in [(50, [Won, Lost]), (100, [Won, Won]), (150, [Lost, Won])] {
        let mut game = TestGame::of(&start(1, Party::Pair));
        let obstacles = game.state.hazards.obstacles.clone();
        let hud = game.wreck_after(100).hud(One);
        assert_eq!((hud.side, hud.round), (Side::Cop, Some(Round::Second { to_beat: Ticks(100) })));
        assert!(*game.state.hazards.obstacles == *obstacles && game.state.outcome().is_none());
        assert_eq!(game.wreck_after(second).state.outcome(), Some(Lost), "the buggy was wrecked");
        assert_eq!(PlayerId::BOTH.map(|seat| game.state.tally(seat).unwrap().outcome), outcomes);
    }
}

#[test]
fn the_tutorials_buggy_cannot_be_wrecked() {
    let mut game = TestGame::of(&Start::tutorial());
    assert!(game.state.cars.cop.is_none());
    assert_eq!(game.wreck_after(10).state.outcome(), None);
}

#[test]
fn the_computer_drives_the_buggy_for_a_partner_who_has_left_and_the_duel_is_finished() {
    let mut game = TestGame::of(&picking("side", "cop", start(1, Party::Pair)));
    game.state.set_party(Party::Solo);
    assert!(game.wait(900).state.director.record.checkpoints > 0);
    let to_beat = game.wreck_after(0).state.escape_of(Two).unwrap().escape;
    assert_eq!((game.hud(One).side, game.hud(One).round), (Side::Buggy, Some(Round::Second { to_beat })));
    game.state.cars.cop = None;
    let ending = game.wreck_after(to_beat.0 + 1).state.scene(One).ending.unwrap();
    assert_eq!((ending.outcome, &*ending.headline), (Outcome::Won, "You get away with it"));
}

#[test]
fn a_duel_resumed_from_its_checkpoint_keeps_the_first_round_and_ends_the_same() {
    let mut game = TestGame::of(&start(1, Party::Pair));
    assert_eq!(game.state.progress(One), None);
    game.state.director.record.laps = 2;
    let (progress, _) = game.wreck_after(100).state.progress(Two).unwrap();
    let mut resumed = TestGame::of(&Start { progress: Some(progress), ..start(1, Party::Pair) });
    game.state.swap_seats();
    let [whole, resumed] = [&mut game, &mut resumed].map(|game| {
        let game = &game.wreck_after(50).state;
        (game.scene(One).ending.unwrap(), PlayerId::BOTH.map(|seat| game.tally(seat)), game.played())
    });
    assert_eq!(resumed, whole);
}
