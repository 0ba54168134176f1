//! `caddy/Caddyfile`, with a certificate of Caddy's own authority.

use tandem_tests::{Internet, Nat, Process, Site, behind_caddy, headless};

#[test]
fn caddy_is_trusted_only_by_the_systems_store_hides_the_metrics_and_logs_no_token() {
    let mut internet = Internet::default();
    let (cloud, home) = (internet.host(), internet.site(Nat::Symmetric));
    let other = internet.site(Nat::Symmetric);
    let ([server, _relay, caddy], authority) = behind_caddy(&cloud);
    let url = format!("https://{}", cloud.address());
    headless(&home.machine, &format!("host --server {url} --bot idle"))
        .finish()
        .expect_failure(1, "UnknownIssuer");

    let get = |from: &Site, path: &str, header: &str| {
        let mut curl = from.command("curl");
        curl.args(["--noproxy", "*", "--write-out", "\n%{http_code}", "--header", header, "--cacert"])
            .arg(&authority);
        Process::spawn(curl.arg(format!("{url}/{path}"))).finish()
    };
    assert_eq!(get(&home, "metrics", "Accept: */*").stdout.last().unwrap(), "404");
    let plain = format!("ws://{}:3536", cloud.address());
    headless(&home.machine, &format!("host --server {plain} --bot idle"))
        .finish()
        .expect_failure(1, "refused");
    // The relay's user stands for the client's address.
    let user = |from, header| {
        let name = get(from, "ice", header).json_lines()[0]["username"].take();
        name.as_str().unwrap().split_once(':').unwrap().1.to_owned()
    };
    assert_eq!(user(&home, "X-Forwarded-For: 192.0.2.1"), user(&home, "Accept: */*"));
    assert_ne!(user(&other, "Accept: */*"), user(&home, "Accept: */*"));

    crate::accounts::use_an_account(&home, &url, &authority);

    drop(server);
    assert_eq!(get(&home, "KX7M4P?seat=0123456789abcdef", "Accept: */*").stdout.last().unwrap(), "502");
    caddy.signal("TERM");
    let log = caddy.finish().stderr;
    assert!(log.contains("502") && !log.contains("KX7M4P") && !log.contains("0123456789abcdef"), "{log}");
}
