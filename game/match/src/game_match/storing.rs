//! Telling a [`Match`] where to store what comes of it. That is done before its first poll.

use std::path::PathBuf;

use tandem_sim::SaveStatus;
use tandem_store::{DataFolder, Destination, ProfileChoice, ProfileId, Recorder, Scorekeeper};

use crate::{Controller, Match};

impl Match {
    /// Records into the data folder's replays. If a person plays, their results and saves go to the profile `player`,
    /// or else to the chosen one. This reads the database, and so can wait for a moment.
    pub fn store_in(&mut self, data: &DataFolder, player: Option<ProfileId>) {
        match data.replays() {
            Ok(library) => self.record(data, Destination::Library(library)),
            Err(trouble) => self.persistence.trouble = Some(trouble),
        }
        if self.controller(self.viewer()) == Some(&Controller::Person) {
            // The scorekeeper meets with any trouble too, and tells of it.
            let profile = data.profiles().ok().and_then(|profiles| match player {
                Some(id) => profiles.list().ok()?.into_iter().find(|profile| profile.id == id),
                None => profiles.chosen().ok(),
            });
            self.persistence.profile_name = profile.map(|profile| profile.name);
            self.count_for(data, player.map_or(ProfileChoice::Chosen, ProfileChoice::Profile));
        }
    }

    /// Records to this file of the data folder's storage, and not among its replays.
    pub fn record_to(&mut self, data: &DataFolder, file: PathBuf) {
        let is_return = self.online.as_ref().is_some_and(|online| online.is_return);
        self.record(data, if is_return { Destination::MoreFiles(file) } else { Destination::File(file) });
    }

    fn record(&mut self, data: &DataFolder, destination: Destination) {
        self.persistence.recorder = Some(Recorder::new(data.storage().clone(), destination));
    }

    /// Stores results and saves in a profile, though a bot plays.
    pub fn count_for(&mut self, data: &DataFolder, whose: ProfileChoice) {
        match data.scorekeeper(whose) {
            Ok(scorekeeper) => self.persistence.scorekeeper = Some(scorekeeper),
            Err(trouble) => self.persistence.trouble = Some(trouble),
        }
    }

    /// Saves the confirmed game now, unless it has been saved.
    pub fn save(&mut self) {
        self.persistence.scorekeeper.iter_mut().for_each(Scorekeeper::save);
    }

    /// What would be left of the match if it stopped now.
    pub fn save_status(&self) -> SaveStatus {
        self.persistence.scorekeeper.as_ref().map_or(SaveStatus::Off, Scorekeeper::status)
    }

    /// Whether all that has happened so far is written, or has failed to be and left a notice.
    pub fn is_stored(&self) -> bool {
        self.persistence.is_idle()
    }

    /// Blocks until [`is_stored`](Self::is_stored).
    pub fn wait_until_stored(&self) {
        self.persistence.recorder.iter().for_each(Recorder::wait_until_idle);
        self.persistence.scorekeeper.iter().for_each(Scorekeeper::wait_until_idle);
    }

    /// Blocks while the replay would lose scenes, for a caller that plays faster than real time.
    pub fn wait_for_recorder(&self) {
        self.persistence.recorder.iter().for_each(Recorder::wait_while_behind);
    }
}
