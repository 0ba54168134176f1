//! The daily run, and the order, the pages and the friends of a board.

use std::cmp::Reverse;

use serde_json::Value;
use tandem_api::{BoardEntry, Daily, RunList};
use tandem_sim::{Day, Mode, Party, Picks, Setup};

use crate::games::game;
use crate::support::{Database, Played, Server, until};

on_both!(
    a_board_ranks_each_accounts_best_in_pages_with_friends_apart,
    an_admin_takes_a_run_off_for_good_and_the_next_best_takes_its_place,
    only_the_servers_own_daily_run_is_on_its_dates_board_and_only_until_the_next_day_ends,
);

fn a_board_ranks_each_accounts_best_in_pages_with_friends_apart(database: &Database) {
    let server = Server::start(database, "");
    let players: Vec<_> = (0..22).map(|number| server.sign_up(&format!("P{number}"))).collect();
    // The score, the seconds and the name of each one's best.
    let mut bests = Vec::new();
    for (number, player) in (0..).zip(&players) {
        let seeds = if number < 2 { vec![number, 100 + number, 200 + number] } else { vec![number] };
        let results = seeds.into_iter().map(|seed| {
            let played = Played::race(seed, Party::Solo);
            (player.receipt(&played.file(&seed.to_string())).score.unwrap(), played.last().played().seconds())
        });
        bests.push((results.max().unwrap(), format!("P{number}")));
    }
    assert_eq!(players[5].delete("accounts/P5").status, 204);
    bests.remove(5);
    bests.sort_by_key(|(result, _)| Reverse(*result));
    let rank = |result| 1 + bests.iter().filter(|(other, _)| other > result).count() as u32;
    let expected: Vec<_> =
        bests.iter().map(|(result, name)| (rank(result), result.0, name.clone())).collect();
    let lines = |page: &[BoardEntry]| {
        page.iter().map(|it| (it.rank, it.score, it.names.concat())).collect::<Vec<_>>()
    };

    for (friend, match_id) in [(0, "x"), (7, "x"), (0, "y"), (21, "y"), (7, "z"), (8, "z")] {
        players[friend].post("games", game(match_id, true)).expect::<Value>(201);
    }
    let first = players[0].board("racers?level=1&difficulty=normal&party=1");
    let second = players[0].board(&format!("racers?after={}", first.next.unwrap()));
    assert_eq!((first.runs.len(), second.next, second.friends.len()), (20, None, 0));
    assert_eq!([lines(&first.runs), lines(&second.runs)].concat(), expected);
    let friends = expected.into_iter().filter(|(.., name)| ["P0", "P7", "P21"].contains(&name.as_str()));
    assert_eq!(lines(&first.friends), friends.collect::<Vec<_>>());
    assert_eq!(server.stranger().board("racers").friends, []);

    for other in
        ["racers?level=2", "racers?difficulty=hard", "racers?party=2", "racers?date=2027-01-01", "altair"]
    {
        assert_eq!(players[0].board(other).runs, [], "{other}");
    }
    for (query, words) in
        [("level=0", "from 1"), ("party=3", "1 or 2"), ("date=x", "written as"), ("after=1", "next")]
    {
        players[0].get(&format!("boards/racers?{query}")).expect_refusal(400, words);
    }
}

fn an_admin_takes_a_run_off_for_good_and_the_next_best_takes_its_place(database: &Database) {
    let server = Server::start(database, "");
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.sign_up(name));
    let runs = [1, 2].map(|seed| (Played::race(seed, Party::Solo), seed.to_string()));
    let ids = runs.each_ref().map(|(played, match_id)| bo.receipt(&played.file(match_id)).id.unwrap());
    let listed = || ann.board("racers").runs.into_iter().map(|it| (it.id, it.rank)).collect::<Vec<_>>();
    let best = ids.iter().position(|id| listed() == [(id.clone(), 1)]).unwrap();
    let path = format!("runs/{}", ids[best]);
    bo.delete(&path).expect_refusal(403, "admin");
    bo.get("accounts/Bo/runs").expect_refusal(403, "admin");

    assert!(database.command().args(["admin", "add", "Ann"]).output().unwrap().status.success());
    let newest_first: RunList = ann.get("accounts/Bo/runs").expect(200);
    assert!(newest_first.runs.iter().map(|run| &run.id).eq(ids.iter().rev()));
    assert_eq!(ann.get(&format!("accounts/Bo/runs?after={}", ids[1])).expect::<RunList>(200).runs.len(), 1);
    assert_eq!([ann.delete(&path).status, ann.delete(&path).status], [204, 404]);
    let (played, match_id) = &runs[best];
    for again in [played.file(match_id), played.file_with_scenes(match_id)] {
        assert!(bo.receipt(&again).unranked_because.unwrap().contains("admin"));
    }
    assert_eq!((listed(), ann.games_of("Bo")), (vec![(ids[1 - best].clone(), 1)], 2));
}

fn only_the_servers_own_daily_run_is_on_its_dates_board_and_only_until_the_next_day_ends(
    database: &Database,
) {
    let today = |server: &Server| server.stranger().get("daily/racers").expect::<Daily>(200);
    let (desk, elsewhere) =
        (Server::start(database, "--verifiers 0 --verdict-seconds 0"), Database::sqlite());
    let Daily { date, seed, level, .. } = today(&desk);
    assert!(seed < 1 << 32 && seed != today(&Server::start(&elsewhere, "")).seed);
    let ours = Setup::daily(Mode::Racers, date, seed, Party::Solo);
    let easy = [Picks::default().with("difficulty", "easy"), Picks::default()];
    let offline = Setup::daily(Mode::Racers, date, date.seed(Mode::Racers), Party::Solo);
    // Each one's name, setup, and days from the run's until it arrives.
    let cases = [
        ("Prompt", ours.clone(), 0),
        ("Tomorrow", Setup { daily: None, ..ours.clone() }, 1),
        ("Late", ours.clone(), 2),
        ("Early", ours.clone(), -1),
        ("Easy", Setup { picks: easy, ..ours.clone() }, 0),
        ("Yesterday", Setup { daily: Some(Day(date.0 - 1)), ..ours }, 0),
        ("Offline", offline.clone(), 0),
    ];
    for (name, setup, days) in &cases {
        desk.sign_up(name).upload(&Played::by("idle", setup).file(name)).expect_refusal(503, "waiting");
        let sent_ms = (i64::from(date.0) + days) * 86_400_000 + 86_399_999;
        let whose = format!("(SELECT id FROM accounts WHERE name = '{name}')");
        database.sql(&format!("UPDATE uploads SET sent_ms = {sent_ms} WHERE account = {whose}"));
    }
    let server = Server::start(database, "");
    let again = today(&server);
    assert!(again.seed == seed || again.date != date, "the secret is the database's");
    until("all are ranked", || (database.sql("SELECT COUNT(*) FROM runs") == [7]).then_some(()));
    let names = |query: String| {
        server
            .stranger()
            .board(&format!("racers?{query}"))
            .runs
            .into_iter()
            .flat_map(|it| it.names)
            .collect::<Vec<_>>()
    };
    assert_eq!(names(format!("date={date}")), ["Prompt", "Tomorrow"]);
    assert_eq!(names(format!("level={level}&difficulty=easy")), ["Easy"]);
    for (name, level) in [("Late", level), ("Early", level), ("Yesterday", level), ("Offline", offline.level)]
    {
        assert!(names(format!("level={level}")).contains(&name.to_owned()), "{name}");
    }
}
