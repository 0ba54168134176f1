//! Accounts, what waits to be sent to them, and what comes back.

use std::fs;

use tandem_api::{Earned, GameRecord, Session, SyncAnswer};
use tandem_sim::{Day, Input, Party, Setup};

use super::*;
use crate::{Account, MatchIdentity};

const SERVER: &str = "wss://example.org";

fn sign_in(profiles: &Profiles, id: ProfileId, server: &str, name: &str) -> Account {
    let [name, account_id, token] = ["", "id-", "token-"].map(|prefix| format!("{prefix}{name}"));
    let session = Session { name, account_id, token, expires: 0, is_admin: false, recovery_code: None };
    let accounts = profiles.accounts(profiles.attach(id, server, &session).unwrap()).unwrap();
    accounts.into_iter().find(|account| account.server == server).unwrap()
}

fn unsent(profiles: &Profiles, account: &Account) -> Vec<GameRecord> {
    profiles.outbox(account, 0, 100).unwrap().request.games
}

fn answer(games: Vec<GameRecord>) -> SyncAnswer {
    SyncAnswer { games, earned: Default::default(), cursor: 7, has_more: false, is_admin: false }
}

/// Lost by people who do nothing, or with a bot that does nothing in the second seat.
fn lost(setup: &Setup, has_bot: bool) -> Game {
    let (mut game, idle) = (Game::new(setup).unwrap(), Input::default());
    while game.outcome().is_none() {
        game.step([idle, if has_bot { idle.by_bot() } else { idle }]);
    }
    game
}

#[test]
fn two_machines_that_exchange_their_games_come_to_the_same_career() {
    let machines = [("won", &WON.0), ("lost", &*LOST)].map(|(match_id, game)| {
        let (folder, profiles, id) = fresh();
        store(&profiles, id, match_id, game);
        store(&profiles, id, "shared", &LOST);
        let account = sign_in(&profiles, id, SERVER, "Ada");
        let request = profiles.outbox(&account, 0, 100).unwrap().request;
        (folder, profiles, account, request)
    });
    let careers = [0, 1].map(|ours| {
        let ((_, profiles, account, sent), (.., theirs)) = (&machines[ours], &machines[1 - ours]);
        let answer = SyncAnswer { earned: theirs.earned.clone(), ..answer(theirs.games.clone()) };
        assert_eq!([0, 1].map(|_| profiles.merge(account, &sent.games, &answer).unwrap()), [true, false]);
        let outbox = profiles.outbox(account, 0, 100).unwrap();
        assert_eq!((outbox.games, outbox.request.cursor), (0, 7));
        let mut career = profiles.career(account.profile, Mode::Altair).unwrap();
        career.unlocks.sort();
        career.latest_score = None;
        career
    });
    assert_eq!((careers[0].games, careers[0].wins), (3, 1));
    assert!(careers[0] == careers[1] && !careers[1].unlocks.is_empty(), "{careers:?}");
}

#[test]
fn a_result_that_changes_while_it_is_being_sent_is_kept_and_sent_again() {
    let (_folder, profiles, id) = fresh();
    let account = sign_in(&profiles, id, SERVER, "Ada");
    store(&profiles, id, "a", &LOST);
    let sent = unsent(&profiles, &account);
    store(&profiles, id, "a", &WON.0);
    profiles.merge(&account, &sent, &answer(sent.clone())).unwrap();
    assert_eq!(Vec::from_iter(unsent(&profiles, &account).iter().map(|it| it.is_won)), [true]);
}

#[test]
fn a_server_that_has_gone_back_to_a_backup_is_sent_the_games_again() {
    let (_folder, profiles, id) = fresh();
    let account = sign_in(&profiles, id, SERVER, "Ada");
    store(&profiles, id, "a", &LOST);
    let sent = unsent(&profiles, &account);
    profiles.merge(&account, &sent, &answer(Vec::new())).unwrap();
    profiles.merge(&account, &[], &SyncAnswer { cursor: 3, ..answer(Vec::new()) }).unwrap();
    assert_eq!(unsent(&profiles, &account), sent);
}

#[test]
fn what_no_game_could_have_come_to_is_not_taken_from_a_server() {
    let (_folder, profiles, id) = fresh();
    let account = sign_in(&profiles, id, SERVER, "Ada");
    let sound = GameRecord::of(&LOST, PlayerId::One, "a", "B\u{1b}o", 5).unwrap();
    let spoilers: [fn(&mut GameRecord); 6] = [
        |it| it.finished = u64::MAX,
        |it| it.counted_ticks = u32::MAX,
        |it| it.stars = Some(200),
        |it| it.level = 0,
        |it| it.match_id = "a".repeat(65),
        |it| it.counts = [("\n".into(), 1)].into(),
    ];
    let spoilt = spoilers.iter().zip(0..).map(|(spoil, number)| {
        let mut game = GameRecord { match_id: format!("b{number}"), ..sound.clone() };
        spoil(&mut game);
        game
    });
    let mut answer = answer(spoilt.chain([sound.clone()]).collect());
    let earned = Earned { codex: ["x".repeat(65)].into(), has_done_tutorial: true, ..Earned::default() };
    answer.earned = ["altair", "chess"].map(|mode| (mode.into(), earned.clone())).into();
    profiles.merge(&account, &[], &answer).unwrap();
    let career = profiles.career(id, Mode::Altair).unwrap();
    assert_eq!((career.games, career.met.len(), career.has_done_tutorial), (1, 0, true));
    assert_eq!(profiles.partners(id).unwrap()[0].name, "Bo");
}

#[test]
fn a_second_account_on_one_server_gets_a_profile_of_its_own_and_one_on_another_gets_the_history() {
    let (_folder, profiles, id) = fresh();
    store(&profiles, id, "a", &LOST);
    profiles.create("Bo").unwrap();
    let ada = sign_in(&profiles, id, SERVER, "Ada");
    profiles.merge(&ada, &unsent(&profiles, &ada), &answer(Vec::new())).unwrap();
    profiles.sign_out(&ada).unwrap();
    let [bo, again] = [0, 1].map(|_| sign_in(&profiles, id, SERVER, "Bo"));
    assert_eq!(
        (names(&profiles), again.profile),
        (["Player", "Bo", "Bo 2"].map(String::from).into(), bo.profile)
    );
    assert_eq!(unsent(&profiles, &again), []);
    let elsewhere = sign_in(&profiles, id, "wss://example.com", "Cy");
    assert_eq!((elsewhere.profile, unsent(&profiles, &elsewhere).len()), (id, 1));
}

#[test]
fn a_token_is_private_is_not_in_the_database_and_goes_with_its_profile() {
    let (_folder, profiles, id) = fresh();
    assert_eq!(sign_in(&profiles, id, SERVER, "Ada").token.as_deref(), Some("token-Ada"));
    assert!(!String::from_utf8_lossy(&fs::read(&profiles.path).unwrap()).contains("token-Ada"));
    let file = profiles.path.with_file_name("accounts/1.token");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions()) & 0o077, 0);
    let stale = fs::read(&file).unwrap();
    sign_in(&profiles, id, "wss://example.com", "Ada");
    fs::write(file.with_file_name("2.token"), stale).unwrap();
    assert_eq!(profiles.accounts(id).unwrap()[1].token, None, "it is another server's");
    profiles.delete(id).unwrap();
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 0);
}

#[test]
fn only_a_person_with_a_name_is_a_partner_and_only_a_game_of_people_waits_to_be_ranked() {
    let (_folder, profiles, id) = fresh();
    let setup = Setup::daily(Mode::Altair, Day(1), 1, Party::Pair);
    let [by_people, with_bot] = [false, true].map(|has_bot| lost(&setup, has_bot));
    let games = [
        ("Bo", &by_people),
        ("Bo", &by_people),
        ("Player 2", &by_people),
        ("Bo", &with_bot),
        ("Bot", &with_bot),
    ];
    for (number, (partner, game)) in games.into_iter().enumerate() {
        let identity =
            MatchIdentity { names: ["Ada", partner].map(Into::into), ..identity(&number.to_string()) };
        profiles.store_game(id, &Lineage { identity, resumes: None }, game).unwrap();
    }
    let score = by_people.tally(PlayerId::One).unwrap().score.unwrap();
    let [bo] = &profiles.partners(id).unwrap()[..] else { panic!("not one partner") };
    assert_eq!(
        (&*bo.name, bo.games, bo.wins, &bo.best_scores),
        ("Bo", 2, 0, &[(Mode::Altair, score)].into())
    );
    let [best] = &profiles.daily_bests(id, Mode::Altair, 9).unwrap()[..] else { panic!("not one run") };
    assert_eq!((best.day, best.party, best.score), (Day(1), Party::Pair, score));
    let account = sign_in(&profiles, id, SERVER, "Ada");
    assert_eq!(profiles.outbox(&account, 0, 0).unwrap().runs.uncopied.len(), 3);
}

#[test]
fn the_first_releases_games_are_all_sent_and_their_partners_known_by_name() {
    let (_folder, profiles) = super::fixtures::copy_of("fixtures/0.1.0/profiles.sqlite".as_ref());
    let id = profiles.chosen().unwrap().id;
    let games = Vec::from_iter(Mode::ALL.iter().flat_map(|&mode| profiles.history(id, mode, 99).unwrap()));
    assert_eq!(unsent(&profiles, &sign_in(&profiles, id, SERVER, "Ada")).len(), games.len());
    let [bo] = &profiles.partners(id).unwrap()[..] else { panic!("not one partner") };
    assert_eq!(bo.games as usize, games.iter().filter(|game| game.party == Party::Pair).count());
}

#[test]
fn practice_stores_no_save_no_result_and_nothing_met() {
    let (_folder, profiles, id) = fresh();
    let setup = Setup { is_practice: true, ..Setup::new(Mode::Altair, 1, 1, Party::Solo) };
    let mut scorekeeper = Scorekeeper::new(Arc::new(Disk), profiles.path.clone(), ProfileChoice::Profile(id));
    let start = Game::new(&setup).unwrap();
    scorekeeper.begin_epoch(identity("a"), None, &start);
    games_after(&start).take(5).for_each(|game| scorekeeper.tick(&game));
    scorekeeper.end_match(identity("b"), None, &lost(&setup, false));
    scorekeeper.wait_until_idle();
    assert_eq!(
        (profiles.career(id, Mode::Altair).unwrap(), checkpoints(&profiles, id).len()),
        (Default::default(), 0)
    );
}
