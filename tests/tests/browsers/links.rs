//! Opening a link: what is fetched, and what is said when it leads nowhere.

use std::fs;

use tandem_tests::{Engine, Process, headless};

use crate::{ENGINES, Visit, assert_same_game};

#[test]
fn a_hosting_games_link_plays_with_little_fetched_all_of_it_from_the_host_and_nothing_twice() {
    let Visit { browser, friends, .. } = &Visit::with(Engine::Chromium);
    let mut host = headless(&friends.near, "host --ticks 120 --bot skilled --json");
    let link = host.link();
    assert_eq!(link, host.invitation().replace("ws:", "http:"));
    let tab = browser.open(&format!("{link}/?bot=skilled"));
    let fetched = "performance.getEntries().filter(it => 'transferSize' in it)";
    let (guest, entries) = (tab.result(), tab.eval(fetched));
    let entries = entries.as_array().unwrap();
    assert!(
        entries.iter().all(|it| it["name"].as_str().unwrap().starts_with(&link[..link.len() - 6])),
        "{entries:?}"
    );
    let bytes: u64 = entries.iter().map(|it| it["transferSize"].as_u64().unwrap()).sum();
    assert!((1_000_000..=3_000_000).contains(&bytes), "{bytes} bytes");
    assert_eq!(
        tab.eval("[isSecureContext, location.href]"),
        serde_json::json!([false, link + "?bot=skilled"])
    );
    let host = host.finish().json();
    assert!(host.as_object().unwrap().keys().eq(guest.as_object().unwrap().keys()), "\n{host}\n{guest}");
    assert_same_game(&[host, guest]);

    let mut host = headless(&friends.near, "host --ticks 1 --bot skilled --json");
    tab.go_to(&format!("{}?bot=skilled", host.link()));
    tab.result();
    let hashed =
        tab.eval(&format!("{fetched}.filter(it => it.name.includes('/page/')).map(it => it.transferSize)"));
    assert_eq!(hashed, serde_json::json!([0, 0, 0, 0, 0]));
}

#[test]
fn a_name_in_another_script_fetches_its_own_letters_until_they_come() {
    let Visit { browser, friends, .. } = &Visit::with(Engine::Chromium);
    let name = "山川".repeat(8);
    let mut host = headless(&friends.near, &format!("host --bot idle --name {name}"));
    browser.preload(
        "const get = fetch;
         window.fetch = (url, how) => /letters/.test(url) && !window.isMended ? Promise.reject() : get(url, how)",
    );
    let tab = browser.open(&format!("{}?inspect", host.link()));
    tab.find(&name);
    tab.eval("window.isMended = true");
    // The boxes that stand for them fit the seat, and they do not.
    tab.wait_for(&format!("tandemInspect().text.some(([it]) => /^山川/.test(it) && !it.includes('{name}'))"));
    let blocks = r"performance.getEntries().flatMap(it => /letters-.*-(\d+)/.exec(it.name)?.[1] ?? [])";
    assert_eq!(tab.eval(blocks), serde_json::json!(["23"]));
    tab.screenshot("letters");
}

#[test]
fn a_dead_link_a_full_room_and_a_browser_that_cannot_play_each_say_what_to_do() {
    for engine in ENGINES {
        let Visit { browser, home, friends, .. } = &Visit::with(engine);
        let tab = browser.open(&home.replace('?', "KX7M4P?"));
        tab.wait_for_text("that your friend is still hosting");
        tab.screenshot(&format!("{engine:?}-dead-link"));

        let mut host =
            headless(&friends.near, &format!("host --server {} --bot idle", friends.cloud.address()));
        let link = host.link() + "?inspect";
        let mut guest = headless(&friends.cloud, &format!("join {link} --bot idle"));
        guest.wait_for_line("Playing");
        tab.go_to(&link);
        tab.wait_for_text("a new invitation");

        browser.preload("HTMLCanvasElement.prototype.getContext = () => null");
        tab.go_to(&link);
        tab.wait_for_text("needs WebGL2");
        tab.screenshot(&format!("{engine:?}-no-webgl"));
    }
}

#[test]
fn the_page_on_a_static_host_plays_on_the_server_that_is_written_in_it() {
    let Visit { browser, friends, .. } = &Visit::with(Engine::Firefox);
    let (near, page) = (&friends.near, std::env::var("TANDEM_PAGE").expect("scripts/test sets it"));
    let folder = near.data_folder().display();
    Process::spawn(near.command("cp").args(["-r", &page, &format!("{folder}/games")]))
        .finish()
        .expect_success();
    let index = fs::read_to_string(format!("{page}/index.html")).unwrap();
    let pointed = index.replace(r#"content="">"#, &format!(r#"content="{}">"#, friends.cloud.address()));
    fs::write(format!("{folder}/games/index.html"), pointed).unwrap();
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {folder};"));
    let configuration = format!(
        "user root; daemon off; master_process off; pid {folder}/pid; events {{}}
         http {{ access_log off; include /etc/nginx/mime.types; {} server {{ root {folder}; }} }}",
        temporary.concat()
    );
    fs::write(format!("{folder}/nginx.conf"), configuration).unwrap();
    let _nginx =
        Process::spawn(near.command("nginx").args(["-e", "stderr", "-c", &format!("{folder}/nginx.conf")]));
    let home = format!("http://{}/games/", near.address());
    Process::spawn(near.command("curl").args([
        "--noproxy",
        "*",
        "--retry",
        "5",
        "--retry-connrefused",
        &home,
    ]))
    .finish();

    let tab = browser.open(&format!("{home}?host&ticks=60&bot=skilled"));
    let link = tab.wait_for("location.search.includes('join') && location.href.split('&')[0]");
    let link = link.as_str().unwrap();
    assert!(link.starts_with(&format!("{home}?join=ws://{}:3536/", friends.cloud.address())), "{link}");
    let guest = headless(near, &format!("join {link} --bot skilled --json"));
    assert_same_game(&[tab.result(), guest.finish().json()]);
}
