//! What a mode gives to the code that all modes share, what it is told when a game begins, and how one ends.

use std::{any::Any, fmt::Debug};

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

use crate::geometry::Vector;
use crate::scene::{Card, Name, Scene, SpriteId};
use crate::{Assist, Controls, Input, Party, Phrase, Picks, PlayerId, Question, Random, Remark, Ticks};

/// The bot that every mode has as the partner of a person. It has to be able to start on any tick.
pub const PARTNER_BOT: &str = "skilled";
/// For how long a [crowd](Rules::crowd) lasts while the players do nothing.
pub const CROWD_LASTS: Ticks = Ticks(200);

/// What every mode's state can do, whichever mode it is. A clone is a snapshot.
pub trait Rules: Any {
    /// Runs the rules for one tick. It is not called while the game is paused or once it is decided.
    fn step(&mut self, controls: [Controls; 2]);
    /// Takes what is held on a tick of a pause, in a mode whose orders can be planned. No time passes.
    fn plan(&mut self, _controls: [Controls; 2]) {}
    /// The part of a state from the network that no game could have come to, such as `lists`, if there is one.
    /// Any other state has to bear being stepped and shown.
    fn impossible_part(&self) -> Option<&'static str>;
    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;
    /// The mode's own counts so far, by name, for measuring its balance.
    fn figures(&self) -> Vec<(&'static str, u32)>;
    /// What the player in `seat` has achieved, once the game is decided.
    fn tally(&self, seat: PlayerId) -> Option<Tally>;
    /// The counts that a tally would have now. Only a mode with retries needs them.
    fn counts(&self, _seat: PlayerId) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
    /// The looks of the entries of the [codex](Rulebook::codex) that this run has come across.
    fn met(&self) -> Vec<&'static str> {
        Vec::new()
    }
    /// Has the two players of a pair change seats, each with all that is theirs. Doing it twice changes nothing.
    fn swap_seats(&mut self);
    /// Empties the second seat or fills it. Nothing is gained or lost by it, however often it is done, and
    /// nobody is left waiting for a partner who has gone. It is only called with the party that the game has not.
    fn set_party(&mut self, party: Party);
    /// Changes how much the player in `seat` is helped from now on, in a mode that has assists.
    fn set_assist(&mut self, _seat: PlayerId, _assist: Assist) {}
    /// Whether the player in `seat` of a pair could do without the partner, were the party changed now.
    fn can_go_on_alone(&self, _seat: PlayerId) -> bool {
        true
    }
    /// For how long the rules have run, with what a checkpoint says of earlier sittings.
    fn played(&self) -> Ticks;
    /// Where the game has got to, in a few words.
    fn place(&self) -> String;
    /// The place that the player in `seat` means by a phrase that [points](Phrase::points), said with `input`.
    fn place_meant(&self, seat: PlayerId, phrase: Phrase, input: Input) -> Option<Vector>;
    /// What stands for the player in `seat` and where it is, unless nothing does or `viewer` may not know.
    fn speaker(&self, seat: PlayerId, viewer: PlayerId) -> Option<(SpriteId, Vector)>;
    /// Turns a new game into its busiest kind of scene, with this many enemies awake, and says whether it could.
    fn crowd(&mut self, _actors: u16) -> bool {
        false
    }
}

/// The rest of a mode: what is known of it before a game begins, and whatever takes or gives a type of its own.
pub trait Rulebook: Rules + Clone + Debug + Serialize + DeserializeOwned {
    /// What only this mode can be asked for, such as a player's own map.
    type Options: Clone + Debug + Default;
    /// What its portable checkpoints hold.
    type Progress: Progress;
    /// The values that it shows over the picture.
    type Hud;
    /// Its bots.
    type Brain: Brain;

    /// What it asks before a game.
    const QUESTIONS: &[Question];
    /// Whether a run is long enough that a defeat goes back to the start of its floor or wave.
    const HAS_RETRIES: bool;
    /// Whether a pair can play its tutorial. A lone player always can.
    const HAS_TUTORIAL_FOR_TWO: bool = false;

    /// How many maps or floors it has to start on.
    fn levels() -> u32;
    /// What the level at an index is called. Levels without names are the parts of one game.
    fn level_name(_index: usize) -> Option<&'static str> {
        None
    }
    /// All that can be met in it, and what to know of each. Profiles store an entry by the name of its look.
    fn codex() -> Vec<Chapter> {
        Vec::new()
    }
    /// What the player in `seat` looks like, in a mode where that depends on the picks.
    fn costume(_picks: &[Picks; 2], _seat: PlayerId) -> Option<Costume> {
        None
    }
    /// All that two builds have to agree on beside the rules: its parsed tuning and maps.
    fn tuning() -> impl Serialize;
    /// The game before its first tick.
    fn new(start: &Start<Self>) -> Self;
    /// Whether `start` could have begun this game.
    fn began_with(&self, start: &Start<Self>) -> bool;
    /// What happened in the last step. Each serialises as an object whose `event` field names it.
    fn events(&self) -> &[impl Serialize];
    /// What to resume with under other rules, and the level if that has changed. It answers on every tick of an
    /// undecided game, and with nothing only while the start alone says all that there is to keep.
    /// Whatever is kept by seat has `seat` first, since whoever resumes a run takes the first seat.
    fn progress(&self, seat: PlayerId) -> Option<(Self::Progress, Option<u32>)>;
    /// What `viewer` sees and hears.
    fn scene(&self, viewer: PlayerId) -> Scene<Self::Hud>;
    /// What a bot in `seat` may know.
    fn view(&self, seat: PlayerId) -> <Self::Brain as Brain>::View<'_>;
}

/// What a player looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costume {
    /// Their figure.
    pub look: Name,
    /// The colour that it wears.
    pub dye: &'static str,
}

/// The things of one kind in a mode's codex.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// What they are, such as `Enemies`.
    pub title: &'static str,
    /// Each with what to know of it.
    pub entries: Vec<Card>,
}

/// A few facts under stable names, from which the rules of any later release build a state.
pub trait Progress: Clone + Debug + Eq + Serialize + DeserializeOwned {
    /// As the partner has saved it.
    #[must_use]
    fn mirrored(&self) -> Self;
    /// Where it resumes on this level, in a few words.
    fn place(&self, level: u32) -> String;
    /// Whether it resumes in the thick of a fight, which may be lost already.
    fn is_under_attack(&self) -> bool {
        false
    }
}

/// A bot of one mode. It runs outside the game, on one peer, with random numbers of its own.
pub trait Brain: Debug + Sized {
    /// What the player in one seat can know.
    type View<'a>;

    /// The names of the mode's bots, the best last. One is [`PARTNER_BOT`].
    const NAMES: &[&str];

    /// The bot of one of those names.
    fn named(name: &str, random: Random) -> Option<Self>;
    /// Takes in what its partner has asked of it, and says whether it will do that.
    fn hear(&mut self, _view: &Self::View<'_>, _remark: Remark) -> bool {
        false
    }
    /// What it holds for the next tick.
    fn input(&mut self, view: &Self::View<'_>) -> Input;
}

/// Reads a state, and refuses one that has an [impossible part](Rules::impossible_part).
pub fn read_if_sound<'de, State, D>(deserializer: D) -> Result<Box<State>, D::Error>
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

/// Everything that decides the first tick of one mode's game. It has been checked.
#[derive(Clone, Debug)]
pub struct Start<Mode: Rulebook> {
    /// The root of every random number in the game.
    pub seed: u64,
    /// Which of the mode's maps or floors to start on, from 1.
    pub level: u32,
    /// How many play.
    pub party: Party,
    /// Each seat's answers to the mode's [`QUESTIONS`](Rulebook::QUESTIONS).
    pub picks: [Picks; 2],
    /// What to go on from, in a run that is resumed.
    pub progress: Option<Mode::Progress>,
    /// Whether this is the short game in which the mode teaches itself.
    pub is_tutorial: bool,
    /// What only this mode can be asked for.
    pub options: Mode::Options,
}

impl<Mode: Rulebook> Start<Mode> {
    /// A game with nothing out of the ordinary.
    pub fn new(seed: u64, level: u32, party: Party) -> Self {
        let (picks, options) = Default::default();
        Self { seed, level, party, picks, progress: None, is_tutorial: false, options }
    }

    /// The mode's tutorial.
    pub fn tutorial() -> Self {
        Self { is_tutorial: true, ..Self::new(1, 1, Party::Solo) }
    }

    /// Which of its answers `question` has for `seat`.
    pub fn answer_index(&self, question: &Question, seat: PlayerId) -> usize {
        question.answer_index(&self.picks, seat)
    }
}

/// How a decided game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The players won.
    Won,
    /// The players lost.
    Lost,
}

/// What one player has achieved in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How it ended for this player, who may have been on the other side.
    pub outcome: Outcome,
    /// A number to beat, in a mode that has one.
    pub score: Option<u32>,
    /// Out of three, in a mode that rates its levels.
    pub stars: Option<u8>,
    /// What may be picked from now on, as the names of a question and its answer.
    pub unlocks: Vec<(&'static str, &'static str)>,
    /// Things to add up over all games. Profiles store the names, and show them with spaces for underscores.
    pub counts: Vec<(&'static str, u32)>,
}

impl Tally {
    /// The outcome and nothing else.
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, score: None, stars: None, unlocks: Vec::new(), counts: Vec::new() }
    }
}
