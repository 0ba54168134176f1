//! A person's way through the page, by real clicks and keys.

use std::time::Duration;

use tandem_tests::headless;

use crate::{CONTROL, ENGINES, ENTER, ESCAPE, Visit, assert_same_game};

#[test]
fn clicks_and_keys_host_a_game_copy_its_link_paste_it_in_another_tab_and_play() {
    for engine in ENGINES {
        let Visit { browser, home, .. } = &Visit::with(engine);
        let host = browser.open(home);
        host.resize(1280, 720);
        host.find("Play");
        host.screenshot(&format!("{engine:?}-title"));
        for label in ["Play", "A stealth dungeon", "Host online", "Make an invitation", "Copy link"] {
            host.click(label);
        }
        host.find("Copied");
        host.screenshot(&format!("{engine:?}-lobby"));
        // The link that is shown and the address are the same, and neither has more in it than the room.
        let link = host.eval("location.href.replace('?inspect', '')").as_str().unwrap().to_owned();
        assert!(host.screen().contains(&link) && link.len() == home.len() - "?inspect".len() + 6, "{link}");

        let guest = browser.open(home);
        guest.click("Join a friend");
        guest.find("Paste");
        guest.hold_keys(&format!("{CONTROL}v"), Duration::ZERO);
        guest.find(&link);
        guest.type_text(ENTER);
        guest.find("Kit:");
        guest.type_text(ENTER);
        host.show();
        host.wait_for("tandemInspect().text.filter(it => it[0] == 'Ready').length == 2");
        host.click("Ready");
        host.wait_for_tick(10);
        host.hold_keys("d", Duration::from_millis(500));
        host.screenshot(&format!("{engine:?}-play"));
        host.type_text(ESCAPE);
        guest.wait_for_text("Waiting for Player 1 to leave the menus");
        host.click("Save and leave");
        host.wait_for("location.pathname == '/'");
    }
}

#[test]
fn a_hidden_tab_keeps_its_partners_game_going() {
    for engine in ENGINES {
        let Visit { browser, friends, .. } = &Visit::with(engine);
        let mut host = headless(&friends.near, "host --mode altair --ticks 480 --bot skilled --json");
        let tab = browser.open(&format!("{}?inspect", host.link()));
        tab.wait_for("window.tandemInspect?.().lobby_ms");
        tab.click("Ready");
        tab.wait_for_tick(1);
        let _other = browser.new_tab();
        tab.wait_for("document.hidden");
        let results = [host.finish().json(), tab.result()];
        assert_same_game(&results);
        // Had it stood still for long, the host would have played on with a bot.
        assert!(results[0]["epochs"] == 1 && tab.eval("document.hidden") == true, "{results:?}");
    }
}
