//! How a game starts and ends, alone and between two.

use super::*;
use crate::{
    hud::{Round, Signal},
    record::Cause,
    rounds::{AFTERMATH, GREEN_AT},
};
use tandem_core::Outcome;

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
    let mut track = Track::of(&Start::tutorial());
    assert!(track.game.cop.is_none());
    assert_eq!(track.wreck_after(10).game.outcome(), None);
}

#[test]
fn the_computer_drives_the_buggy_for_a_partner_who_has_left_and_the_duel_is_finished() {
    let mut track = Track::of(&picking("side", "cop", setup(1, Party::Pair)));
    track.game.set_party(Party::Solo);
    assert!(track.wait(900).game.record.checkpoints > 0);
    let to_beat = track.wreck_after(0).game.escape_of(Two).unwrap().escape;
    assert_eq!((track.hud(One).side, track.hud(One).round), (Side::Buggy, Some(Round::Second { to_beat })));
    track.game.cop = None;
    let ending = track.wreck_after(to_beat.0 + 1).game.scene(One).ending.unwrap();
    assert_eq!((ending.outcome, &*ending.headline), (Outcome::Won, "You get away with it"));
}

#[test]
fn a_duel_resumed_from_its_checkpoint_keeps_the_first_round_and_ends_the_same() {
    let mut track = Track::of(&setup(1, Party::Pair));
    assert_eq!(track.game.progress(One), None);
    track.game.record.laps = 2;
    let (progress, _) = track.wreck_after(100).game.progress(Two).unwrap();
    let mut resumed = Track::of(&Start { progress: Some(progress), ..setup(1, Party::Pair) });
    track.game.swap_seats();
    let [whole, resumed] = [&mut track, &mut resumed].map(|track| {
        let game = &track.wreck_after(50).game;
        (game.scene(One).ending.unwrap(), PlayerId::BOTH.map(|seat| game.tally(seat)), game.played())
    });
    assert_eq!(resumed, whole);
}
