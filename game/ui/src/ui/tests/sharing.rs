//! What the lobby gives a host to send.

use super::*;

/// What is on the screen, and what the key for copying asks for.
fn lobby(invitation: &str, link: Option<&str>) -> (String, Vec<Request>) {
    let (game, mut ui) = (new_game(), logging_text());
    let mut view = view(MatchScreen::Lobby, &game);
    let (invitation, lacks_page, link) = (invitation.into(), link.is_none(), link.map(str::to_owned));
    view.online = view.online.map(|online| OnlineView { invitation, link, lacks_page, ..online });
    let requests = tap(&mut ui, Some(&view), &[KeyC]);
    (ui.canvas().text_log().iter().map(|(line, _)| format!("{line} ")).collect(), requests)
}

#[test]
fn the_link_is_shown_and_copied_in_place_of_the_invitation() {
    let link = "http://server:3536/ACDEFG";
    let (screen, requests) = lobby(INVITATION, Some(link));
    assert!(
        screen.contains(link) && screen.contains("any browser") && !screen.contains(INVITATION),
        "{screen}"
    );
    assert_eq!(requests, [Request::Copy(link.into())]);
}

#[test]
fn a_host_is_told_when_no_friends_browser_can_join() {
    assert!(lobby(INVITATION, None).0.contains("no page for browsers"));
    let (screen, _) = lobby("ws://localhost:3536/ACDEFG", Some("http://localhost:3536/ACDEFG"));
    assert!(screen.contains("Only this machine"), "{screen}");
}
