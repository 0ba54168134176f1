//! `signaling/nginx.conf`, in front of two servers.

use std::fs;

use tandem_tests::{Internet, Nat, Process, Site, built_binary, start_signaling};
use tempfile::TempDir;

use crate::accounts::use_an_account;
use crate::shipped;

const PORTS: [u16; 2] = [3536, 3537];
const UPGRADE: [&str; 4] = [
    "-HConnection: upgrade",
    "-HUpgrade: websocket",
    "-HSec-WebSocket-Version: 13",
    "-HSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
];
const CODES: [&str; 8] = ["KX7M4P", "ABCDEF", "ZZ9TRW", "HJK347", "MNPRST", "VWXYZA", "C3D4E7", "GG99BB"];

/// The shipped file, with a certificate of our own.
fn nginx(site: &Site, files: &TempDir) -> Process {
    let folder = files.path().to_str().unwrap();
    let certify = format!(
        "req -x509 -newkey ed25519 -noenc -keyout privkey.pem -out fullchain.pem -subj /CN=tandem \
         -addext subjectAltName=IP:{}",
        site.public_address()
    );
    Process::spawn(site.command("openssl").args(certify.split(' ')).current_dir(folder))
        .finish()
        .expect_success();
    let shipped =
        fs::read_to_string(shipped("signaling/nginx.conf")).unwrap().replace("/etc/ssl/tandem", folder);
    let temporary_paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {folder};"));
    let whole = format!(
        "include /etc/nginx/modules-enabled/*perl.conf; user root; daemon off; master_process off; pid {folder}/pid;
         events {{}} http {{ access_log off; {} {shipped} }}",
        temporary_paths.concat()
    );
    fs::write(files.path().join("nginx.conf"), whole).unwrap();
    Process::spawn(site.command("nginx").args(["-e", "stderr", "-c"]).arg(files.path().join("nginx.conf")))
}

#[test]
fn nginx_brings_both_spellings_of_a_code_to_one_server_and_says_who_the_client_is() {
    let (mut internet, files) = (Internet::default(), TempDir::new().unwrap());
    let server = internet.site(Nat::Server);
    let [host, guest, third] = [(); 3].map(|()| internet.site(Nat::Symmetric));
    let _servers = PORTS.map(|port| {
        let flags =
            format!("--listen 127.0.0.1:{port} --trusted-proxies 127.0.0.1 --max-rooms-per-address 8");
        start_signaling(server.command(built_binary("tandem-signaling")).args(flags.split(' ')))
    });
    let _nginx = nginx(&server, &files);
    let curl = |site: &Site, url: &str, headers: &[&str]| {
        let mut curl = site.command("curl");
        curl.args("--noproxy * --http1.1 --dump-header - --retry 5 --retry-connrefused".split(' '));
        Process::spawn(curl.arg("--cacert").arg(files.path().join("fullchain.pem")).args(headers).arg(url))
    };
    let url = |path: &str| format!("https://{}/{path}", server.public_address());
    let enter = |site, path: &str| {
        let mut client = curl(site, &url(path), &UPGRADE);
        assert_eq!(client.wait_for_line("HTTP/1.1").trim(), "HTTP/1.1 101 Switching Protocols", "{path}");
        client
    };

    let _pairs = CODES.map(|code| [enter(&host, code), enter(&guest, &(code.to_lowercase() + "?role=join"))]);
    for port in PORTS {
        let metrics = curl(&server, &format!("http://127.0.0.1:{port}/metrics"), &[]).finish().stdout;
        assert!(metrics.iter().any(|line| line.starts_with("tandem_rooms ") && line != "tandem_rooms 0"));
    }
    curl(&guest, &url("metrics"), &[]).wait_for_line("HTTP/1.1 404");
    // Counted against the proxy, the host's rooms and these would be more than one of the servers allows.
    let _guests_own = CODES.map(|code| enter(&guest, &format!("{code}-2")));
    let _one_more = enter(&third, "another");
}

#[test]
fn nginx_passes_accounts_and_large_uploads_to_two_servers_on_one_database() {
    let (mut internet, files) = (Internet::default(), TempDir::new().unwrap());
    let (server, home) = (internet.site(Nat::Server), internet.site(Nat::Symmetric));
    let _servers = PORTS.map(|port| {
        let flags = format!("--listen 127.0.0.1:{port} --trusted-proxies 127.0.0.1");
        start_signaling(server.command(built_binary("tandem-server")).args(flags.split(' ')))
    });
    let _nginx = nginx(&server, &files);
    use_an_account(
        &home,
        &format!("https://{}", server.public_address()),
        &files.path().join("fullchain.pem"),
    );
}
