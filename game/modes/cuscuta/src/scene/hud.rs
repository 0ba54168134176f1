//! The values that Cuscuta shows over the picture.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{TileRect, Vector};
use tandem_core::scene::{Card, Name, Percent};
use tandem_core::{Button, Ticks};

/// Cuscuta's bars, belts and map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// What the floor is called.
    pub floor_name: Name,
    /// Which floor it is, from 1.
    pub level: u8,
    /// How much trouble the viewer is in.
    pub tension: Tension,
    /// How long the alarm still lasts, once it has been rung.
    pub alarm: Option<Ticks>,
    /// How long the players have been on it.
    pub floor_age: Ticks,
    /// Where the hunter is, while it is about.
    pub hunter: Option<Vector>,
    /// How far the trial has come, while the viewer is in its room.
    pub teamwork: Option<Percent>,
    /// The mutation, weapon or gadget that the viewer stands at.
    pub card: Option<Card>,
    /// The players, by seat.
    pub players: Vec<PlayerHud>,
    /// The bar that the next room will be grown from.
    pub shared_carnage: Percent,
    /// What to do now, in a few words.
    pub objective: Name,
    /// What the viewer could do by holding a button, and how to say it.
    pub prompt: Option<(Button, Name)>,
    /// A message from the dungeon, such as what it has just grown.
    pub notice: Option<Notice>,
    /// The boss's name and life, while the players are in its room.
    pub boss: Option<(Name, Percent)>,
    /// The rooms that the players have entered or seen a door of.
    pub rooms: Vec<MapRoom>,
    /// Places that a player has just pointed out.
    pub pings: Vec<Vector>,
    /// What the difficulty or the challenge is called.
    #[serde(default)]
    pub difficulty: Name,
    /// While the viewer holds something out to the partner, what each button would hand over.
    #[serde(default)]
    pub hand_over: Vec<(Button, Name)>,
    /// The game's own words that the viewer is meeting now, each with what it means.
    #[serde(default)]
    pub terms: Vec<Card>,
}

/// How much trouble a player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tension {
    /// The dungeon is letting them breathe.
    Rest,
    /// Nothing has noticed them.
    #[default]
    Calm,
    /// Something is looking for them.
    Suspicious,
    /// Something is after them.
    Hunted,
    /// The boss is awake.
    Boss,
}

/// One player's corner of the HUD.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerHud {
    /// Where the player is.
    pub position: Vector,
    /// Life left, in half hearts.
    pub health: u8,
    /// Life when unhurt, in half hearts.
    pub full_health: u8,
    /// The player's own bar.
    pub carnage: Percent,
    /// The perk that the bar grants, near either end.
    pub perk: Option<Name>,
    /// The weapons, by slot.
    pub weapons: Vec<BeltItem>,
    /// The slot of the one in hand.
    pub wielded: u8,
    /// The other things carried, each with the button that uses it.
    pub gadgets: Vec<(Button, BeltItem)>,
    /// The mutations taken.
    pub mutations: Vec<Card>,
    /// How much of the timed buff is left.
    pub buff: Percent,
    /// While the player is down, how long is left for a revival. It stays at zero once that has run out.
    pub down: Option<Ticks>,
    /// The look of their role.
    #[serde(default)]
    pub look: Option<Name>,
    /// The colour that they wear.
    #[serde(default)]
    pub dye: Option<Name>,
    /// Their role's.
    #[serde(default)]
    pub ability: Option<Ability>,
    /// Which of the pings is theirs.
    #[serde(default)]
    pub ping: Option<Vector>,
}

/// What a role can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    /// Its look, its name and what it does.
    pub card: Card,
    /// How far its cooldown has come. It can be used at 100.
    pub readiness: Percent,
}

/// Something carried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeltItem {
    /// What it looks like, such as `cuscuta/bow`.
    pub look: Name,
    /// How many uses are left, if they run out.
    pub count: Option<u8>,
}

/// A message for the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// What it says.
    pub text: Name,
    /// How long it has been showing.
    pub age: Ticks,
}

/// A room on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapRoom {
    /// The room's tiles, or its whole plot until it has grown.
    pub area: TileRect,
    /// What the map says about it.
    pub mark: RoomMark,
}

/// What the map says about a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomMark {
    /// Nobody has opened it, so it does not exist yet.
    Ungrown,
    /// It has grown.
    Grown,
    /// It is the trial room, and its trial has not been passed.
    Teamwork,
    /// It is the boss's.
    Boss,
    /// A side room with a guarded choice of mutations.
    Shrine,
    /// A side room with a weapon and a gadget.
    Armoury,
    /// A side room that heals.
    Clinic,
    /// A side room whose mutations cost a heart.
    Altar,
}
