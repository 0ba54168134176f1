//! A browser as the guest on each kind of network.

use tandem_tests::{Browser, Engine, SCENARIOS, headless};

use crate::{ENGINES, Visit, assert_same_game, turn};

/// The two browsers take turns. `networks lobby` tries each on all.
#[test]
fn if_the_page_loads_the_match_plays() {
    let _turn = turn();
    for (scenario, engine) in SCENARIOS.iter().zip(ENGINES.into_iter().cycle()) {
        println!("{} in {engine:?}", scenario.name);
        let scene = (scenario.build)(None);
        let browser = Browser::start(engine, scene.machines()[1]);
        let mut host = scene.host("--ticks 180 --bot skilled --json");
        let results = [browser.open(&format!("{}?bot=skilled", host.link())).result(), host.finish().json()];
        assert_same_game(&results);
        // A browser's own packets are too large for the black hole.
        let path = if scenario.name.contains("black hole") { "websocket" } else { scenario.path };
        assert!(results.iter().all(|it| it["path"] == path && it["epochs"] == 1), "{results:?}");
    }
}

#[test]
fn a_browser_with_webrtc_turned_off_hosts_joins_and_is_told_so_by_the_test_of_its_connection() {
    let Visit { browser, home, friends, .. } = &Visit::with(Engine::Firefox);
    browser.preload("delete window.RTCPeerConnection");
    let tab = browser.open(&format!("{home}&host&ticks=60&bot=skilled"));
    let link = tab.wait_for("location.pathname != '/' && location.origin + location.pathname");
    let guest = headless(&friends.near, &format!("join {} --bot skilled --json", link.as_str().unwrap()));
    assert_same_game(&[tab.result(), guest.finish().json()]);

    let mut host = headless(&friends.near, "host --ticks 60 --bot skilled --json");
    let tab = browser.open(&format!("{}?bot=skilled", host.link()));
    let results = [host.finish().json(), tab.result()];
    assert_same_game(&results);
    assert_eq!(results[1]["path"], "websocket");

    let tab = browser.open(home);
    ["Options", "Test my connection"].into_iter().for_each(|label| tab.click(label));
    ["It carries your match", "WebRTC is turned off"].into_iter().for_each(|text| tab.wait_for_text(text));
    tab.screenshot("connection-test");
}
