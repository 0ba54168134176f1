//! Going back to a floor or a wave after a defeat.

use tandem_sim::{Outcome, Ticks};

use super::*;

/// A game on one machine that stores nothing.
struct Table {
    game: Match,
    driver: Driver,
    now: Duration,
}

/// Somebody who builds nothing, and may call each wave as soon as they can.
struct Idler {
    rushes: bool,
    ticks: u32,
}

impl Frontend for Idler {
    fn inputs(&mut self) -> [Input; 2] {
        self.ticks += 1;
        [Input::default().with(Button::Rush, self.rushes && self.ticks.is_multiple_of(2)); 2]
    }
}

impl Table {
    fn new(setup: Setup, seats: [Controller; 2]) -> Self {
        let game = Match::local(setup, seats, LocalSession::Plain).unwrap();
        Self { game, driver: Driver::default(), now: Duration::ZERO }
    }

    fn frame(&mut self, ticks: u32, frontend: &mut impl Frontend) {
        self.now += FRAME;
        self.game.frame(&mut self.driver, self.now, ticks, frontend);
    }

    fn play_out(&mut self, rushes: bool) -> Game {
        let mut idler = Idler { rushes, ticks: 0 };
        loop {
            self.frame(8, &mut idler);
            if let Some(finished) = self.game.status().finished {
                return finished.state.clone();
            }
        }
    }

    /// The game that has been agreed to, at its start.
    fn next_game(&mut self) -> Game {
        self.frame(0, &mut ());
        assert!(self.game.status().finished.is_none());
        self.game.confirmed().unwrap().clone()
    }
}

const PEOPLE: [Controller; 2] = [Controller::Person, Controller::Person];

/// Open deck, on which the engines fall to the fourth wave.
fn four_waves(countdown_seconds: u32, party: Party) -> Setup {
    let wave = format!("{{ alien = 'crawler', count = 3, countdown_seconds = {countdown_seconds} }}");
    let hull = format!("..L..\n{}A.E.B", ".....\n".repeat(12));
    let text = format!("name = 'Four'\nhull = '''{hull}'''\nwaves = [{}]", [&*wave; 4].join(","));
    let picks = [tandem_sim::Picks::default().with("difficulty", "hard"), Default::default()];
    let map = Some(CustomMap::Altair(Map::parse("four", &text).unwrap()));
    Setup { map, picks, ..Setup::new(Mode::Altair, 1, 1, party) }
}

#[test]
fn a_defeat_is_retried_from_its_wave_with_no_profile_as_often_as_wanted_and_a_rematch_starts_over() {
    for party in [Party::Solo, Party::Pair] {
        let mut table = Table::new(four_waves(25, party), PEOPLE);
        for _ in 0..2 {
            assert_eq!(table.play_out(false).outcome(), Some(Outcome::Lost));
            assert_eq!(table.game.retry_place().as_deref(), Some("Wave 4"));
            table.game.retry().unwrap();
            let game = table.next_game();
            assert_eq!(
                (&*game.place(), game.setup().party, table.game.retry_place()),
                ("Wave 4", party, None)
            );
        }
        table.play_out(false);
        table.game.rematch();
        let game = table.next_game();
        assert_eq!((game.played(), game.setup()), (Ticks::ZERO, &Setup { seed: 2, ..four_waves(25, party) }));
    }
}

#[test]
fn a_retry_goes_back_past_every_wave_that_was_lost_already() {
    // Each wave lands while the last is still walking, and the end comes 17 s after the fourth.
    let mut table = Table::new(four_waves(8, Party::Solo), PEOPLE);
    let defeat = table.play_out(false).played();
    table.game.retry().unwrap();
    let game = table.next_game();
    assert_eq!(game.place(), "Wave 2");
    assert!(defeat.since(game.played()).seconds() >= 30);

    let mut table = Table::new(four_waves(8, Party::Solo), PEOPLE);
    table.play_out(true);
    assert_eq!(table.game.retry_place(), None, "all four were rushed on top of each other");
}

#[test]
fn cuscuta_is_retried_from_the_floor_of_the_defeat_unless_that_is_the_first() {
    let mut seen = [false; 2];
    for seed in 0..20 {
        let picks = [tandem_sim::Picks::default().with("difficulty", "hard"), Default::default()];
        let setup = Setup { picks, ..Setup::new(Mode::Cuscuta, seed, 1, Party::Solo) };
        let mut table = Table::new(setup, [Controller::Bot("novice".into()), Controller::Person]);
        let end = table.play_out(false);
        let can_retry = end.outcome() == Some(Outcome::Lost) && end.place() != "Floor 1";
        assert_eq!(table.game.retry_place(), can_retry.then(|| end.place()), "seed {seed}");
        if can_retry {
            table.game.retry().unwrap();
            assert_eq!(table.next_game().place(), end.place());
        }
        seen[usize::from(can_retry)] = true;
        if seen == [true; 2] {
            return;
        }
    }
    panic!("the novice did not fall both on the first floor and below it: {seen:?}");
}
