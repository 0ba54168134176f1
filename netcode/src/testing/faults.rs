//! The fault simulation: a match in which everything goes wrong. Then the network heals, and all have to converge.

mod audience;
mod checked;
mod fault;
mod plot;
mod promise;
mod run;
#[cfg(test)]
mod tests;
mod witness;

use std::iter::zip;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

pub use self::promise::{Broken, Promise};
use self::promise::{Log, require};
use self::run::{Run, Trace};
use crate::{MAX_WATCHERS, Simulation};

/// One seed in so many has every spectator's place taken, and is played again with none.
const CROWD_INTERVAL: u64 = 8;

type MakeInput<S> = dyn Fn(u64, &<S as Simulation>::State, usize) -> <S as Simulation>::Input;

/// Plays a game through everything that can go wrong, and checks each [`Promise`].
///
/// A seed is one match of a host and a guest, before spectators of whom some are hostile. It ends at a tick from 300
/// to 5,000, unless it is decided sooner. The round trip is up to 250 ms, and up to a fifth of the packets is lost,
/// repeated or reordered. For a minute, a fault strikes about every five seconds and lasts for up to 25:
///
/// | To | Faults |
/// |---|---|
/// | a player | a cut, a freeze, a crash, lost datagrams, a new address, stepping out, a desync |
/// | the network | a dead server, no UDP, no tunnels, a path on which snapshots get stuck |
/// | the room | a stranger with the code, a host who calls the match off |
/// | a spectator | a cut, a freeze, a reload |
///
/// Then the network heals, the match is played to its end, and a short rematch follows. In one seed in eleven, the
/// host instead crashes and is cut off for so long that they may begin another match.
///
/// Time is virtual, so a seed takes about as long as some tens of thousands of the game's steps. A fake session stands
/// in for GGRS, which reads the wall clock. So a seed always plays the same, as far as the game and its inputs are pure.
///
/// ```
/// use tandem_netcode::testing::Faults;
/// # use tandem_netcode::{RulesId, Simulation, Tick};
/// # struct TugOfWar;
/// # impl Simulation for TugOfWar {
/// #     type State = (u32, i32);
/// #     type Input = u8;
/// #     type Setup = ();
/// #     type SeatOptions = ();
/// #     fn rules() -> RulesId { RulesId::new("tug of war", 1) }
/// #     fn start(_: &()) -> Result<(u32, i32), String> { Ok((0, 0)) }
/// #     fn rematch(_: &(u32, i32)) {}
/// #     fn step((tick, rope): &mut (u32, i32), [left, right]: [u8; 2]) {
/// #         (*tick, *rope) = (*tick + 1, *rope + i32::from(right) - i32::from(left));
/// #     }
/// #     fn tick(state: &(u32, i32)) -> Tick { Tick(state.0) }
/// #     fn is_decided(state: &(u32, i32)) -> bool { state.1.abs() > 500 }
/// # }
///
/// let faults = Faults::<TugOfWar>::new((), |random, _state, _seat| (random % 4) as u8);
/// for seed in 1..4 {
///     faults.run(seed)?;
/// }
/// # Ok::<(), tandem_netcode::testing::Broken>(())
/// ```
pub struct Faults<S: Simulation> {
    setup: S::Setup,
    input: Box<MakeInput<S>>,
}

/// What a seed has put a game through. A game that its inputs end at once has been tested little, and this shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The tick at which the guest's match ended.
    pub ticks: u32,
    /// How many faults struck the players, the network or the room.
    pub faults: u32,
    /// How many desyncs were caused, found and healed.
    pub desyncs: u32,
    /// Ticks that the host confirmed with the guest through the server's websockets.
    pub tunnelled_ticks: u32,
    /// Ticks that honest spectators were shown, all of them together.
    pub watched_ticks: u32,
}

impl<S: Simulation> Faults<S> {
    /// `input` says what a seat holds, given a random number, the predicted game and the seat: 0 for the host's, and 1
    /// for the guest's. It plays for stand-ins too. The number stays the same for eight ticks on average, as a hand
    /// would. `input` has to be pure, or no seed can be played again.
    pub fn new(setup: S::Setup, input: impl Fn(u64, &S::State, usize) -> S::Input + 'static) -> Self {
        Self { setup, input: Box::new(input) }
    }

    /// Plays one seed. A multiple of eight has eight spectators, and is played again with none.
    ///
    /// # Errors
    ///
    /// The first promise that is broken. It unwinds to get there, so with `panic = "abort"` it aborts instead.
    pub fn run(&self, seed: u64) -> Result<Summary, Broken> {
        let mut log = Log::default();
        let play = AssertUnwindSafe(|| match seed % CROWD_INTERVAL {
            0 => self.play_with_and_without_crowd(seed, &mut log),
            _ => Run::new(self, seed, 1 + seed as usize % 2, None, &mut log).play(),
        });
        catch_unwind(play).map_err(|payload| Broken::new(seed, &*payload, log))
    }

    fn play_with_and_without_crowd(&self, seed: u64, log: &mut Log) -> Summary {
        let mut watched = Trace::default();
        let summary = Run::new(self, seed, MAX_WATCHERS, Some(&mut watched), log).play();
        log.note(Duration::ZERO, format_args!("the same again, with no spectators"));
        let mut unwatched = Trace { ticks: Vec::new(), waits: watched.waits };
        Run::new(self, seed, 0, Some(&mut unwatched), log).play();
        let difference =
            zip(watched.ticks, unwatched.ticks).find(|(watched, unwatched)| watched != unwatched);
        require(difference.is_none(), Promise::SpectatorsGoUnnoticed, || {
            format!("with them and without: {difference:?}. Inputs that are not pure would do this too")
        });
        summary
    }
}
