//! Walks through every menu, with what some bots' games would have left in a profile.

use std::time::Duration;

use tandem_sim::{Button, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks, scene::Scene};
use tandem_ui::{
    GameSummary, MatchScreen, MatchView, OnlineView, Records, ReplayEntry, ReplayView, SceneSource, Ui,
};

use crate::studio::{Album, bots_game, local, shown, tap};

/// Each menu, and the keys that lead to it from the title.
const MENUS: [(&str, &str); 15] = [
    ("title", ""),
    ("modes", "Enter"),
    ("company", "Enter Enter"),
    ("preparation", "Enter Tab Enter ArrowDown Enter ArrowDown"),
    ("hosting", "Enter Enter ArrowUp ArrowUp ArrowUp Enter"),
    ("whereabouts", "Enter Enter ArrowUp ArrowUp ArrowUp Enter Enter"),
    ("join", "ArrowDown Enter"),
    ("join-pad", "PadDown PadSouth PadDown PadSouth PadDown PadRight"),
    ("saved-runs", "Tab Tab Enter"),
    ("saved-run", "Tab Tab Enter Enter"),
    ("replays", "Tab Tab Tab Enter"),
    ("statistics", "Tab Tab Tab Tab Enter ArrowRight"),
    ("options", "Tab Tab Tab Tab Tab Enter"),
    ("rebinding", "Tab Tab Tab Tab Tab Enter Tab Tab Tab Tab Tab Tab Enter"),
    ("profiles", "ArrowUp Enter"),
];

pub(crate) fn shoot(album: &mut Album) {
    let records = records();
    let fresh = || {
        let mut ui = Ui::default();
        ui.set_records(records.clone());
        ui
    };
    for (name, keys) in MENUS {
        let mut ui = fresh();
        tap(&mut ui, None, keys);
        album.add(&format!("screen-{name}"), &mut ui, None);
        if name == "rebinding" {
            tap(&mut ui, None, "PadDown PadRight");
            album.add("screen-rebinding-pad", &mut ui, None);
        }
    }
    let games: Vec<_> = bots_game(&Setup::new(Mode::Cuscuta, 1, 1, Party::Pair)).take(1800).collect();
    in_a_match(album, &games[games.len() - 60..], &fresh);

    let (mut ui, names, ticks) = (fresh(), ["Host", "Guest"].map(String::from), Ticks(1200)..=Ticks(1790));
    let replay = ReplayView {
        mode: Mode::Cuscuta,
        party: Party::Pair,
        names,
        viewer: PlayerId::One,
        ticks,
        scenes: Box::new(Kept(games)),
    };
    ui.watch(replay).expect("it is in memory");
    album.add("screen-viewer", &mut ui, None);
}

fn in_a_match(album: &mut Album, games: &[Game], fresh: &impl Fn() -> Ui) {
    let game = &games[games.len() - 1];
    for &mode in Mode::ALL {
        let offer = Game::new(&Setup::new(mode, 4071, 1, Party::Pair)).expect("every mode has a first level");
        album.add(
            &format!("screen-lobby-{mode}"),
            &mut fresh(),
            Some(&online(&offer, MatchScreen::Lobby, "Waiting until both are ready")),
        );
    }
    let mut alone = MatchView {
        names: [Some("Host"), None],
        ..online(game, MatchScreen::Lobby, "Waiting for your partner to come")
    };
    alone.online.iter_mut().for_each(|online| online.can_play_on = true);
    album.add("screen-lobby", &mut fresh(), Some(&alone));

    let playing = || shown(games, &[PlayerId::One], fresh());
    let (mut ui, connected) = (playing(), online(game, MatchScreen::Play, ""));
    tap(&mut ui, Some(&connected), "F3");
    album.add("screen-connection", &mut ui, Some(&connected));
    let mut stalled = online(game, MatchScreen::Stall, "Waiting for your partner");
    album.add("screen-stall", &mut playing(), Some(&stalled));
    stalled.online.iter_mut().for_each(|online| online.can_play_on = true);
    album.add("screen-on-your-own", &mut playing(), Some(&stalled));
    let failed = online(
        game,
        MatchScreen::Failure,
        "There is no room ACDEFH. Check the code, and that your friend is still hosting.",
    );
    album.add("screen-trouble", &mut fresh(), Some(&MatchView { names: [None, Some("Guest")], ..failed }));

    let mut paused = game.clone();
    paused.step([Input::default().with(Button::Pause, true), Input::default()]);
    let (waiting, shared) = (online(&paused, MatchScreen::Play, ""), local(&paused));
    for (name, seats, view) in
        [("screen-pause", &[PlayerId::One][..], &waiting), ("screen-pause-shared", &PlayerId::BOTH, &shared)]
    {
        let mut ui = shown([&paused], seats, fresh());
        tap(&mut ui, Some(view), "Escape");
        album.add(name, &mut ui, Some(view));
    }
    album.add("screen-partner-paused", &mut shown([&paused], &[PlayerId::Two], fresh()), Some(&waiting));
    let mut resuming = game.clone();
    resuming.count_in();
    album.add("screen-countdown", &mut shown([&resuming], &[PlayerId::One], fresh()), Some(&shared));
}

fn online<'a>(game: &'a Game, screen: MatchScreen, message: &str) -> MatchView<'a> {
    let online = OnlineView {
        seat: PlayerId::One,
        code: "ACDEFH".into(),
        invitation: "ws://192.0.2.7:3536/ACDEFH".into(),
        link: Some("http://192.0.2.7:3536/ACDEFH".into()),
        lacks_page: false,
        ready: [false, true],
        can_play_on: false,
        has_stand_in: false,
        ping: Some(Duration::from_millis(48)),
        input_delay: 2,
        rollback_ticks: 1,
        route: Some(tandem_ui::Route::Direct),
        reachability: Default::default(),
        join_request: None,
        has_guest: true,
    };
    MatchView { screen, message: message.into(), online: Some(online), ..local(game) }
}

fn records() -> Records {
    let mut records =
        Records { profiles: vec!["Player".into(), "Second profile".into()], ..Records::default() };
    for (mode, level, party) in
        [(Mode::Altair, 1, Party::Solo), (Mode::Altair, 2, Party::Pair), (Mode::Altair, 3, Party::Solo)]
    {
        let age = Duration::from_secs(4000 * u64::from(level * level * level));
        let games = || bots_game(&Setup::new(mode, level.into(), level, party));
        let (left, game) = games().nth(5000).zip(games().last()).expect("it lasts that long");
        let tally = game.tally(PlayerId::One).expect("it was played to its end");
        let (map, seed) = (mode.level_name(level).map(String::from), game.setup().seed);
        let partner = (party == Party::Pair).then(|| "Bot".into());
        let summary = GameSummary {
            mode,
            map,
            seed,
            party,
            partner,
            age,
            length: game.tick(),
            outcome: game.outcome(),
            difficulty: game.setup().difficulty(),
            is_assisted: game.was_assisted(),
        };
        let career = records.careers.entry(mode).or_default();
        career.games += 1;
        career.wins += u32::from(tally.outcome == Outcome::Won);
        career.played += game.tick();
        career.stars.extend(tally.stars.map(|stars| (level, stars)));
        career.counts = tally.counts.iter().map(|&(name, count)| (name.into(), count.into())).collect();
        records.histories.entry(mode).or_default().push(summary.clone());
        let checkpoint = Ok(left.checkpoint(PlayerId::One).expect("it is undecided"));
        records.saved_runs.push(tandem_ui::SavedRunEntry {
            age,
            played: Some(left.played()),
            place: left.place(),
            is_exact: true,
            checkpoint,
        });
        records.replays.push(ReplayEntry { is_pinned: level == 2, game: Ok(summary) });
    }
    records
}

/// Every tick of a game.
struct Kept(Vec<Game>);

impl SceneSource for Kept {
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        (tick, Some(tick + Ticks(1)))
    }

    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String> {
        Ok(self.0[tick.0 as usize].scene(seat))
    }
}
