//! The `floor` and `room` commands, which show what a seed generates in Cuscuta.

use anyhow::Result;
use clap::Args;
use tandem_sim::cuscuta::{floor_report, room_report};

use crate::line_up::one_or_two;
use crate::output::Output;

const FULL_BAR: u8 = 100;

#[derive(Args)]
pub(crate) struct Floor {
    /// The number that the floor is generated from
    #[arg(long, value_name = "N")]
    seed: u64,
}

#[derive(Args)]
pub(crate) struct Room {
    #[command(flatten)]
    floor: Floor,
    /// The carnage bar of one player, or those of two, each from 0 to 100
    #[arg(long, value_name = "A[,B]", value_parser = read_bars)]
    carnage: (u8, Option<u8>),
}

impl Floor {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        Ok(output.result(&floor_report(self.seed))?)
    }
}

impl Room {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let (bar, second_bar) = self.carnage;
        Ok(output.result(&room_report(self.floor.seed, bar, second_bar))?)
    }
}

fn read_bars(text: &str) -> Result<(u8, Option<u8>), &'static str> {
    let bars =
        one_or_two(text).ok().filter(|&(bar, second_bar)| second_bar.unwrap_or(0).max(bar) <= FULL_BAR);
    bars.ok_or("give one or two whole numbers from 0 to 100, like 20,85")
}
