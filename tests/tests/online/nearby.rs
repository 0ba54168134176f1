//! Games on one network, found by mDNS.

use serde_json::json;
use tandem_tests::{Friends, Process, headless};

fn code_of(host: &mut Process) -> String {
    host.invitation().rsplit('/').next().unwrap().to_owned()
}

#[test]
fn a_code_alone_finds_its_host_by_ipv4_or_ipv6() {
    for is_ipv6 in [false, true] {
        let Friends { near, far, .. } = &Friends::default();
        [near, far].into_iter().filter(|_| is_ipv6).for_each(|host| _ = host.move_to_ipv6());
        let mut host = headless(near, "host --ticks 30 --bot idle");
        headless(far, &format!("join {} --bot idle", code_of(&mut host).to_lowercase()))
            .finish()
            .expect_success();
        host.finish().expect_success();
        headless(far, "join KX7M4P --bot idle").finish().expect_failure(1, "does not say which server");
    }
}

#[test]
fn a_listed_game_shows_its_hosts_name_and_not_its_code_and_takes_only_whom_the_host_lets_in() {
    let Friends { near, far, cloud: cafe, .. } = &Friends::default();
    let mut host = headless(near, "host --name Zoë=\"李\" --let-in Bo --ticks 60 --bot idle");
    let (code, server) = (code_of(&mut host), format!("ws://{}:3536", near.address()));
    let listed = headless(cafe, "nearby --json").finish().json();
    assert_eq!(listed, json!({ "games": [{ "name": "Zoë=\"李\"", "server": server }] }));

    for name in ["Cy", "Bo"] {
        let stranger = headless(cafe, &format!("join --ask {server} --name {name} --bot idle")).finish();
        stranger.expect_failure(1, "has not let you in");
        assert!(!format!("{stranger:?}").contains(&code));
    }
    host.wait_for_line(&format!("Cy at {} is turned away", cafe.address()));
    headless(far, &format!("join --ask {server} --name Bo --bot idle")).finish().expect_success();
    host.finish().expect_success();
    assert_eq!(headless(cafe, "nearby --json").finish().json(), json!({ "games": [] }));
}
