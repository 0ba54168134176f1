//! Telling a [`Match`] where to store what comes of it. That is done before its first poll.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use tandem_store::{Destination, ProfileChoice, ProfileId, Recorder, SaveStatus, Scorekeeper, StoreError};

use crate::{Controller, DataFolder, Match};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

impl Match {
    /// Has [`store_in`](Self::store_in) take this profile, whichever another copy of the game may have chosen since.
    pub fn play_as(&mut self, profile: ProfileId) {
        self.storage.profile = Some(profile);
    }

    /// Records into the data folder's replays. If a person plays, their results and saves go to the chosen
    /// profile. This reads the database, and so can wait for a moment.
    pub fn store_in(&mut self, data: &DataFolder) {
        match data.replays() {
            Ok(library) => self.storage.recorder = Some(Recorder::new(Destination::Library(library))),
            Err(trouble) => self.storage.trouble = Some(trouble),
        }
        if self.controller(self.viewer()) == Some(&Controller::Person) {
            // The scorekeeper meets with any trouble too, and tells of it.
            let player = self.storage.profile;
            let profile = data.profiles().ok().and_then(|profiles| match player {
                Some(id) => profiles.list().ok()?.into_iter().find(|profile| profile.id == id),
                None => profiles.chosen().ok(),
            });
            self.storage.profile_name = profile.map(|profile| profile.name);
            self.count_for(data, player.map_or(ProfileChoice::Chosen, ProfileChoice::Profile));
        }
    }

    /// Records to this file, and not into the data folder.
    pub fn record_to(&mut self, file: PathBuf) {
        let is_return = self.room.as_ref().is_some_and(|room| room.is_return);
        let destination = if is_return { Destination::MoreFiles(file) } else { Destination::File(file) };
        self.storage.recorder = Some(Recorder::new(destination));
    }

    /// Stores results and saves in a profile, though a bot plays.
    pub fn count_for(&mut self, data: &DataFolder, whose: ProfileChoice) {
        match data.database() {
            Ok(database) => self.storage.scorekeeper = Some(Scorekeeper::new(database, whose)),
            Err(trouble) => self.storage.trouble = Some(StoreError::from(trouble)),
        }
    }

    /// What would be left of the match if it stopped now.
    pub fn save_status(&self) -> SaveStatus {
        self.storage.scorekeeper.as_ref().map_or(SaveStatus::Off, Scorekeeper::status)
    }

    /// Whether all that has happened so far is written, or has failed to be and left a notice.
    pub fn is_stored(&self) -> bool {
        self.storage.is_idle()
    }

    /// Blocks until [`is_stored`](Self::is_stored).
    pub fn wait_until_stored(&self) {
        wait_while(|| !self.is_stored());
    }

    /// Blocks while the replay would lose scenes, for a caller that plays faster than real time.
    pub fn wait_for_recorder(&self) {
        wait_while(|| self.storage.recorder.as_ref().is_some_and(Recorder::is_behind));
    }
}

pub(super) fn wait_while(is_busy: impl Fn() -> bool) {
    while is_busy() {
        thread::sleep(POLL_INTERVAL);
    }
}
