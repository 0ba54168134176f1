//! The parts that screens and HUDs are made of.

mod cards;
mod field;
mod focus;
mod key_caps;
mod lettering;
mod menu;
mod panels;

pub(crate) use field::Field;
pub(crate) use focus::Focus;
#[cfg(test)]
pub(crate) use key_caps::PAD_PICTURES;
pub(crate) use lettering::{
    Align, LINE_HEIGHT, first_words, line_height, paragraph_height, shortened, shortened_heading, wrap,
};
pub(crate) use menu::{Menu, Slide};
pub(crate) use panels::seat_colour;
