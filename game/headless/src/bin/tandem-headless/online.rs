//! The `host` and `join` commands.

use std::mem::discriminant;
use std::num::NonZeroU32;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use tandem_headless::{Controller, HostArgs, JoinArgs, Match, MatchArgs, OnlineSummary, Unattended};
use tandem_netcode::{Phase, Terms, Tick};
use tandem_sim::Party;

use crate::output::Output;

/// Between ticks the network is read this often, so that a ping measures the link and not our sleep.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// Time that we lose beyond this, to a freeze, is not made up for: the partner has stood still too.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

#[derive(Args)]
pub(crate) struct Host {
    #[command(flatten)]
    game: MatchArgs,
    /// Stop at this tick, if the game is not decided sooner
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    room: HostArgs,
}

#[derive(Args)]
pub(crate) struct Join {
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    room: JoinArgs,
}

#[derive(Args)]
struct Play {
    /// The bot that plays this seat
    #[arg(long, value_name = "NAME")]
    bot: String,
    /// How many matches to play over the one connection, each on the seed after the last
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    matches: NonZeroU32,
    /// Print each confirmed event as a line of JSON
    #[arg(long)]
    events: bool,
}

impl Host {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let terms = Terms { setup: self.game.setup(Party::Pair)?, tick_limit: self.ticks.map(Tick) };
        let game = Match::host(terms, Controller::Bot(self.play.bot.clone()), &self.room)?;
        if let Some(invitation) = game.invitation() {
            output.line(format_args!("invitation: {invitation}"))?;
        }
        self.play.until_done(game, output)
    }
}

impl Join {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        self.play.until_done(Match::join(Controller::Bot(self.play.bot.clone()), &self.room)?, output)
    }
}

impl Play {
    fn until_done(&self, game: Match, output: &Output) -> Result<()> {
        let mut unattended = Unattended::new(game);
        let mut clock = TickClock { began: Instant::now(), next_tick: Duration::ZERO };
        let outcome =
            (0..self.matches.get()).try_for_each(|_| self.one_match(&mut unattended, &mut clock, output));
        unattended.game.leave().wait();
        outcome
    }

    fn one_match(&self, unattended: &mut Unattended, clock: &mut TickClock, output: &Output) -> Result<()> {
        let progress = output.progress("ticks", None);
        let epochs_before = unattended.game.figures().epochs;
        let mut phase_shown = None;
        loop {
            unattended.game.set_ready(true);
            let (now, ticks) = clock.wait(unattended.game.tick_duration());
            let mut printed = Ok(());
            unattended.frame(now, ticks, |game| {
                progress.set_position(game.tick().0.into());
                if self.events && printed.is_ok() {
                    printed = output.events(game);
                }
            });
            printed?;

            let (status, figures) = (unattended.game.status(), unattended.game.figures());
            if let Some(finished) = status.finished.filter(|_| figures.epochs > epochs_before) {
                return Ok(output.result(&OnlineSummary::of(&finished.state, figures))?);
            }
            if let Phase::Failed(failure) = status.phase {
                return Err(failure.into());
            }
            progress.set_message(status.phase.to_string());
            let phase_is_new =
                phase_shown.replace(discriminant(&status.phase)) != Some(discriminant(&status.phase));
            if phase_is_new && !output.is_json() && !self.events && status.players.iter().all(Option::is_some)
            {
                output.line(&status.phase)?;
            }
        }
    }
}

/// Deals out ticks in real time.
struct TickClock {
    began: Instant,
    next_tick: Duration,
}

impl TickClock {
    /// Sleeps until the next poll or tick, and returns the time and how many ticks are due.
    fn wait(&mut self, tick_duration: Duration) -> (Duration, u32) {
        thread::sleep(self.next_tick.saturating_sub(self.began.elapsed()).min(POLL_INTERVAL));
        let now = self.began.elapsed();
        self.next_tick = self.next_tick.max(now.saturating_sub(MAX_CATCH_UP));
        let mut ticks = 0;
        while self.next_tick <= now {
            self.next_tick += tick_duration;
            ticks += 1;
        }
        (now, ticks)
    }
}
