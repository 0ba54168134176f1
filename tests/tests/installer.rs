//! `scripts/install.sh` on a machine with no Rust, with a stand-in for the download.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// As rustup's does, the installer that `curl` fetches edits the profile unless it is told not to.
const BARE_MACHINE: &str = r#"
    curl() {
        echo 'case " $* " in *" --no-modify-path "*) ;; *) echo edited >>~/.profile ;; esac
              mkdir -p ~/.cargo/bin
              for tool in rustup cargo; do echo "echo $tool ran" >~/.cargo/bin/$tool; chmod +x ~/.cargo/bin/$tool; done'
    }
    mkdir ~/bin
    for tool in chmod cut mkdir sh sort; do ln -s "$(command -v $tool)" ~/bin; done
    PATH=~/bin
"#;

#[test]
fn installing_rust_leaves_the_shell_profile_alone_and_the_script_finds_cargo() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(".profile"), "mine\n").unwrap();
    let script = format!("set -euo pipefail; {BARE_MACHINE} source \"$0\"; install_rust; cargo");
    let mut bash = Command::new("bash");
    bash.env("HOME", home.path()).env_remove("CARGO_HOME").args(["-c", &script]);
    bash.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/install.sh"));
    let output = bash.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "cargo ran\n", "{output:?}");
    assert_eq!(fs::read_to_string(home.path().join(".profile")).unwrap(), "mine\n");
}
