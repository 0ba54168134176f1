//! Backups, and databases that other releases have written.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tandem_api::{Board, Daily, Session, SyncAnswer};
use tandem_sim::{Party, PlayerId};
use tempfile::TempDir;

use crate::games::game;
use crate::support::{Client, Cluster, Database, PASSWORD, Played, Server};

on_both!(
    a_backup_of_a_running_server_brings_everything_back,
    a_database_of_the_first_format_opens_whole,
    a_database_from_a_later_release_is_refused,
);

/// Gives Zoë, an admin, who has two games. One is a run that Bo has sent too.
fn fill(database: &Database, server: &Server) -> Client {
    let [zoe, bo] = ["Zoë", "Bo"].map(|name| server.sign_up(name));
    let played = Played::race(1, Party::Pair);
    zoe.receipt(&played.file("pair"));
    bo.receipt(&played.file_from(PlayerId::Two, "pair"));
    let earned = json!({ "cuscuta": { "unlocks": { "kit": ["shade"] } } });
    zoe.post("sync", json!({ "games": [game("alone", true)], "earned": earned })).expect::<Value>(200);
    succeed(database.command().args(["admin", "add", "Zoë"]));
    zoe
}

#[track_caller]
fn succeed(command: &mut Command) -> Vec<u8> {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    stdout
}

#[track_caller]
fn fail(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && error.contains(words), "{error}");
}

fn postgres_tool(name: &str, url: &str) -> Command {
    let mut command = Command::new(Cluster::programs().join(name));
    command.args(["--dbname", url]);
    command
}

fn a_backup_of_a_running_server_brings_everything_back(database: &Database) {
    let (server, folder) = (Server::start(database, ""), TempDir::new().unwrap());
    let (zoe, file) = (fill(database, &server), folder.path().join("backup"));
    let restored = if let Database::Postgres(url) = database {
        fail(database.command().arg("backup").arg(&file), "pg_dump");
        succeed(postgres_tool("pg_dump", url).args(["--format=custom", "--file"]).arg(&file));
        let restored = Database::postgres();
        let Database::Postgres(url) = &restored else { unreachable!() };
        succeed(postgres_tool("pg_restore", url).args(["--no-owner", "--single-transaction"]).arg(&file));
        restored
    } else {
        let restored = Database::sqlite();
        fail(restored.command().arg("backup").arg(&file), "does not exist");
        succeed(database.command().arg("backup").arg(&file));
        fail(database.command().arg("backup").arg(&file), "exists already");
        fail(database.command().arg("restore").arg(&file), "exists already");
        let streamed = succeed(database.command().args(["backup", "-"]));
        assert_eq!(streamed.len() as u64, file.metadata().unwrap().len());
        let half = folder.path().join("half");
        fs::write(&half, &streamed[..streamed.len() / 2]).unwrap();
        fail(restored.command().arg("restore").arg(&half), "not a whole backup");
        succeed(restored.command().args(["restore", "-"]).stdin(File::open(&file).unwrap()));
        restored
    };
    let everything = |zoe: &Client| {
        let board = zoe.board("racers?party=2");
        let run = zoe.get(&format!("runs/{}", board.runs[0].id)).body;
        (zoe.post("sync", json!({})).expect::<SyncAnswer>(200), board, run)
    };
    let second = Server::start(&restored, "");
    let after: (SyncAnswer, Board, Vec<u8>) = everything(&zoe.on(&second));
    assert_eq!((after.0.games.len(), after.1.friends.len()), (2, 1));
    assert_eq!(after, everything(&zoe));
    let [ours, theirs] = [&server, &second].map(|it| it.stranger().get("daily/altair").expect::<Daily>(200));
    assert!(ours == theirs || ours.date != theirs.date);
}

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/1").join(name)
}

fn a_database_of_the_first_format_opens_whole(database: &Database) {
    match database {
        Database::Sqlite(_) => succeed(database.command().arg("restore").arg(fixture("server.sqlite"))),
        Database::Postgres(url) => succeed(
            postgres_tool("psql", url).args(["--set=ON_ERROR_STOP=1", "--file"]).arg(fixture("postgres.sql")),
        ),
    };
    let server = Server::start(database, "");
    let session: Session = server.stranger().sign_in("ZOË", PASSWORD).expect(200);
    let zoe = server.stranger().with_token(&json!(session.token));
    let news: SyncAnswer = zoe.post("sync", json!({})).expect(200);
    assert_eq!(news.games.iter().map(|game| &game.match_id).collect::<Vec<_>>(), ["pair", "alone"]);
    assert!(news.is_admin && news.earned["cuscuta"].unlocks["kit"].contains("shade"));
    // Its board is that of the rules of its day.
    let runs: Value = zoe.get("accounts/Bo/runs").expect(200);
    assert!(
        zoe.get(&format!("runs/{}", runs["runs"][0]["id"].as_str().unwrap())).body.starts_with(b"TANDEMRP")
    );
    assert_eq!([zoe.delete("accounts/Bo").status, zoe.delete("accounts/Zo%C3%AB").status], [204; 2]);
    assert_eq!(database.sql("SELECT COUNT(*) FROM runs"), [0]);
}

#[test]
#[ignore = "writes the fixtures of a new format, and needs TANDEM_NEW_FIXTURES to name their folder"]
fn write_fixtures() {
    let Some(folder) = std::env::var_os("TANDEM_NEW_FIXTURES").map(std::path::PathBuf::from) else { return };
    for database in [Database::sqlite(), Database::postgres()] {
        fill(&database, &Server::start(&database, ""));
        match &database {
            Database::Sqlite(_) => {
                succeed(database.command().arg("backup").arg(folder.join("server.sqlite")))
            }
            Database::Postgres(url) => succeed(
                postgres_tool("pg_dump", url).args(["--no-owner", "--file"]).arg(folder.join("postgres.sql")),
            ),
        };
    }
}

fn a_database_from_a_later_release_is_refused(database: &Database) {
    drop(Server::start(database, ""));
    database.sql("UPDATE _sqlx_migrations SET version = 999");
    fail(
        database.command().args(["--listen", "127.0.0.1:0"]),
        "its format is 999, from a newer version of Tandem",
    );
}
