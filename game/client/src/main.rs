//! The Tandem game.

fn main() {}
