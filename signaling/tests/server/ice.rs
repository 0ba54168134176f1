//! What `/ice` hands out. That coturn takes the credentials is tested where peers play through it.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::program::{Program, command};

fn ice(server: &Program, client: &str) -> Value {
    serde_json::from_str(&server.get_with("/ice", &format!("X-Forwarded-For: {client}\r\n")).1).unwrap()
}

#[test]
fn without_a_relay_there_are_no_credentials() {
    assert_eq!(ice(&Program::start(""), ""), json!({ "urls": [] }));
    let stun_only = Program::start("--relay-address 2001:db8::1 --relay-port 5000");
    assert_eq!(ice(&stun_only, ""), json!({ "urls": ["stun:[2001:db8::1]:5000"] }));
}

#[test]
fn credentials_expire_and_name_one_user_for_each_address() {
    let server = Program::start(
        "--relay-address relay.example.org --relay-secret hush --relay-credential-seconds 900 \
         --trusted-proxies 127.0.0.1",
    );
    let now_seconds = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    let asked_at_seconds = now_seconds();
    let users = ["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(|client| {
        let answer = ice(&server, client);
        let urls = ["stun:relay.example.org:3478", "turn:relay.example.org:3478?transport=udp"];
        assert_eq!((&answer["urls"], &answer["ttl_seconds"]), (&json!(urls), &json!(900)));
        let (expiry, user) = answer["username"].as_str().unwrap().split_once(':').unwrap();
        assert!((asked_at_seconds..=now_seconds()).contains(&(expiry.parse::<u64>().unwrap() - 900)));
        user.to_owned()
    });
    assert!(users[0] == users[1] && users[1] != users[2], "{users:?}");
}

#[test]
fn a_relay_that_could_not_work_is_wrong_usage() {
    for flags in ["--relay-secret hush", "--relay-address a:1", "--relay-address a --relay-secret="] {
        let output = command(&format!("--check-health --listen 127.0.0.1:0 {flags}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{flags}");
    }
}
