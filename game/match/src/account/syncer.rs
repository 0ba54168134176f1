//! Keeping a profile and its account in step, one request or one piece of background work at a time.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use tandem_api::{Earned, MOST_GAMES_A_SYNC, RunReceipt, SyncAnswer};
use tandem_store::{Account, DataFolder, Outbox, Profiles, RunCopy, StoreError, Task, UnsentRun};

use super::answer::{Call, Trouble};
use super::backoff::Backoff;
use super::server::Server;

/// When this many games have been refused one by one, it is not they that are at fault.
const MOST_SKIPPED: usize = 10;

/// Changes the database, and says whether the screens would show that.
type Change = Box<dyn Fn(&Profiles) -> Result<bool, StoreError> + Send>;

/// Sends an account what its profile has stored, and stores what the account has from elsewhere.
///
/// Nothing leaves the database's queue before the server has answered for it, so a syncer can be dropped at any time.
pub struct Syncer {
    data: DataFolder,
    server: Server,
    account: Account,
    step: Step,
    outbox: Outbox,
    /// Whether the database may have more than `outbox`.
    is_stale: bool,
    /// Whether the server may have more than the database.
    should_ask: bool,
    /// Whether replays may have become whole.
    should_copy: bool,
    earned_sent: BTreeMap<String, Earned>,
    /// How many games go at once. It is halved to find one that the server refuses.
    batch: usize,
    /// How many of those have been found. They stay in the queue for the next syncer.
    skipped: usize,
    /// How many runs have been ranked and not told of, since others were behind them.
    untold_ranks: u32,
    storing: Backoff,
    syncing: Backoff,
    uploading: Backoff,
}

enum Step {
    Idle,
    Storing(Task<Result<(bool, Outbox), StoreError>>),
    Copying(Task<Vec<(UnsentRun, RunCopy)>>),
    Syncing(Call),
    Uploading(Call, UnsentRun),
}

/// What a [`Syncer`] has to say.
#[derive(Debug, PartialEq, Eq)]
pub enum SyncEvent {
    /// The profile has got something from the server.
    News,
    /// A sentence about a game or a run, which may have changed a board.
    Notice(String),
    /// The token has expired or been revoked, or the account is gone.
    SignedOut,
}

impl Syncer {
    /// For an account that is not signed in, it only keeps the runs from being pruned.
    pub fn new(data: DataFolder, server: &Server, account: Account) -> Self {
        Self {
            data,
            server: server.signed_in(Some(&account)),
            account,
            step: Step::Idle,
            outbox: Outbox::default(),
            is_stale: true,
            should_ask: true,
            should_copy: true,
            earned_sent: BTreeMap::new(),
            batch: MOST_GAMES_A_SYNC,
            skipped: 0,
            untold_ranks: 0,
            storing: Backoff::default(),
            syncing: Backoff::default(),
            uploading: Backoff::default(),
        }
    }

    /// Whose it is.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Says that the profile may have stored something.
    pub fn look_again(&mut self) {
        (self.is_stale, self.should_copy) = (true, true);
    }

    /// Asks the server for news, and sends what waits, without waiting out any earlier failure.
    pub fn hurry(&mut self) {
        self.look_again();
        (self.storing, self.syncing, self.uploading) = Default::default();
        self.should_ask = true;
    }

    /// How things stand, for the player.
    pub fn progress(&self) -> String {
        let cause =
            [&self.storing, &self.syncing, &self.uploading].into_iter().find_map(|it| it.cause.as_deref());
        let waiting = match self.outbox.games.max(self.outbox.runs.ready as usize) {
            0 if cause.is_some() || self.account.token.is_none() => String::new(),
            0 if self.should_ask || matches!(self.step, Step::Syncing(_) | Step::Storing(_)) => {
                "Asking the server for news.".into()
            }
            0 => "Every game has been sent.".into(),
            1 => "1 game waits to be sent.".into(),
            count => format!("{count} games wait to be sent."),
        };
        format!("{waiting} {}", cause.unwrap_or_default()).trim().to_owned()
    }

    /// Takes the next step, if it is time to. `now` is the time since any fixed moment.
    pub fn poll(&mut self, now: Duration) -> Option<SyncEvent> {
        match &mut self.step {
            Step::Idle => {
                self.begin(now);
                None
            }
            Step::Storing(task) => {
                let stored = task.poll()?;
                self.take_outbox(stored, now)
            }
            Step::Copying(task) => {
                let copies = task.poll()?;
                self.take_copies(copies)
            }
            Step::Syncing(call) => {
                let answer = call.poll()?.and_then(|answer| answer.sync());
                self.take_sync(answer, now)
            }
            Step::Uploading(call, run) => {
                let (receipt, run) = (call.poll()?.and_then(|answer| answer.receipt()), run.clone());
                self.take_receipt(run, receipt, now)
            }
        }
    }

    fn begin(&mut self, now: Duration) {
        let Outbox { request, runs, .. } = &self.outbox;
        let is_signed_in = self.account.token.is_some();
        let has_something_to_say =
            || self.should_ask || !request.games.is_empty() || request.earned != self.earned_sent;
        if self.is_stale {
            self.storing.is_over(now).then(|| self.store(Box::new(|_| Ok(false))));
        } else if mem::take(&mut self.should_copy) && !runs.uncopied.is_empty() {
            self.step = Step::Copying(self.data.copy_runs(runs.uncopied.clone()));
        } else if is_signed_in && self.syncing.is_over(now) && has_something_to_say() {
            self.step = Step::Syncing(self.server.sync(request));
        } else if let Some((run, file)) =
            runs.next.as_ref().filter(|_| is_signed_in && self.uploading.is_over(now))
        {
            self.step = Step::Uploading(self.server.send_run(file.clone()), run.clone());
        }
    }

    fn store(&mut self, change: Change) {
        let (account, skipped, batch) = (self.account.clone(), self.skipped, self.batch);
        let work =
            move |profiles: &Profiles| Ok((change(profiles)?, profiles.outbox(&account, skipped, batch)?));
        (self.step, self.is_stale) = (Step::Storing(self.data.with_profiles(work)), false);
    }

    /// A disk that can be read and not written must not have the same thing sent over and over.
    fn take_outbox(
        &mut self,
        stored: Result<(bool, Outbox), StoreError>,
        now: Duration,
    ) -> Option<SyncEvent> {
        self.step = Step::Idle;
        let (has_news, outbox) = stored
            .inspect_err(|error| {
                self.storing.fail(now, error.to_string());
                (self.is_stale, self.should_ask) = (true, true);
            })
            .ok()?;
        self.outbox = outbox;
        self.storing.cause = None;
        has_news.then_some(SyncEvent::News)
    }

    fn take_copies(&mut self, copies: Vec<(UnsentRun, RunCopy)>) -> Option<SyncEvent> {
        let unranked = copies.iter().rev().find_map(|(_, copy)| match copy {
            RunCopy::Unranked(reason) => {
                Some(format!("Your game counts, but is not ranked, because {reason}."))
            }
            _ => None,
        });
        self.store(Box::new(move |profiles| {
            copies.iter().try_for_each(|(run, copy)| profiles.settle_run(run, copy)).map(|()| false)
        }));
        unranked.map(SyncEvent::Notice)
    }

    fn take_sync(&mut self, answer: Result<SyncAnswer, Trouble>, now: Duration) -> Option<SyncEvent> {
        self.step = Step::Idle;
        let request = &self.outbox.request;
        match (answer, request.games.len()) {
            (Ok(answer), _) => {
                self.should_ask = answer.has_more && answer.cursor != request.cursor;
                (self.earned_sent, self.syncing) = (request.earned.clone(), Backoff::default());
                self.batch = (self.batch * 2).min(MOST_GAMES_A_SYNC);
                let (account, sent) = (self.account.clone(), request.games.clone());
                self.store(Box::new(move |profiles| profiles.merge(&account, &sent, &answer)));
            }
            (Err(Trouble::Unauthorized(_)), _) => return Some(self.lose_token()),
            (Err(Trouble::Refused(_)), count @ 2..) => (self.batch, self.is_stale) = (count / 2, true),
            (Err(Trouble::Refused(why)), 1) => {
                (self.skipped, self.is_stale) = (self.skipped + 1, true);
                // With no games to send, the news still comes.
                self.batch = usize::from(self.skipped < MOST_SKIPPED);
                return Some(SyncEvent::Notice(format!(
                    "The server has refused a game, which is kept here. {why}"
                )));
            }
            (Err(trouble), _) => self.syncing.fail(now, trouble.to_string()),
        }
        None
    }

    fn take_receipt(
        &mut self,
        run: UnsentRun,
        receipt: Result<RunReceipt, Trouble>,
        now: Duration,
    ) -> Option<SyncEvent> {
        self.step = Step::Idle;
        let notice = match receipt {
            Ok(RunReceipt { rank: Some(rank), score, .. }) => self.tell_rank(rank, score.unwrap_or_default()),
            Ok(receipt) => Some(format!(
                "Your game counts, but is not ranked. {}",
                receipt.unranked_because.unwrap_or_default()
            )),
            Err(Trouble::Refused(why)) => {
                Some(format!("Your game counts, but the server has refused its run. {why}"))
            }
            Err(Trouble::Unauthorized(_)) => return Some(self.lose_token()),
            Err(Trouble::Passing(why)) => {
                self.uploading.fail(now, why);
                return None;
            }
        };
        self.uploading = Backoff::default();
        self.store(Box::new(move |profiles| profiles.remove_run(&run).map(|()| false)));
        notice.map(SyncEvent::Notice)
    }

    /// A queue of runs gets one notice, with its last.
    fn tell_rank(&mut self, rank: u32, score: u32) -> Option<String> {
        if self.outbox.runs.ready > 1 {
            self.untold_ranks += 1;
            return None;
        }
        let earlier = match mem::take(&mut self.untold_ranks) {
            0 => String::new(),
            1 => " An earlier run is ranked too.".into(),
            count => format!(" {count} earlier runs are ranked too."),
        };
        Some(format!("Your run is verified: {score} is number {rank} on its board.{earlier}"))
    }

    fn lose_token(&mut self) -> SyncEvent {
        self.account.token = None;
        SyncEvent::SignedOut
    }
}
