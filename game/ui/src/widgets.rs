//! The parts that screens and HUDs are made of.

mod field;
mod focus;
mod grid;
mod key_caps;
mod menu;
mod panels;
mod stepper;

pub(crate) use field::Field;
pub use field::TextField;
pub(crate) use focus::Focus;
pub(crate) use grid::{Pen, Stroke};
pub(crate) use key_caps::{
    CONTROL_ROW_HEIGHT, control_table, control_table_size, hint, key_cap, key_cap_width, key_caps, prompt,
    prompt_width,
};
pub(crate) use menu::{Menu, Slide};
pub(crate) use panels::{caption, card, card_height, meter, panel, plate, stars, tag, tag_size};
pub(crate) use stepper::Step;
