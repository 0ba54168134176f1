//! Says which folder is compiled in as the page: the one in `TANDEM_PAGE`, or else an empty one.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=TANDEM_PAGE");
    let folder = match env::var("TANDEM_PAGE") {
        Ok(folder) if !folder.is_empty() => {
            println!("cargo::rerun-if-changed={folder}");
            folder
        }
        _ => env::var("OUT_DIR").expect("Cargo sets it"),
    };
    println!("cargo::rustc-env=TANDEM_PAGE_FOLDER={folder}");
}
