//! What the server makes of an upload: its score, whether it is ranked, and whose it is.

use serde_json::json;
use tandem_api::{GameRecord, SyncAnswer};
use tandem_sim::geometry::Tile;
use tandem_sim::{Bots, Button, Game, Input, Mode, Party, Picks, PlayerId, Setup, Speed, Ticks};
use tandem_store::Run;

use crate::support::{Database, Played, Server};

on_both!(
    a_run_is_played_again_ranked_counted_once_and_can_be_watched,
    a_run_that_does_not_play_to_its_claim_is_refused,
    a_run_with_help_counts_and_is_not_ranked,
    a_match_has_one_play_and_an_account_for_each_seat,
    a_partner_whose_replay_lacks_a_few_ticks_is_named_whoever_sends_first,
);

fn a_run_is_played_again_ranked_counted_once_and_can_be_watched(database: &Database) {
    let server = Server::start(database, "");
    let (ann, played) = (server.sign_up("Ann"), Played::race(1, Party::Solo));
    let (whole, last) = (played.file_with_scenes("secret"), played.last());
    server.stranger().upload(&whole).expect_refusal(401, "Sign in");
    let receipt = ann.receipt(&whole);
    assert_eq!((receipt.score, receipt.rank, &receipt.unranked_because), (last.score(), Some(1), &None));
    for again in [Run::without_scenes(&whole).unwrap(), played.file("secret")] {
        assert_eq!(ann.receipt(&again), receipt);
    }
    let board = server.stranger().board("racers");
    let [entry] = &board.runs[..] else { panic!("{board:?}") };
    assert_eq!(
        (&entry.names[..], entry.ticks, ann.games_of("Ann")),
        (&["Ann".into()][..], last.played().0, 1)
    );

    let file = server.stranger().get(&format!("runs/{}", receipt.id.unwrap())).body;
    let watched = Run::read(&file, Ticks(u32::MAX)).unwrap().play(|_, _| {}).unwrap();
    assert_eq!(watched.checksum(), last.checksum());
    assert!(["secret", "profile"].iter().all(|private| !String::from_utf8_lossy(&file).contains(private)));

    let stored =
        GameRecord { counted_ticks: 5, ..GameRecord::of(&last, PlayerId::One, "secret", "", 7).unwrap() };
    ann.post("games", &stored);
    ann.receipt(&played.file_claiming(&last, PlayerId::One, "secret"));
    assert_eq!(ann.post("sync", json!({})).expect::<SyncAnswer>(200).games, [stored]);
}

fn a_run_that_does_not_play_to_its_claim_is_refused(database: &Database) {
    let server = Server::start(database, "");
    let (ann, played) = (server.sign_up("Ann"), Played::race(1, Party::Solo));
    let (sound, last) = (played.file("a"), played.last());
    let mut idle = played.clone();
    idle.inputs.fill(Default::default());
    ann.upload(&idle.file_claiming(&last, PlayerId::One, "a")).expect_refusal(422, "another game");
    // Its snapshot and its checksums agree with each other, and not with its seed.
    let mut head_start = played.clone();
    head_start.first.corrupt();
    head_start.inputs.resize(100_000, Default::default());
    ann.upload(&head_start.file("a")).expect_refusal(422, "another game");
    let unfinished = Played { inputs: played.inputs[..100].to_vec(), ..played.clone() };
    ann.upload(&unfinished.file("a")).expect_refusal(422, "not played to its end");
    ann.upload(&sound[..sound.len() - 1]).expect_refusal(422, "cut short");
    ann.upload(b"{}").expect_refusal(422, "not a Tandem replay");
    ann.upload(include_bytes!("../../../store/fixtures/0.1.0/racers.replay"))
        .expect_refusal(422, "rules version");
    ann.upload(&played.file("no spaces")).expect_refusal(422, "letters, digits and dashes");
    assert_eq!((ann.games_of("Ann"), ann.board("racers").runs.len()), (0, 0));
}

fn a_run_with_help_counts_and_is_not_ranked(database: &Database) {
    let server = Server::start(database, "");
    let (ann, plain) = (server.sign_up("Ann"), Played::race(1, Party::Solo));
    let with_one_tick = |change: fn(Input) -> Input| {
        let mut played = plain.clone();
        played.inputs[300][0] = change(played.inputs[300][0]);
        played
    };
    let mut resumed = Played { inputs: plain.inputs[1..].to_vec(), ..plain.clone() };
    resumed.first.step(plain.inputs[0]);
    let picks = [Picks::default().with("survivors", "idle"), Picks::default()];
    let scripted = Played::by("idle", &Setup { picks, ..Setup::new(Mode::Outbreak, 1, 1, Party::Solo) });
    for (count, (played, words)) in (1..).zip([
        (with_one_tick(Input::by_bot), "A bot"),
        (with_one_tick(|input| input.with_speed(Speed::ALL[3])), "slowed"),
        (scripted, "menus do not offer"),
        (resumed, "resumed"),
    ]) {
        let receipt = ann.receipt(&played.file(&count.to_string()));
        let score = played.last().score().filter(|_| words != "resumed");
        assert_eq!((receipt.id, receipt.score, receipt.rank), (None, score, None));
        assert!(receipt.unranked_because.unwrap().contains(words));
        assert_eq!(ann.games_of("Ann"), count);
    }
    assert_eq!(["racers", "outbreak"].map(|mode| ann.board(mode).runs.len()), [0; 2]);
}

fn a_partner_whose_replay_lacks_a_few_ticks_is_named_whoever_sends_first(database: &Database) {
    let server = Server::start(database, "");
    for (seed, names) in [(1, ["Ann", "Bo"]), (2, ["Cy", "Di"])] {
        let (played, id) = (Played::race(seed, Party::Pair), names[0]);
        let mut late = played.clone();
        late.inputs.drain(..3).for_each(|inputs| late.first.step(inputs));
        let [host, guest] = names.map(|name| server.sign_up(name));
        let mut uploads = [(host, played.file(id)), (guest, late.file_from(PlayerId::Two, id))];
        uploads.rotate_left(seed as usize - 1);
        let [_, last] = uploads.map(|(sender, file)| sender.receipt(&file));
        assert!(
            last.rank.is_some()
                && server.stranger().board("racers?party=2").runs.iter().any(|it| it.names == names)
        );
    }
}

fn a_match_has_one_play_and_an_account_for_each_seat(database: &Database) {
    let server = Server::start(database, "");
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| server.sign_up(name));
    let played = Played::race(1, Party::Pair);
    let [hosts, guests] = PlayerId::BOTH.map(|seat| played.file_from(seat, "a"));
    let listed =
        || cy.board("racers?party=2").runs.into_iter().map(|it| it.names.join(" ")).collect::<Vec<_>>();
    let receipt = ann.receipt(&guests);
    assert_eq!(listed(), ["Ann"]);
    ann.upload(&hosts).expect_refusal(403, "other seat");
    cy.upload(&guests).expect_refusal(403, "Another account");
    bo.upload(&Played::race(2, Party::Pair).file("a")).expect_refusal(403, "played differently");
    // One peer may record a few more ticks after the end.
    let longer = Played { inputs: [&played.inputs[..], &[Default::default(); 3]].concat(), ..played.clone() };
    assert_eq!(bo.receipt(&longer.file("a")), receipt);
    assert_eq!(listed(), ["Bo Ann"]);
    assert_eq!(["Ann", "Bo", "Cy"].map(|name| cy.games_of(name)), [1, 1, 0]);

    assert_eq!(ann.delete("accounts/Ann").status, 204);
    assert_eq!(listed(), ["Bo"]);
    assert_eq!(bo.delete("accounts/Bo").status, 204);
    assert_eq!(listed(), [""; 0]);
    cy.get(&format!("runs/{}", receipt.id.unwrap())).expect_refusal(404, "no such run");
    assert_eq!(database.sql("SELECT COUNT(*) FROM entry_counts"), [0]);
}

/// The inputs of `original` until `until`, with a pause before them and a phrase held throughout, and then none.
fn disguised(original: &Played, until: usize) -> Played {
    let mut inputs = original.inputs[..until].to_vec();
    // Until it has counted down, the rules see nothing of a pause.
    let pause = [Input::default().with(Button::Pause, true); 2];
    inputs.splice(0..0, [pause; 30].into_iter().chain([Default::default(); 119]));
    let mut inputs =
        inputs.into_iter().map(|[first, _]| [first.with_phrase(Some(tandem_sim::Phrase::ALL[0])), first]);
    Played::with(original.first.setup(), |_| inputs.next().unwrap_or_default())
}

#[test]
fn a_copy_is_refused_in_every_mode_however_it_is_disguised() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.sign_up(name));
    for &mode in Mode::ALL {
        // Two minutes of play, and then the end that comes to those who do nothing.
        let (setup, ticks) = (Setup::new(mode, 1, 1, Party::Solo), 120 * Ticks::PER_SECOND);
        let mut bots = Bots::skilled(&setup);
        let original = Played::with(&setup, |game| match game.tick().0 < ticks {
            true => bots.inputs(game).map(Input::for_rules),
            false => Default::default(),
        });
        assert!(ann.receipt(&original.file(mode.name())).rank.is_some());
        let shorter = original.inputs.len().min(ticks as usize) * 4 / 5;
        let copies = [original.file("copy"), disguised(&original, shorter).file("copy")];
        copies.iter().for_each(|copy| bo.upload(copy).expect_refusal(403, "copy"));
        assert!(ann.receipt(&original.file(&format!("{mode}-again"))).rank.is_some(), "it is her own");
    }
    assert_eq!(bo.games_of("Bo"), 0);
}

#[test]
fn two_who_do_next_to_nothing_are_both_ranked_unless_one_has_the_very_inputs_of_the_other() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.sign_up(name));
    let forward = Input::default().with(Button::Primary, true).with_heading(Some(Default::default()));
    let driving = Played::with(&Setup::new(Mode::Racers, 1, 1, Party::Solo), |_| [forward; 2]);
    let id = ann.receipt(&driving.file("a")).id.unwrap();
    bo.upload(&bo.get(&format!("runs/{id}")).body).expect_refusal(403, "copy");
    assert_eq!(bo.receipt(&driving.file("b")).rank, Some(1));

    let [slow, quick] = [30, 20].map(|ticks| {
        let fidget = |game: &Game| Some(Tile::new(game.tick().0 as i32 / ticks % 20, 3));
        let setup = Setup::new(Mode::Altair, 1, 1, Party::Solo);
        Played::with(&setup, |game| [Input::default().with_cursor(fidget(game)); 2])
    });
    assert_eq!(ann.receipt(&slow.file("c")).rank, Some(1));
    bo.upload(&slow.file("d")).expect_refusal(403, "copy");
    assert_eq!(bo.receipt(&quick.file("e")).rank, Some(1));
}
