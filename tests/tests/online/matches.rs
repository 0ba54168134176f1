//! Matches that are played to their end.

use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use tandem_sim::Mode;
use tandem_tests::{BadLink, Friends, Host, Process, built_binary, headless, host_and_guest, signaling};

use crate::{BAD_LINK, finish_alike, odd_peer};

#[track_caller]
fn assert_same_game(host: &Value, guest: &Value) {
    for field in ["mode", "seed", "ticks", "outcome", "checksum", "input_delay", "epochs"] {
        assert!(host[field] == guest[field] && !host[field].is_null(), "{field}:\n{host}\n{guest}");
    }
    assert!(host["desyncs"] == 0 && guest["desyncs"] == 0, "\n{host}\n{guest}");
}

#[test]
fn two_peers_finish_on_the_same_checksum_and_events_through_the_embedded_server() {
    let Friends { near, far, .. } = &Friends::default();
    let [mut host, guest] =
        host_and_guest([near, far], "--seed 7 --ticks 600", "--bot skilled --json --events");
    assert!(host.invitation().starts_with(&format!("ws://{}:3536/", near.address())));
    let (host, guest) = (host.finish(), guest.finish());
    assert_same_game(&host.json(), &guest.json());
    assert!(host.json()["ticks"] == 600 && host.json()["path"] == "direct", "{host:#?}");
    let events =
        |lines: Vec<Value>| lines.into_iter().filter(|line| line["event"].is_string()).collect::<Vec<_>>();
    assert_ne!(events(host.json_lines()), [] as [Value; 0]);
    assert_eq!(events(host.json_lines()), events(guest.json_lines()));
}

#[test]
fn two_peers_finish_on_the_same_checksum_at_150_ms_with_5_percent_loss() {
    let Friends { near, far, .. } = &Friends::over(BAD_LINK);
    let peers = host_and_guest([near, far], "--seed 3 --ticks 1500", "--bot skilled --json");
    let [host, guest] = peers.map(|peer| peer.finish().json());
    assert_same_game(&host, &guest);
    for peer in [host, guest] {
        println!("{peer}");
        assert!(peer["ticks"] == 1500 && peer["ping_ms"].as_u64() >= Some(150), "{peer}");
        assert!(peer["max_rollback"].as_u64() >= Some(2), "nothing was rolled back: {peer}");
    }
}

#[test]
fn every_mode_ends_on_one_checksum_over_a_bad_link() {
    let Friends { near, far, .. } = &Friends::over(BAD_LINK);
    let start = |mode| {
        host_and_guest([near, far], &format!("--mode {mode} --seed 2 --ticks 600"), "--bot skilled --json")
    };
    for (peers, mode) in Mode::ALL.iter().map(start).collect::<Vec<_>>().into_iter().zip(Mode::ALL) {
        let [host, guest] = peers.map(|peer| peer.finish().json());
        assert_same_game(&host, &guest);
        assert!(guest["mode"] == mode.name() && guest["ticks"] == 600, "{guest}");
    }
}

#[test]
fn the_bad_link_really_delays_and_loses() {
    let Friends { near, far, .. } = &Friends::over(BAD_LINK);
    let mut ping = near.command("ping");
    ping.env("LC_ALL", "C").args(["-n", "-c", "600", "-i", "0.01", &far.address().to_string()]);
    let replies = Process::spawn(&mut ping).finish().stdout;
    let milliseconds = |line: &String| line.split_once("time=")?.1.strip_suffix(" ms")?.parse::<f64>().ok();
    let round_trips: Vec<_> = replies.iter().filter_map(milliseconds).collect();
    // 5% each way leaves 541 of 600, give or take 7.
    assert!((500..=578).contains(&round_trips.len()), "{} came back", round_trips.len());
    let fastest = round_trips.into_iter().fold(f64::INFINITY, f64::min);
    assert!((148.0..165.0).contains(&fastest), "{fastest} ms");
}

#[test]
fn three_matches_in_a_row_need_no_new_connection_and_so_no_server() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    let (server, url) = signaling(cloud);
    let both = format!("--server {url} --bot skilled --matches 3 --json");
    let mut host = headless(near, &format!("host --seed 5 --ticks 120 {both}"));
    let typed_code = host.invitation().rsplit_once('/').unwrap().1.to_lowercase();
    let (start, end) = typed_code.split_at(3);
    let guest = headless(far, &format!("join {start} - {end} {both}"));
    host.wait_for_line("checksum");
    server.signal("TERM");
    server.finish().expect_success();

    let [host, guest] = [host, guest].map(|peer| peer.finish().expect_success().json_lines());
    assert_eq!(host.iter().map(|result| &result["seed"]).collect::<Vec<_>>(), [5, 6, 7]);
    assert!(guest.len() == 3 && guest[2]["epochs"] == 3, "{guest:?}");
    host.iter().zip(&guest).for_each(|(host, guest)| assert_same_game(host, guest));
}

#[test]
fn a_snapshot_of_over_64_kib_crosses_a_bad_link() {
    let Friends { near, far, .. } = &Friends::over(BadLink { round_trip_ms: 40, ..BAD_LINK });
    let (_server, url) = signaling(near);
    let peers =
        [(near, "--host"), (far, "")].map(|(on, role)| odd_peer(on, &format!("heavy {url}/KX7M4P {role}")));
    let [host, guest] = peers.map(|peer| peer.finish().expect_success().stdout[0].clone());
    assert_eq!(host, guest);
}

#[test]
fn a_path_that_drops_large_packets_carries_a_first_snapshot_and_a_late_guests() {
    let Friends { near, far, .. } = &Friends::default();
    [near, far].into_iter().for_each(|host| host.drop_incoming("meta l4proto udp meta length > 1200"));
    let pairs = ["", "--start-now"].map(|start| {
        host_and_guest([near, far], &format!("--seed 1 --ticks 420 {start}"), "--bot skilled --json")
    });
    for peers in pairs {
        assert_eq!(finish_alike(peers, 420)[1]["epochs"], 1);
    }
}

#[test]
fn no_secret_reaches_the_most_talkative_log_or_any_file_but_the_ticket() {
    let Friends { near, far, .. } = &Friends::default();
    let start = |on: &Host, arguments: &str| {
        let mut command = on.command(built_binary("tandem-headless"));
        command.env("RUST_LOG", "trace").args(format!("{arguments} --bot idle --record").split(' '));
        Process::spawn(command.arg(on.data_folder().join("match.replay")))
    };
    let mut host = start(near, "host --ticks 120 --corrupt-at 20");
    let mut guest = start(far, &format!("join {}", host.invitation()));
    let files_in = |on: &Host, folder| {
        let entries = fs::read_dir(on.data_folder().join(folder)).unwrap();
        Vec::from_iter(entries.filter_map(|entry| fs::read(entry.unwrap().path()).ok()))
    };
    guest.wait_for_line("Playing");
    let tickets = [near, far].map(|on| serde_json::from_slice::<Value>(&files_in(on, "tickets")[0]).unwrap());
    let logs = [host, guest].map(|peer| peer.finish().expect_success().stderr.clone());
    assert!(logs.iter().all(|log| log.contains("TRACE")));
    let files = [near, far].map(|on| [files_in(on, ""), files_in(on, "desyncs")].concat()).concat();
    let written = logs.concat() + &String::from_utf8_lossy(&files.concat());
    for secret in tickets.iter().flat_map(|file| ["token", "key"].map(|field| &file["ticket"][field])) {
        let secret = secret.as_str().unwrap();
        assert!(!written.contains(secret) && !written.contains(&secret.replace('-', "")));
    }
}

#[test]
fn two_hosts_on_one_machine_each_get_a_port_and_can_be_joined_from_it() {
    let machine = &Friends::default().near;
    let mut first = headless(machine, "host --bot idle");
    let usual_port = first.invitation();
    let [mut second, guest] = host_and_guest([machine, machine], "--ticks 30", "--bot idle --json");
    assert!(usual_port.contains(":3536/") && !second.invitation().contains(":3536/"));
    assert_same_game(&second.finish().json(), &guest.finish().json());
}

#[test]
fn a_guest_who_reaches_the_server_before_the_host_still_gets_in() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    let (_server, url) = signaling(cloud);
    cloud.drop_incoming(&format!("ip saddr {}", near.address()));
    let [host, guest] =
        host_and_guest([near, far], &format!("--server {url} --ticks 30"), "--bot idle --json");
    thread::sleep(Duration::from_millis(300));
    // The host tries again a second after its first packet was lost.
    cloud.heal();
    assert_same_game(&guest.finish().json(), &host.finish().json());
}

#[test]
fn a_guest_plays_altair_on_the_hosts_own_map_over_a_bad_link() {
    let Friends { near, far, .. } = &Friends::over(BAD_LINK);
    let map = "--map ../assets/maps/altair/5-trident.toml --seed 1 --ticks 600";
    let [host, guest] =
        host_and_guest([near, far], map, "--bot skilled --json --events").map(Process::finish);
    assert_same_game(&host.json(), &guest.json());
    let built = guest.json_lines().into_iter().filter(|line| line["event"] == "tower_built").count();
    assert!(guest.json()["mode"] == "altair" && built >= 2, "{guest:#?}");
}
