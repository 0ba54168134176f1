//! A native guest on each kind of network.

use std::thread;

use tandem_tests::{Process, SCENARIOS, Scenario, headless};

use crate::paths;

fn play(Scenario { name, path, build }: &Scenario) {
    let scene = build(None);
    let mut host = scene.host("--ticks 180 --bot skilled --json");
    let guest = headless(scene.machines()[1], &format!("join {} --bot skilled --json", host.invitation()));
    assert_eq!(paths([host, guest].map(Process::finish)), [*path; 2], "{name}");
}

#[test]
fn every_network_carries_a_match_by_the_best_path_that_it_has() {
    for few in SCENARIOS.chunks(3) {
        thread::scope(|scope| {
            for scenario in few {
                thread::Builder::new()
                    .name(scenario.name.into())
                    .spawn_scoped(scope, || play(scenario))
                    .unwrap();
            }
        });
    }
}
