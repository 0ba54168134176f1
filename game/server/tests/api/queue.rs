//! The limits on uploads, and the queue that servers share.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use tandem_sim::Party;
use tandem_store::Run;

use crate::support::{Database, Played, Server, until};

on_both!(
    the_queue_is_bounded_outlives_its_server_and_is_worked_by_another,
    a_run_that_kills_its_verifier_is_given_up_and_the_server_goes_on,
);

fn the_queue_is_bounded_outlives_its_server_and_is_worked_by_another(database: &Database) {
    let flags = "--verifiers 0 --verdict-seconds 0 --max-queued-runs 3 --max-queued-runs-per-account 2";
    let desk = Server::start(database, flags);
    let [ann, bo] = ["Ann", "Bo"].map(|name| desk.sign_up(name));
    let files = [0, 1, 2, 3].map(|seed| Played::race(seed, Party::Solo).file(&seed.to_string()));
    for (sender, file, status, words) in [
        (&ann, 0, 503, "The run is waiting"),
        (&ann, 1, 503, "The run is waiting"),
        (&ann, 2, 429, "this account's runs"),
        (&bo, 2, 503, "The run is waiting"),
        (&bo, 3, 503, "Too many runs"),
        (&ann, 0, 503, "The run is waiting"),
    ] {
        sender.upload(&files[file]).expect_refusal(status, words);
    }
    drop(desk);
    // As if a server had died with one of them.
    database.sql("UPDATE uploads SET attempts = 1, leased_until = sent_ms / 1000 + 1");

    let (desk, _worker) =
        (Server::start(database, "--verifiers 0"), Server::start(database, "--verifiers 2"));
    let [ann, bo] = [ann, bo].map(|client| client.on(&desk));
    until("they count unasked", || (["Ann", "Bo"].map(|name| ann.games_of(name)) == [2, 1]).then_some(()));
    assert!(ann.receipt(&files[0]).rank.is_some() && bo.receipt(&files[3]).rank.is_some());
    assert_eq!(database.sql("SELECT COUNT(*) FROM uploads WHERE file IS NOT NULL"), [0]);
}

fn a_run_that_kills_its_verifier_is_given_up_and_the_server_goes_on(database: &Database) {
    let server = Server::start(database, "--max-verify-megabytes 1");
    let (ann, mut long) = (server.sign_up("Ann"), Played::race(1, Party::Solo));
    long.inputs.resize(60_000, Default::default());
    ann.upload(&long.file("a")).expect_refusal(422, "too much time or memory");
    assert_eq!(ann.games_of("Ann"), 0);
    assert_eq!(server.finish().matches("a verifier failed").count(), 3);
}

#[test]
fn past_a_limit_on_size_ticks_or_uploads_the_refusal_comes_before_the_work() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--max-uploads-per-hour 2");
    let ann = server.sign_up("Ann");
    // None of these has a byte of its body.
    let status_for = |token: &str, bytes: u32| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        let headers = format!("Host: test\r\nAuthorization: Bearer {token}\r\nContent-Length: {bytes}");
        write!(stream, "POST /api/runs HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()[9..12].to_owned()
    };
    let token = ann.token.as_deref().unwrap();
    assert_eq!([status_for("stale", 1000), status_for(token, (32 << 20) + 1)], ["401", "413"]);
    ann.upload(&vec![0; 33 << 20]).expect_refusal(413, "32 MiB");

    // The records of a sound file, over and over.
    let played = Played::race(1, Party::Solo);
    let file = Run::without_scenes(&played.file("a")).unwrap();
    let repeated = |times: usize| [&file[..12], &file[12..].repeat(times)].concat();
    ann.upload(&repeated((5 << 20) / file.len())).expect_refusal(413, "without its scenes");
    ann.upload(&repeated(1 + 3 * 60 * 60 * 60 / played.inputs.len())).expect_refusal(422, "longer than");
    assert_eq!(status_for(token, 1000), "429");
}
