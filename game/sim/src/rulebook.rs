//! What a mode gives to the code that all modes share.

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    Event, Outcome, Party, PlayerId, Progress, Question, Setup, Tally, Ticks, View, input::Controls,
    scene::Scene,
};

/// What is known of a mode before a game of it begins.
pub(crate) struct Rulebook {
    /// How many maps or floors it has to start on.
    pub(crate) levels: fn() -> u32,
    /// What the level at an index is called. Levels without names are the parts of one game.
    pub(crate) level_name: fn(usize) -> Option<&'static str>,
    /// The names of its bots, the best last.
    pub(crate) bots: &'static [&'static str],
    pub(crate) questions: &'static [Question],
    pub(crate) has_retries: bool,
}

/// What every mode's state can do.
pub(crate) trait Rules {
    /// Runs the rules for one tick. It is not called while the game is paused or once it is decided.
    fn step(&mut self, controls: [Controls; 2]);
    /// The part of a state from the network that no game could have come to, such as `lists`, if there is one.
    /// Any other state has to bear being stepped and shown.
    fn impossible_part(&self) -> Option<&'static str>;
    /// Whether `setup` could have started this game.
    fn began_with(&self, setup: &Setup) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    /// What happened in the last call to `step`.
    fn events(&self) -> Vec<Event>;
    fn figures(&self) -> Vec<(&'static str, u32)>;
    /// What the player in `seat` has achieved, once the game is decided.
    fn tally(&self, seat: PlayerId) -> Option<Tally>;
    /// The counts that a tally would have now. Only a mode with retries needs them.
    fn counts(&self, _seat: PlayerId) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
    /// What to resume with under other rules, and the level if that has changed. It answers on every tick of an
    /// undecided game, and with nothing only while the setup alone says all that there is to keep.
    /// Whatever is kept by seat has `seat` first, since whoever resumes a run takes the first seat.
    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)>;
    /// Has the two players of a pair change seats, each with all that is theirs. Doing it twice changes nothing.
    fn swap_seats(&mut self);
    /// Empties the second seat or fills it. Nothing is gained or lost by it, however often it is done, and
    /// nobody is left waiting for a partner who has gone. It is only called with the party that the game has not.
    fn set_party(&mut self, party: Party);
    /// Whether the player in `seat` of a pair could do without the partner, were the party changed now.
    fn can_go_on_alone(&self, _seat: PlayerId) -> bool {
        true
    }
    /// For how long the rules have run, with what a checkpoint says of earlier sittings.
    fn played(&self) -> Ticks;
    /// Where the game has got to, in a few words.
    fn place(&self) -> String;
    /// Turns a new game into its busiest kind of scene, with this many enemies awake, and says whether it could.
    fn crowd(&mut self, _actors: u16) -> bool {
        false
    }
    fn scene(&self, viewer: PlayerId) -> Scene;
    fn view(&self, seat: PlayerId) -> View<'_>;
}

pub(crate) fn read_if_sound<'de, State, D>(deserializer: D) -> Result<Box<State>, D::Error>
where
    State: Rules + Deserialize<'de>,
    D: Deserializer<'de>,
{
    let state = Box::<State>::deserialize(deserializer)?;
    match state.impossible_part() {
        Some(part) => Err(D::Error::custom(format!("its {part} are impossible"))),
        None => Ok(state),
    }
}
