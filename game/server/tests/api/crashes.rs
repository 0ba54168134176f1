//! Killing the server and PostgreSQL while uploads are under way.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::json;
use tandem_api::SyncAnswer;
use tandem_sim::Party;

use crate::games::game;
use crate::support::{Client, Cluster, Database, Played, Server, until};

const KILLS: usize = 3;
const SENDERS: usize = 3;
/// Half are runs, and half are games.
const EACH_SENDS: usize = 8;
const FLAGS: &str = "--max-requests-per-minute 1000000 --max-uploads-per-hour 1000000";

on_both!(no_game_is_lost_or_counted_twice_when_the_server_is_killed);

/// Sends games and runs from several threads, each until it is acknowledged and never after that. Meanwhile
/// `kill` is called several times, and gives a client that leads to a living server.
fn send_through_kills(database: &Database, first: Client, mut kill: impl FnMut(&Client) -> Client) {
    let send_all = |sender: usize, client: &Mutex<Client>, acknowledge: mpsc::Sender<String>| {
        for number in sender * EACH_SENDS..(sender + 1) * EACH_SENDS {
            let match_id = number.to_string();
            let (path, body) = match number % 2 {
                0 => ("runs", Played::race(number as u64, Party::Solo).file(&match_id)),
                _ => ("games", game(&match_id, true).to_string().into_bytes()),
            };
            until("it is acknowledged", || {
                let client = client.lock().unwrap().clone();
                let answer =
                    client.try_call("POST", path, &body).ok().filter(|answer| answer.status != 503)?;
                Some(answer.expect::<serde_json::Value>(201))
            });
            acknowledge.send(match_id).unwrap();
        }
    };
    let (client, (acknowledge, acknowledged)) = (Mutex::new(first.clone()), mpsc::channel());
    let all: BTreeSet<String> = thread::scope(|scope| {
        for sender in 0..SENDERS {
            let (client, acknowledge) = (&client, acknowledge.clone());
            scope.spawn(move || send_all(sender, client, acknowledge));
        }
        drop(acknowledge);
        let (mut random, mut all) = (fastrand::Rng::with_seed(1), BTreeSet::new());
        let next_few = |acknowledged: &Receiver<String>| acknowledged.iter().take(5).collect::<Vec<_>>();
        for _ in 0..KILLS {
            all.extend(next_few(&acknowledged));
            thread::sleep(Duration::from_millis(random.u64(..20)));
            let revived = kill(&first);
            *client.lock().unwrap() = revived;
            // The dead server's leases would run out in a few seconds.
            database.sql("UPDATE uploads SET leased_until = 0, attempts = 0");
        }
        all.extend(acknowledged);
        all
    });
    let client = client.into_inner().unwrap();
    let stored: SyncAnswer = client.post("sync", json!({})).expect(200);
    assert_eq!(stored.games.into_iter().map(|game| game.match_id).collect::<BTreeSet<_>>(), all);
    assert_eq!([all.len(), client.games_of("Ann") as usize], [SENDERS * EACH_SENDS; 2]);
    assert_eq!(database.sql("SELECT COUNT(*) FROM runs JOIN run_files ON run = id"), [all.len() as i64 / 2]);
    assert_eq!(client.board("racers").runs.iter().map(|entry| entry.rank).collect::<Vec<_>>(), [1]);
}

fn no_game_is_lost_or_counted_twice_when_the_server_is_killed(database: &Database) {
    let mut server = Some(Server::start(database, FLAGS));
    let ann = server.as_ref().unwrap().sign_up("Ann");
    send_through_kills(database, ann, |ann| {
        drop(server.take());
        ann.on(server.insert(Server::start(database, FLAGS)))
    });
}

#[test]
fn no_game_is_lost_or_counted_twice_when_postgresql_is_killed() {
    let cluster = Cluster::start();
    let database = cluster.database();
    let server = Server::start(&database, FLAGS);
    send_through_kills(&database, server.sign_up("Ann"), |ann| {
        cluster.kill();
        cluster.wait_until_ready();
        ann.clone()
    });
}
