//! The `tandem-server` program.

fn main() -> std::process::ExitCode {
    tandem_signaling::run(env!("CARGO_BIN_NAME"), tandem_site::site())
}
