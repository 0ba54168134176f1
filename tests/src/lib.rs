//! Tests across Tandem's crates and processes.
