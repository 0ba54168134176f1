//! Starting, watching and stopping the server.

use serde_json::Value;
use tandem_signaling::{Server, Site};

use crate::client::{Client, HOST};
use crate::program::{Program, command};

#[test]
fn metrics_and_json_logs_tell_what_happened_and_no_secret() {
    let server = Program::start("--relay-address relay.example.org --relay-secret hush");
    let [mut host, mut guest] = server.pair("KX7M4P");
    host.signal(guest.id, "confidential");
    guest.expect_signal(host.id, "confidential");
    server.refuses("KX7M4P", "409");
    guest.leave(&mut host);
    for line in [
        "tandem_rooms 1",
        "tandem_connections 1",
        "tandem_entries_total 2",
        "tandem_signals_total 1",
        "tandem_departures_total{cause=\"broken\"} 1",
        "tandem_refusals_total{cause=\"full\"} 1",
    ] {
        server.await_metric(line);
    }
    let (metrics, log) = (server.get("/metrics").1, server.stop());
    for secret in ["KX7M4P", &HOST[5..], "hush", "confidential"] {
        assert!(!metrics.contains(secret) && !log.contains(secret), "{secret}");
    }
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages: Vec<_> = lines.iter().map(|line| line["message"].as_str().unwrap()).collect();
    assert_eq!(messages, ["entered", "entered", "refused", "left", "left", "stopped"]);
    assert_eq!(lines[4]["cause"], "server_stopping");
    assert!(host.socket.read().unwrap().is_close(), "SIGTERM closes each websocket properly");
}

#[test]
fn dropping_an_embedded_server_closes_its_clients_and_frees_the_port() {
    let server = Server::start(([127, 0, 0, 1], 0).into(), Site::default()).unwrap();
    let address = server.address();
    let mut client = Client::enter(address, "room", "").unwrap();
    drop(server);
    assert!(client.socket.read().unwrap().is_close());
    Server::start(address, Site::default()).unwrap();
}

#[test]
fn the_health_check_takes_its_address_from_the_environment_and_tells_up_from_down() {
    let server = Program::start("");
    let mut check = command("--check-health");
    check.env("TANDEM_LISTEN", server.address.to_string());
    assert_eq!(check.output().unwrap().status.code(), Some(0));
    drop(server);
    assert_eq!(check.output().unwrap().status.code(), Some(1));
}

#[test]
fn every_flag_has_an_environment_variable() {
    let help = String::from_utf8(command("--help").output().unwrap().stdout).unwrap();
    let flags = help.lines().filter(|line| line.trim_start().starts_with("--")).count();
    assert!(flags > 0);
    assert_eq!(help.matches("[env: TANDEM_").count(), flags);
}
