//! Cuscuta as other crates meet it.

mod catalogue;
mod random_inputs;
