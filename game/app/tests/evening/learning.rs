//! Two newcomers to Cuscuta: the tutorial, their own picks, and an assist in mid-run.

use tandem_match::{Controller, Phase};
use tandem_sim::{Assist, Difficulty, Mode, PARTNER_BOT, Party, PlayerId, Setup};
use tandem_ui::Key::*;

use crate::player::Evening;
use crate::{GUEST, HOST};

fn setups(evening: &Evening) -> [Setup; 2] {
    [HOST, GUEST].map(|player| {
        evening.players[player].app.current_match().unwrap().confirmed().unwrap().setup().clone()
    })
}

fn assists(setup: &Setup) -> [Assist; 2] {
    PlayerId::BOTH.map(|seat| setup.assist(seat).unwrap())
}

fn let_the_guest_in(evening: &mut Evening) {
    evening.until_shown(HOST, "Nobody yet");
    evening.tap(HOST, &[KeyC]);
    evening.until_shown(HOST, "Copied");
    evening.tap(GUEST, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_all_are_in(Phase::Lobby);
    evening.until_shown(GUEST, "Assist");
}

#[test]
fn the_tutorial_is_opened_for_two_with_a_bot_and_on_one_screen() {
    for (keys, partner) in
        [(&[Enter][..], Controller::Bot(PARTNER_BOT.into())), (&[ArrowDown, Enter], Controller::Person)]
    {
        let mut evening = Evening::of(&["Host"]);
        evening.tap(HOST, &[Enter, Enter, ArrowRight, Enter]);
        evening.tap(HOST, keys);
        evening.until_all_are_in(Phase::Playing);
        let game = evening.players[HOST].app.current_match().unwrap();
        let setup = game.confirmed().unwrap().setup();
        assert_eq!(
            (setup.is_tutorial, setup.party, game.controller(PlayerId::Two)),
            (true, Party::Pair, Some(&partner))
        );
    }
}

#[test]
fn a_host_offers_the_tutorial_and_can_make_it_a_real_run_in_the_lobby() {
    let mut evening = Evening::of(&["Host", "Guest"]);
    evening.tap(HOST, &[Enter, Enter, ArrowRight, Enter, ArrowDown, ArrowDown, Enter, Enter]);
    let_the_guest_in(&mut evening);
    evening.until_shown(GUEST, "Cuscuta: Tutorial");
    // Past the three buttons and the mode.
    evening.tap(HOST, &[Tab, Tab, Tab, Tab, ArrowRight]);
    evening.until_shown(GUEST, "Host's difficulty: Normal");
    evening.tap(HOST, &[ArrowRight]);
    evening.until_shown(GUEST, "Cuscuta: Tutorial");
}

#[test]
fn each_seat_has_its_own_assist_in_the_lobby_and_in_a_pause_and_keeps_it_through_a_reload() {
    let mut evening = Evening::of(&["Host", "Guest"]);
    evening.network.set_round_trip(std::time::Duration::from_millis(120));
    // Host online, easy, and on this network.
    evening.tap(
        HOST,
        &[Enter, Enter, ArrowUp, ArrowUp, ArrowUp, Enter, ArrowDown, ArrowLeft, ArrowUp, Enter, Enter],
    );
    let_the_guest_in(&mut evening);
    // After the assist come the party's two buttons, and then the first.
    evening.tap(GUEST, &[Tab, Tab, Tab, Tab, Tab, Tab, ArrowRight, Tab, Tab, Tab, Enter]);
    evening.until_shown(HOST, "Assist: Some");
    evening.tap(HOST, &[Enter]);
    evening.until_all_are_in(Phase::Playing);
    for setup in setups(&evening) {
        assert_eq!(
            (setup.difficulty(), assists(&setup)),
            (Some(Difficulty::Easy), [Assist::Off, Assist::Some])
        );
    }

    evening.tap(GUEST, &[Escape, ArrowUp, ArrowRight]);
    evening.tap(HOST, &[Escape, ArrowUp, ArrowRight]);
    let is_changed = |evening: &Evening| {
        setups(evening).iter().all(|setup| assists(setup) == [Assist::Some, Assist::Full])
    };
    evening.until(is_changed);
    evening.wait(1);
    evening.players[HOST].reload();
    evening.until_all_are_in(Phase::Playing);
    evening.wait(1);
    assert!(is_changed(&evening) && setups(&evening)[GUEST].mode == Mode::Cuscuta);
    assert_eq!(evening.players[GUEST].app.current_match().unwrap().network_stats().desyncs, 0);
}
