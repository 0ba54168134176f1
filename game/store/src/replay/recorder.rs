//! Recording matches as they are played. The caller's thread only clones the game.

use std::path::PathBuf;
use std::sync::Arc;

use tandem_sim::{Game, Input};

use super::destination::{Claim, Series};
use super::writer::Writer;
use super::{Destination, ReplayInfo};
use crate::background::{Warnings, Worker};
use crate::{MatchIdentity, Storage, StoreError, Subject};

/// How many games may wait for a slow disk: ten seconds' worth. Past that, only the inputs are kept.
const MOST_WAITING_TICKS: usize = 600;

/// Records a match and its rematches, each in a file of its own. Only a wait blocks, and nothing fails: trouble is a
/// warning.
pub struct Recorder(Worker<Recording>);

struct Recording {
    series: Series,
    /// The one that is under way. After trouble it has no writer, and is not tried again.
    match_id: Option<String>,
    writer: Option<(PathBuf, Writer)>,
}

impl Recorder {
    /// It touches no file until the first epoch.
    pub fn new(storage: Arc<dyn Storage>, destination: Destination) -> Self {
        let series = Series::new(Arc::clone(&storage), destination);
        Self(Worker::new(storage, Subject::Files, Recording { series, match_id: None, writer: None }))
    }

    /// Says that play goes on from `game`, which may be at any tick of any match.
    ///
    /// With `follows_desync`, the epoch before has ended because the peers' games differed.
    pub fn begin_epoch(&self, identity: MatchIdentity, game: &Game, follows_desync: bool) {
        let game = game.clone();
        self.0.submit(move |recording, warnings| {
            recording.begin_epoch(identity, game, follows_desync, warnings)
        });
    }

    /// Takes a confirmed tick's inputs, and the game that came of them.
    pub fn tick(&self, inputs: [Input; 2], game: &Game) {
        let game = (self.0.backlog() < MOST_WAITING_TICKS).then(|| game.clone());
        self.0.submit(move |recording, warnings| {
            if let Some((path, writer)) = &mut recording.writer
                && warnings.note(writer.tick(inputs, game).map_err(|cause| cause.at(path))).is_none()
            {
                recording.writer = None;
            }
        });
    }

    /// Ends the match on `game`. That may have come from the partner, with no tick of it played here.
    pub fn end_match(&self, identity: MatchIdentity, game: &Game) {
        let game = game.clone();
        self.0.submit(move |recording, warnings| {
            if !recording.writer.as_ref().is_some_and(|(_, writer)| writer.has_reached(&game)) {
                recording.begin_epoch(identity, game, false, warnings);
            }
            recording.end_match(warnings);
        });
    }

    /// Ends the match, if there is one, at the last tick that it was given.
    pub fn break_off(&self) {
        self.0.submit(Recording::end_match);
    }

    /// Blocks while the next tick would lose its scene, for a caller that plays faster than real time.
    pub fn wait_while_behind(&self) {
        self.0.wait_for_backlog_under(MOST_WAITING_TICKS);
    }

    /// Whether it has dealt with all that it was given.
    pub fn is_idle(&self) -> bool {
        self.0.backlog() == 0
    }

    /// Blocks until [`is_idle`](Self::is_idle).
    pub fn wait_until_idle(&self) {
        self.0.wait_for_backlog_under(1);
    }

    /// The oldest trouble that has yet to be told.
    pub fn take_warning(&self) -> Option<StoreError> {
        self.0.take_warning()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.break_off();
    }
}

impl Recording {
    fn begin_epoch(
        &mut self,
        identity: MatchIdentity,
        game: Game,
        follows_desync: bool,
        warnings: &Warnings,
    ) {
        let mut info = ReplayInfo::new(identity, &game, self.series.storage.now().as_secs());
        let claim = if self.match_id.as_ref() == Some(&info.match_id) {
            let Some((path, writer)) = self.writer.take() else { return };
            let started = Some(writer.info().started);
            info.serial = writer.info().serial;
            writer.end_epoch().map_err(|cause| cause.at(&path)).map(|file| Claim { path, file, started })
        } else {
            self.end_match(warnings);
            self.match_id = Some(info.match_id.clone());
            if let Destination::Library(library) = &self.series.destination {
                info.serial = library.next_serial();
            }
            self.series.claim(&info, warnings)
        };
        self.writer = warnings.note(claim.and_then(|Claim { path, file, started }| {
            info.started = started.unwrap_or(info.started);
            let begun = Writer::begin(file, info, game, follows_desync);
            // On a full disk, every match would leave a file with nothing in it.
            let is_in_library = matches!(self.series.destination, Destination::Library(_));
            if begun.is_err() && started.is_none() && is_in_library {
                self.series.storage.remove(&path).ok();
            }
            begun.map_err(|cause| cause.at(&path)).map(|writer| (path, writer))
        }));
    }

    fn end_match(&mut self, warnings: &Warnings) {
        self.match_id = None;
        let Some((path, writer)) = self.writer.take() else { return };
        warnings.note(writer.end_match().map_err(|cause| cause.at(&path)));
        if let Destination::Library(library) = &self.series.destination {
            warnings.note(library.prune(self.series.storage.replays_kept()));
        }
    }
}
