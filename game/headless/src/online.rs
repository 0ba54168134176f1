//! The `host` and `join` commands.

use std::mem::discriminant;
use std::num::NonZeroU32;
use std::time::Instant;
use std::{io, mem, thread};

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::json;
use tandem_match::watching::{WatcherInfo, is_for_watchers};
use tandem_match::{
    Controller, DataFolder, Failure, JoinRequest, Match, NearbyList, NetcodeNotice, Notice, OnlineSummary,
    Phase, Role, Search, ServerUrl, Services, Tick, TickClock,
};
use tandem_native::{GameArgs, HostArgs, JoinArgs, find_nearby, invitation_lines, with_host_found};
use tandem_sim::{AskedOf, Mode, Party, Picks};

use crate::bots::played_by;
use crate::output::Output;
use crate::resume::Resume;
use crate::runner::{POLL_INTERVAL, Runner, RunnerArgs};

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
    /// Let in somebody on this network who asks under this name, and turn the others away
    #[arg(long, value_name = "NAME")]
    let_in: Option<String>,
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
    /// Take INVITATION for a server that `nearby` lists, and ask its host to be let in
    #[arg(long, conflicts_with = "server")]
    ask: bool,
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
    #[command(flatten)]
    runner: RunnerArgs,
    #[arg(skip)]
    start_now: bool,
    #[arg(skip)]
    let_in: Option<String>,
}

impl Host {
    pub(crate) fn execute(self, services: &Services, output: &Output) -> Result<()> {
        let bot = Controller::Bot(self.play.bot.clone());
        let (tick_limit, room, data) = (self.ticks.map(Tick), self.room.options(), &services.data);
        let (options, profile) = (played_by(&self.play.bot, &self.game)?, self.play.runner.profile.as_ref());
        let game = match self.resume.load(&options, Party::Pair, profile, data, output)? {
            Some(run) => Match::resume_as_host(run, tick_limit, bot, &room, services)?,
            None => Match::host(&options, tick_limit, bot, &room, services)?,
        };
        let invite = |game: &mut Match| {
            invitation_lines(game)?.try_for_each(|line| output.line(line))?;
            Ok(self.room.admit_watchers(game, services)?.map_or(Ok(()), |line| output.line(line))?)
        };
        Play { start_now: self.start_now, let_in: self.let_in, ..self.play }
            .all_matches(game, invite, data, output)
    }
}

impl Join {
    pub(crate) fn execute(self, services: &Services, output: &Output) -> Result<()> {
        let mut room = self.room.options();
        ensure!(
            !is_for_watchers(&room.invitation),
            "That is a link for watchers, and leads to no seat. Give it to `watch`."
        );
        if self.ask {
            let (server, name) = (room.invitation.parse()?, room.peer.name.as_deref().unwrap_or_default());
            let search = |list: &dyn NearbyList| {
                Search::Admission(ServerUrl::clone(&server), list.ask_to_join(&server, name))
            };
            room.invitation = find_nearby(search)?.to_string();
        }
        let bot = Controller::Bot(self.play.bot.clone());
        let mut game = with_host_found(room, |room| Ok(Match::join(bot.clone(), &room, services)?))?;
        let picks = self.pick.iter().fold(Picks::default(), |picks, (name, answer)| picks.with(name, answer));
        if !self.pick.is_empty() {
            game.set_picks(Mode::ALL.iter().map(|&mode| (mode, picks.clone())).collect());
        }
        self.play.all_matches(game, |_| Ok(()), &services.data, output)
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
    fn all_matches(
        &self,
        mut game: Match,
        invite: impl FnOnce(&mut Match) -> Result<()>,
        data: &DataFolder,
        output: &Output,
    ) -> Result<()> {
        self.corrupt_at.into_iter().for_each(|tick| game.corrupt_at(Tick(tick.get())));
        let mut clock = (TickClock::default(), Instant::now());
        self.runner.run(game, data, output, |runner| {
            // In here, so that a port that the router has opened is closed however this ends.
            invite(&mut runner.game)?;
            let mut watchers = Vec::new();
            let played = (1..=self.matches.get())
                .try_for_each(|_| self.one_match(runner, &mut clock, &mut watchers, output));
            runner.dismiss_watchers(clock.1);
            played
        })
    }

    fn one_match(
        &self,
        runner: &mut Runner,
        (clock, began): &mut (TickClock, Instant),
        watchers: &mut Vec<WatcherInfo>,
        output: &Output,
    ) -> Result<()> {
        let progress = output.start_progress("ticks", None);
        let (mut phase_shown, mut number) = (None, runner.game.network_stats().matches + 1);
        loop {
            runner.game.set_ready(true);
            thread::sleep(clock.until_next_tick(began.elapsed()).min(POLL_INTERVAL));
            let now = began.elapsed();
            runner.frame(now, clock.ticks_due(now, runner.game.tick_duration()))?;
            let game = &mut runner.game;
            // One that a partner has called off is followed by another.
            number += u32::from(game.was_called_off() && game.network_stats().matches == number);
            // So that any warning comes before the result, which is the last line.
            if game.network_stats().matches == number {
                game.wait_until_stored();
            }
            self.pass_on_notices(game, number, output)?;
            self.tell_of_watchers(watchers, game.watchers(), output)?;
            let (status, stats) = (game.status(), game.network_stats());
            if let Some(finished) = status.finished.filter(|_| stats.matches == number) {
                let summary = OnlineSummary::of(&finished.state, stats);
                return output.result(&summary, &summary);
            }
            progress.set_message(status.phase.to_string());
            let phase_is_new =
                phase_shown.replace(discriminant(&status.phase)) != Some(discriminant(&status.phase));
            match status.phase {
                Phase::Failed(failure) => bail!(failure),
                Phase::Finished if status.can_play_on => bail!(Failure::PartnerLeft),
                Phase::Connecting(_) if self.start_now => game.play_on(),
                Phase::Connecting(_) => {}
                phase if phase_is_new && !self.runner.events => output.line(phase)?,
                Phase::WaitingForPartner | Phase::Ending => game.play_on(),
                _ => {}
            }
        }
    }

    /// A host keeps the room open for somebody else. A guest's script wants to know that there will be no match.
    fn pass_on_notices(&self, game: &mut Match, number: u32, output: &Output) -> Result<()> {
        if let Some(JoinRequest { id, name, address }) = game.join_request() {
            let admits = self.let_in.as_ref() == Some(&name);
            game.answer(id, admits);
            self.tell(
                format!("{name} at {address} is {}.", if admits { "let in" } else { "turned away" }),
                output,
            )?;
        }
        while let Some(notice) = game.take_notice() {
            let has_no_match = game.status().role == Some(Role::Guest)
                && matches!(game.status().phase, Phase::Connecting(_) | Phase::Finished)
                && game.network_stats().matches < number;
            match notice {
                Notice::Netcode(NetcodeNotice::Trouble(failure)) if has_no_match => bail!(failure),
                Notice::Netcode(NetcodeNotice::PartnerLeft) if has_no_match => bail!(Failure::PartnerLeft),
                notice => self.tell(notice.to_string(), output)?,
            }
        }
        Ok(())
    }

    fn tell_of_watchers(
        &self,
        known: &mut Vec<WatcherInfo>,
        now: Vec<WatcherInfo>,
        output: &Output,
    ) -> io::Result<()> {
        let before = mem::replace(known, now);
        for (these, others, verb) in [(&before, &*known, "left"), (&*known, &before, "come")] {
            let mut changed = these.iter().filter(|watcher| !others.contains(watcher));
            changed.try_for_each(|watcher| {
                self.tell(format!("A watcher has {verb}: {}", watcher.name), output)
            })?;
        }
        Ok(())
    }

    fn tell(&self, notice: String, output: &Output) -> io::Result<()> {
        if self.runner.events { output.line(json!({ "notice": notice })) } else { output.line(notice) }
    }
}
