//! How a game starts and ends, alone and between two.

use super::*;
use crate::{
    Outcome,
    racers::{
        hud::{Round, Signal},
        record::Cause,
        rounds::{AFTERMATH, GREEN_AT},
    },
};

impl Track {
    fn wreck_after(&mut self, ticks: u32) -> &mut Self {
        self.wait(GREEN_AT.0 + ticks).game.damage(Side::Buggy, Cause::Cop, FULL_HEALTH);
        self.wait(AFTERMATH.0)
    }
}

#[test]
fn nobody_moves_until_the_traffic_light_is_green() {
    let mut track = Track::of(&setup(1, Party::Pair));
    let grid = (track.game.buggy.position, track.cop().position);
    for signal in [Signal::Red, Signal::Amber, Signal::Green] {
        assert_eq!(track.hold_both([towards(0); 2], 60).hud(One).signal, signal);
        assert_eq!((track.game.buggy.position, track.cop().position), grid);
    }
    track.hold_both([towards(0); 2], 1);
    assert!(track.game.buggy.position != grid.0 && track.cop().position != grid.1);
}

#[test]
fn the_game_ends_when_the_buggy_is_wrecked_and_gives_the_profile_its_laps_and_score() {
    let mut track = Track::of(&setup(1, Party::Solo));
    (track.game.record.laps, track.game.record.checkpoints) = (2, 14);
    assert_eq!(track.game.tally(One), None);
    assert_eq!(track.wreck_after(30).game.outcome(), Some(Outcome::Lost));
    let tally = track.game.tally(One).unwrap();
    assert!(tally.counts.contains(&("laps", 2)) && tally.score == Some(track.hud(One).score));
    assert_eq!(track.game.scene(One).ending.unwrap().headline, "Busted");
}

#[test]
fn there_is_no_time_limit() {
    let mut track = Track::alone();
    track.game.record.escape = Ticks(24 * 3600 * Ticks::PER_SECOND);
    assert_eq!(track.wait(600).game.outcome(), None);
}

#[test]
fn alone_you_drive_the_buggy_and_between_two_the_host_chooses() {
    let sides = |side, party| {
        PlayerId::BOTH.map(|seat| Track::of(&picking("side", side, setup(1, party))).hud(seat).side)
    };
    assert_eq!(sides("cop", Party::Solo)[0], Side::Buggy);
    assert_eq!(sides("buggy", Party::Pair), [Side::Buggy, Side::Cop]);
    assert_eq!(sides("cop", Party::Pair), [Side::Cop, Side::Buggy]);
}

#[test]
fn two_players_swap_on_the_same_campus_and_the_longer_escape_wins() {
    use Outcome::{Lost, Won};
    for (second, outcomes) in [(50, [Won, Lost]), (100, [Won, Won]), (150, [Lost, Won])] {
        let mut track = Track::of(&setup(1, Party::Pair));
        let obstacles = track.game.obstacles.clone();
        let hud = track.wreck_after(100).hud(One);
        assert_eq!((hud.side, hud.round), (Side::Cop, Some(Round::Second { to_beat: Ticks(100) })));
        assert!(*track.game.obstacles == *obstacles && track.game.outcome().is_none());
        assert_eq!(track.wreck_after(second).game.outcome(), Some(Lost), "the buggy was wrecked");
        assert_eq!(PlayerId::BOTH.map(|seat| track.game.tally(seat).unwrap().outcome), outcomes);
    }
}

#[test]
fn the_tutorials_buggy_cannot_be_wrecked() {
    let mut track = Track::of(&Setup::tutorial(Mode::Racers));
    assert!(track.game.cop.is_none());
    assert_eq!(track.wreck_after(10).game.outcome(), None);
}
