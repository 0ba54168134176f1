//! The game under test, held to its contract, and with a mark of ours beside its state.
//!
//! A desync is caused by changing that mark. So it needs nothing of the game, and a difference in the game's own state
//! is never our doing.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::promise::{Promise, broken, require};
use crate::{Corruption, RulesId, Simulation, Tick};

pub(super) struct Checked<S>(PhantomData<S>);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Marked<State> {
    pub(super) game: State,
    mark: u8,
}

impl<S: Simulation> Checked<S> {
    pub(super) fn corruption(tick: Tick) -> Corruption<Self> {
        Corruption { tick, damage: |state| state.mark ^= 1 }
    }

    /// Where two of the game's own states differ, if their checksums do.
    pub(super) fn difference(left: &S::State, right: &S::State) -> Option<String> {
        (S::checksum(left) != S::checksum(right))
            .then(|| S::first_difference(left, right).unwrap_or_else(|| "their checksums".into()))
    }
}

impl<S: Simulation> Simulation for Checked<S> {
    type State = Marked<S::State>;
    type Input = S::Input;
    type Setup = S::Setup;
    type SeatOptions = ();

    fn rules() -> RulesId {
        S::rules()
    }

    fn start(setup: &S::Setup) -> Result<Self::State, String> {
        Ok(Marked { game: S::start(setup)?, mark: 0 })
    }

    fn rematch(state: &Self::State) -> S::Setup {
        S::rematch(&state.game)
    }

    fn step(Marked { game, .. }: &mut Self::State, inputs: [S::Input; 2]) {
        let (before, was_decided) = (S::tick(game), S::is_decided(game));
        S::step(game, inputs);
        require(was_decided || S::tick(game).0 == before.0 + 1, Promise::ContractIsKept, || {
            format!("a step leads from tick {before} to {}", S::tick(game))
        });
    }

    fn tick(state: &Self::State) -> Tick {
        S::tick(&state.game)
    }

    fn is_decided(state: &Self::State) -> bool {
        S::is_decided(&state.game)
    }

    fn checksum(state: &Self::State) -> u64 {
        S::checksum(&state.game) ^ u64::from(state.mark)
    }

    /// Here the state is at hand to say what is lost. The partner would only find the wrong checksum.
    fn to_bytes(Marked { game, mark }: &Self::State) -> Vec<u8> {
        let (mut bytes, tick) = (S::to_bytes(game), S::tick(game));
        let restored = S::from_bytes(&bytes).unwrap_or_else(|cause| {
            broken(Promise::SnapshotsRestore, format!("that of tick {tick} is refused: {cause}"))
        });
        if let Some(field) = Self::difference(game, &restored) {
            broken(Promise::SnapshotsRestore, format!("tick {tick} and its snapshot differ in {field}"));
        }
        bytes.push(*mark);
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self::State, String> {
        let (&mark, bytes) = bytes.split_last().ok_or("it is empty")?;
        Ok(Marked { game: S::from_bytes(bytes)?, mark })
    }
}
