//! What the program serves beside accounts, and what all the answers under `/api` have in common.

use std::fs;
use std::io::{Write, read_to_string};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Database, Server};

#[test]
fn it_serves_the_signaling_routes_and_any_page_that_it_was_built_with() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let statuses = ["/ice", "/", "/KX7M4P", "/page/missing.js", "/api"].map(|path| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        read_to_string(stream).unwrap()[9..12].parse::<u16>().unwrap()
    });
    let expected =
        if tandem_site::has_page() { [200, 200, 200, 404, 404] } else { [200, 404, 400, 404, 404] };
    assert_eq!(statuses, expected);
    assert!(
        database.command().args(["--check-health", "--listen", &server.address]).status().unwrap().success()
    );
    let completions = database.command().args(["completions", "bash"]).output().unwrap().stdout;
    let completions = String::from_utf8(completions).unwrap();
    assert!(completions.contains("--max-rooms") && completions.contains("--database-url"));
}

#[test]
fn every_refusal_is_a_sentence_in_json_that_a_page_on_another_host_can_read() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--max-requests-per-minute 12");
    let client = server.stranger();
    for (method, path, body, status, words) in [
        ("GET", "", &b""[..], 404, "no such route"),
        ("GET", "accounts/a/b/c", b"", 404, "no such route"),
        ("PUT", "games", b"{}", 405, "no such method"),
        ("POST", "accounts", b"{\"name\": 1", 400, "not the JSON"),
        ("POST", "accounts", b"{\"name\": \"Ann\"}", 400, "missing field `password`"),
        ("POST", "sessions", &[b' '; 17 << 10], 413, "16 KiB"),
        ("GET", "accounts/%FF/stats", b"", 400, "UTF-8"),
        ("GET", "accounts/%00/stats", b"", 404, "no account"),
        ("GET", "daily/chess", b"", 404, "cuscuta, altair"),
        ("GET", "runs/first", b"", 404, "no such run"),
        ("POST", "games", b"{}", 401, "Sign in"),
    ] {
        let answer = client.call(method, path, body);
        answer.expect_refusal(status, words);
        assert_eq!(answer.headers["access-control-allow-origin"], "*");
    }
    let limited = (0..100).map(|_| client.get("daily/altair")).find(|answer| answer.status != 200).unwrap();
    limited.expect_refusal(429, "Too many requests");
    assert_eq!(limited.headers["access-control-allow-origin"], "*");
    let preflight = client.call("OPTIONS", "runs", &[]);
    assert_eq!(preflight.status, 204);
    assert_eq!(preflight.headers["access-control-allow-headers"], "authorization, content-type");
}

#[test]
fn the_description_has_every_route_and_every_schema_that_it_refers_to() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let description: Value = server.stranger().get("openapi.json").expect(200);
    let paths = description["paths"].as_object().unwrap();
    let routes = paths.iter().flat_map(|(path, methods)| {
        methods
            .as_object()
            .unwrap()
            .keys()
            .map(move |method| format!("`{} {}`", method.to_uppercase(), &path[4..]))
    });
    let manual = include_str!("../../../../docs/api.md");
    assert_eq!(routes.inspect(|route| assert!(manual.contains(route), "{route}")).count(), 17);
    for reference in description.to_string().split("\"$ref\":\"#").skip(1) {
        assert!(description.pointer(reference.split('"').next().unwrap()).is_some(), "{reference:.40}");
    }
    assert_eq!(paths["/api/runs"]["post"]["security"], json!([{ "token": [] }]));
}

#[test]
fn with_no_settings_its_data_is_in_the_home_folder_and_private() {
    let home = TempDir::with_prefix("a b?c%41#").unwrap();
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tandem-server"));
        command
            .env_clear()
            .env("HOME", home.path())
            .args(arguments)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut server = run(&["--listen", "127.0.0.1:0"]);
    let folder = home.path().join(".local/share/tandem/server");
    crate::support::until("it writes", || fs::metadata(folder.join("server.sqlite-wal")).ok());
    server.kill().and_then(|()| server.wait()).unwrap();
    for path in folder.read_dir().unwrap().map(|file| file.unwrap().path()).chain([folder]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let folder = TempDir::new().unwrap();
    let missing = format!("postgres://ann:hunter22@localhost/tandem?host={}", folder.path().display());
    for (url, words) in
        [(&*missing, "cannot open the database"), ("mysql://ann:hunter22@localhost", "postgres://")]
    {
        let output =
            Database::Postgres(url.into()).command().args(["--listen", "127.0.0.1:0"]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && error.contains(words) && !error.contains("hunter22"),
            "{error}"
        );
    }
}
