//! The values that Altair shows beside the hull.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Distance;
use tandem_core::scene::{Name, Percent};
use tandem_core::{PlayerId, Ticks};

/// Altair's panels, as one player sees them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// The map's name. A player may have written it.
    pub map: Name,
    /// The map's advice, until the first wave lands. A player may have written it.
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
}
