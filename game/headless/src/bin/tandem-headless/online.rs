//! The `host` and `join` commands.

use std::mem::discriminant;
use std::num::NonZeroU32;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;
use tandem_headless::{
    Controller, DataFolder, HostArgs, JoinArgs, Match, MatchArgs, Notice, OnlineSummary, Shutdown, Unattended,
};
use tandem_netcode::{Failure, Phase, Role, Tick};
use tandem_sim::{AskedOf, Mode, Party, Picks};

use crate::keeping::{self, Keeping};
use crate::output::Output;
use crate::resume::Resume;

/// Between ticks the network is read this often, so that a ping measures the link and not our sleep.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// Time that we lose beyond this, to a freeze, is not made up for: the partner has stood still too.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

#[derive(Args)]
pub(crate) struct Host {
    // Before `game`, whose parser takes its values away.
    #[command(flatten)]
    resume: Resume,
    #[command(flatten)]
    game: MatchArgs,
    /// Stop at this tick, if the game is not decided sooner
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Start at once with a bot in the second seat, which a guest can take at any time
    #[arg(long)]
    start_now: bool,
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    room: HostArgs,
}

#[derive(Args)]
pub(crate) struct Join {
    /// A choice for this seat, such as kit=shade, in place of the host's
    #[arg(long, value_name = "NAME=A", value_parser = read_own_pick)]
    pick: Vec<(&'static str, &'static str)>,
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
    /// Damage this peer's game at this tick of the first epoch, to exercise the recovery from a desync
    #[arg(long, value_name = "TICK")]
    corrupt_at: Option<NonZeroU32>,
    /// Print each confirmed event as a line of JSON
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    keeping: Keeping,
    #[arg(skip)]
    start_now: bool,
}

impl Host {
    pub(crate) fn execute(self, data: &DataFolder, output: &Output) -> Result<()> {
        let bot = Controller::Bot(self.play.bot.clone());
        let tick_limit = self.ticks.map(Tick);
        let game = match self.resume.load(&self.game, Party::Pair, &self.play.keeping, data, output)? {
            Some(run) => Match::resume_as_host(run, tick_limit, bot, &self.room, data)?,
            None => Match::host(&self.game.played_by(&self.play.bot), tick_limit, bot, &self.room, data)?,
        };
        if let Some(invitation) = game.invitation() {
            output.line(format_args!("invitation: {invitation}"))?;
        }
        Play { start_now: self.start_now, ..self.play }.until_done(game, data, output)
    }
}

impl Join {
    pub(crate) fn execute(self, data: &DataFolder, output: &Output) -> Result<()> {
        let mut game = Match::join(Controller::Bot(self.play.bot.clone()), &self.room, data)?;
        if !self.pick.is_empty() {
            game.set_picks(
                self.pick.iter().fold(Picks::default(), |picks, (name, answer)| picks.with(name, answer)),
            );
        }
        self.play.until_done(game, data, output)
    }
}

/// The mode is the host's to choose, but a pick that no mode offers a guest is wrong already.
fn read_own_pick(text: &str) -> Result<(&'static str, &'static str), String> {
    let questions =
        Mode::ALL.iter().flat_map(|mode| mode.questions()).filter(|it| it.asked_of == AskedOf::EachSeat);
    let picks =
        questions.flat_map(|question| question.answers.iter().map(|answer| (question.name, answer.name)));
    let spelled = |(name, answer)| format!("{name}={answer}");
    (picks.clone().find(|&pick| spelled(pick).eq_ignore_ascii_case(text)))
        .ok_or_else(|| format!("choose from {}", picks.map(spelled).collect::<Vec<_>>().join(", ")))
}

impl Play {
    fn until_done(&self, mut game: Match, data: &DataFolder, output: &Output) -> Result<()> {
        let shutdown = Shutdown::listen()?;
        self.keeping.apply_to(&mut game, data);
        self.corrupt_at.into_iter().for_each(|tick| game.corrupt_at(Tick(tick.get())));
        let mut unattended = Unattended::new(game);
        let mut clock = TickClock { began: Instant::now(), next_tick: Duration::ZERO };
        let outcome = (1..=self.matches.get())
            .try_for_each(|number| self.one_match(number, &mut unattended, &mut clock, &shutdown, output));
        keeping::close(unattended.current, &shutdown, output)?;
        outcome
    }

    fn one_match(
        &self,
        number: u32,
        unattended: &mut Unattended,
        clock: &mut TickClock,
        shutdown: &Shutdown,
        output: &Output,
    ) -> Result<()> {
        let progress = output.progress("ticks", None);
        let mut phase_shown = None;
        loop {
            ensure!(!shutdown.is_requested(), "Interrupted.");
            unattended.current.set_ready(true);
            let (now, ticks) = clock.wait(unattended.current.tick_duration());
            let mut printed = Ok(());
            unattended.frame(now, ticks, |game| {
                progress.set_position(game.tick().0.into());
                if self.events && printed.is_ok() {
                    printed = output.events(game);
                }
            });
            printed?;

            let game = &mut unattended.current;
            // So that any warning comes before the result, which is the last line.
            if game.network_stats().matches == number {
                game.wait_until_stored();
            }
            self.pass_on_notices(game, number, output)?;
            let (status, figures) = (game.status(), game.network_stats());
            if let Some(finished) = status.finished.filter(|_| figures.matches == number) {
                return Ok(output.result(&OnlineSummary::of(&finished.state, figures))?);
            }
            progress.set_message(status.phase.to_string());
            let phase_is_new =
                phase_shown.replace(discriminant(&status.phase)) != Some(discriminant(&status.phase));
            match status.phase {
                Phase::Failed(failure) => return Err(failure.into()),
                Phase::Finished if status.can_play_on => return Err(Failure::PartnerLeft.into()),
                Phase::Connecting(_) if self.start_now => game.play_on(),
                Phase::Connecting(_) => {}
                phase if phase_is_new && !self.events => output.line(phase)?,
                Phase::WaitingForPartner | Phase::Ending => game.play_on(),
                _ => {}
            }
        }
    }

    /// A host keeps the room open for somebody else. A guest's script wants to know that there will be no match.
    fn pass_on_notices(&self, game: &mut Match, number: u32, output: &Output) -> Result<()> {
        while let Some(notice) = game.take_notice() {
            let has_no_match = game.status().role == Some(Role::Guest)
                && matches!(game.status().phase, Phase::Connecting(_) | Phase::Finished)
                && game.network_stats().matches < number;
            match notice {
                Notice::Trouble(failure) if has_no_match => return Err(failure.into()),
                Notice::PartnerLeft if has_no_match => return Err(Failure::PartnerLeft.into()),
                notice if self.events => output.line(json!({ "notice": notice.to_string() }))?,
                notice => output.line(notice)?,
            }
        }
        Ok(())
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
