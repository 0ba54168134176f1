//! The program's commands that need no network, as a script sees them.

use std::process::{Command, Output};

use serde_json::Value;

fn headless(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tandem-headless")).args(arguments.split(' ')).output().unwrap()
}

fn json_lines(arguments: &str) -> Vec<Value> {
    let output = headless(&format!("{arguments} --json"));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let stdout = String::from_utf8(output.stdout).unwrap();
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn json(arguments: &str) -> Value {
    json_lines(arguments).pop().unwrap()
}

#[test]
fn a_run_stops_at_its_tick_limit_and_is_the_same_under_a_sync_test() {
    let run = "run --seed 4 --bots skilled,idle --ticks 300";
    let result = json(run);
    assert!(result["mode"] == "cuscuta" && result["seed"] == 4, "{result}");
    assert!(result["ticks"] == 300 && result["outcome"] == "unfinished", "{result}");
    assert_eq!(json(&format!("{run} --sync-test")), result);
    assert_ne!(json("run --seed 4 --bots skilled --ticks 300")["checksum"], result["checksum"]);
}

#[test]
fn normal_is_the_default_and_a_challenge_is_hard() {
    let checksum =
        |flags: &str| json(&format!("run --seed 4 --bots idle --ticks 9{flags}"))["checksum"].clone();
    assert_eq!(checksum(" --challenge 0"), checksum(""));
    assert_eq!(checksum(" --difficulty normal"), checksum(""));
    assert_eq!(checksum(" --difficulty hard --challenge 3"), checksum(" --challenge 3"));
    let ladder = [" --difficulty easy", "", " --difficulty hard", " --challenge 1", " --challenge 10"];
    assert!(ladder.map(checksum).windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn outbreak_has_three_difficulties_and_a_buggys_colour_overrules_the_one_that_is_named() {
    let checksum = |mode: &str, flags: &str| {
        json(&format!("run --mode {mode} --seed 4 --bots novice --ticks 9{flags}"))["checksum"].clone()
    };
    for mode in ["outbreak", "racers"] {
        let ladder = [" --difficulty easy", "", " --difficulty hard"].map(|flags| checksum(mode, flags));
        assert!(ladder[0] != ladder[1] && ladder[1] != ladder[2], "{mode}");
        assert_eq!(checksum(mode, " --difficulty normal --challenge 0"), ladder[1]);
    }
    for (colour, own, other) in
        [("green", "easy", "hard"), ("blue", "normal", "hard"), ("orange", "hard", "easy")]
    {
        let expected = checksum("racers", &format!(" --difficulty {own}"));
        assert_eq!(checksum("racers", &format!(" --pick colour={colour}")), expected);
        assert_eq!(checksum("racers", &format!(" --pick colour={colour} --difficulty {other}")), expected);
    }
}

#[test]
fn events_come_once_and_in_order_however_often_their_tick_is_replayed() {
    let run = "run --seed 4 --bots skilled,skilled --ticks 1200 --events";
    let mut events = json_lines(run);
    assert_eq!(json_lines(&format!("{run} --sync-test")), events);
    events.pop();
    assert!(events.is_sorted_by_key(|event| event["tick"].as_u64().unwrap()));
    let room = events.iter().find(|event| event["event"] == "room_generated").unwrap();
    assert_eq!(room["bars"].as_array().unwrap().len(), 2);
}

#[test]
fn balance_sums_up_the_games_that_run_plays() {
    let runs = [1, 2].map(|seed| json(&format!("run --seed {seed} --bots runner --ticks 108000")));
    let balance = json("balance --bots runner --seeds 1..3");
    assert_eq!(balance["games"], 2);
    assert_eq!(balance["wins"], runs.iter().filter(|run| run["outcome"] == "won").count());
    assert_eq!(balance["ticks"], runs.iter().map(|run| run["ticks"].as_f64().unwrap()).sum::<f64>() / 2.0);
    assert_eq!(balance["medians"]["ticks"], balance["ticks"]);
    assert_eq!(json("balance --bots idle --seeds 1..=3 --ticks 5")["unfinished"], 3);
}

#[test]
fn balance_gives_rates_for_a_pinned_bar() {
    let balance = json("balance --bots runner --seeds 0..3 --pin-carnage 90");
    let rates = balance["rates"].as_object().unwrap();
    assert_eq!([&rates["rooms_at_high_bar_percent"], &rates["rooms_at_low_bar_percent"]], [100.0, 0.0]);
    let deaths = rates.iter().filter(|(name, _)| name.starts_with("deaths_by_"));
    assert_eq!(deaths.map(|(_, share)| share.as_f64().unwrap()).sum::<f64>().round(), 100.0);
}

#[test]
fn floors_and_rooms_are_maps_for_people_and_numbers_for_scripts() {
    for command in ["floor --seed 3", "room --seed 3 --carnage 40,40"] {
        assert!(String::from_utf8(headless(command).stdout).unwrap().contains("####"));
        assert!(json(command)["width"].as_u64() > Some(0));
    }
    let room = json("room --seed 3 --carnage 40");
    assert_eq!(room["shared"], 40);
    assert!(["height", "watchers", "brutes", "cover"].iter().all(|field| room[field].is_u64()), "{room}");
}

#[test]
fn wrong_usage_exits_with_2_and_an_unreadable_invitation_with_1() {
    for (arguments, code, cause) in [
        ("run --bots wizard", 2, "no bot \"wizard\""),
        ("run --bots idle,idle,idle", 2, "two seats"),
        ("run --bots idle --level 99", 2, "no level 99"),
        ("run --bots idle --mode chess", 2, "no mode \"chess\""),
        ("balance --bots wizard --seeds 0..9", 2, "no bot \"wizard\""),
        ("balance --bots idle --seeds 9..9", 2, "no seed in that range"),
        ("run --bots idle --difficulty grim", 2, "easy, normal, hard"),
        ("run --bots idle --challenge 11", 2, "from 0 to 10"),
        ("run --bots idle --difficulty easy --challenge 1", 2, "played on hard"),
        ("run --bots idle --mode outbreak --challenge 1", 2, "outbreak has no challenges"),
        ("run --bots idle --mode racers --difficulty hard --challenge 2", 2, "racers has no challenges"),
        ("run --bots idle --mode racers --pick colour=red", 2, "green, blue, orange"),
        ("run --bots idle --mode racers --pick assist=full", 2, "no choice of \"assist\""),
        ("run --bots idle --pick assist=lots", 2, "off, some, full"),
        ("bench --mode racers --actors 5", 2, "no crowd"),
        ("room --seed 1 --carnage 101", 2, "from 0 to 100"),
        ("join KX7M4P --bot wizard", 2, "no bot \"wizard\""),
        ("join KX7M4P --bot idle --pick kit=ninja", 2, "kit=shade"),
        ("balance --bots idle --seeds 0..1 --no-medic", 2, "cuscuta has no choice of \"medic\""),
        ("join localhost/KX7 --bot idle", 1, "six characters"),
    ] {
        let output = headless(arguments);
        assert_eq!(output.status.code(), Some(code), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}: {output:?}");
    }
}

#[test]
fn a_map_file_plays_like_the_level_that_it_is_and_balance_tables_its_waves() {
    let balance = |game: &str| json(&format!("balance {game} --bots lane --seeds 0..2"));
    let from_file = balance("--map ../../assets/maps/altair/2-ore-barge.toml");
    assert_eq!(from_file, balance("--mode altair --level 2"));
    assert!(from_file["wave_table"][1]["alien"] == "ram" && from_file["wave_table"][1]["games"] == 2);
}

#[test]
fn a_file_that_is_no_map_exits_with_1_and_one_line_that_names_it() {
    for (file, cause) in [("Cargo.toml", "unknown field"), ("none.toml", "Cannot read")] {
        let output = headless(&format!("run --bots idle --map {file}"));
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn bench_times_a_crowd() {
    let cost = json("bench --actors 3");
    assert!(cost["actors"] == 3 && cost["rollback_us"].as_f64() > Some(0.0), "{cost}");
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    let script = String::from_utf8(headless("completions bash").stdout).unwrap();
    assert!(script.contains("balance") && script.contains("--sync-test"), "{script}");
}

#[test]
fn a_folder_of_assets_changes_a_local_game_and_is_refused_online_or_with_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let (file, assets) =
        (folder.path().join("tuning/altair.toml"), format!("--assets {}", folder.path().display()));
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    let (run, tuning) = (
        "run --mode altair --seed 1 --bots idle --ticks 9",
        include_str!("../../../assets/tuning/altair.toml"),
    );
    for (scrap, is_same) in [("starting_scrap = ", true), ("starting_scrap = 1", false)] {
        std::fs::write(&file, tuning.replace("starting_scrap = ", scrap)).unwrap();
        assert_eq!(json(&format!("{run} {assets}")) == json(run), is_same);
    }
    std::fs::write(&file, "\n[ship").unwrap();
    for (command, cause) in [(run, "tuning/altair.toml, line 2: "), ("host --bot idle", "local play")] {
        let output = headless(&format!("{command} {assets}"));
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
