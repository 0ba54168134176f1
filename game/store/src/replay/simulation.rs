//! The game at any tick of a replay, found by playing its inputs from the nearest snapshot.

use bincode::serde::decode_from_slice;
use tandem_sim::{Game, Input, Mode, Party, Ticks};

use super::index::{Index, LAST_TICK};
use super::record::{Record, inflate, inputs_format, kind};
use super::writer::SCENE_INTERVAL;
use crate::bytes::Bytes;
use crate::error::Cause;
use crate::storage::File;

/// The inputs are held in memory, where this many hours of them take 18 MB.
const MOST_HOURS: usize = 6;
const MOST_TICKS: usize = MOST_HOURS * 3600 * Ticks::PER_SECOND as usize;
const MOST_SNAPSHOTS: usize = 128;
const LEAST_TICKS_BETWEEN_SNAPSHOTS: usize = 5 * Ticks::PER_SECOND as usize;
/// A few milliseconds of an ordinary game.
pub(super) const TICKS_A_FRAME: u32 = 20 * Ticks::PER_SECOND;

pub(super) struct Simulation {
    kind: (Mode, Party),
    /// Those that stand, each ending before the next begins. There is at least one.
    epochs: Vec<Epoch>,
    ticks_between_snapshots: usize,
    /// Taken on the way, in the order of their ticks.
    pub(super) snapshots: Vec<Moment>,
    latest: Option<Moment>,
}

struct Epoch {
    first: Ticks,
    /// Of the record that has its snapshot.
    offset: u64,
    inputs: Vec<[Input; 2]>,
    /// Each after so many of the inputs.
    checksums: Vec<(usize, u64)>,
    ended_in_desync: bool,
}

#[derive(Clone)]
pub(super) struct Moment {
    pub(super) game: Game,
    /// Whether a checksum on the way here has differed from the recorded one.
    is_astray: bool,
}

impl Simulation {
    /// Reads the inputs, and no snapshot yet.
    pub(super) fn of(file: &mut dyn File, index: &Index) -> Result<Self, Cause> {
        if !index.info.has_our_rules() {
            return Err(refusal("This replay was recorded under other rules, so it can only be watched."));
        }
        // Those that a later epoch replaces are work too.
        let (mut epochs, mut ticks_read) = (Vec::<Epoch>::new(), 0);
        for &offset in &index.simulated {
            let record = Record::read(file, offset)?;
            let mut payload = Bytes(&record.payload);
            if record.kind == kind::EPOCH {
                let (first, follows_desync): (u32, u8) = (payload.take()?, payload.take()?);
                if first > LAST_TICK {
                    return Err(Cause::damaged("an epoch begins after more than fifty days"));
                }
                epochs.last_mut().into_iter().for_each(|last| last.ended_in_desync = follows_desync == 1);
                epochs.truncate(epochs.partition_point(|epoch| epoch.first.0 < first));
                if let Some(last) = epochs.last_mut() {
                    last.inputs.truncate((first - last.first.0 - 1) as usize);
                }
                let (inputs, checksums, ended_in_desync) = Default::default();
                epochs.push(Epoch { first: Ticks(first), offset, inputs, checksums, ended_in_desync });
            } else if let Some(epoch) = epochs.last_mut() {
                let (checksum, bytes): (u64, _) = (payload.take()?, inflate(payload.0)?);
                let (inputs, used): (Vec<[Input; 2]>, _) =
                    decode_from_slice(&bytes, inputs_format()).map_err(Cause::damaged)?;
                ticks_read += inputs.len();
                if used < bytes.len() {
                    return Err(Cause::damaged("a record of inputs holds something else"));
                } else if ticks_read > MOST_TICKS {
                    let cause =
                        format!("A replay of more than {MOST_HOURS} hours is too long to play again.");
                    return Err(Cause::Refused(cause));
                }
                epoch.inputs.extend(inputs);
                epoch.checksums.push((epoch.inputs.len(), checksum));
            }
        }
        if epochs.is_empty() {
            return Err(Cause::damaged("it has no snapshot"));
        }
        Ok(Self {
            kind: (index.info.mode, index.info.party),
            epochs,
            ticks_between_snapshots: ticks_read.div_ceil(MOST_SNAPSHOTS).max(LEAST_TICKS_BETWEEN_SNAPSHOTS),
            snapshots: Vec::new(),
            latest: None,
        })
    }

    /// The ticks at which a recorder would have kept a scene.
    pub(super) fn scene_ticks(&self) -> Vec<Ticks> {
        let mut ticks = Vec::new();
        for epoch in &self.epochs {
            ticks.extend((epoch.first.0..epoch.last().0).step_by(SCENE_INTERVAL.0 as usize).map(Ticks));
            ticks.push(epoch.last());
        }
        ticks
    }

    /// Gives the tick that it has reached, if there is more to do.
    pub(super) fn approach(&mut self, file: &mut dyn File, tick: Ticks) -> Result<Option<Ticks>, Cause> {
        let reached = self.play(file, tick, TICKS_A_FRAME)?.game.tick();
        Ok((reached < tick.min(epoch_at(&self.epochs, tick).last())).then_some(reached))
    }

    /// The very game that was recorded at `tick`.
    pub(super) fn game(&mut self, file: &mut dyn File, tick: Ticks) -> Result<Game, Cause> {
        match self.play(file, tick, u32::MAX)? {
            Moment { game, .. } if game.tick() != tick => {
                Err(refusal("Whoever recorded this was not in the game at this moment. Choose another."))
            }
            Moment { is_astray: true, .. } => {
                Err(refusal("The players' games were out of step at this moment. Choose another."))
            }
            Moment { game, .. } => Ok(game.clone()),
        }
    }

    /// Plays up to `most_ticks` towards the last tick that it has at or before `tick`, or else its first.
    pub(super) fn play(
        &mut self,
        file: &mut dyn File,
        tick: Ticks,
        most_ticks: u32,
    ) -> Result<&Moment, Cause> {
        let epoch = epoch_at(&self.epochs, tick);
        let goal = tick.clamp(epoch.first, epoch.last());
        let is_on_the_way = |moment: &Moment| (epoch.first..=goal).contains(&moment.game.tick());
        let earlier = &self.snapshots[..self.snapshots.partition_point(|it| it.game.tick() <= goal)];
        let mut moment = match (self.latest.take().filter(is_on_the_way), earlier.last()) {
            (Some(latest), kept) if kept.is_none_or(|kept| kept.game.tick() <= latest.game.tick()) => latest,
            (_, Some(kept)) if is_on_the_way(kept) => kept.clone(),
            _ => Moment { game: epoch.snapshot(file, self.kind)?, is_astray: false },
        };
        let from = moment.game.tick().since(epoch.first).0 as usize;
        for played in from + 1..=from + goal.since(moment.game.tick()).0.min(most_ticks) as usize {
            moment.game.step(epoch.inputs[played - 1]);
            if let Ok(place) = epoch.checksums.binary_search_by_key(&played, |&(after, _)| after) {
                moment.is_astray |= epoch.checksums[place].1 != moment.game.checksum();
            }
            let now = moment.game.tick();
            if moment.is_astray && !epoch.ended_in_desync {
                return Err(Cause::Damaged(format!("its inputs give another game by {}", now.clock())));
            }
            if played % self.ticks_between_snapshots == 0
                && let Err(place) = self.snapshots.binary_search_by_key(&now, |it| it.game.tick())
            {
                self.snapshots.insert(place, moment.clone());
            }
        }
        Ok(self.latest.insert(moment))
    }
}

impl Epoch {
    fn last(&self) -> Ticks {
        self.first + Ticks(self.inputs.len() as u32)
    }

    fn snapshot(&self, file: &mut dyn File, kind: (Mode, Party)) -> Result<Game, Cause> {
        let record = Record::read(file, self.offset)?;
        let mut payload = Bytes(&record.payload);
        let (_tick, _follows_desync): (u32, u8) = (payload.take()?, payload.take()?);
        let game = Game::from_bytes(&inflate(payload.0)?).map_err(Cause::damaged)?;
        let is_ours = game.tick() == self.first && (game.setup().mode, game.setup().party) == kind;
        is_ours.then_some(game).ok_or_else(|| Cause::damaged("a snapshot is of another game or tick"))
    }
}

/// The last to begin at or before `tick`, or else the first.
fn epoch_at(epochs: &[Epoch], tick: Ticks) -> &Epoch {
    &epochs[epochs.partition_point(|epoch| epoch.first <= tick).saturating_sub(1)]
}

fn refusal(sentence: &str) -> Cause {
    Cause::Refused(sentence.to_owned())
}
