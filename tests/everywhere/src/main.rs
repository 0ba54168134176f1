//! Records matches, and replays them on any platform. Both print checksums, which `scripts/everywhere` compares.

mod recording;
#[cfg(target_family = "wasm")]
mod wasm;

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let checksums = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, file] if command == "record" => {
            let (bytes, checksums) = recording::record();
            fs::write(file, bytes)?;
            checksums
        }
        [command, file] if command == "replay" => recording::replay(&fs::read(file)?),
        _ => return Err(io::Error::other("usage: tandem-everywhere record|replay FILE")),
    };
    print!("{checksums}");
    Ok(())
}
