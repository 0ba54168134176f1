//! What the players defend and spend: the routes as they run now, the weak spots' life, and the scrap.

use serde::{Deserialize, Serialize};
use tandem_core::{assets::Asset, snapshot::Shared, tables, tuning::positive};

use super::{Hull, Routes};
use crate::tuning::TUNING_FILE;

pub(crate) static SHIP: Asset<ShipTuning> = Asset::new(|| TUNING_FILE.table("ship"));

tables! {
    ShipTuning {
        spot_life: u32,
        star_life_percent: [u32; 3],
        starting_scrap: u32,
        tower_scrap: u32,
        upgrade_scrap: [u32; 2],
        refund_percent: u32,
        #[serde(deserialize_with = "positive")]
        bag_towers_of_each_kind: u32,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ship {
    pub(crate) routes: Shared<Routes>,
    /// By weak spot.
    pub(crate) life: [u32; 3],
    pub(crate) scrap: u32,
}

impl Ship {
    pub(crate) fn new(hull: &Hull) -> Self {
        let routes = Shared::new(Routes::across(hull));
        Self { routes, life: [SHIP.spot_life; 3], scrap: SHIP.starting_scrap }
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.life.contains(&0)
    }

    pub(crate) fn stars(&self) -> u8 {
        let kept = (self.life.iter().sum::<u32>() * 100).checked_div(SHIP.spot_life * 3).unwrap_or(0);
        let earned = SHIP.star_life_percent.iter().filter(|&&needed| kept >= needed).count();
        if self.is_lost() { 0 } else { earned as u8 }
    }
}
