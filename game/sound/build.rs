//! Rebuilds the crate when the sounds that it compiles in change.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/sound");
}
