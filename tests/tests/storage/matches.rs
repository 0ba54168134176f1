//! What a `Match` stores when it is told to, as the window tells it.

use std::time::Duration;

use tandem_headless::{Controller, DataFolder, Match, Unattended};
use tandem_netcode::{LocalSession, Phase};
use tandem_sim::{Career, Mode, Outcome, Party, Picks, Setup, Ticks};
use tandem_store::{Profile, ProfileChoice};
use tempfile::TempDir;

/// The person does nothing at all.
fn open(setup: Setup, first_seat: Controller, data: &DataFolder) -> Unattended {
    let mut game =
        Match::local(setup, [first_seat, Controller::Bot("idle".into())], LocalSession::Plain).unwrap();
    game.store_in(data);
    Unattended::new(game)
}

fn finish(unattended: &mut Unattended) {
    unattended.current.set_ready(true);
    unattended.frame(Duration::ZERO, 1, |_| {});
    while unattended.current.status().phase != Phase::Finished {
        unattended.current.wait_for_recorder();
        unattended.frame(Duration::ZERO, 10, |game| assert!(game.tick().seconds() < 600, "it does not end"));
    }
    unattended.current.wait_until_stored();
}

fn data_folder() -> (TempDir, DataFolder) {
    let folder = TempDir::new().unwrap();
    let data = DataFolder::from(folder.path().join("Zoë's \"data\""));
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
    let mut unattended = open(altair(), Controller::Person, &data);
    finish(&mut unattended);
    finish(&mut unattended);
    assert!(unattended.current.take_notice().is_none());
    unattended.current.leave().wait();

    let listed = data.replays().unwrap().list().unwrap().into_iter().map(|listing| listing.info.unwrap());
    let replays: Vec<_> = listed.map(|info| (info.seed, info.outcome, info.names.join(" "))).collect();
    assert_eq!(replays, [2, 1].map(|seed| (seed, Some(Outcome::Lost), "Ada Bot".to_owned())));
    assert_eq!(career(&data, Mode::Altair).games, 2);

    let run = profiles.load_run(profiles.saved_runs(ada).unwrap()[0].id, Party::Pair).unwrap();
    let seats = [Controller::Person, Controller::Bot("idle".into())];
    let mut resumed = Match::resume_locally(run, None, seats, LocalSession::Plain).unwrap();
    resumed.store_in(&data);
    finish(&mut Unattended::new(resumed));
    let history = profiles.history(ada, Mode::Altair, 2).unwrap();
    assert!(history[0].seed == 2 && history[0].ticks == history[1].ticks, "{history:?}");
    assert_eq!(profiles.saved_runs(ada).unwrap().len(), 2);
}

#[test]
fn a_bots_match_and_one_that_is_left_are_recorded_but_do_not_count() {
    let (_folder, data) = data_folder();
    finish(&mut open(altair(), Controller::Bot("idle".into()), &data));
    let mut left = open(altair(), Controller::Person, &data);
    left.frame(Duration::ZERO, 50, |_| {});
    left.current.leave().wait();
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
    let mut unattended =
        open(Setup::tutorial(Mode::Racers), Controller::Bot(tandem_sim::PARTNER_BOT.into()), &data);
    unattended.current.count_for(&data, ProfileChoice::Named(Profile::DEFAULT_NAME.into()));
    finish(&mut unattended);
    let career = career(&data, Mode::Racers);
    assert_eq!((career.has_done_tutorial, career.games, career.stars.len()), (true, 0, 0));
}

#[test]
fn a_local_match_that_can_store_nothing_says_so_and_is_played_to_its_end() {
    let mut unattended =
        open(altair(), Controller::Person, &DataFolder::from(std::path::PathBuf::from("/dev/null/x")));
    finish(&mut unattended);
    let notices: Vec<_> =
        std::iter::from_fn(|| unattended.current.take_notice()).map(|it| it.to_string()).collect();
    assert!(notices.len() == 2 && notices.iter().all(|it| it.contains("/dev/null/x/")), "{notices:?}");
}

#[test]
fn picks_for_every_mode_at_once_fit_themselves_to_the_one_that_is_played() {
    let shade = Picks::default().with("kit", "shade");
    for (mode, expected) in [(Mode::Cuscuta, shade.clone()), (Mode::Altair, Picks::default())] {
        let seats = [Controller::Person, Controller::Person];
        let mut game = Match::local(Setup::new(mode, 1, 1, Party::Pair), seats, LocalSession::Plain).unwrap();
        game.set_picks(shade.clone().with("hat", "red"));
        let mut picks = None;
        Unattended::new(game).frame(Duration::ZERO, 1, |game| picks = Some(game.setup().picks.clone()));
        assert_eq!(picks, Some([expected, Picks::default()]));
    }
}
