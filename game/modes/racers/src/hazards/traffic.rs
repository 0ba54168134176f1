//! The other buggies. Each potters round its block with the kerb on its right, and wants no part in the chase.

use serde::{Deserialize, Serialize};
use tandem_core::Random;
use tandem_core::geometry::{Angle, Distance, Tile, Vector};

use crate::campus::{Campus, middle_of, plot_at};
use crate::cars::{Car, CarInput, Handling};
use crate::tuning::tuning;

/// None starts this near to the line, or to another.
const SPACING: Distance = Distance::pixels(240);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Commuter {
    pub(crate) car: Car,
    /// The plot that it is driving to.
    pub(crate) next: Tile,
    /// The way that the road leads there, in quarter turns clockwise from the right.
    way: u8,
}

impl Commuter {
    fn towards(plot: Tile, way: u8) -> Tile {
        plot.neighbours()[usize::from(way % 4)]
    }

    /// Right if there is a road that way, or else straight on, left, or back.
    fn choose_next(&mut self, campus: &Campus) {
        let ways = [1, 0, 3, 2].map(|turn| self.way.wrapping_add(turn));
        if let Some(way) = ways.into_iter().find(|&way| campus.plot(Self::towards(self.next, way)).is_road())
        {
            (self.next, self.way) = (Self::towards(self.next, way), way);
        }
    }
}

pub(crate) fn spawn(campus: &Campus, random: &mut Random) -> Vec<Commuter> {
    let mut plots: Vec<Tile> =
        campus.plots.bounds().tiles().filter(|&plot| campus.plot(plot).is_road()).collect();
    random.shuffle(&mut plots);
    let mut traffic: Vec<Commuter> = Vec::new();
    for plot in plots {
        let is_road = |way| campus.plot(Commuter::towards(plot, way)).is_road();
        let mut taken = traffic.iter().map(|other| other.car.position).chain([campus.line()]);
        if traffic.len() < campus.traffic.into()
            && !taken.any(|place: Vector| place.is_within(SPACING, middle_of(plot)))
            && let Some(way) = (0..4).find(|&way| is_road(way) && !is_road(way + 1))
        {
            let car = Car::parked(middle_of(plot), Angle::degrees(90 * i32::from(way)));
            traffic.push(Commuter { car, next: plot, way });
        }
    }
    traffic
}

pub(crate) fn drive(traffic: &mut [Commuter], campus: &Campus) {
    let handling = Handling::of(&tuning().traffic.handling);
    for commuter in traffic {
        let position = commuter.car.position;
        if plot_at(position) == commuter.next {
            commuter.choose_next(campus);
        }
        let heading = Some(position.angle_to(middle_of(commuter.next)));
        commuter.car.respond(CarInput { heading, ..CarInput::default() }, handling);
        commuter.car.roll(campus);
    }
}
