//! The parts that screens and HUDs are made of.

mod cards;
mod lettering;
mod menu;
mod panels;

pub(crate) use lettering::{Align, LINE_HEIGHT, wrap};
pub(crate) use menu::{Focus, Menu};
pub(crate) use panels::seat_colour;
