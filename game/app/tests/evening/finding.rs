//! Two friends finding each other: on one network, through a router, and with a test of the connection.

use tandem_match::{Forwarding, Invitation, RouterFault, RouterTrouble};

use super::*;

/// The host is asked where the friend is.
fn asked_where(names: &[&str]) -> Evening {
    let mut evening = Evening::of(names);
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowUp, ArrowUp, ArrowUp, Enter, Enter]);
    evening.until_shown(HOST, "Where is your friend?");
    evening
}

fn invitation(evening: &Evening) -> Invitation {
    evening.players[HOST].app.current_match().unwrap().invitation().unwrap()
}

/// From the title, by the list.
fn ask_to_join(evening: &mut Evening, guest: usize) {
    evening.tap(guest, &[ArrowDown, Enter]);
    evening.until_shown(guest, "Ada");
    evening.tap(guest, &[Tab, Tab, Tab, Tab, Enter]);
}

fn join_with(evening: &mut Evening, text: String) {
    evening.tap(GUEST, &[ArrowDown, Enter, Unidentified]);
    evening.players[GUEST].app.pasted(Ok(text));
    evening.tap(GUEST, &[Enter]);
}

#[test]
fn a_listed_game_is_joined_only_by_whom_its_host_lets_in() {
    let (mut evening, stranger) = (asked_where(&["Ada", "Bo", "Cy"]), 2);
    evening.tap(HOST, &[Enter]);
    ask_to_join(&mut evening, stranger);
    evening.until_shown(HOST, "Cy");
    // It was meant for Ready.
    evening.tap(HOST, &[Enter]);
    evening.wait(10);
    assert!(evening.players[stranger].screen().contains("Waiting for Ada to let you in"));
    evening.tap(HOST, &[Enter]);
    evening.until_shown(stranger, "The host has not let you in");

    ask_to_join(&mut evening, GUEST);
    evening.until_shown(HOST, "Bo");
    evening.wait(2);
    evening.tap(HOST, &[ArrowLeft, Enter]);
    evening.until_shown(GUEST, "Connected directly");
    evening.tap(stranger, &[Enter]);
    evening.until_shown(stranger, "two players already");
}

#[test]
fn a_guest_who_cancels_is_no_longer_asked_about() {
    let mut evening = asked_where(&["Ada", "Bo"]);
    evening.tap(HOST, &[Enter]);
    ask_to_join(&mut evening, GUEST);
    evening.until_shown(HOST, "asks to join");
    evening.tap(GUEST, &[Escape]);
    evening.until_shown(HOST, "Nobody yet");
}

#[test]
fn a_code_alone_finds_its_host_until_the_host_removes_that_guest() {
    let mut evening = asked_where(&["Ada", "Bo"]);
    evening.tap(HOST, &[Enter]);
    evening.network.set_udp(false);
    let first = invitation(&evening);
    join_with(&mut evening, first.code.to_string().to_lowercase());
    evening.until_shown(HOST, "Connected through the server");

    evening.tap(HOST, &[Delete]);
    evening.until_shown(HOST, "Sure?");
    evening.wait(5);
    evening.tap(HOST, &[Delete]);
    assert!(evening.players[HOST].app.current_match().unwrap().has_guest());
    evening.tap(HOST, &[Delete]);
    evening.until_shown(GUEST, "The host has removed you");
    assert_ne!(invitation(&evening).code, first.code);
    evening.wait(2);
    evening.tap(GUEST, &[Escape, Unidentified, Enter]);
    evening.until(|it| {
        ["has the code", "no room"].iter().any(|words| it.players[GUEST].screen().contains(words))
    });
}

#[test]
fn a_host_on_the_internet_has_no_link_to_copy_until_the_router_has_answered_and_is_not_listed() {
    let mut evening = asked_where(&["Ada", "Bo"]);
    evening.tap(HOST, &[ArrowDown, Enter]);
    evening.until_shown(HOST, "Asking your router");
    assert!(!evening.players[HOST].screen().contains("Copy"));
    evening.home.set_routers_answer(Forwarding::Open("198.51.100.7".parse().unwrap()));
    evening.until_shown(HOST, &format!("http://198.51.100.7:3536/{}", invitation(&evening).code));
    evening.tap(GUEST, &[ArrowDown, Enter]);
    evening.wait(3);
    assert!(evening.players[GUEST].screen().contains("No game on this network"));
}

#[test]
fn a_router_that_refuses_is_explained_and_a_port_can_be_forwarded_by_hand() {
    let mut evening = asked_where(&["Ada"]);
    let trouble = RouterTrouble { fault: RouterFault::Refused, inside: ([192, 168, 1, 2], 3536).into() };
    evening.home.set_routers_answer(Forwarding::Failed(trouble));
    evening.tap(HOST, &[ArrowDown, Enter]);
    evening.until_shown(HOST, &trouble.to_string());
    evening.tap(HOST, &[Escape, ArrowDown, ArrowDown, Enter, Unidentified]);
    evening.players[HOST].app.pasted(Ok(" Ada.example.org\r\n".into()));
    evening.tap(HOST, &[Enter]);
    evening.until_shown(HOST, "http://ada.example.org:3536/");
}

#[test]
fn the_test_of_the_connection_asks_the_router_only_when_told_to_and_says_what_to_change() {
    let mut evening = asked_where(&["Ada"]);
    evening.home.set_routers_answer(Forwarding::Open("198.51.100.7".parse().unwrap()));
    evening.tap(HOST, &[Tab, Tab, Enter, Unidentified]);
    evening.players[HOST].app.pasted(Ok("play.example.org".into()));
    evening.tap(HOST, &[Enter, Unidentified, Tab, Tab, Tab, Enter]);
    evening.until_shown(HOST, "let UDP through your firewall");
    let screen = evening.players[HOST].screen();
    assert!(
        screen.contains("Your router Not tried") && screen.contains("Through the server Works"),
        "{screen}"
    );
    evening.tap(HOST, &[Enter]);
    evening.until_shown(HOST, "Your router Works");
}

#[test]
fn a_guest_who_came_by_the_list_and_has_left_the_match_comes_back_by_it() {
    let mut evening = asked_where(&["Ada", "Bo"]);
    evening.tap(HOST, &[Enter]);
    let let_in = |evening: &mut Evening| {
        ask_to_join(evening, GUEST);
        evening.until_shown(HOST, "asks to join");
        evening.wait(2);
        evening.tap(HOST, &[ArrowLeft, Enter]);
    };
    let_in(&mut evening);
    evening.until_shown(GUEST, "Connected");
    [HOST, GUEST].into_iter().for_each(|player| evening.tap(player, &[Enter]));
    evening.until_all_are_in(Phase::Playing);
    evening.players[GUEST].restart();
    let_in(&mut evening);
    evening.until_all_are_in(Phase::Playing);
}

#[test]
fn a_game_whose_router_fails_its_invitation_plays_on_and_can_invite_another_way() {
    let mut evening = Evening::of(&["Ada", "Bo"]);
    let trouble = RouterTrouble { fault: RouterFault::BehindNat, inside: ([192, 168, 1, 2], 3536).into() };
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowDown, ArrowDown, Enter, Enter]);
    evening.wait(1);
    evening.tap(HOST, &[Escape, Tab, ArrowDown, ArrowDown, Enter, ArrowDown, Enter]);
    evening.until_shown(HOST, "Asking your router");
    evening.home.set_routers_answer(Forwarding::Failed(trouble));
    evening.until_shown(HOST, "has no public address");
    evening.tap(HOST, &[Enter, Enter]);
    evening.until_shown(HOST, "seat is open at");
    let invitation = invitation(&evening).to_string();
    join_with(&mut evening, invitation);
    evening.until_all_are_in(Phase::Playing);
}
