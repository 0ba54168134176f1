//! The address in an invitation, and networks with only IPv6.

use tandem_tests::{Friends, Process, built_binary, headless, signaling};

use crate::finish_alike;

#[test]
fn two_machines_with_only_ipv6_play_from_an_invitation_in_a_pasted_message() {
    let Friends { near, far, .. } = &Friends::default();
    let [address, _] = [near, far].map(|host| host.move_to_ipv6());
    let mut host = headless(near, "host --ticks 60 --bot idle --json");
    assert!(host.invitation().starts_with(&format!("ws://[{address}]:3536/")), "{}", host.invitation());
    let guest = headless(far, &format!("join come to [{}] - now? --bot idle --json", host.invitation()));
    finish_alike([host, guest], 60);

    headless(near, "host --listen 0.0.0.0:3536 --bot idle").finish().expect_failure(1, "on no IPv4 network");
}

#[test]
fn a_server_on_every_address_or_on_localhost_is_named_by_the_address_that_a_friend_reaches() {
    let Friends { near, far, .. } = &Friends::default();
    let _server = signaling(near);
    for (flag, port) in [("--listen [::]:4000", 4000), ("--server localhost", 3536)] {
        let mut host = headless(near, &format!("host {flag} --ticks 10 --bot idle"));
        let invitation = host.invitation();
        assert!(invitation.starts_with(&format!("ws://{}:{port}/", near.address())), "{invitation}");
        headless(far, &format!("join {invitation} --bot idle")).finish().expect_success();
    }
}

/// Linux denies a low port to the unprivileged with the error that Windows gives for a reserved one.
#[test]
fn a_host_who_is_denied_the_usual_port_takes_another() {
    let machine = &Friends::default().near;
    let script = "echo 4000 >/proc/sys/net/ipv4/ip_unprivileged_port_start
                  exec setpriv --bounding-set -net_bind_service \"$0\" host --bot idle";
    let mut shell = machine.command("sh");
    let mut host = Process::spawn(shell.args(["-ec", script]).arg(built_binary("tandem-headless")));
    assert!(!host.invitation().contains(":3536/"));
}
