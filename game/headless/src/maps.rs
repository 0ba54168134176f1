//! The `floor` and `room` commands, which show what a seed generates in Cuscuta.

use anyhow::{Context, Result};
use clap::Args;
use tandem_sim::cuscuta::{FloorReport, floor_report};
use tandem_sim::{Mode, SetupError};

use crate::bots::one_or_two;
use crate::output::Output;

const FULL_BAR: u8 = 100;

#[derive(Args)]
pub(crate) struct Floor {
    /// The number that the floor is generated from
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Which floor
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(Mode::Cuscuta.levels())))]
    level: u32,
}

#[derive(Args)]
pub(crate) struct DungeonRoom {
    #[command(flatten)]
    floor: Floor,
    /// The carnage bar of one player, or those of two, each from 0 to 100
    #[arg(long, value_name = "A[,B]", value_parser = read_bars)]
    carnage: (u8, Option<u8>),
    /// Which plot, by its number on the floor's map [default: the first ordinary one]
    #[arg(long, value_name = "N")]
    plot: Option<u8>,
}

impl Floor {
    fn report(&self) -> Result<FloorReport, SetupError> {
        floor_report(self.seed, self.level)
            .ok_or(SetupError::NoSuchLevel { mode: Mode::Cuscuta, level: self.level })
    }

    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let floor = self.report()?;
        output.result(&floor, &floor)
    }
}

impl DungeonRoom {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let (bar, second_bar) = self.carnage;
        let floor = self.floor.report()?;
        let plot = self.plot.unwrap_or(floor.first_plot());
        let room =
            floor.room(plot, bar, second_bar).with_context(|| format!("this floor has no plot {plot}"))?;
        output.result(&room, &room)
    }
}

fn read_bars(text: &str) -> Result<(u8, Option<u8>), &'static str> {
    let bars =
        one_or_two(text).ok().filter(|&(bar, second_bar)| second_bar.unwrap_or(0).max(bar) <= FULL_BAR);
    bars.ok_or("give one or two whole numbers from 0 to 100, like 20,85")
}
