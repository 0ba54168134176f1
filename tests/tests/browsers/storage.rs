//! What outlives a reload, a second tab, and a browser that stores nothing.

use std::time::Duration;
use std::{fs, thread};

use tandem_tests::{Engine, Tab, headless};

use crate::{ENGINES, ENTER, ESCAPE, Visit};

fn make_profile(tab: &Tab, name: &str) {
    ["Profile:", "New profile"].into_iter().for_each(|label| tab.click(label));
    tab.find("Create");
    tab.type_text(&format!("{name}{ENTER}"));
    tab.wait_for_text("Who is playing?");
    tab.click("Back");
    tab.find(&format!("Profile: {name}"));
}

fn count_of(tab: &Tab, text: &str) -> String {
    tab.find(text);
    format!("tandemInspect().text.filter(it => it[0].startsWith('{text}')).length")
}

#[test]
fn settings_a_profile_a_game_and_its_replay_outlive_a_reload_and_the_replay_can_be_taken_away_and_brought_back()
 {
    for engine in ENGINES {
        let Visit { browser, home, friends, .. } = &Visit::with(engine);
        let tab = browser.open(home);
        make_profile(&tab, "Ada");
        ["Options", "Flashes: on"].into_iter().for_each(|label| tab.click(label));
        tab.find("Flashes: off");
        tab.go_to(&format!("{home}&play&mode=altair&seed=5"));
        let tick = tab.wait_for_tick(150);
        tab.reload();
        assert!(tab.wait_for_tick(0) >= tick, "the game goes on from where the page was left");
        tab.type_text(ESCAPE);
        ["Menu", "Save and leave"].into_iter().for_each(|label| tab.click(label));
        tab.find("Continue a run");

        tab.reload();
        ["Profile: Ada", "Continue a run"].into_iter().for_each(|line| _ = tab.find(line));
        tab.click("Options");
        tab.find("Flashes: off");
        ["Back", "Replays"].into_iter().for_each(|label| tab.click(label));
        tab.wait_for(&format!("{} == 2", count_of(&tab, "Altair")));
        tab.screenshot(&format!("{engine:?}-replays"));
        tab.click("Save");
        let is_whole = |file: &std::path::PathBuf| {
            file.extension().is_some_and(|it| it == "replay") && file.metadata().is_ok_and(|it| it.len() > 0)
        };
        let look = |_| {
            thread::sleep(Duration::from_millis(100));
            browser.downloads().into_iter().find(is_whole)
        };
        let file = (0..600).find_map(look).unwrap_or_else(|| panic!("{:?}", browser.downloads()));
        let verified =
            headless(&friends.near, &format!("replay verify {} --json", file.display())).finish().json();
        assert!(verified["seed"] == 5 && verified["ticks"].as_u64() >= Some(tick), "{verified}");

        let other = file.with_file_name("notes.replay");
        fs::write(&other, "These are not the bytes of any replay.").unwrap();
        tab.choose_file(&other);
        tab.wait_for_text("notes.replay is not a Tandem replay");
        tab.choose_file(&file);
        tab.find("Speed 1");
    }
}

#[test]
fn two_tabs_keep_each_others_profiles_saves_and_seats() {
    let Visit { browser, home, friends, .. } = &Visit::with(Engine::Chromium);
    let first = browser.open(home);
    make_profile(&first, "Ada");
    let second = browser.open(home);
    make_profile(&second, "Bo");
    first.show();
    make_profile(&first, "Cy");

    // Both tabs save the one match, at the same moments.
    first.go_to(&format!("{home}&host&mode=altair"));
    let link = first.wait_for("location.pathname != '/' && location.href");
    first.click("Ready");
    second.show();
    second.go_to(link.as_str().unwrap());
    second.wait_for("window.tandemInspect?.().lobby_ms");
    second.click("Ready");
    second.wait_for_tick(60);
    let third = browser.open(link.as_str().unwrap());
    third.wait_for_text("is full");
    [first, second].into_iter().for_each(Tab::close);

    third.go_to(home);
    third.click("Replays");
    third.wait_for(&format!("{} == 2", count_of(&third, "Altair")));
    third.click("Back");
    third.find("Continue a run");
    third.click("Profile:");
    ["Ada", "Bo", "Cy"].into_iter().for_each(|name| _ = third.find(name));

    // A tab that has been closed leaves its seat to the next.
    let mut host = headless(&friends.near, "host --mode altair --ticks 600 --bot skilled --json");
    let link = host.link() + "?bot=skilled";
    let gone = browser.open(&link);
    gone.wait_for_tick(30);
    gone.close();
    crate::assert_same_game(&[browser.open(&link).result(), host.finish().json()]);
}

#[test]
fn a_tab_that_was_frozen_while_another_took_its_seat_stands_back() {
    let Visit { browser, friends, .. } = &Visit::with(Engine::Chromium);
    // A page whose workers and frames fall silent is frozen, as far as it can tell.
    browser.preload(
        "const [listen, animate] = [Worker.prototype.addEventListener, requestAnimationFrame];
         const unlessFrozen = (action) => (event) => window.frozen || action(event);
         Worker.prototype.addEventListener = function (kind, action) { listen.call(this, kind, unlessFrozen(action)); };
         window.requestAnimationFrame = (action) => animate(unlessFrozen(action));",
    );
    let mut host = headless(&friends.near, "host --mode altair --bot skilled");
    let link = host.link() + "?bot=skilled";
    let frozen = browser.open(&link);
    let tick = frozen.wait_for_tick(30);
    frozen.eval("window.frozen = true");
    let next = browser.new_tab();
    thread::sleep(Duration::from_secs(5));
    next.go_to(&link);
    next.wait_for_tick(tick + 60);
    next.close();
    frozen.eval("window.frozen = false");
    frozen.wait_for_text("has gone on in another tab");
}

#[test]
fn storage_that_is_closed_is_opened_again_and_storage_that_is_full_is_told_of() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Chromium);
    browser.preload(
        "const begin = IDBDatabase.prototype.transaction;
         IDBDatabase.prototype.transaction = function (...all) {
             const begun = begin.apply((window.stores = this), all);
             begun.addEventListener('complete', () => (window.written ||= begun.has_put && this != window.closed_stores));
             return begun;
         };
         const put = IDBObjectStore.prototype.put;
         IDBObjectStore.prototype.put = function (...all) { this.transaction.has_put = true; return put.apply(this, all); };",
    );
    let tab = browser.open(home);
    tab.find("Play");
    tab.eval("(window.closed_stores = stores, window.written = false, stores.close())");
    make_profile(&tab, "Ada");
    tab.wait_for("written");
    tab.reload();
    tab.find("Profile: Ada");

    tab.eval(
        "void (IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); })",
    );
    make_profile(&tab, "Bo");
    tab.wait_for_text("storage is full or failing");
}

#[test]
fn a_reload_in_the_middle_of_a_transaction_loses_nothing() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Chromium);
    let tab = browser.open(home);
    tab.find("Play");
    // From now on a transaction's first request is never answered, and others keep it open.
    tab.eval(
        "void (IDBObjectStore.prototype.getAllKeys = function () {
             const ask = () => (this.count().onsuccess = () => ((window.is_stuck = true), ask()));
             return ask(), {};
         })",
    );
    make_profile(&tab, "Ada");
    tab.wait_for("window.is_stuck");
    tab.reload();
    tab.find("Profile: Ada");
}

#[test]
fn a_browser_that_stores_nothing_says_so_and_plays() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Firefox);
    browser.preload(
        "for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
            Object.defineProperty(window, name, { get() { throw new DOMException('refused', 'SecurityError'); } });
        }",
    );
    let tab = browser.open(&format!("{home}&play&partner=bot"));
    tab.wait_for_text("lets the game store nothing");
    tab.wait_for_tick(60);
    tab.type_text(ESCAPE);
    ["Save and leave", "Continue a run"].into_iter().for_each(|label| tab.click(label));
}
