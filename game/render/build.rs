//! Rebuilds the crate when the art that it compiles in changes.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/art");
}
