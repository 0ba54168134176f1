//! Each browser against a native peer and against the other, in both seats, at 100 ms with 5% loss.

use std::thread;
use std::time::Duration;

use serde_json::Value;
use tandem_tests::Engine::{Chromium, Firefox};
use tandem_tests::{BadLink, Browser, Engine, Friends, Host, Process, Tab, headless, relay, server, shipped};

use crate::{assert_same_game, turn};

const BAD_LINK: BadLink = BadLink { round_trip_ms: 100, loss_percent: 5, jitter_ms: 0 };
const SECRET: &str = "a-secret-for-tests-only";
/// Longer than a silent partner takes to be missed, and shorter than a native host waits for them.
const CUT: Duration = Duration::from_secs(3);

enum Peer<'a> {
    Native(Process),
    Page(Tab<'a>),
}

impl<'a> Peer<'a> {
    fn host(browser: Option<&'a Browser>, on: &Host, home: &str, mode: &str, ticks: u32) -> (Self, String) {
        let Some(browser) = browser else {
            let mut host = headless(
                on,
                &format!("host --server {home} --mode {mode} --seed 2 --ticks {ticks} --bot skilled --json"),
            );
            let link = host.link();
            return (Self::Native(host), link);
        };
        let tab = browser.open(&format!("{home}?host&mode={mode}&seed=2&ticks={ticks}&bot=skilled"));
        let link = tab.wait_for("location.pathname != '/' && location.origin + location.pathname");
        (Self::Page(tab), link.as_str().unwrap().to_owned())
    }

    fn join(browser: Option<&'a Browser>, on: &Host, link: &str) -> Self {
        match browser {
            Some(browser) => Self::Page(browser.open(&format!("{link}?bot=skilled"))),
            None => Self::Native(headless(on, &format!("join {link} --bot skilled --json"))),
        }
    }

    fn tab(&self) -> Option<&Tab<'a>> {
        if let Self::Page(tab) = self { Some(tab) } else { None }
    }

    fn result(self) -> Value {
        match self {
            Self::Native(process) => process.finish().json(),
            Self::Page(tab) => tab.result(),
        }
    }
}

/// The host is `near` and the guest is `far`. `None` is a native peer.
fn play(
    friends: &Friends,
    engines: [Option<Engine>; 2],
    server_flags: &str,
    (mode, ticks): (&str, u32),
    meanwhile: impl FnOnce(&[Peer; 2]),
) -> [Value; 2] {
    let Friends { near, far, cloud, .. } = friends;
    let (_server, home) = server(cloud, server_flags);
    let browsers =
        [(engines[0], near), (engines[1], far)].map(|(it, on)| it.map(|it| Browser::start(it, on)));
    let (host, link) = Peer::host(browsers[0].as_ref(), near, &home, mode, ticks);
    let peers = [host, Peer::join(browsers[1].as_ref(), far, &link)];
    meanwhile(&peers);
    let results = peers.map(Peer::result);
    assert_same_game(&results);
    assert_eq!((&results[0]["mode"], &results[0]["ticks"]), (&mode.into(), &ticks.into()));
    results
}

fn across_a_reload_and_a_cut(engines: [Option<Engine>; 2], mode: &str) {
    let (_turn, friends) = (turn(), &Friends::over(BAD_LINK));
    let results = play(friends, engines, "", (mode, 1200), |peers| {
        let tabs = Vec::from_iter(peers.iter().filter_map(Peer::tab));
        let mut tick = tabs[0].wait_for_tick(60);
        friends.network.cut(&friends.far);
        thread::sleep(CUT);
        friends.network.mend(&friends.far);
        tick = tabs[0].wait_for_tick(tick + 60);
        for tab in tabs {
            tab.reload();
            let first = tab.wait_for_tick(0);
            assert!(first + 30 > tick, "it went back from {tick} to {first}");
            tick = tab.wait_for_tick(first + 30);
        }
    });
    assert!(results.iter().all(|result| result["path"] == "direct"), "{results:?}");
}

fn through_the_relay(engines: [Option<Engine>; 2], mode: &str) {
    let (_turn, friends) = (turn(), &Friends::over(BAD_LINK));
    let (cloud, start) = (&friends.cloud, shipped("relay/start"));
    let _relay = relay(&mut cloud.command(start), cloud.address(), SECRET, cloud.data_folder());
    [&friends.near, &friends.far]
        .into_iter()
        .for_each(|home| home.drop_incoming("iifname eth0 udp sport != 3478"));
    let flags = format!("--relay-address {} --relay-secret {SECRET}", cloud.address());
    // A handshake that loses packets begins the match on the websocket, and it has to last until it has moved.
    let results = play(friends, engines, &flags, (mode, 1200), |_| {});
    assert!(
        results.iter().all(|it| it["path"] == "relay" && it["ping_ms"].as_u64() >= Some(100)),
        "{results:?}"
    );
}

macro_rules! pairs {
    ($($name:ident: $host:expr, $guest:expr, $mode:literal;)+) => {$(
        mod $name {
            use super::*;

            #[test]
            fn to_one_checksum_across_a_reload_and_a_cut() {
                across_a_reload_and_a_cut([$host, $guest], $mode);
            }

            #[test]
            fn to_one_checksum_through_the_relay() {
                through_the_relay([$host, $guest], $mode);
            }
        }
    )+};
}

pairs! {
    chromium_joins_native: None, Some(Chromium), "cuscuta";
    native_joins_chromium: Some(Chromium), None, "altair";
    firefox_joins_native: None, Some(Firefox), "outbreak";
    native_joins_firefox: Some(Firefox), None, "cuscuta";
    chromium_joins_firefox: Some(Firefox), Some(Chromium), "racers";
    firefox_joins_chromium: Some(Chromium), Some(Firefox), "altair";
}
