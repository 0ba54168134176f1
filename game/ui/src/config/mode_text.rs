//! How each mode is presented, from `assets/text/`.

use std::collections::BTreeMap;

use include_dir::include_dir;
use serde::Deserialize;
use tandem_sim::assets::Asset;
use tandem_sim::{Mode, Phrase, Setup};

use super::{Action, read_mode_files};
use crate::devices::Key;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModeText {
    pub(crate) title: String,
    pub(crate) emblem: String,
    pub(crate) tagline: String,
    pub(crate) story: String,
    /// Looks and their poses.
    pub(crate) cast: Vec<(String, String)>,
    /// Where in a bots' game the menus' preview of it begins.
    #[serde(default = "soon")]
    pub(crate) preview_from_second: u32,
    /// Where that preview looks, in pixels from where a player's screen would.
    #[serde(default)]
    pub(crate) preview_shift: [f32; 2],
    #[serde(default)]
    pub(crate) meanings: Meanings,
    pub(crate) steering: Steering,
    /// Whether the mouse and the right stick point a body's attacks.
    #[serde(default)]
    pub(crate) aims: bool,
    /// Whether a tap of the key that opens the wheel is a ping.
    #[serde(default)]
    pub(crate) pings: bool,
    /// The actions that last while their keys are held, and that the options can make switch on and off.
    #[serde(default)]
    pub(crate) can_toggle: Vec<Action>,
    /// Those that are the other way about. All the rest are single presses.
    #[serde(default)]
    pub(crate) can_hold: Vec<Action>,
    /// Its words for each phrase that means something in it.
    #[serde(default)]
    phrases: BTreeMap<Phrase, String>,
    /// The row at which the tutorial's lessons are clear of the HUD.
    #[serde(default = "under_the_top_bar")]
    pub(crate) lesson_top: i32,
    /// Another, to which they move while somebody is behind them.
    pub(crate) spare_lesson_top: Option<i32>,
    /// The row for the second player's on a shared screen, where the two cannot stand side by side.
    pub(crate) second_lesson_top: Option<i32>,
    /// Whether a pause leaves the game in view and takes orders, with the menu one step further.
    #[serde(default)]
    pub(crate) plans_in_a_pause: bool,
    /// How far down from its corner the pause button has to be, to hide nothing of the HUD.
    #[serde(default)]
    pub(crate) pause_drop: i32,
    /// What to call the actions that have no row of `controls` to themselves.
    #[serde(default)]
    action_titles: BTreeMap<Action, String>,
    /// Actions and what they do.
    pub(crate) controls: Vec<(Vec<Action>, String)>,
    /// Only the first twelve have keys.
    #[serde(default)]
    touch: Vec<TouchButton>,
}

/// A round button on a touch screen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TouchButton {
    pub(crate) action: Action,
    /// What is written on it, and what prompts call it.
    pub(crate) label: String,
    pub(crate) centre: [i16; 2],
    pub(crate) radius: u8,
}

/// What a mode's direction keys move.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Steering {
    Body,
    Cursor,
}

/// What the menus say of the choices whose meaning depends on the mode.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Meanings {
    pub(crate) alone: String,
    pub(crate) with_a_bot: String,
    pub(crate) levels: String,
}

impl Default for Meanings {
    fn default() -> Self {
        Self {
            alone: "Just you.".into(),
            with_a_bot: "The computer takes the second seat.".into(),
            levels: "Each level is harder than the last.".into(),
        }
    }
}

fn soon() -> u32 {
    8
}

fn under_the_top_bar() -> i32 {
    60
}

static TEXTS: Asset<BTreeMap<Mode, ModeText>> =
    Asset::of(&["text/"], || read_mode_files("text", &include_dir!("$CARGO_MANIFEST_DIR/../../assets/text")));

impl ModeText {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        &TEXTS[&mode]
    }

    pub(crate) fn touch_buttons(&self) -> impl Iterator<Item = (Key, &TouchButton)> {
        Key::on_screen().zip(&self.touch)
    }

    pub(crate) fn words_for(&self, phrase: Phrase) -> Option<&str> {
        self.phrases.get(&phrase).map(String::as_str)
    }

    pub(crate) fn action_title(&self, action: Action) -> String {
        self.given_title(action).map_or_else(|| spelled_out(action.name()), str::to_owned)
    }

    pub(crate) fn given_title(&self, action: Action) -> Option<&str> {
        let own_row = self.controls.iter().find(|(actions, _)| actions == &[action]).map(|(_, verb)| verb);
        self.action_titles.get(&action).or(own_row).map(String::as_str)
    }
}

/// The mode of `setup`, with its map if it has several, or the word that it is the tutorial.
pub(crate) fn full_title(setup: &Setup) -> String {
    let mode = &ModeText::of(setup.mode).title;
    let part = if setup.is_tutorial { Some("Tutorial".into()) } else { map_title(setup) };
    part.map_or(mode.clone(), |map| format!("{mode}: {map}"))
}

/// What the map of `setup` is called, in a mode that has several.
pub(crate) fn map_title(setup: &Setup) -> Option<String> {
    setup.map.as_ref().map(|map| map.name().to_owned()).or_else(|| level_title(setup.mode, setup.level))
}

pub(crate) fn level_title(mode: Mode, level: u32) -> Option<String> {
    Some(format!("{level}. {}", mode.level_name(level)?))
}

/// `loud_kills` as `Loud kills`.
pub(crate) fn spelled_out(name: &str) -> String {
    let mut characters = name.chars().map(|character| if character == '_' { ' ' } else { character });
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
