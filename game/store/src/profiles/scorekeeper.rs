//! Storing a match's checkpoints and result as it is played, on a thread of its own.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use tandem_sim::{Checkpoint, Game};

use super::saved_runs::Lineage;
use super::{ProfileId, Profiles, fit_name};
use crate::worker::Worker;
use crate::{MatchIdentity, StoreError};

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
        fit_name(name).map(|name| Self::Named(name.to_owned())).map_err(|cause| cause.at(Path::new("")))
    }
}

/// Stores checkpoints and results in one profile. No method blocks or fails: trouble is a warning.
pub struct Scorekeeper {
    worker: Worker<Account>,
    last_checkpoint: Option<Checkpoint>,
}

struct Account {
    database: PathBuf,
    whose: ProfileChoice,
    opened: Option<(Profiles, ProfileId)>,
}

impl Scorekeeper {
    /// It opens the database at once, so that the player hears of any trouble before there is something to lose.
    pub fn new(database: PathBuf, whose: ProfileChoice) -> Self {
        let worker = Worker::spawn(Account { database, whose, opened: None });
        let scorekeeper = Self { worker, last_checkpoint: None };
        scorekeeper.order(|_, _| Ok(()));
        scorekeeper
    }

    /// Takes a confirmed game, and saves its checkpoint if it has just reached a new one.
    pub fn tick(&mut self, identity: &MatchIdentity, game: &Game) {
        if let Some(checkpoint) =
            game.checkpoint(identity.viewer).filter(|new| Some(new) != self.last_checkpoint.as_ref())
        {
            self.last_checkpoint = Some(checkpoint.clone());
            let lineage = Lineage::of(identity, game);
            self.order(move |profiles, profile| profiles.save_run(profile, &lineage, &checkpoint));
        }
    }

    /// Takes the confirmed game that a match has ended on. It counts if it is decided, and only once.
    pub fn end_match(&mut self, identity: MatchIdentity, game: &Game) {
        let game = game.clone();
        self.last_checkpoint = None;
        self.order(move |profiles, profile| profiles.add_game(profile, &identity, &game));
    }

    /// Whether it has dealt with all that it was given.
    pub fn is_idle(&self) -> bool {
        self.worker.backlog() == 0
    }

    /// The oldest trouble that has yet to be told.
    pub fn take_warning(&self) -> Option<StoreError> {
        self.worker.take_warning()
    }

    fn order(&self, job: impl FnOnce(&Profiles, ProfileId) -> Result<(), StoreError> + Send + 'static) {
        self.worker.order(|account, warnings| {
            warnings.note(account.open().and_then(|(profiles, profile)| job(profiles, *profile)));
        });
    }
}

impl Account {
    /// A database that would not open is tried again for each job, since a full disk may have been cleared.
    fn open(&mut self) -> Result<&(Profiles, ProfileId), StoreError> {
        let opened = match self.opened.take() {
            Some(opened) => opened,
            None => {
                let profiles = Profiles::open(&self.database)?;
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
