//! The `tandem-signaling` program.

fn main() -> std::process::ExitCode {
    tandem_signaling::run(env!("CARGO_BIN_NAME"), Default::default())
}
