//! Counting games, and keeping two machines in step.

use std::collections::BTreeSet;
use std::thread;

use serde_json::{Value, json};
use tandem_api::{GameRecord, Stats, SyncAnswer, Totals};

use crate::support::{Database, Server};

on_both!(
    a_match_counts_once_however_often_it_is_sent,
    two_machines_merge_without_loss,
    a_cursor_skips_no_game_while_other_servers_store_them,
);

pub(crate) fn game(match_id: &str, is_won: bool) -> Value {
    json!({ "match_id": match_id, "finished": 1_800_000_000, "mode": "altair", "level": 1, "seed": u64::MAX,
            "ticks": 600, "is_won": is_won, "partner": "Zoë \u{0} \"'" })
}

fn a_match_counts_once_however_often_it_is_sent(database: &Database) {
    let server = Server::start(database, "");
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.sign_up(name));
    for (sender, match_id, is_won) in
        [(&ann, "a", true), (&ann, "a", true), (&ann, "b", false), (&bo, "a", true)]
    {
        assert_eq!(sender.post("games", game(match_id, is_won)).status, 201);
    }
    let Stats { games, wins, modes } = server.stranger().get("accounts/ANN/stats").expect(200);
    assert_eq!((games, wins, &modes["altair"]), (2, 1, &Totals { games: 2, wins: 1 }));
    assert_eq!((&modes["cuscuta"], ann.games_of("Bo")), (&Totals::default(), 1));

    ann.post("games", game("no spaces", true)).expect_refusal(422, "letters, digits and dashes");
    for (field, value, words) in [
        ("stars", json!(4), "stars"),
        ("difficulty", json!("mild"), "difficulty"),
        ("map", json!("m".repeat(5000)), "4 KiB"),
    ] {
        let mut unfit = game("c", true);
        unfit[field] = value;
        ann.post("sync", json!({ "games": [game("d", true), unfit] })).expect_refusal(422, words);
    }
    assert_eq!(ann.games_of("Ann"), 2);
}

fn two_machines_merge_without_loss(database: &Database) {
    let server = Server::start(database, "");
    let ann = server.sign_up("Ann");
    let sync = |games: std::ops::Range<u32>, kit: &str, cursor: u64| -> SyncAnswer {
        let games: Vec<_> = games.map(|number| game(&number.to_string(), true)).collect();
        let earned =
            json!({ "cuscuta": { "unlocks": { "kit": [kit] }, "has_done_tutorial": kit == "shade" } });
        ann.post("sync", json!({ "games": games, "earned": earned, "cursor": cursor })).expect(200)
    };
    let desk = sync(0..70, "shade", 0);
    let laptop = sync(60..130, "brute", 0);
    assert_eq!((laptop.games.len(), laptop.has_more, laptop.games[0].seed), (100, true, u64::MAX));
    let rest = sync(60..130, "brute", laptop.cursor);
    assert_eq!((rest.games.len(), rest.has_more), (30, false));
    let news = sync(0..0, "shade", desk.cursor);
    assert_eq!((news.games.len(), news.cursor, ann.games_of("Ann")), (60, rest.cursor, 130));
    let earned = &news.earned["cuscuta"];
    assert!(earned.has_done_tutorial && earned.unlocks["kit"].len() == 2);

    let mut row = game("5", false);
    (row["is_won"], row["is_assisted"], row["seed"]) = (0.into(), 1.into(), (-1).into());
    ann.post("games", row).expect::<GameRecord>(201);
    let changed = sync(0..0, "shade", news.cursor).games;
    assert_eq!(changed.iter().map(|it| (&*it.match_id, it.is_won)).collect::<Vec<_>>(), [("5", false)]);
    for lost in [1_000, u64::MAX] {
        let restored = sync(130..135, "shade", lost);
        assert_eq!((restored.cursor, restored.has_more, ann.games_of("Ann")), (0, true, 135));
    }
    ann.post("sync", json!({ "games": vec![game("a", true); 101] })).expect_refusal(422, "At most 100");
}

fn a_cursor_skips_no_game_while_other_servers_store_them(database: &Database) {
    let start = || Server::start(database, "--max-requests-per-minute 1000000");
    let servers = thread::scope(|scope| [(); 2].map(|()| scope.spawn(start)).map(|it| it.join().unwrap()));
    let ann = servers[0].sign_up("Ann");
    let (mut seen, mut cursor) = (BTreeSet::new(), 0);
    thread::scope(|scope| {
        let senders = [0, 1, 2, 3].map(|sender| {
            let ann = ann.on(&servers[sender % 2]);
            let send = move |number| {
                ann.post("games", game(&format!("{sender}-{number}"), true)).expect::<Value>(201)
            };
            scope.spawn(move || (0..10).map(send).count())
        });
        let mut is_over = false;
        while !is_over {
            is_over = senders.iter().all(|sender| sender.is_finished());
            let news: SyncAnswer = ann.post("sync", json!({ "cursor": cursor })).expect(200);
            cursor = news.cursor;
            assert!(news.games.into_iter().all(|game| seen.insert(game.match_id)));
        }
    });
    assert_eq!(seen.len(), 40);
}
