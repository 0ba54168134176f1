//! A game in which every input leaves a mark.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{Role, RulesId, Simulation, Tick};

pub(crate) struct Toy;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ToySetup {
    /// The tick at which the game is decided.
    pub(crate) length: u32,
    /// Makes the snapshot larger, compressed or not.
    pub(crate) ballast_bytes: usize,
    /// The tick that comes out differently each time it is played.
    pub(crate) fault_at: Option<u32>,
    /// What each seat has chosen.
    pub(crate) hats: [u8; 2],
}

impl ToySetup {
    pub(crate) fn lasting(length: u32) -> Self {
        Self { length, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ToyState {
    pub(crate) setup: ToySetup,
    pub(crate) tick: u32,
    pub(crate) marks: u64,
}

impl Simulation for Toy {
    type State = ToyState;
    type Input = u8;
    type Setup = ToySetup;
    type SeatOptions = u8;

    fn rules() -> RulesId {
        RulesId::new("toy", 1)
    }

    fn start(setup: &ToySetup) -> Result<ToyState, String> {
        let state = ToyState { setup: setup.clone(), tick: 0, marks: 0 };
        if setup.length > 0 { Ok(state) } else { Err("too short".into()) }
    }

    fn grant(setup: &mut ToySetup, role: Role, hat: &u8) {
        setup.hats[role.seat()] = *hat;
    }

    fn rematch(ToyState { setup, .. }: &ToyState) -> ToySetup {
        ToySetup { length: setup.length + 1, ..setup.clone() }
    }

    fn step(state: &mut ToyState, inputs: [u8; 2]) {
        static OUTSIDE_THE_STATE: AtomicU64 = AtomicU64::new(0);
        state.tick += 1;
        state.marks = state.marks.wrapping_mul(31) ^ xxh3_64(&inputs);
        if state.setup.fault_at == Some(state.tick) {
            state.marks ^= OUTSIDE_THE_STATE.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn tick(state: &ToyState) -> Tick {
        Tick(state.tick)
    }

    fn is_decided(state: &ToyState) -> bool {
        state.tick >= state.setup.length
    }

    fn checksum(ToyState { setup, tick, marks }: &ToyState) -> u64 {
        let ToySetup { length, ballast_bytes, fault_at, hats: [host, guest] } = *setup;
        let fields = [length, ballast_bytes as u32, fault_at.unwrap_or(0), host.into(), guest.into(), *tick];
        xxh3_64_with_seed(fields.map(u32::to_le_bytes).as_flattened(), *marks)
    }

    fn to_bytes(state: &ToyState) -> Vec<u8> {
        let mut ballast = vec![0; state.setup.ballast_bytes];
        fastrand::Rng::with_seed(1).fill(&mut ballast);
        [serde_json::to_vec(state).unwrap(), ballast].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Result<ToyState, String> {
        let state = ToyState::deserialize(&mut serde_json::Deserializer::from_slice(bytes)).ok();
        state.filter(|state| state.setup.length < u32::MAX).ok_or("it is no toy game".into())
    }

    fn first_difference(left: &ToyState, right: &ToyState) -> Option<String> {
        (left.marks != right.marks).then(|| "marks".into())
    }
}

#[cfg(test)]
pub(crate) fn toy_after(length: u32, inputs: &[[u8; 2]]) -> ToyState {
    let mut state = Toy::start(&ToySetup::lasting(length)).unwrap();
    inputs.iter().for_each(|&inputs| Toy::step(&mut state, inputs));
    state
}
