//! Signing up, in and out, guessing, and deleting.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tandem_api::{AccountList, Session};

use crate::support::{Client, Database, PASSWORD, Server, until};

on_both!(
    a_name_is_one_account_in_any_case_or_form_and_stays_text,
    a_token_works_until_it_is_revoked_or_expires,
    a_password_is_replaced_by_itself_or_once_by_the_recovery_code,
    guesses_are_limited_across_servers_and_do_not_lock_the_owner_out,
    only_an_owner_or_an_admin_deletes_and_nobody_is_an_admin_at_first,
);

fn is_signed_in(client: &Client) -> bool {
    client.post("sync", json!({})).status == 200
}

fn a_name_is_one_account_in_any_case_or_form_and_stays_text(database: &Database) {
    let server = Server::start(database, "");
    let client = server.stranger();
    let sign_up =
        |name: &str, password: &str| client.post("accounts", json!({ "name": name, "password": password }));
    sign_up("Zoë", "cre\u{300}me brûlée").expect::<Session>(201);
    sign_up("ＺOE\u{308}", PASSWORD).expect_refusal(409, "taken");
    assert_eq!(client.sign_in("zoë", "crème brûlée").expect::<Session>(200).name, "Zoë");
    client.sign_in("Zoë", "Crème brûlée").expect_refusal(401, "wrong");
    client.sign_in("Nobody", PASSWORD).expect_refusal(401, "wrong");
    sign_up("Ann", "short").expect_refusal(422, "from 8");
    sign_up("Ann\u{202e}", PASSWORD).expect_refusal(422, "U+202E");
    for name in ["a/b/stats", "'; DROP TABLE games --", "100%41 ?#\"<b>", "..."] {
        let (owner, escaped) =
            (server.sign_up(name), utf8_percent_encode(name, NON_ALPHANUMERIC).to_string());
        assert_eq!(client.games_of(&escaped), 0);
        assert_eq!(owner.delete(&format!("accounts/{escaped}")).status, 204);
        client.sign_in(name, PASSWORD).expect_refusal(401, "wrong");
    }
    let racing = std::thread::scope(|scope| {
        ["bo", "Bo", "BO"]
            .map(|name| scope.spawn(move || sign_up(name, PASSWORD).status))
            .map(|it| it.join().unwrap())
    });
    assert_eq!(racing.iter().sum::<u16>(), 201 + 409 + 409, "{racing:?}");
}

fn a_token_works_until_it_is_revoked_or_expires(database: &Database) {
    let server = Server::start(database, "");
    let first = server.sign_up("Ann");
    let another = |server: &Server| {
        first.with_token(&first.on(server).sign_in("Ann", PASSWORD).expect::<Value>(200)["token"])
    };
    let (second, third) = (another(&server), another(&server));
    let token = first.token.as_ref().unwrap();
    assert_eq!(database.sql(&format!("SELECT COUNT(*) FROM sessions WHERE token_hash <> '{token}'")), [3]);
    assert_eq!(database.sql("SELECT COUNT(*) FROM accounts WHERE password_hash LIKE '$argon2id$%'"), [1]);

    assert_eq!(first.delete("sessions/current").status, 204);
    assert_eq!([&first, &second, &third].map(is_signed_in), [false, true, true]);
    assert_eq!(second.delete("sessions").status, 204);
    assert_eq!([&second, &third].map(is_signed_in), [false; 2]);
    let brief = another(&Server::start(database, "--token-seconds 1"));
    until("the token expires", || (!is_signed_in(&brief)).then_some(()));
    let log = server.finish();
    assert!(log.contains("signed up") && !log.contains(token) && !log.contains(PASSWORD), "{log}");
}

fn a_password_is_replaced_by_itself_or_once_by_the_recovery_code(database: &Database) {
    let server = Server::start(database, "");
    let stranger = server.stranger();
    let made: Value = stranger.post("accounts", json!({ "name": "Ann", "password": PASSWORD })).expect(201);
    let ann = stranger.with_token(&made["token"]);
    let change = |client: &Client, password| {
        let body = json!({ "password": password, "new_password": "battery staple" }).to_string();
        client.call("PUT", "accounts/ann/password", body.as_bytes())
    };
    change(&ann, "a wrong one").expect_refusal(403, "present password is wrong");
    change(&server.sign_up("Bo"), PASSWORD).expect_refusal(403, "Only its owner");
    let changed = ann.with_token(&change(&ann, PASSWORD).expect::<Value>(200)["token"]);
    assert_eq!([&ann, &changed].map(is_signed_in), [false, true]);
    assert_eq!(
        [PASSWORD, "battery staple"].map(|password| stranger.sign_in("Ann", password).status),
        [401, 200]
    );

    let recover = |name, code: &str| {
        stranger.post(
            "recoveries",
            json!({ "name": name, "recovery_code": code, "new_password": "forgot it again" }),
        )
    };
    let code = made["recovery_code"].as_str().unwrap();
    recover("Bo", code).expect_refusal(401, "wrong");
    let recovered: Session = recover("ANN", &code.to_lowercase().replace('-', " ")).expect(200);
    assert!(!is_signed_in(&changed));
    assert_eq!(stranger.sign_in("Ann", "forgot it again").status, 200);
    recover("Ann", code).expect_refusal(401, "works once");
    assert_eq!(recover("Ann", &recovered.recovery_code.unwrap()).status, 200);
}

fn guesses_are_limited_across_servers_and_do_not_lock_the_owner_out(database: &Database) {
    let servers = [(); 2].map(|()| Server::start(database, "--max-sign-ups-per-hour 1"));
    // Guesses are counted by name, so those made before there is an account take no hashing.
    let guesses_until_refused = |from: &str, name: &dyn Fn(usize) -> String| {
        let guess =
            |count: &usize| servers[count % 2].stranger().at(from).sign_in(&name(*count), "a guess").status;
        (0..1000).take_while(|count| guess(count) == 401).count()
    };
    let at_ann = |address: u32| guesses_until_refused(&format!("198.51.100.{address}"), &|_| "Ann".into());
    // A slow machine earns a few back meanwhile.
    assert!((100..110).contains(&(1..=12).map(at_ann).inspect(|&count| assert!(count < 12)).sum::<usize>()));
    assert!((60..65).contains(&guesses_until_refused("203.0.113.1", &|count| format!("Player {count}"))));
    let (home, guesser) = (servers[0].sign_up("Ann"), servers[1].stranger().at("198.51.100.1"));
    at_ann(13);
    let refused = guesser.sign_in("Ann", PASSWORD);
    refused.expect_refusal(429, "Too many wrong passwords");
    assert!(refused.headers.contains_key("retry-after"));
    assert!((0..11).all(|_| home.sign_in("Ann", PASSWORD).status == 200), "a right password costs nothing");
    home.post("accounts", json!({ "name": "Bo", "password": PASSWORD }))
        .expect_refusal(429, "Too many accounts");
}

fn only_an_owner_or_an_admin_deletes_and_nobody_is_an_admin_at_first(database: &Database) {
    let server = Server::start(database, "");
    let [ann, bo, _] = ["Ann", "Bo", "Cy"].map(|name| server.sign_up(name));
    let admin = |change, name| database.command().args(["admin", change, name]).output().unwrap();
    server.stranger().delete("accounts/Bo").expect_refusal(401, "Sign in");
    ann.delete("accounts/Bo").expect_refusal(403, "owner or an admin");
    ann.get("accounts").expect_refusal(403, "admin");
    assert!(String::from_utf8(admin("add", "Di").stderr).unwrap().contains("no account called \"Di\""));

    assert_eq!(admin("add", "ann").stdout, b"Ann is an admin.\n");
    assert_eq!(ann.delete("accounts/bo").status, 204);
    ann.delete("accounts/Bo").expect_refusal(404, "no account");
    assert!(!is_signed_in(&bo));
    let rows: Vec<_> = (10..30).map(|id| format!("({id}, 'P{id}', 'p{id}', '', '', 0)")).collect();
    let columns = "id, name, name_key, password_hash, recovery_hash, created";
    database.sql(&format!("INSERT INTO accounts ({columns}) VALUES {}", rows.join(",")));
    let first: AccountList = ann.get("accounts").expect(200);
    let listed: Vec<_> = first.accounts.iter().map(|it| (&*it.name, it.is_admin)).collect();
    assert_eq!((&listed[..3], listed.len()), (&[("Ann", true), ("Cy", false), ("P10", false)][..], 20));
    let last: AccountList = ann.get(&format!("accounts?from={}", first.next.unwrap())).expect(200);
    assert_eq!((&*last.accounts[0].name, last.accounts.len(), last.next), ("P28", 2, None));

    assert_eq!(admin("remove", "Ann").stdout, b"Ann is no admin.\n");
    ann.delete("accounts/Cy").expect_refusal(403, "owner or an admin");
}
