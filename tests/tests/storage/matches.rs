//! What a `Match` stores when it is told to, as the window tells it.

use std::time::Duration;

use tandem_match::{Controller, DataFolder, Driver, LocalSession, Match, Phase, Profile, ProfileChoice};
use tandem_native::wait_for_partings;
use tandem_sim::{Career, Mode, Outcome, Party, Picks, Setup, Ticks};
use tempfile::TempDir;

/// The person does nothing at all.
fn open(setup: Setup, first_seat: Controller, data: &DataFolder) -> Match {
    let mut game =
        Match::local(setup, [first_seat, Controller::Bot("idle".into())], LocalSession::Plain).unwrap();
    game.store_in(data, None);
    game
}

fn finish(game: &mut Match) {
    let mut driver = Driver::default();
    game.set_ready(true);
    game.frame(&mut driver, Duration::ZERO, 1, &mut ());
    while game.status().phase != Phase::Finished {
        assert!(driver.predicted().is_some_and(|game| game.tick().seconds() < 600), "it does not end");
        game.wait_for_recorder();
        game.frame(&mut driver, Duration::ZERO, 10, &mut ());
    }
    game.wait_until_stored();
}

fn leave(game: Match) {
    wait_for_partings([game.leave()], |notice| panic!("{notice}"));
}

fn data_folder() -> (TempDir, DataFolder) {
    let folder = TempDir::new().unwrap();
    let data = DataFolder::on_disk(folder.path().join("Zoë's \"data\""));
    (folder, data)
}

fn career(data: &DataFolder, mode: Mode) -> Career {
    let profiles = data.profiles().unwrap();
    profiles.career(profiles.chosen().unwrap().id, mode).unwrap()
}

fn altair() -> Setup {
    Setup::new(Mode::Altair, 1, 1, Party::Pair)
}

#[test]
fn a_persons_match_and_rematch_each_leave_a_result_a_replay_and_a_run_that_resumes() {
    let (_folder, data) = data_folder();
    let profiles = data.profiles().unwrap();
    let ada = profiles.create("Ada").unwrap().id;
    profiles.choose(ada).unwrap();
    let mut game = open(altair(), Controller::Person, &data);
    finish(&mut game);
    finish(&mut game);
    assert!(game.take_notice().is_none());
    leave(game);

    let listed = data.replays().unwrap().list().unwrap().into_iter().map(|listing| listing.info.unwrap());
    let replays: Vec<_> = listed.map(|info| (info.seed, info.outcome, info.names.join(" "))).collect();
    assert_eq!(replays, [2, 1].map(|seed| (seed, Some(Outcome::Lost), "Ada Bot".to_owned())));
    assert_eq!(career(&data, Mode::Altair).games, 2);

    let run = profiles.load_run(profiles.saved_runs(ada).unwrap()[0].id, Party::Pair).unwrap();
    let seats = [Controller::Person, Controller::Bot("idle".into())];
    let mut resumed = Match::resume_locally(run, None, seats, LocalSession::Plain).unwrap();
    resumed.store_in(&data, None);
    finish(&mut resumed);
    let history = profiles.history(ada, Mode::Altair, 2).unwrap();
    assert!(history[0].seed == 2 && history[0].ticks == history[1].ticks, "{history:?}");
    assert_eq!(profiles.saved_runs(ada).unwrap().len(), 2);
}

#[test]
fn a_bots_match_and_one_that_is_left_are_recorded_but_do_not_count() {
    let (_folder, data) = data_folder();
    finish(&mut open(altair(), Controller::Bot("idle".into()), &data));
    let mut left = open(altair(), Controller::Person, &data);
    left.frame(&mut Driver::default(), Duration::ZERO, 50, &mut ());
    leave(left);
    let replays = data.replays().unwrap().list().unwrap();
    let newest = replays[0].info.as_ref().unwrap();
    assert_eq!((replays.len(), newest.ticks, newest.outcome, newest.is_whole), (2, Ticks(50), None, true));
    assert_eq!(career(&data, Mode::Altair), Career::default());
    let profiles = data.profiles().unwrap();
    let saves = profiles.saved_runs(profiles.chosen().unwrap().id).unwrap();
    assert_eq!(saves.iter().map(|run| run.played).collect::<Vec<_>>(), [Some(Ticks(50))]);
}

#[test]
fn a_tutorial_marks_itself_done_and_no_more() {
    let (_folder, data) = data_folder();
    let mut game =
        open(Setup::tutorial(Mode::Racers), Controller::Bot(tandem_sim::PARTNER_BOT.into()), &data);
    game.count_for(&data, ProfileChoice::Named(Profile::DEFAULT_NAME.into()));
    finish(&mut game);
    let career = career(&data, Mode::Racers);
    assert_eq!((career.has_done_tutorial, career.games, career.stars.len()), (true, 0, 0));
}

#[test]
fn a_local_match_that_can_store_nothing_says_so_and_is_played_to_its_end() {
    let mut game = open(altair(), Controller::Person, &DataFolder::on_disk("/dev/null/x"));
    finish(&mut game);
    let notices: Vec<_> = std::iter::from_fn(|| game.take_notice()).map(|it| it.to_string()).collect();
    assert!(notices.len() == 2 && notices.iter().all(|it| it.contains("/dev/null/x/")), "{notices:?}");
}

#[test]
fn picks_fit_themselves_to_the_mode_that_is_played() {
    let shade = Picks::default().with("kit", "shade");
    for (mode, expected) in [(Mode::Cuscuta, shade.clone()), (Mode::Altair, Picks::default())] {
        let seats = [Controller::Person, Controller::Person];
        let mut game = Match::local(Setup::new(mode, 1, 1, Party::Pair), seats, LocalSession::Plain).unwrap();
        game.set_picks([(mode, shade.clone().with("hat", "red"))].into());
        let mut driver = Driver::default();
        game.frame(&mut driver, Duration::ZERO, 1, &mut ());
        assert_eq!(driver.predicted().unwrap().setup().picks, [expected, Picks::default()]);
    }
}
