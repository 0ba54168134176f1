//! The buggy and the cop's car: how they move, what harms them, and what only the cop can do.

mod car;
mod conditions;
pub(crate) mod cop;
pub(crate) mod damage;
pub(crate) mod driving;
mod skids;

use serde::{Deserialize, Serialize};

pub(crate) use self::car::{CONTACT, Car, CarInput, FASTEST, FULL_HEALTH, Handling, Impact, RADIUS, along};
pub(crate) use self::conditions::Condition;
pub(crate) use self::skids::{MOST_MARKS, Skids};
use crate::settings::Side;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Cars {
    pub(crate) buggy: Car,
    /// A tutorial begins without one.
    pub(crate) cop: Option<Car>,
}

impl Cars {
    pub(crate) fn get(&self, side: Side) -> Option<&Car> {
        if side == Side::Buggy { Some(&self.buggy) } else { self.cop.as_ref() }
    }

    pub(crate) fn get_mut(&mut self, side: Side) -> Option<&mut Car> {
        if side == Side::Buggy { Some(&mut self.buggy) } else { self.cop.as_mut() }
    }
}
