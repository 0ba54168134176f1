//! The values that Altair shows beside the hull.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Tile};
use tandem_core::scene::{Name, Percent};
use tandem_core::{PlayerId, Ticks};

/// Altair's panels, as one player sees them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// The map's name. A player may have written it.
    pub map: Name,
    /// The map's advice, for the first few waves. A player may have written it.
    pub briefing: Option<Name>,
    /// The money, which the players share.
    pub scrap: u32,
    /// What a new tower costs.
    pub tower_price: u32,
    /// The engines, the airlock and the bridge.
    pub spots: Vec<SpotHud>,
    /// The stars, out of three, that the life left is worth.
    pub stars: u8,
    /// The wave that last began to land, from 1.
    pub wave: u32,
    /// How many waves there are, unless they never end.
    pub waves: Option<u32>,
    /// How many aliens are on the hull or still landing.
    pub aliens: u32,
    /// The wait for the next wave, while there is one to rush.
    pub countdown: Option<Countdown>,
    /// The next waves, soonest first.
    pub coming: Vec<WavePreview>,
    /// The boss's name and life, while it is on the hull.
    pub boss: Option<(Name, Percent)>,
    /// Whether the game runs fast, which takes every player asking.
    pub fast_forward: bool,
    /// The three crews.
    pub crews: Vec<CrewHud>,
    /// The players, by seat.
    pub players: Vec<PlayerHud>,
    /// What the viewer's click would do.
    pub prompt: Option<Prompt>,
    /// The tower or site under the viewer's cursor, or else the one selected.
    pub tower: Option<TowerHud>,
    /// Why the viewer's last order was refused, for a few seconds, and how long ago that was.
    pub refusal: Option<(Name, Ticks)>,
    /// What the difficulty is called. A tutorial has none.
    #[serde(default)]
    pub difficulty: Option<Name>,
    /// The latest wave that is on the hull or landing, and what its aliens are called.
    #[serde(default)]
    pub on_deck: Option<(u32, Name)>,
    /// The tile under the viewer's cursor, if it is a special one.
    #[serde(default)]
    pub tile: Option<TileHud>,
    /// What both players have ordered in a pause, and is still to be done.
    #[serde(default)]
    pub plans: Vec<PlanHud>,
    /// What one player is doing to the other's tower, while it can be undone.
    #[serde(default)]
    pub undo: Option<UndoHud>,
    /// Whether the viewer's clicks go to the sketch.
    #[serde(default)]
    pub is_sketching: bool,
    /// The weak spot that an assisted viewer is most urgently warned about, and the time until it is bitten.
    #[serde(default)]
    pub leak: Option<(Name, Ticks)>,
}

/// A special tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileHud {
    /// What it is called.
    pub label: Name,
    /// What it does.
    pub text: Name,
}

/// A planned order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanHud {
    /// Who gave it.
    pub by: PlayerId,
    /// Its place among theirs, from 1.
    pub number: u8,
    /// The order, in a few words.
    pub label: Name,
    /// Where it acts, unless it is a rush.
    pub tile: Option<Tile>,
}

/// A move or a scrapping of the partner's tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoHud {
    /// Who ordered it.
    pub by: PlayerId,
    /// `moving` or `scrapping`.
    pub deed: Name,
    /// What the tower is called.
    pub tower: Name,
    /// How much longer it can be undone.
    pub left: Ticks,
}

/// One weak spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpotHud {
    /// What it is called.
    pub label: Name,
    /// Its picture.
    pub look: Name,
    /// The life left.
    pub life: u32,
    /// The life that it began with.
    pub full_life: u32,
    /// The length of the route to it.
    pub steps: u32,
    /// That length after the viewer's click, where the click would place a tower.
    pub steps_after: Option<u32>,
    /// Whether an alien is a few steps from it.
    pub in_danger: bool,
}

/// The wait for the next wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    /// What is left of it.
    pub left: Ticks,
    /// The whole of it.
    pub length: Ticks,
    /// The scrap that rushing now would pay.
    pub rush_bonus: u32,
}

/// A wave that is still to land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WavePreview {
    /// Which wave it is, from 1.
    pub number: u32,
    /// What its aliens are called.
    pub label: Name,
    /// Their picture.
    pub look: Name,
    /// How many there are.
    pub count: u32,
    /// The health of each.
    pub health: u32,
    /// The picture of the weak spot that they go for.
    pub target: Name,
    /// The picture of the tower that hurts them most.
    pub weakness: Option<Name>,
    /// What that tower is called.
    #[serde(default)]
    pub weak_to: Option<Name>,
    /// What sets them apart, in a few words.
    pub hint: Name,
}

/// One work crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrewHud {
    /// The only player who can give it orders. The crew that goes to whoever asks first has none.
    pub owner: Option<PlayerId>,
    /// What it is doing, unless it is free.
    pub job: Option<JobHud>,
}

/// What a crew is doing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobHud {
    /// The work, in a word.
    pub label: Name,
    /// Who ordered it.
    pub by: PlayerId,
    /// How much is done.
    pub progress: Percent,
}

/// One player's ability, and vote on the speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerHud {
    /// What the ability is called.
    pub ability: Name,
    /// Its picture.
    pub look: Name,
    /// How far it has recharged. It is ready at 100.
    pub charge: Percent,
    /// Whether this player asks for fast-forward.
    pub asks_fast_forward: bool,
    /// What the ability does, in a few words.
    #[serde(default)]
    pub hint: Name,
    /// For how much longer it would make a combo.
    #[serde(default)]
    pub combo: Option<Ticks>,
}

/// What a click on the tile under the cursor would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    /// The action, in a word or two.
    pub label: Name,
    /// The scrap that it would cost.
    pub price: u32,
    /// Why it would be refused.
    pub refusal: Option<Name>,
}

/// A tower, or the site of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TowerHud {
    /// What it is called.
    pub label: Name,
    /// Its picture.
    pub look: Name,
    /// How it fights. A site keeps that secret.
    pub weapon: Option<WeaponHud>,
    /// What can be done with it.
    pub choices: Vec<Choice>,
    /// Who built it, in a pair.
    #[serde(default)]
    pub builder: Option<PlayerId>,
}

/// How a tower fights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponHud {
    /// What one hit takes.
    pub damage: u32,
    /// The time between shots.
    pub reload: Ticks,
    /// How far it reaches.
    pub range: Distance,
    /// All the damage that it has dealt.
    pub dealt: u32,
}

/// One button of a tower's panel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The slot to hold to choose it.
    pub slot: u8,
    /// The action, in a word or two.
    pub label: Name,
    /// What comes of it, in a few words.
    pub hint: Name,
    /// The scrap that it costs.
    pub price: u32,
    /// The scrap that it gives back.
    pub refund: u32,
    /// Why it would be refused.
    pub refusal: Option<Name>,
    /// The figures that an upgrade changes: each one's name, what it is and what it would be.
    #[serde(default)]
    pub changes: Vec<[Name; 3]>,
}
