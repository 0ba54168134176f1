//! Tandem's rules, as the netcode knows a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_netcode::{Role, RulesId, Simulation, Tick};
use tandem_sim::{
    Assist, Difficulty, Game, GuestNotes, Input, Mode, Picks, PlayerId, RULES_VERSION, Setup, Ticks,
    tuning_hash,
};

const _: () = assert!(Ticks::PER_SECOND == tandem_netcode::TICKS_PER_SECOND);

/// The [`Simulation`] whose state is a [`Game`].
pub struct Tandem;

/// The GGRS types of every Tandem session.
pub type GgrsConfig = tandem_netcode::GgrsConfig<Tandem>;

/// Runs a match's sessions with plain GGRS, in [`Match::frame`](crate::Match::frame).
pub type Driver = tandem_netcode::Driver<Tandem>;

/// What a player brings to every offer.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SeatOptions {
    pub(crate) picks: BTreeMap<Mode, Picks>,
    pub(crate) hardest: BTreeMap<Mode, Difficulty>,
    pub(crate) asks_for_retry: bool,
}

impl Simulation for Tandem {
    type State = Game;
    type Input = Input;
    type Setup = Setup;
    type SeatOptions = SeatOptions;

    fn rules() -> RulesId {
        RulesId { game: "Tandem".into(), version: RULES_VERSION, tuning_hash: tuning_hash() }
    }

    fn start(setup: &Setup) -> Result<Game, String> {
        Game::new(&Setup { guest: GuestNotes::default(), resumes: None, ..setup.clone() })
            .map_err(|error| error.to_string())
    }

    fn grant(setup: &mut Setup, role: Role, options: &SeatOptions) {
        let SeatOptions { picks, hardest, asks_for_retry } = options;
        if role == Role::Guest {
            setup.guest =
                GuestNotes { hardest: hardest.get(&setup.mode).copied(), asks_for_retry: *asks_for_retry };
        }
        let seat = PlayerId::BOTH[role.seat()];
        // A saved run has its own.
        if let Some(picks) = picks.get(&setup.mode).filter(|_| setup.resumes.is_none()) {
            // A daily run is the same for everybody, though anybody can have help and go unranked.
            let assist = picks.given(Assist::QUESTION).map(|it| Picks::default().with(Assist::QUESTION, it));
            let picks = if setup.daily.is_some() { assist.unwrap_or_default() } else { picks.clone() };
            setup.picks[seat] =
                setup.picks[seat].clone().overruled_by(&picks).fitted_to(setup.mode.questions(), seat);
            if setup.daily.is_none() {
                *setup = setup.clone().with_empty_seat_readied();
            }
        }
    }

    fn rematch(game: &Game) -> Setup {
        game.next_setup()
    }

    fn step(game: &mut Game, inputs: [Input; 2]) {
        game.step(inputs);
    }

    fn tick(game: &Game) -> Tick {
        Tick(game.tick().0)
    }

    fn is_decided(game: &Game) -> bool {
        game.outcome().is_some()
    }

    fn checksum(game: &Game) -> u64 {
        game.checksum()
    }

    fn to_bytes(game: &Game) -> Vec<u8> {
        game.to_bytes()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Game, String> {
        Game::from_bytes(bytes).map_err(|error| error.to_string())
    }

    fn first_difference(left: &Game, right: &Game) -> Option<String> {
        left.first_difference(right)
    }
}
