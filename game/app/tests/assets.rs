//! Playing with a folder of assets. They are the whole program's, so this is a program of its own, with one test.

#[expect(dead_code, reason = "nobody here presses a key")]
#[path = "evening/player.rs"]
mod player;

use std::path::Path;

use player::Evening;
use tandem_app::{GameSource, Launch, Venue};
use tandem_match::{Controller, GameOptions, LocalSession, Phase};
use tandem_sim::{Difficulty, Mode, Ticks, tuning_hash};
use tandem_ui::LocalPlayers;

const TUNING: &str = include_str!("../../../assets/tuning/altair.toml");

#[test]
fn a_game_follows_its_folder_stores_nothing_and_stays_on_this_machine() {
    let mut evening = Evening::of(&["Designer"]);
    let (data, built_in) = (evening.players[0].data.clone(), tuning_hash());
    let write = |text: &str| data.storage().rewrite(Path::new("mine/tuning/altair.toml"), text).unwrap();
    let with_scrap =
        |scrap: &str| TUNING.replace("starting_scrap = ", &format!("starting_scrap = {scrap} # "));
    let launch = |venue| Launch { venue, controller: Controller::Person, tick_limit: None };
    // The easier ones start with more scrap than the file says.
    let on_hard =
        GameOptions { mode: Mode::Altair, ..GameOptions::default() }.at_difficulty(Some(Difficulty::Hard), 0);
    let on_hard = on_hard.unwrap();
    let altair = || GameSource::New(on_hard.clone());
    let tick =
        |evening: &Evening| evening.players[0].app.current_match().unwrap().confirmed().unwrap().tick();

    let error = evening.players[0].app.use_assets("mine".into()).unwrap_err().to_string();
    assert!(error.starts_with("mine has no .toml file in any of tuning/"), "{error}");
    write(&format!("\u{feff}{}", TUNING.replace('\n', "\r\n")));
    evening.players[0].app.use_assets("mine".into()).unwrap();
    assert_eq!(tuning_hash(), built_in);
    let error = evening.players[0].app.launch(launch(Venue::Host(altair(), Default::default()))).unwrap_err();
    assert!(error.to_string().contains("local play"), "{error}");

    for (session, scrap, goes_on) in
        [(LocalSession::Plain, "777", true), (LocalSession::SyncTest, "888", false)]
    {
        evening.players[0].app.launch(launch(Venue::Local(altair(), LocalPlayers::Alone, session))).unwrap();
        evening.wait(5);
        let before = tuning_hash();
        write(&with_scrap("lots"));
        evening.until_shown(0, "tuning/altair.toml, line ");
        assert_eq!(tuning_hash(), before);

        write(&with_scrap(scrap));
        evening.until(|_| tuning_hash() != before);
        evening.wait(1);
        assert!(evening.players[0].is_in(&Phase::Playing));
        assert_eq!(tick(&evening) > Ticks(300), goes_on);
        assert_eq!(evening.players[0].screen().contains(scrap), !goes_on);
    }
    evening.players[0].app.close();
    assert!(data.replays().unwrap().list().unwrap().is_empty());
}
