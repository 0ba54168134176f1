//! Bots playing a map, a slice of ticks in each frame, and the sums of their games.

use tandem_sim::altair::editing::{Review, WaveRow};
use tandem_sim::altair::{Altair, WaveTable};
use tandem_sim::{Bots, CustomMap, Game, Outcome, Setup, Ticks};

/// As in `balance`, a game that is not decided by then is unfinished.
const LONGEST_GAME: Ticks = Ticks(60 * 60 * Ticks::PER_SECOND);
/// The only clock is the length of the last frame, so the slice grows until frames take this long.
const SLOW_FRAME_SECONDS: f32 = 0.04;
const SLICE_TICKS: [u32; 2] = [200, 20_000];

/// Its games are those of `balance --seeds 0..GAMES`.
pub(super) struct Trial {
    setup: Setup,
    bot: &'static str,
    /// Who plays, and at what difficulty.
    pub(super) title: String,
    pub(super) games: u32,
    pub(super) played: u32,
    pub(super) wins: u32,
    pub(super) losses: u32,
    playing: Option<(Game, Bots)>,
    table: WaveTable,
    pub(super) rows: Vec<WaveRow>,
    sums: Vec<(&'static str, u32)>,
    slice: u32,
    last_clock: f32,
}

impl Trial {
    pub(super) fn new(setup: Setup, bot: &'static str, games: u32, title: String) -> Self {
        let (played, wins, losses, playing, table, rows, sums, last_clock) = Default::default();
        let slice = SLICE_TICKS[0];
        let mut trial = Self {
            setup,
            bot,
            title,
            games,
            played,
            wins,
            losses,
            playing,
            table,
            rows,
            sums,
            slice,
            last_clock,
        };
        trial.begin_game();
        trial
    }

    fn begin_game(&mut self) {
        self.setup.seed = self.played.into();
        let begin = || Game::new(&self.setup).ok().zip(Bots::named(&self.setup, [self.bot; 2]).ok());
        self.playing = (self.played < self.games).then(begin).flatten();
    }

    pub(super) fn is_running(&self) -> bool {
        self.playing.is_some()
    }

    /// The games that are over still count.
    pub(super) fn cancel(&mut self) {
        self.playing = None;
    }

    /// Whether the map is still the one that it plays.
    pub(super) fn is_of(&self, review: &Review) -> bool {
        self.setup.map == review.map.clone().map(CustomMap::Altair)
    }

    /// `clock` is any that counts seconds.
    pub(super) fn advance(&mut self, clock: f32) {
        let is_slow = clock - std::mem::replace(&mut self.last_clock, clock) > SLOW_FRAME_SECONDS;
        let slice = if is_slow { self.slice * 3 / 4 } else { self.slice * 9 / 8 };
        self.slice = slice.clamp(SLICE_TICKS[0], SLICE_TICKS[1]);
        for _ in 0..self.slice {
            let Some((game, bots)) = &mut self.playing else { return };
            bots.step(game);
            if game.outcome().is_some() || game.tick() >= LONGEST_GAME {
                self.count_game();
                self.begin_game();
            }
        }
    }

    fn count_game(&mut self) {
        let Some((game, _)) = &self.playing else { return };
        self.played += 1;
        self.wins += u32::from(game.outcome() == Some(Outcome::Won));
        self.losses += u32::from(game.outcome() == Some(Outcome::Lost));
        game.state::<Altair>().into_iter().for_each(|state| self.table.add(state));
        self.rows = WaveRow::all_of(&self.table);
        let sums = game
            .balance_figures()
            .into_iter()
            .map(|(name, value)| (name, value.saturating_add(self.sum(name))));
        self.sums = sums.collect();
    }

    /// Of one of the balance figures, over the games that are over.
    pub(super) fn sum(&self, figure: &str) -> u32 {
        value_of(&self.sums, figure)
    }

    /// The wave that the game under way has got to.
    pub(super) fn wave(&self) -> u32 {
        self.playing.as_ref().map_or(0, |(game, _)| value_of(&game.balance_figures(), "waves"))
    }
}

fn value_of(figures: &[(&str, u32)], name: &str) -> u32 {
    figures.iter().find(|figure| figure.0 == name).map_or(0, |figure| figure.1)
}
