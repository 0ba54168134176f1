//! Makes the folder that is the page: `index.html`, and under `page/` the files that it names by their hashes.
//!
//! It has wasm-bindgen as a library, so that nobody has to install that tool in the right version.

mod letters;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzipOptions, LzipWriter};
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

const INDEX: &str = include_str!("../../page/index.html");
const LOADER: &str = include_str!("../../page/loader.js");
const SYNTHESISER: &str = include_str!("../../page/synthesiser.js");
/// The usual one. Higher ones gain nothing on a file of this size.
const LZIP_LEVEL: u32 = 6;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [built, folder] = <[_; 2]>::try_from(arguments).ok().context("Usage: tandem-bundle BUILT FOLDER")?;
    ensure!(!folder.exists(), "{} is there already.", folder.display());
    let (unpacker_bindings, unpacker) = bind(&built.join("tandem_unpack.wasm"))?;
    let (game_bindings, game) = bind(&built.join("tandem_web.wasm"))?;
    let game = packed(&game)?;

    fs::create_dir_all(folder.join("page"))?;
    let mut index = INDEX.replace("{game_bytes}", &game.len().to_string());
    for (stem, extension, bytes) in [
        ("loader", "js", LOADER.as_bytes()),
        ("synthesiser", "js", SYNTHESISER.as_bytes()),
        ("unpacker_bindings", "js", unpacker_bindings.as_bytes()),
        ("unpacker", "wasm", &unpacker),
        ("game_bindings", "js", game_bindings.as_bytes()),
        ("game", "lz", &game),
    ] {
        let name = format!("page/{stem}-{:016x}.{extension}", xxh3_64(bytes));
        fs::write(folder.join(&name), bytes)?;
        index = index.replace(&format!("{{{stem}}}"), &name);
    }
    let blocks = letters::blocks();
    let stem = format!("page/letters-{:016x}", xxh3_64(&blocks.concat()));
    for (number, block) in blocks.iter().enumerate() {
        fs::write(folder.join(format!("{stem}-{number}.lz")), packed(block)?)?;
    }
    Ok(fs::write(folder.join("index.html"), index.replace("{letters}", &stem))?)
}

fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = LzipOptions::with_preset(LZIP_LEVEL);
    // The browser has to find as much memory.
    options.lzma_options.dict_size =
        options.lzma_options.dict_size.min(bytes.len().next_power_of_two() as u32);
    let mut packer = LzipWriter::new(Vec::new(), options);
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

/// The JavaScript and the WebAssembly that a browser can load.
fn bind(wasm: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
}
