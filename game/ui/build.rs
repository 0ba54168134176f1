//! Rebuilds the crate when the folders that it compiles in change.

fn main() {
    for folder in ["controls", "text"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
}
