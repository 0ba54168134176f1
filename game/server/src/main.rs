//! The `tandem-server` program.

fn main() -> std::process::ExitCode {
    let about = "Introduces Tandem's players by room code, serves the page, and keeps accounts and boards";
    tandem_signaling::run::<tandem_server::Flags>(env!("CARGO_BIN_NAME"), about)
}
