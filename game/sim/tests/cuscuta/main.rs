//! Cuscuta as other crates meet it.

mod bots;
mod catalogue;
mod random_inputs;
