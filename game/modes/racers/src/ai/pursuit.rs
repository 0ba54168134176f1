//! How the cop's car is driven: where the buggy will be, and when to ram it.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};

use super::{View, steering};
use crate::cars::{Car, CarInput, Condition, along};
use crate::settings::Side;
use crate::tuning::tuning;

const RAM_RANGE: Distance = Distance::pixels(80);
const RAM_CONE: Angle = Angle::degrees(25);
/// A cop this far behind stops following, and makes for the buggy's checkpoint if it can get there first.
const CUTS_OFF_BEYOND: Distance = Distance::pixels(170);
/// A cop this near to where it last saw the buggy has lost the trail.
const ARRIVED: Distance = Distance::pixels(40);

/// What a hunter remembers. The computer's cop has one, and so has a bot that drives the cop's car.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pursuit {
    /// Where the buggy was heading when it was last seen, until that place has been searched.
    trail: Option<Vector>,
    pub(super) input: CarInput,
}

impl Pursuit {
    pub(crate) fn after(buggy: &Car) -> Self {
        Self { trail: Some(buggy.position), input: CarInput::default() }
    }

    pub(crate) fn think(&mut self, view: &View) -> CarInput {
        let Some(cop) = view.car() else { return CarInput::default() };
        let goal = match view.opponent() {
            Some(buggy) => {
                let meeting = intercept(cop, buggy, view);
                self.trail = Some(meeting);
                view.checkpoint().filter(|&checkpoint| can_cut_off(cop, buggy, checkpoint)).unwrap_or(meeting)
            }
            None => {
                self.trail = self.trail.filter(|trail| !trail.is_within(ARRIVED, cop.position));
                let casting_about = cop.position + Vector::polar(cop.facing + Angle::degrees(40), ARRIVED);
                self.trail.or(view.checkpoint()).unwrap_or(casting_about)
            }
        };
        let is_lined_up = |buggy: &Car| {
            cop.position.is_within(RAM_RANGE, buggy.position)
                && cop.position.angle_to(buggy.position).gap_to(cop.facing) < RAM_CONE
        };
        let acts = !cop.is(Condition::Recovering) && view.opponent().is_some_and(is_lined_up);
        self.input = CarInput { acts, ..steering::steer(view, cop, goal, &view.dangers()) };
        self.input
    }
}

/// A seat's cop that is steered roughly at a buggy in plain sight is steered to meet it.
pub(crate) fn with_aim_help(view: &View, input: CarInput) -> CarInput {
    let help = &tuning().cop.played;
    let (Side::Cop, Some(cop), Some(buggy), Some(asked)) =
        (view.side, view.car(), view.opponent(), input.heading)
    else {
        return input;
    };
    let is_aimed = cop.position.is_within(help.aim_reach.distance(), buggy.position)
        && cop.position.angle_to(buggy.position).gap_to(asked) <= Angle::degrees(help.aim_degrees)
        && steering::is_clear(view.env.campus, cop.position, buggy.position);
    let heading = if is_aimed { cop.position.angle_to(intercept(cop, buggy, view)) } else { asked };
    CarInput { heading: Some(heading), ..input }
}

/// Where the buggy will be by the time that the cop can be there.
fn intercept(cop: &Car, buggy: &Car, view: &View) -> Vector {
    let ticks = cop.position.distance_to(buggy.position).0 / view.handling(cop).top_speed.0;
    let ahead = buggy.position + buggy.velocity * ticks.min(view.temper().foresight_ticks);
    if steering::is_clear(view.env.campus, buggy.position, ahead) { ahead } else { buggy.position }
}

fn can_cut_off(cop: &Car, buggy: &Car, checkpoint: Vector) -> bool {
    !cop.position.is_within(CUTS_OFF_BEYOND, buggy.position)
        && !cop.position.is_within(ARRIVED, checkpoint)
        && cop.position.distance_to(checkpoint) < buggy.position.distance_to(checkpoint)
        && along(buggy.velocity, buggy.position.angle_to(checkpoint)) > Distance::PIXEL
}
