//! Altair before and after a game: the chart, equipment, a map of the player's own, and the result.

use tandem_sim::altair::Map;
use tandem_sim::{Career, CustomMap, Difficulty};

use super::*;
use crate::model::{GameChoice, LocalPlayers};

const ALONE: Page = Page::Setup(Some(LocalPlayers::Alone));

fn records(stars: &[(u32, u8)]) -> Records {
    let mut career = Career::default();
    (career.stars, career.best_scores) = (stars.iter().copied().collect(), [(6, 22)].into());
    Records { profiles: vec!["Ada".into()], careers: [(Mode::Altair, career)].into(), ..Records::default() }
}

fn on_page(page: Page, stars: &[(u32, u8)]) -> Ui {
    let mut ui = logging_text();
    ui.set_records(records(stars));
    ui.main_menu.choose_mode(Mode::Altair);
    ui.main_menu.jump(&[Page::Players, page]);
    ui
}

fn screen(ui: &mut Ui, view: Option<&MatchView>) -> String {
    ui.frame(FRAME, view);
    ui.canvas.text_log().iter().map(|(text, _)| format!("{text} ")).collect()
}

fn played_out(level: u32, difficulty: &str, bot: &str) -> Game {
    let picks = [Picks::default().with("difficulty", difficulty), Picks::default()];
    let mut game = Game::new(&Setup { picks, ..Setup::new(Mode::Altair, 1, level, Party::Pair) }).unwrap();
    let mut bots = Bots::named(game.setup(), [bot; 2]).unwrap();
    while game.outcome().is_none() {
        bots.step(&mut game);
    }
    game
}

fn own_map() -> CustomMap {
    CustomMap::Altair(Map::parse("a map", include_str!("../../../../../tests/two-waves.toml")).unwrap())
}

#[test]
fn the_next_hull_is_chosen_by_default_and_the_endless_one_is_no_wall() {
    let won = |levels: std::ops::RangeInclusive<u32>| {
        Vec::from_iter(levels.filter(|&it| it != 6).map(|it| (it, 3)))
    };
    let short = [won(1..=3), vec![(4, 2)], won(5..=11)].concat();
    for (stars, next) in
        [(vec![], 1), (won(1..=2), 3), (won(1..=5), 7), (won(9..=11), 1), (short, 4), (won(1..=11), 6)]
    {
        assert_eq!(on_page(ALONE, &stars).main_menu.level(), next, "{stars:?}");
    }
}

#[test]
fn the_chart_shows_every_hull_and_any_can_be_chosen() {
    let mut ui = on_page(ALONE, &[(1, 3), (2, 2), (3, 1)]);
    assert!(screen(&mut ui, None).contains("4. The Tanker"));
    tap(&mut ui, None, &[PadDown, PadSouth]);
    let shown = screen(&mut ui, None);
    for words in ["1. Mule", "11. ", "Next", "Best: wave 23", "3 of 10 hulls won", "6 of 30", "The Tanker"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    tap(&mut ui, None, &[PadDown, PadSouth, PadUp]);
    let [Request::Play { choice: GameChoice::New { level, .. }, .. }] = tap(&mut ui, None, &[PadSouth])[..]
    else {
        panic!()
    };
    assert_eq!(level, 8, "the course comes back under the fourth");
}

#[test]
fn stars_are_tied_up_by_what_they_buy_and_come_back_when_it_is_put_back() {
    let mut ui = on_page(Page::Setup(Some(LocalPlayers::Couch)), &[(1, 3), (2, 3)]);
    tap(&mut ui, None, &[Tab, Tab, Tab, Tab, Tab, Enter]);
    let equipped = |picks: Picks| [Request::Equip(Mode::Altair, [picks, Picks::default()])];
    let cryo = Picks::default().with("ability", "cryo");
    assert_eq!(tap(&mut ui, None, &[ArrowRight, ArrowRight, Enter]), equipped(cryo));
    assert!(screen(&mut ui, None).contains("3 of 6 to spend"));
    assert_eq!(tap(&mut ui, None, &[ArrowDown, Enter]), []);
    assert!(screen(&mut ui, None).contains("You need 2 stars more."));
    tap(&mut ui, None, &[Tab; 11]);
    assert_eq!(tap(&mut ui, None, &[Enter]), equipped(Picks::default().with("ability", "overload")));
    assert_eq!(tap(&mut ui, None, &[ArrowDown, Enter]).len(), 1);
    assert!(screen(&mut ui, None).contains("1 of 6 to spend"));

    tap(&mut ui, None, &[Escape, Tab, Enter]);
    assert!(screen(&mut ui, None).contains("6 of 6 to spend"), "the second player has the same stars");
    ui.set_records(records(&[(1, 3)]));
    assert_eq!(ui.picks()[&Mode::Altair].price_stars(Mode::Altair.questions()), 0);
}

#[test]
fn a_pad_reaches_every_control_before_a_game_and_none_overlaps_another() {
    let players = [None, Some(LocalPlayers::Alone), Some(LocalPlayers::Bot), Some(LocalPlayers::Couch)];
    for page in players.map(Page::Setup).into_iter().chain([Page::Players, Page::Voyage, Page::Goals]) {
        let mut ui = on_page(page, &[(1, 3)]);
        screen(&mut ui, None);
        ui.focus.checked_controls(&format!("{page:?}"));
    }
    let game = game_of(Mode::Altair, Party::Pair);
    for seat in PlayerId::BOTH {
        let (mut ui, mut lobby) = (on_page(Page::Title, &[(1, 3)]), view(MatchScreen::Lobby, &game));
        lobby.online.as_mut().unwrap().seat = seat;
        screen(&mut ui, Some(&lobby));
        let controls = ui.focus.checked_controls("the lobby");
        // The party's two buttons come after it.
        ui.focus.put_on(controls - 3);
        tap(&mut ui, Some(&lobby), &[PadSouth]);
        assert!(screen(&mut ui, Some(&lobby)).contains("3 of 3 to spend"));
        assert_eq!(ui.focus.checked_controls("equipment"), 14);
    }
}

#[test]
fn a_host_chooses_a_hull_on_the_chart_from_the_lobby() {
    let game = game_of(Mode::Altair, Party::Pair);
    let (mut ui, lobby) = (on_page(Page::Title, &[]), view(MatchScreen::Lobby, &game));
    let second =
        Request::Propose { mode: Mode::Altair, level: 2, seed: None, is_tutorial: false, ready: false };
    assert_eq!(tap(&mut ui, Some(&lobby), &[Tab, Tab, Tab, Tab, Enter, ArrowRight, Enter]), [second]);
    assert_eq!(tap(&mut ui, Some(&lobby), &[Enter, Escape]), [], "the focus is back on the hull");
    assert!(screen(&mut ui, Some(&lobby)).contains("Opens the chart"));
}

#[test]
fn a_host_is_offered_what_the_guest_has_earned_in_any_mode_and_keeps_none_of_it() {
    for mode in [Mode::Cuscuta, Mode::Altair] {
        let (game, mut ui) = (game_of(mode, Party::Pair), on_page(Page::Title, &[]));
        let mut offer = game.setup().clone();
        offer.guest.hardest = Some(Difficulty::Challenge(2));
        let lobby = MatchView { setup: Some(&offer), ..view(MatchScreen::Lobby, &game) };
        for _ in 0..12 {
            if !screen(&mut ui, Some(&lobby)).contains("To earn Challenge 3") {
                tap(&mut ui, Some(&lobby), &[Tab]);
            }
        }
        assert_eq!(tap(&mut ui, Some(&lobby), &[ArrowRight]), [Request::SendPicks]);
        assert_eq!(ui.picks()[&mode].given("difficulty"), Some("hard"));
        ui.set_records(records(&[]));
        assert_eq!(ui.picks()[&mode].given("difficulty"), None);
    }
}

#[test]
fn a_map_of_the_players_own_takes_the_levels_place_until_the_page_is_left_or_a_hull_is_chosen() {
    for keys in [&[Escape][..], &[ArrowDown, Enter, Enter]] {
        let mut ui = on_page(ALONE, &[]);
        ui.main_menu.map = Some(own_map());
        assert!(screen(&mut ui, None).contains("Two waves"));
        let [Request::Play { choice: GameChoice::New { map, .. }, .. }] = &tap(&mut ui, None, &[Enter])[..]
        else {
            panic!()
        };
        assert_eq!(*map, Some(own_map()));
        tap(&mut ui, None, keys);
        assert_eq!(ui.main_menu.map, None);
    }
}

#[test]
fn a_defeat_names_what_leaked_gives_advice_and_offers_a_retry_first() {
    let game = played_out(3, "hard", "novice");
    let (mut ui, lost) =
        (playing(&game), MatchView { retry: Some("Wave 7".into()), ..view(MatchScreen::Result, &game) });
    ui.frame(LOCKOUT_SECONDS, Some(&lost));
    let debrief = game.state::<tandem_sim::altair::Altair>().unwrap().debrief(PlayerId::One).unwrap();
    let (shown, leak) = (screen(&mut ui, Some(&lost)), &debrief.leaks[0]);
    for words in [
        debrief.advice.unwrap().title,
        &leak.words,
        leak.spot,
        &format!("Wave {}", leak.wave),
        "Retry from wave 7",
    ] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    assert_eq!(tap(&mut ui, Some(&lost), &[Enter]), [Request::Retry]);
    tap(&mut ui, Some(&lost), &[ArrowUp, ArrowLeft]);
    assert!(screen(&mut ui, Some(&lost)).contains("Towers built"));
    ui.focus.checked_controls("a defeat");
}

#[test]
fn a_win_shows_the_difficulty_that_it_opened_and_leads_past_the_endless_hull() {
    let (game, mut ui) = (played_out(5, "easy", "skilled"), on_page(Page::Title, &[]));
    ui.begin(&game, &[PlayerId::One]);
    let mut after = records(&[(5, 3)]);
    let unlocks = game.tally(PlayerId::One).unwrap().unlocks.into_iter();
    after.careers.get_mut(&Mode::Altair).unwrap().unlocks =
        unlocks.map(|(a, b)| (a.into(), b.into())).collect();
    ui.set_records(after);
    let won = view(MatchScreen::Result, &game);
    ui.frame(LOCKOUT_SECONDS, Some(&won));
    assert!(screen(&mut ui, Some(&won)).contains("Earned: Hard difficulty"));
    let next = Request::Propose { mode: Mode::Altair, level: 7, seed: None, is_tutorial: false, ready: true };
    assert_eq!(tap(&mut ui, Some(&won), &[Enter]), [next]);
}
