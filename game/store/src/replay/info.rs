//! What a replay says about itself.

use std::io::SeekFrom;

use semver::Version;
use serde::{Deserialize, Serialize};
use tandem_api::GameRecord;
use tandem_sim::{Day, Game, Mode, Outcome, Party, Picks, PlayerId, RULES_VERSION, Ticks, tuning_hash};

use super::record::{HEAD_BYTES, Record, kind};
use crate::MatchIdentity;
use crate::error::{Cause, printable};
use crate::storage::File;

const MOST_HEADER_BYTES: usize = 64 << 10;
const MOST_NAME_CHARS: usize = 64;

/// What a replay says about itself. It serialises as the file's header, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReplayInfo {
    /// Which game was played.
    pub mode: Mode,
    /// The level that it began on.
    pub level: u32,
    /// What that level or the custom map is called.
    pub level_name: Option<String>,
    /// The game's seed.
    pub seed: u64,
    /// Each of its seats has a view.
    pub party: Party,
    /// Whether it was the mode's tutorial.
    pub is_tutorial: bool,
    /// Who played, by seat.
    pub names: [String; 2],
    /// Whose machine recorded it.
    pub viewer: PlayerId,
    /// When the recording began, in seconds since 1970.
    pub started: u64,
    /// The tick of the last scene that can be read.
    pub ticks: Ticks,
    /// How the game ended, if the replay reaches that.
    pub outcome: Option<Outcome>,
    /// How it ended for the viewer, which is not the same for a zombie or a rival. A watcher has none.
    #[serde(default)]
    pub own_outcome: Option<Outcome>,
    /// What the game came to for the viewer, if the replay reaches that and the game counts.
    #[serde(default)]
    pub result: Option<GameRecord>,
    /// The rest of the setup, if this epoch begins a game that its seed alone can build.
    #[serde(default)]
    pub(super) fresh_start: Option<FreshStart>,
    /// Whether the file has its end. It has none after a crash, or while it is being written.
    #[serde(skip)]
    pub is_whole: bool,
    /// Higher than any that its library held when it began. Unlike `started`, it does not go back with the clock.
    #[serde(default)]
    pub(super) serial: u64,
    pub(super) match_id: String,
    pub(super) release: String,
    pub(super) rules_version: u32,
    /// In hexadecimal, because many readers of JSON round a number this large.
    pub(super) tuning_hash: String,
}

/// What a header has beside its mode, seed, level and party, to build the game from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FreshStart {
    pub(super) picks: [Picks; 2],
    pub(super) pinned_carnage: Option<u8>,
    pub(super) daily: Option<Day>,
}

impl ReplayInfo {
    pub(super) fn new(identity: MatchIdentity, game: &Game, started: u64) -> Self {
        let setup = game.setup();
        let level_name = setup.map.as_ref().map(|map| map.name()).or(setup.mode.level_name(setup.level));
        // A game that was saved before it had got anywhere is counted in, and a new one is not.
        let is_plain = setup.map.is_none()
            && setup.progress.is_none()
            && !setup.is_practice
            && game.scene(PlayerId::One).countdown.is_none();
        Self {
            mode: setup.mode,
            level: setup.level,
            level_name: level_name.map(str::to_owned),
            seed: setup.seed,
            party: setup.party,
            is_tutorial: setup.is_tutorial,
            names: identity.names,
            viewer: identity.viewer,
            started,
            ticks: game.tick(),
            outcome: None,
            own_outcome: None,
            result: None,
            fresh_start: (game.tick() == Ticks::ZERO && is_plain).then(|| FreshStart {
                picks: setup.picks.clone(),
                pinned_carnage: setup.pinned_carnage,
                daily: setup.daily,
            }),
            is_whole: false,
            serial: 0,
            match_id: identity.match_id,
            release: env!("CARGO_PKG_VERSION").to_owned(),
            rules_version: RULES_VERSION,
            tuning_hash: our_tuning_hash(),
        }
    }

    /// Letters and digits that both players' recordings of one match have, and no other.
    pub fn match_id(&self) -> &str {
        &self.match_id
    }

    /// Notes how `game` has ended, at `now` in seconds since 1970.
    pub(super) fn conclude(&mut self, game: &Game, now: u64) {
        let partner = &self.names[self.viewer.partner().index()];
        let counts = !game.setup().is_tutorial && !game.setup().is_practice;
        self.outcome = game.outcome();
        self.own_outcome = game.tally(self.viewer).map(|tally| tally.outcome);
        self.result = GameRecord::of(game, self.viewer, &self.match_id, partner, now).filter(|_| counts);
    }

    /// Whether its snapshots and inputs mean to this build what they meant to the one that wrote them.
    pub(super) fn has_our_rules(&self) -> bool {
        self.rules_version == RULES_VERSION && self.tuning_hash == our_tuning_hash()
    }

    /// Its scenes may then have parts that this release cannot read, though the file looks sound.
    pub(super) fn is_from_a_later_release(&self) -> bool {
        is_later(&self.release, env!("CARGO_PKG_VERSION"))
    }

    pub(super) fn header(&self) -> Record {
        Record { kind: kind::HEADER, payload: serde_json::to_vec(self).expect("it is plain data") }
    }

    /// The header once more, and then the record's own length, by which a list finds it from the end of the file.
    pub(super) fn end(&self) -> Record {
        let mut payload = self.header().payload;
        payload.extend(((HEAD_BYTES + payload.len() + size_of::<u32>()) as u32).to_le_bytes());
        Record { kind: kind::END, payload }
    }

    /// Reads a header or an end.
    pub(super) fn read(record: &Record) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct ModeName {
            mode: String,
        }
        let is_whole = record.kind == kind::END;
        let json = &record.payload[..record.payload.len().saturating_sub(if is_whole { 4 } else { 0 })];
        if json.len() > MOST_HEADER_BYTES {
            return Err(Cause::damaged("its header is over 64 KiB"));
        }
        let ModeName { mode } = serde_json::from_slice(json).map_err(Cause::damaged)?;
        mode.parse::<Mode>().map_err(|_| Cause::Newer(format!("this one has no mode {mode:?}")))?;
        let mut info = Self { is_whole, ..serde_json::from_slice(json).map_err(Cause::damaged)? };
        for name in info.names.iter_mut().chain(&mut info.level_name) {
            *name = printable(name, MOST_NAME_CHARS);
        }
        if !info.party.seats().contains(&info.viewer) {
            return Err(Cause::damaged("it was recorded from an empty seat"));
        }
        Ok(info)
    }

    /// What the last record of a file says, if that is an end.
    pub(super) fn read_from_end(file: &mut dyn File) -> Option<Self> {
        let mut length = [0; 4];
        let file_length = file.seek(SeekFrom::End(-4)).ok()? + 4;
        file.read_exact(&mut length).ok()?;
        let record = Record::read(file, file_length.checked_sub(u32::from_le_bytes(length).into())?).ok()?;
        Self::read(&record).ok().filter(|info| info.is_whole)
    }
}

pub(super) fn our_tuning_hash() -> String {
    format!("{:016x}", tuning_hash())
}

/// A release that cannot be read counts as later, since a later release's files are left alone.
fn is_later(release: &str, ours: &str) -> bool {
    !matches!([release, ours].map(Version::parse), [Ok(release), Ok(ours)] if release <= ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidate_comes_before_its_release_and_ten_after_nine() {
        let later = ["0.9.0-rc.1", "0.9.0", "0.10.0", "next"].map(|release| is_later(release, "0.9.0"));
        assert_eq!(later, [false, false, true, true]);
    }
}
