//! Whatever the mode and the tick, going on with a game gains nothing and loses nothing.

mod players;

use std::sync::LazyLock;

use players::{Players, varied_picks};
use serde::Serialize;
use serde_json::{Value, json};
use tandem_sim::Party::{self, Pair, Solo};
use tandem_sim::PlayerId::{self, One, Two};
use tandem_sim::scene::Hud;
use tandem_sim::{Bots, Button, Checkpoint, Game, Input, Mode, Setup, Ticks};

/// Each mode's games, and for how long they are played. The first is long enough for a floor of Cuscuta.
const GAMES: [(Party, Ticks); 3] = [(Pair, Ticks(48_000)), (Solo, Ticks(9_000)), (Pair, Ticks(9_000))];

/// Games of every mode, party and answer, stopped at random ticks.
static STOPS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut stops = Vec::new();
    for (&mode, (seed, (party, longest))) in
        Mode::ALL.iter().flat_map(|mode| (1..).zip(GAMES).map(move |game| (mode, game)))
    {
        let picks = varied_picks(mode, 2, seed as usize - 1);
        let picks = PlayerId::BOTH.map(|seat| picks[seat].fitted_to(mode.questions(), seat));
        let mut game = Game::new(&Setup { picks, ..Setup::new(mode, seed, 1, party) }).unwrap();
        let mut players = Players::of(&game, seed);
        while game.outcome().is_none() && game.tick() < longest {
            stops.push(game.clone());
            let ticks = 1 + players.below(3_000);
            play(&mut game, &mut players, ticks);
        }
    }
    stops
});

fn play(game: &mut Game, players: &mut Players, ticks: u32) {
    (0..ticks).for_each(|_| game.step(players.inputs(game)));
}

fn name(game: &Game) -> String {
    let Setup { mode, seed, party, .. } = game.setup();
    format!("{mode}, seed {seed}, {party:?}, {:?}", game.tick())
}

fn reloaded(game: &Game) -> Game {
    Game::from_bytes(&game.to_bytes()).unwrap_or_else(|error| panic!("{}: {error}", name(game)))
}

/// Each stop, with each seat and party that it can be resumed as.
fn ways_on() -> impl Iterator<Item = (&'static Game, PlayerId, Party)> {
    let ways = |game: &'static Game| {
        game.setup().party.seats().iter().flat_map(move |&seat| [Solo, Pair].map(|party| (game, seat, party)))
    };
    STOPS.iter().flat_map(ways)
}

/// What the HUD shows of the things that are this player's.
fn belongings(game: &Game, seat: PlayerId) -> Value {
    match game.scene(seat).hud {
        Hud::Cuscuta(hud) => {
            let mut own = json!(hud.players[seat.index()]);
            // The same ability is described with or without a partner.
            own["ability"]["card"]["text"].take();
            own
        }
        Hud::Altair(hud) => json!((hud.scrap, hud.spots.iter().map(|spot| spot.life).collect::<Vec<_>>())),
        Hud::Outbreak(hud) => {
            let own = hud.robots.iter().find(|robot| robot.seat == Some(seat));
            json!((hud.delivered, own.map(|own| (&own.name, &own.standing, &own.dashes, own.is_carrying))))
        }
        Hud::Racers(hud) => json!((hud.side, hud.position, hud.health, hud.computers, hud.score, hud.escape)),
        #[allow(unreachable_patterns, reason = "a new mode is held to this much until it has an arm")]
        _ => json!(game.place()),
    }
}

fn from_checkpoint(checkpoint: impl Serialize, party: Party) -> Game {
    let read: Checkpoint = serde_json::from_str(&json!(checkpoint).to_string()).unwrap();
    reloaded(&Game::new(&read.setup(party)).unwrap())
}

#[test]
fn the_stops_include_a_second_floor_and_a_second_round() {
    for place in ["Floor 1", "Floor 2", "Round 1", "Round 2"] {
        assert!(STOPS.iter().any(|game| game.place() == place), "{place}");
    }
}

#[test]
fn a_snapshot_resumed_as_it_was_has_the_same_checkpoint_and_plays_on_the_same() {
    for stop in STOPS.iter() {
        let (mut game, mut again) = (stop.clone(), reloaded(stop).resumed(One, stop.setup().party));
        assert!(again.checkpoint(One).is_some(), "{}", name(stop));
        assert_eq!(again.checkpoint(One), game.checkpoint(One), "{}", name(stop));
        let mut players = Players::of(stop, 1);
        for _ in 0..60 {
            assert_eq!(again.checksum(), game.checksum(), "{}", name(stop));
            let inputs = players.inputs(&game);
            game.step(inputs);
            again.step(inputs);
        }
    }
}

#[test]
fn swapping_seats_swaps_every_mention_of_one_and_doing_it_twice_changes_nothing() {
    let mentions = |game: &Game| {
        let state = json!(game)["state"].to_string();
        [One, Two].map(|seat| state.matches(&json!(seat).to_string()).count())
    };
    for stop in STOPS.iter().filter(|stop| stop.setup().party == Pair) {
        let (swapped, [ones, twos]) = (stop.resumed(Two, Pair), mentions(stop));
        assert_eq!(mentions(&swapped), [twos, ones], "{}", name(stop));
        assert_eq!(swapped.checkpoint(One), stop.checkpoint(Two), "{}", name(stop));
        assert_eq!(swapped.resumed(Two, Pair).checksum(), stop.checksum(), "{}", name(stop));
    }
}

#[test]
fn either_player_goes_on_in_either_party_with_what_they_had() {
    for (stop, seat, party) in ways_on() {
        let (mut game, name) =
            (reloaded(&stop.resumed(seat, party)), format!("{} as {seat:?} {party:?}", name(stop)));
        assert_eq!((game.tick(), game.played(), game.setup().party), (stop.tick(), stop.played(), party));
        assert_eq!(belongings(&game, One), belongings(stop, seat), "{name}");
        let mut players = Players::of(&game, 2);
        play(&mut game, &mut players, 120);
        assert!(reloaded(&game).played() > stop.played(), "{name}");
    }
}

#[test]
fn changing_the_party_and_changing_back_leaves_both_players_as_they_were() {
    for stop in STOPS.iter() {
        let party = stop.setup().party;
        let back = stop.resumed(One, if party == Solo { Pair } else { Solo }).resumed(One, party);
        for &seat in party.seats() {
            assert_eq!(belongings(&back, seat), belongings(stop, seat), "{}", name(stop));
        }
        assert_eq!(back.balance_figures(), stop.balance_figures(), "{}", name(stop));
    }
}

#[test]
fn bots_finish_a_game_whose_party_and_seats_keep_changing() {
    for &mode in Mode::ALL {
        let mut game = Game::new(&Setup::new(mode, 4, mode.levels().min(3), Pair)).unwrap();
        for sitting in 0.. {
            assert!(sitting < 300, "{} never ends", name(&game));
            let mut players = Players::of(&game, sitting);
            play(&mut game, &mut players, 900);
            if game.outcome().is_some() {
                break;
            }
            let seats = game.setup().party.seats();
            let seat = seats[players.below(seats.len() as u32) as usize];
            let party = if players.below(2) == 0 && game.can_resume_as(seat, Solo) { Solo } else { Pair };
            game = reloaded(&game.resumed(seat, party));
        }
        assert!(game.tally(One).is_some() && game.scene(One).ending.is_some());
        assert_eq!(game.checkpoint(One), None);
    }
}

#[test]
fn a_checkpoint_resumed_gives_the_same_checkpoint_and_the_same_game_again() {
    for (stop, seat, party) in ways_on() {
        let (checkpoint, name) =
            (stop.checkpoint(seat).unwrap(), format!("{} as {seat:?} {party:?}", name(stop)));
        let once = from_checkpoint(&checkpoint, party);
        let again = once.checkpoint(One).unwrap();
        // A newcomer is all that may be added.
        assert!(again == checkpoint || (stop.setup().party, party) == (Solo, Pair), "{name}");
        let twice = from_checkpoint(&again, party);
        assert_eq!(twice.checkpoint(One), Some(again), "{name}");
        assert_eq!(belongings(&twice, One), belongings(&once, One), "{name}");
        assert_eq!(twice.played(), once.played(), "{name}");
        assert!(once.played() <= stop.played(), "{name}");
        let is_second_part = stop.place() == "Floor 2" || stop.place() == "Round 2";
        assert!(once.played() > Ticks::ZERO || !is_second_part, "{name}");
    }
}

#[test]
fn a_paused_game_has_a_checkpoint_and_its_pause_is_not_time_played() {
    for &mode in Mode::ALL {
        let mut game = Game::new(&Setup::new(mode, 1, 1, Solo)).unwrap();
        (0..9).for_each(|_| game.step(Default::default()));
        (0..9).for_each(|_| game.step([Input::default().with(Button::Pause, true); 2]));
        assert_eq!((game.played(), game.checkpoint(One).is_some()), (Ticks(9), true), "{mode}");
        assert_eq!(Game::new(&Setup::tutorial(mode)).unwrap().checkpoint(One), None);
    }
}

#[test]
fn a_lone_player_is_never_told_of_a_partner() {
    let company =
        ["partner", "both of you", "each of you", "one of you", "go together", "player two", "second player"];
    let tutorials = Mode::ALL.iter().map(|&mode| (Game::new(&Setup::tutorial(mode)).unwrap(), 3_000));
    let alone = ways_on().filter(|way| way.2 == Solo).map(|(stop, seat, _)| (stop.resumed(seat, Solo), 300));
    for (mut game, ticks) in alone.chain(tutorials) {
        let mut players = Players::of(&game, 3);
        for _ in 0..ticks / 15 {
            let scene = game.scene(One);
            let texts = texts(&json!((scene.hud, scene.lesson, scene.ending))).to_lowercase();
            assert_eq!(company.iter().find(|words| texts.contains(*words)), None, "{}: {texts}", name(&game));
            play(&mut game, &mut players, 15);
        }
    }
}

/// Its strings, without the names of fields.
fn texts(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text}\n"),
        Value::Array(items) => items.iter().map(texts).collect(),
        Value::Object(fields) => fields.values().map(texts).collect(),
        _ => String::new(),
    }
}

/// The first game of two bots that has a checkpoint at `place`, at that moment.
fn played_to(mode: Mode, place: &str) -> Game {
    let play = |seed| {
        let mut game = Game::new(&Setup::new(mode, seed, 1, Pair)).unwrap();
        let mut bots = Bots::skilled(game.setup());
        while game.checkpoint(One).is_none_or(|checkpoint| checkpoint.place() != place) {
            game.outcome().is_none().then_some(())?;
            bots.step(&mut game);
        }
        Some(game)
    };
    (1..10).find_map(play).unwrap_or_else(|| panic!("every game ended before {place}"))
}

#[test]
fn a_guest_resumes_a_floor_in_the_first_seat_with_their_own_things() {
    let game = played_to(Mode::Cuscuta, "Floor 2");
    let again = from_checkpoint(game.checkpoint(Two), Pair);
    let [Hud::Cuscuta(before), Hud::Cuscuta(after)] = [&game, &again].map(|game| game.scene(One).hud) else {
        panic!("another mode's HUD")
    };
    assert_eq!((after.level, again.setup().run_key()), (2, game.setup().run_key()));
    for (was, is) in before.players.iter().rev().zip(&after.players) {
        assert_eq!((was.health, was.carnage, &was.weapons), (is.health, is.carnage, &is.weapons));
        assert_eq!((&was.gadgets, &was.mutations), (&is.gadgets, &is.mutations));
    }
    assert_eq!(again.next_setup().level, 1);
}

#[test]
fn a_hull_resumes_with_its_towers_and_scrap_at_the_same_moment() {
    let game = played_to(Mode::Altair, "Wave 5");
    let again = from_checkpoint(game.checkpoint(One), Pair);
    let towers = |game: &Game| {
        let sprites = game.scene(One).sprites.into_iter();
        sprites.filter(|sprite| sprite.look.starts_with("altair/mount")).count()
    };
    let waves = |game: &Game| {
        let Hud::Altair(hud) = game.scene(One).hud else { panic!("another mode's HUD") };
        (hud.wave, hud.aliens, hud.countdown, hud.scrap, game.played())
    };
    assert_eq!((waves(&again), towers(&again)), (waves(&game), towers(&game)));
    assert!(towers(&again) > 3);
}

#[test]
fn a_tower_that_the_map_has_no_place_for_is_paid_back_and_impossible_amounts_are_cut_down() {
    let tower = json!({ "column": 200, "row": 0, "kind": "laser", "branch": null, "upgrades": 0 });
    let progress = json!({ "waves_survived": 999, "scrap": 5, "life": [0, 4, 999], "towers": [tower], "towers_drawn": 1 });
    let game = from_checkpoint(json!({ "seed": 1, "level": 1, "progress": { "altair": progress } }), Solo);
    let Hud::Altair(hud) = game.scene(One).hud else { panic!("another mode's HUD") };
    assert_eq!((hud.scrap, Some(hud.coming[0].number)), (5 + hud.tower_price, hud.waves));
    assert_eq!(hud.spots.iter().map(|spot| spot.life).collect::<Vec<_>>(), [1, 4, 10]);
}
