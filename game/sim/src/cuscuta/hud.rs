//! The values that Cuscuta shows over the picture.

use serde::{Deserialize, Serialize};

use crate::{
    Button, Ticks,
    geometry::{TileRect, Vector},
    scene::{Name, Percent},
};

/// Cuscuta's bars, belts and map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// The players, by seat.
    pub players: Vec<PlayerHud>,
    /// The bar that the next room will be grown from.
    pub shared_carnage: Percent,
    /// What to do now, in a few words.
    pub objective: Name,
    /// What the viewer could do by holding a button, and how to say it.
    pub prompt: Option<(Button, Name)>,
    /// News from the dungeon, such as what it has just grown.
    pub notice: Option<Notice>,
    /// The boss's name and life, while the players are in its room.
    pub boss: Option<(Name, Percent)>,
    /// The rooms that the players have entered or seen a door of.
    pub rooms: Vec<MapRoom>,
    /// Places that a player has just pointed out.
    pub pings: Vec<Vector>,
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
    /// How much of the timed buff is left.
    pub buff: Percent,
    /// While the player is down, how long is left for a revival. It stays at zero once that has run out.
    pub down: Option<Ticks>,
}

/// Something carried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeltItem {
    /// What it looks like, such as `cuscuta/bow`.
    pub look: Name,
    /// How many uses are left, if they run out.
    pub count: Option<u8>,
}

/// A line of news.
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
    /// It has a task for two that is not done.
    Teamwork,
    /// It is the boss's.
    Boss,
}
