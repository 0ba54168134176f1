//! The `host` and `join` commands.

use std::mem::discriminant;
use std::num::NonZeroU32;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;
use tandem_match::{
    Controller, DataFolder, Driver, Failure, Match, NetcodeNotice, Notice, Phase, Role, Services, Tick,
    TickClock,
};
use tandem_native::{GameArgs, HostArgs, JoinArgs, OnlineSummary, Shutdown};
use tandem_sim::{AskedOf, Mode, Party, Picks};

use crate::bots::played_by;
use crate::output::Output;
use crate::resume::Resume;
use crate::storage_args::{self, StorageArgs};

/// Between ticks the network is read this often, so that a ping measures the link and not our sleep.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

#[derive(Args)]
pub(crate) struct Host {
    // Before `game`, whose parser takes its values away.
    #[command(flatten)]
    resume: Resume,
    #[command(flatten)]
    game: GameArgs,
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
    storage: StorageArgs,
    #[arg(skip)]
    start_now: bool,
}

impl Host {
    pub(crate) fn execute(self, services: &Services, output: &Output) -> Result<()> {
        let bot = Controller::Bot(self.play.bot.clone());
        let (tick_limit, room, data) = (self.ticks.map(Tick), self.room.options(), &services.data);
        let options = played_by(&self.play.bot, &self.game)?;
        let game = match self.resume.load(&options, Party::Pair, &self.play.storage, data, output)? {
            Some(run) => Match::resume_as_host(run, tick_limit, bot, &room, services)?,
            None => Match::host(&options, tick_limit, bot, &room, services)?,
        };
        if let Some(invitation) = game.invitation() {
            output.line(format_args!("invitation: {invitation}"))?;
        }
        Play { start_now: self.start_now, ..self.play }.until_done(game, data, output)
    }
}

impl Join {
    pub(crate) fn execute(self, services: &Services, output: &Output) -> Result<()> {
        let mut game = Match::join(Controller::Bot(self.play.bot.clone()), &self.room.options(), services)?;
        if !self.pick.is_empty() {
            game.set_picks(
                self.pick.iter().fold(Picks::default(), |picks, (name, answer)| picks.with(name, answer)),
            );
        }
        self.play.until_done(game, &services.data, output)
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
        self.storage.apply_to(&mut game, data);
        self.corrupt_at.into_iter().for_each(|tick| game.corrupt_at(Tick(tick.get())));
        let outcome = self.all_matches(&mut game, &shutdown, output);
        storage_args::close(game, &shutdown, output)?;
        outcome
    }

    fn all_matches(&self, game: &mut Match, shutdown: &Shutdown, output: &Output) -> Result<()> {
        let (mut driver, mut clock, began) = (Driver::default(), TickClock::default(), Instant::now());
        let mut frame = |game: &mut Match| {
            ensure!(!shutdown.is_requested(), "Interrupted.");
            game.set_ready(true);
            thread::sleep(clock.until_next_tick(began.elapsed()).min(POLL_INTERVAL));
            let now = began.elapsed();
            let ticks = clock.ticks_due(now, game.tick_duration());
            Ok(output.frame(game, &mut driver, now, ticks, self.events)?)
        };
        (1..=self.matches.get()).try_for_each(|number| self.one_match(number, game, &mut frame, output))
    }

    fn one_match(
        &self,
        number: u32,
        game: &mut Match,
        mut frame: impl FnMut(&mut Match) -> Result<()>,
        output: &Output,
    ) -> Result<()> {
        let progress = output.progress("ticks", None);
        let mut phase_shown = None;
        loop {
            frame(game)?;
            // So that any warning comes before the result, which is the last line.
            if game.network_stats().matches == number {
                game.wait_until_stored();
            }
            self.pass_on_notices(game, number, output)?;
            let (status, stats) = (game.status(), game.network_stats());
            if let Some(finished) = status.finished.filter(|_| stats.matches == number) {
                return Ok(output.result(&OnlineSummary::of(&finished.state, stats))?);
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
                Notice::Netcode(NetcodeNotice::Trouble(failure)) if has_no_match => {
                    return Err(failure.into());
                }
                Notice::Netcode(NetcodeNotice::PartnerLeft) if has_no_match => {
                    return Err(Failure::PartnerLeft.into());
                }
                notice if self.events => output.line(json!({ "notice": notice.to_string() }))?,
                notice => output.line(notice)?,
            }
        }
        Ok(())
    }
}
