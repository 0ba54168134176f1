//! Deciding when a match is saved or counted, and having that done in the background.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, Mutex};

use tandem_sim::{Game, SavePoint, SaveStatus, Ticks};

use super::saving::Lineage;
use super::{ProfileId, Profiles, fit_name};
use crate::background::Worker;
use crate::storage::{Storage, Subject, lock};
use crate::{MatchIdentity, StoreError};

/// The most play that a crash can lose.
pub(super) const AUTOSAVE_INTERVAL: Ticks = Ticks(30 * Ticks::PER_SECOND);

/// Which profile a match counts for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ProfileChoice {
    /// The one that is chosen when the scorekeeper starts.
    Chosen,
    /// This one.
    Profile(ProfileId),
    /// The one of this name, which is made if there is none.
    Named(String),
}

/// Reads a profile's name.
impl FromStr for ProfileChoice {
    type Err = StoreError;

    fn from_str(name: &str) -> Result<Self, StoreError> {
        fit_name(name).map(Self::Named).map_err(|cause| cause.at(Path::new("")))
    }
}

/// Stores saves and results in one profile. Only a wait blocks, and nothing fails: trouble is a warning.
pub struct Scorekeeper {
    worker: Worker<LazyProfile>,
    current: Option<Current>,
    /// Why the last job failed, if it did.
    failure: Arc<Mutex<Option<StoreError>>>,
}

/// The match that is under way.
struct Current {
    lineage: Arc<Lineage>,
    /// Kept so that a match can be saved after it has failed and lost its own.
    game: Game,
    /// The place and the time played at this epoch's last save.
    saved_at: Option<(String, Ticks)>,
}

/// The profile to write to, whose database is opened when that is first possible.
struct LazyProfile {
    storage: Arc<dyn Storage>,
    database: PathBuf,
    whose: ProfileChoice,
    opened: Option<(Profiles, ProfileId)>,
}

impl Scorekeeper {
    /// It opens the database at once, so that the player hears of any trouble before there is something to lose.
    pub(crate) fn new(storage: Arc<dyn Storage>, database: PathBuf, whose: ProfileChoice) -> Self {
        let worker = Worker::new(
            Arc::clone(&storage),
            Subject::Database,
            LazyProfile { storage, database, whose, opened: None },
        );
        let scorekeeper = Self { worker, current: None, failure: Arc::default() };
        scorekeeper.submit(|_, _| Ok(()));
        scorekeeper
    }

    /// Says that play goes on from `game`, which may be at any tick of any match. `resumes` is the save that the
    /// match began from.
    pub fn begin_epoch(&mut self, identity: MatchIdentity, resumes: Option<SavePoint>, game: &Game) {
        if self.current.as_ref().is_some_and(|last| last.lineage.identity.match_id != identity.match_id) {
            self.save();
        }
        let lineage = Arc::new(Lineage { identity, resumes });
        self.current = Some(Current { lineage, game: game.clone(), saved_at: None });
    }

    /// Takes a confirmed game. It is saved on an epoch's first tick, at a new floor or wave, when it is paused, and
    /// every 30 s. It is counted as soon as it is decided, which may be long before the partner has agreed.
    pub fn tick(&mut self, game: &Game) {
        let Some(current) = &mut self.current else { return };
        let is_paused = game.played() == current.game.played();
        current.game.clone_from(game);
        let is_due = current.saved_at.as_ref().is_none_or(|(place, played)| {
            (is_paused && game.played() != *played)
                || game.played() >= *played + AUTOSAVE_INTERVAL
                || (game.setup().mode.has_retries() && game.place() != *place)
        });
        if is_due || game.outcome().is_some() {
            self.store();
        }
    }

    /// Saves the last game that it was given, unless it has been saved.
    pub fn save(&mut self) {
        if self.current.as_ref().is_some_and(|current| !current.is_saved()) {
            self.store();
        }
    }

    /// Ends the match on `game`, decided or not. That may have come from the partner, with no tick of it played here.
    pub fn end_match(&mut self, identity: MatchIdentity, resumes: Option<SavePoint>, game: &Game) {
        self.begin_epoch(identity, resumes, game);
        self.store();
        self.current = None;
    }

    /// What would be left of the match that is under way.
    pub fn status(&self) -> SaveStatus {
        let Some(current) = self.current.as_ref().filter(|current| current.is_kept()) else {
            return SaveStatus::Off;
        };
        // In this order, since a job notes its failure before it leaves the backlog.
        let is_written = self.is_idle() && current.is_saved();
        match &*lock(&self.failure) {
            Some(error) => SaveStatus::Failed(error.to_string()),
            None if is_written => {
                SaveStatus::Saved { place: current.game.place(), played: current.game.played() }
            }
            None => SaveStatus::Pending,
        }
    }

    /// Whether it has dealt with all that it was given.
    pub fn is_idle(&self) -> bool {
        self.worker.backlog() == 0
    }

    /// Blocks until [`is_idle`](Self::is_idle).
    pub fn wait_until_idle(&self) {
        self.worker.wait_for_backlog_under(1);
    }

    /// The oldest trouble that has yet to be told.
    pub fn take_warning(&self) -> Option<StoreError> {
        self.worker.take_warning()
    }

    fn store(&mut self) {
        // Before its first tick a game is only its setup, or the checkpoint that is stored already.
        let Some(current) = self.current.as_mut().filter(|current| current.game.tick() > Ticks::ZERO) else {
            return;
        };
        let (lineage, game) = (Arc::clone(&current.lineage), current.game.clone());
        current.saved_at = Some((game.place(), game.played()));
        if !game.setup().is_practice {
            self.submit(move |profiles, profile| profiles.store_game(profile, &lineage, &game));
        }
    }

    fn submit(&self, job: impl FnOnce(&Profiles, ProfileId) -> Result<(), StoreError> + Send + 'static) {
        let failure = Arc::clone(&self.failure);
        self.worker.submit(move |profile, warnings| {
            let result = profile.open().and_then(|(profiles, profile)| job(profiles, *profile));
            *lock(&failure) = result.clone().err();
            warnings.note(result);
        });
    }
}

/// For a match that was never left: its program is panicking, or is being ended by the system.
impl Drop for Scorekeeper {
    fn drop(&mut self) {
        self.save();
        if self.current.is_some() {
            self.wait_until_idle();
        }
    }
}

impl Current {
    fn is_kept(&self) -> bool {
        !self.game.setup().is_tutorial && !self.game.setup().is_practice
    }

    fn is_saved(&self) -> bool {
        self.saved_at.as_ref().is_some_and(|(_, played)| *played == self.game.played())
    }
}

impl LazyProfile {
    /// A database that would not open is tried again for each job, since a full disk may have been cleared.
    fn open(&mut self) -> Result<&(Profiles, ProfileId), StoreError> {
        let opened = match self.opened.take() {
            Some(opened) => opened,
            None => {
                let profiles = Profiles::open(Arc::clone(&self.storage), &self.database)?;
                let profile = match &self.whose {
                    ProfileChoice::Chosen => profiles.chosen()?.id,
                    ProfileChoice::Profile(id) => *id,
                    ProfileChoice::Named(name) => profiles.named(name)?.id,
                };
                (profiles, profile)
            }
        };
        Ok(self.opened.insert(opened))
    }
}
