//! The enums that have a variant for every mode, and the calls that go through them to a mode's own types.

/// Takes each mode's state, its crate, and its name on the command line and in JSON.
macro_rules! modes {
    ($($(#[$attribute:meta])* $mode:ident in $library:ident as $name:ident,)+) => {
        use tandem_core::{Brain, Random, Rulebook, Rules, Start};
        use crate::{Chapter, Costume, Event, Input, Picks, PlayerId, Question, Remark, Ticks, scene::Scene};

        /// Each mode's crate, under the mode's name.
        pub(crate) mod crates { $(pub use $library as $name;)+ }
        use crates::{$($name::{self, $mode}),+};

        /// Calls the macro `then` with each mode's variant and name, so that no other crate needs a list of them.
        #[macro_export]
        macro_rules! with_modes {
            ($then:ident) => { $then! { $($mode in $name),+ } };
        }

        /// One of the games.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Mode { $($(#[$attribute])* $mode),+ }

        impl Mode {
            /// Every mode, in the order of the menu.
            pub const ALL: &[Self] = &[$(Self::$mode),+];

            /// Its name on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self { $(Self::$mode => stringify!($name)),+ }
            }

            /// How many maps or floors it has to start on.
            pub fn levels(self) -> u32 {
                match self { $(Self::$mode => $mode::levels()),+ }
            }

            /// What a level is called. A mode whose levels have no names plays through them in one game.
            pub fn level_name(self, level: u32) -> Option<&'static str> {
                match self { $(Self::$mode => $mode::level_name(level.checked_sub(1)? as usize)),+ }
            }

            /// The names of its bots.
            pub fn bots(self) -> &'static [&'static str] {
                match self { $(Self::$mode => <$mode as Rulebook>::Brain::NAMES),+ }
            }

            /// What it asks before a game.
            pub fn questions(self) -> &'static [Question] {
                match self { $(Self::$mode => $mode::QUESTIONS),+ }
            }

            /// All that can be met in it, and what to know of each.
            pub fn codex(self) -> Vec<Chapter> {
                match self { $(Self::$mode => $mode::codex()),+ }
            }

            /// What the player in `seat` looks like, in a mode where that depends on the picks.
            pub fn costume(self, picks: &[Picks; 2], seat: PlayerId) -> Option<Costume> {
                match self { $(Self::$mode => $mode::costume(picks, seat)),+ }
            }

            /// Whether a run is long enough that a defeat goes back to the start of its floor or wave.
            pub fn has_retries(self) -> bool {
                match self { $(Self::$mode => $mode::HAS_RETRIES),+ }
            }

            /// Whether a pair can play its tutorial. A lone player always can.
            pub fn has_tutorial_for_two(self) -> bool {
                match self { $(Self::$mode => $mode::HAS_TUTORIAL_FOR_TWO),+ }
            }
        }

        /// A hash of every mode's parsed tuning, so that comments and layout in the files do not count.
        pub fn tuning_hash() -> u64 {
            tandem_core::snapshot::checksum(&($($mode::tuning()),+))
        }

        /// The values that a mode shows over the picture.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Hud {
            $(#[doc = concat!(stringify!($mode), "'s.")] $mode(Box<$name::hud::Hud>)),+
        }

        impl Hud {
            /// Whose it is.
            pub fn mode(&self) -> Mode {
                match self { $(Self::$mode(_) => Mode::$mode),+ }
            }
        }

        /// A mode's own part of a [`Checkpoint`](crate::Checkpoint).
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Progress {
            $(#[doc = concat!(stringify!($mode), "'s.")] $mode(Box<<$mode as Rulebook>::Progress>)),+
        }

        impl Progress {
            pub(crate) fn mode(&self) -> Mode {
                match self { $(Self::$mode(_) => Mode::$mode),+ }
            }
        }

        impl tandem_core::Progress for Progress {
            fn mirrored(&self) -> Self {
                match self { $(Self::$mode(progress) => Self::$mode(Box::new(progress.mirrored()))),+ }
            }

            fn place(&self, level: u32) -> String {
                match self { $(Self::$mode(progress) => progress.place(level)),+ }
            }

            fn is_under_attack(&self) -> bool {
                match self { $(Self::$mode(progress) => progress.is_under_attack()),+ }
            }
        }

        $(impl From<&Setup> for Start<$mode> {
            fn from(setup: &Setup) -> Self {
                let progress = match &setup.progress {
                    Some(Progress::$mode(progress)) => Some((**progress).clone()),
                    _ => None,
                };
                let &Setup { seed, level, party, is_tutorial, .. } = setup;
                Self { seed, level, party, picks: setup.picks.clone(), progress, is_tutorial, options: setup.into() }
            }
        })+

        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum ModeState {
            $($mode(#[serde(deserialize_with = "tandem_core::read_if_sound")] Box<$mode>)),+
        }

        impl ModeState {
            pub(crate) fn new(setup: &Setup) -> Self {
                match setup.mode { $(Mode::$mode => Self::$mode(Box::new($mode::new(&setup.into())))),+ }
            }

            pub(crate) fn rules(&self) -> &dyn Rules {
                match self { $(Self::$mode(state) => &**state),+ }
            }

            pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$mode(state) => &mut **state),+ }
            }

            pub(crate) fn began_with(&self, setup: &Setup) -> bool {
                match self { $(Self::$mode(state) => setup.mode == Mode::$mode && state.began_with(&setup.into())),+ }
            }

            pub(crate) fn events(&self, tick: Ticks) -> Vec<Event> {
                match self { $(Self::$mode(state) => state.events().iter().map(|it| Event::new(tick, it)).collect()),+ }
            }

            pub(crate) fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
                match self {
                    $(Self::$mode(state) => state.progress(seat).map(|(it, level)| (Progress::$mode(it.into()), level))),+
                }
            }

            pub(crate) fn scene(&self, viewer: PlayerId) -> Scene {
                match self { $(Self::$mode(state) => state.scene(viewer).map_hud(|hud| Hud::$mode(hud.into()))),+ }
            }

            pub(crate) fn view(&self, seat: PlayerId) -> ModeView<'_> {
                match self { $(Self::$mode(state) => ModeView::$mode(state.view(seat))),+ }
            }
        }

        pub(crate) enum ModeView<'a> { $($mode(<<$mode as Rulebook>::Brain as Brain>::View<'a>)),+ }

        #[derive(Debug)]
        pub(crate) enum ModeBrain { $($mode(Box<<$mode as Rulebook>::Brain>)),+ }

        impl ModeBrain {
            pub(crate) fn named(mode: Mode, name: &str, random: Random) -> Option<Self> {
                match mode { $(Mode::$mode => Brain::named(name, random).map(Box::new).map(Self::$mode)),+ }
            }

            pub(crate) fn hear(&mut self, view: &ModeView, remark: Remark) -> bool {
                match (self, view) {
                    $((Self::$mode(brain), ModeView::$mode(view)) => brain.hear(view, remark),)+
                    _ => false,
                }
            }

            pub(crate) fn input(&mut self, view: &ModeView) -> Input {
                match (self, view) {
                    $((Self::$mode(brain), ModeView::$mode(view)) => brain.input(view),)+
                    _ => Input::default(),
                }
            }
        }
    };
}
pub(crate) use modes;
