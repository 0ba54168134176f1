//! The game's own screens against `tandem-server`, over HTTP on the loopback of a private machine.

#[path = "../../game/app/tests/accounts/person.rs"]
mod person;

use std::env;
use std::process::Command;
use std::time::Duration;

use clap::Parser;
use person::Person;
use tandem_native::DataArgs;
use tandem_tests::{Network, Process, built_binary, server};
use tandem_ui::Key;
use tempfile::TempDir;

const SERVERS_FOLDER: &str = "TANDEM_TEST_SERVERS_FOLDER";
/// A name that has to be escaped in a path and in a query.
const NAME: &str = "Zoë a&b?";
const PASSWORDS: [&str; 3] = ["first of three", "the second one", "and the third"];

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    data: DataArgs,
}

fn machine(folder: &TempDir) -> Person {
    let flags = Flags::parse_from(["tandem", "--data-dir", folder.path().to_str().unwrap()]);
    let mut person = Person::new(flags.data.services(), "localhost");
    person.real_pause = Duration::from_millis(5);
    person
}

/// An app's requests come from the process that it is in, so that is started on the machine too.
#[test]
fn an_account_goes_from_signing_up_through_a_ranked_run_and_a_second_machine_to_its_deletion() {
    let (mut network, folder) = (Network::new(), TempDir::new().unwrap());
    let host = network.host();
    let _server = server(&host, &format!("--data-dir {}", folder.path().display()));
    let mut command = host.command(env::current_exe().unwrap());
    command.args(["--ignored", "--exact", "on_the_servers_machine"]).env(SERVERS_FOLDER, folder.path());
    // Nothing listens there, so a request that took it would fail.
    command.envs(["ALL_PROXY", "HTTP_PROXY", "http_proxy"].map(|name| (name, "http://127.0.0.1:9")));
    let output = command.env_remove("NO_PROXY").env_remove("no_proxy").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("1 passed"), "{said}");
}

#[test]
#[ignore = "the test above runs it, on a private machine"]
fn on_the_servers_machine() {
    let servers_folder = env::var(SERVERS_FOLDER).expect("it is run on a private machine");
    let folders = [(); 3].map(|()| TempDir::new().unwrap());
    let [mut home, mut away, mut admin] = folders.each_ref().map(machine);

    home.lose_the_daily_run();
    home.restart();
    home.sign_up(NAME, PASSWORDS[0]);
    home.until_shown("is number 1 on its board");

    away.click(&["Account", "Sign up"]);
    away.fill(&[&NAME.to_uppercase(), PASSWORDS[1]]);
    away.until_shown("taken");
    away.click(&["Back", "Forgot password"]);
    away.fill(&[NAME, &home.clipboard, PASSWORDS[1]]);
    away.click(&["I have kept it", "Change password"]);
    away.fill(&[PASSWORDS[1], PASSWORDS[2]]);
    away.until_shown("Every game has been sent.");
    let [ours, theirs] = [&home, &away].map(|it| it.career()).map(|it| (it.games, it.best_score, it.met));
    assert_eq!((&ours, ours.0), (&theirs, 1));

    home.click(&["Account: Zoë a&b?", "Sync now", "Sign in", "Next"]);
    home.fill(&[PASSWORDS[0]]);
    home.until_shown("wrong");
    home.fill(&[PASSWORDS[2]]);
    home.click(&["Sign out"]);
    home.until_shown("who is signed out");

    admin.sign_up("Root", PASSWORDS[0]);
    admin.open_altair();
    admin.click(&["Daily run", NAME]);
    admin.until(|person| person.screen().contains("0:02") && !person.screen().contains("The world"));
    admin.tap(&[Key::Escape]);
    let mut promotion = Command::new(built_binary("tandem-server"));
    Process::spawn(promotion.args(["admin", "add", "Root", "--data-dir", &servers_folder]))
        .finish()
        .expect_success();
    admin.restart();
    admin.click(&["Account: Root", "Players", NAME, "Altair", "Delete", "Delete it"]);
    admin.until_shown("Nobody is here yet.");
    admin.click(&["Delete player", "Delete it"]);
    admin.until(|person| person.screen().contains("Games: 0") && !person.screen().contains(NAME));
    admin.click(&["Back", "Delete my account", "Delete it"]);
    admin.until_shown("Nobody needs an account");

    away.click(&["Sync now"]);
    away.until_shown("who is signed out");
    assert_eq!(away.career().games, 1);
}
