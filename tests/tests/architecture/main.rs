//! The shape that `docs/architecture.md` describes, read from the manifests and the source.

mod imports;

use std::fs;
use std::path::{Path, PathBuf};

use imports::sources;
use tandem_sim::Mode;

/// Each crate's folder, and those of our crates that it may depend on. A mode may depend only on `core`.
const ARROWS: [(&str, &str); 19] = [
    ("game/core", ""),
    ("game/sim", "core MODES"),
    ("game/store", "api sim"),
    ("game/match", "api netcode sim store"),
    ("game/render", "core"),
    ("game/sound", ""),
    ("game/ui", "api render sim sound"),
    ("game/app", "match sim ui"),
    ("game/native", "match netcode signaling sim site"),
    ("game/web/site", "signaling"),
    ("game/api", "sim"),
    ("game/server", "api signaling sim site store"),
    ("game/web", "app match netcode sound store ui"),
    ("game/desktop", "app match native netcode-bevy signaling sim ui"),
    ("game/headless", "match native signaling sim"),
    ("netcode", ""),
    ("netcode/bevy", "netcode"),
    ("netcode/examples/turf", "netcode"),
    ("signaling", ""),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn mode_folders() -> impl Iterator<Item = String> {
    Mode::ALL.iter().map(|mode| format!("game/modes/{mode}"))
}

/// The `src` of every mode, and of these.
fn sources_of(folders: &str) -> impl Iterator<Item = PathBuf> {
    let all = mode_folders().chain(folders.split_whitespace().map(str::to_owned));
    all.map(|folder| root().join(folder).join("src"))
}

#[test]
fn the_arrows_between_crates_point_one_way() {
    let modes = Mode::ALL.iter().map(|mode| mode.name()).collect::<Vec<_>>().join(" ");
    let listed = ARROWS.map(|(folder, allowed)| (folder.to_owned(), allowed.replace("MODES", &modes)));
    for (folder, allowed) in mode_folders().map(|folder| (folder, "core".to_owned())).chain(listed) {
        let manifest = fs::read_to_string(root().join(&folder).join("Cargo.toml")).unwrap();
        let lines = manifest.split("[dev-dependencies]").next().unwrap().lines();
        for used in lines.filter_map(|line| line.strip_prefix("tandem-")?.split(['.', ' ']).next()) {
            assert!(allowed.split(' ').any(|name| name == used), "{folder} depends on {used}");
        }
    }
}

#[test]
fn no_import_cycle_runs_between_the_groups_of_a_crate() {
    for src in sources_of("netcode signaling game/store game/match game/render game/sound game/ui game/app") {
        let imports = imports::of(&src);
        assert!(imports.values().filter(|others| !others.is_empty()).count() > 1, "{src:?} was not read");
        assert_eq!(imports::cycles(&imports), [""; 0], "in {src:?}");
    }
}

#[test]
fn a_cycle_is_found_through_a_name_that_the_root_exports() {
    let src = tempfile::tempdir().unwrap();
    for (file, code) in
        [("lib", "pub use b::B;"), ("a", "use crate::{B, c::{D, E}};"), ("b", "use super::a::A;"), ("c", "")]
    {
        fs::write(src.path().join(file).with_extension("rs"), code).unwrap();
    }
    let cycles = imports::cycles(&imports::of(src.path()));
    assert_eq!(cycles, ["a -> b (in a.rs) -> a (in b.rs)", "b -> a (in b.rs) -> b (in a.rs)"]);
}

#[test]
fn the_core_and_the_renderer_name_no_mode() {
    for (file, code) in
        ["core", "render"].into_iter().flat_map(|name| sources(&root().join("game").join(name).join("src")))
    {
        assert_eq!(
            Mode::ALL.iter().find(|mode| code.to_lowercase().contains(mode.name())),
            None,
            "in {file:?}"
        );
    }
}

#[test]
fn from_the_core_to_the_app_only_a_storage_or_a_link_reaches_a_file_a_socket_a_thread_or_a_clock() {
    let crates = "netcode game/core game/sim game/store game/match game/render game/sound game/ui game/app";
    let implementations = ["game/store/src/storage/disk", "netcode/src/webrtc"].map(|path| root().join(path));
    for (file, code) in sources_of(crates).flat_map(|src| sources(&src)) {
        let reaches =
            ["fs::", "thread::", "Instant::", "SystemTime", "UdpSocket", "TcpStream", "env::", "process::"];
        let is_allowed = implementations.iter().any(|path| file.with_extension("").starts_with(path));
        assert_eq!(reaches.into_iter().find(|word| !is_allowed && code.contains(word)), None, "in {file:?}");
    }
}
