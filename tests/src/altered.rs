//! Tandem's rules with one thing changed, to see what the netcode makes of that.

use std::marker::PhantomData;

use tandem_match::Tandem;
use tandem_netcode::{Role, RulesId, Simulation, Tick};
use tandem_sim::{Game, Input, Setup};

/// What is changed. By default nothing is.
pub trait Alteration: Send + Sync + 'static {
    /// How much noise follows each snapshot. Only a peer with the same alteration expects it.
    const BALLAST_BYTES: usize = 0;

    /// What `game` is stepped with, in place of `inputs`.
    fn inputs(_game: &Game, inputs: [Input; 2]) -> [Input; 2] {
        inputs
    }
}

/// [`Tandem`], but for an [`Alteration`].
pub struct Altered<A>(PhantomData<A>);

impl<A: Alteration> Simulation for Altered<A> {
    type State = Game;
    type Input = Input;
    type Setup = Setup;
    type SeatOptions = <Tandem as Simulation>::SeatOptions;

    fn step(game: &mut Game, inputs: [Input; 2]) {
        game.step(A::inputs(game, inputs));
    }

    fn to_bytes(game: &Game) -> Vec<u8> {
        game.to_bytes().into_iter().chain((0..A::BALLAST_BYTES).map(|_| fastrand::u8(..))).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Game, String> {
        Tandem::from_bytes(&bytes[..bytes.len().checked_sub(A::BALLAST_BYTES).ok_or("it is too light")?])
    }

    fn rules() -> RulesId {
        Tandem::rules()
    }
    fn start(setup: &Setup) -> Result<Game, String> {
        Tandem::start(setup)
    }
    fn grant(setup: &mut Setup, role: Role, picks: &Self::SeatOptions) {
        Tandem::grant(setup, role, picks);
    }
    fn rematch(game: &Game) -> Setup {
        Tandem::rematch(game)
    }
    fn tick(game: &Game) -> Tick {
        Tandem::tick(game)
    }
    fn is_decided(game: &Game) -> bool {
        Tandem::is_decided(game)
    }
    fn checksum(game: &Game) -> u64 {
        Tandem::checksum(game)
    }
    fn first_difference(left: &Game, right: &Game) -> Option<String> {
        Tandem::first_difference(left, right)
    }
}
