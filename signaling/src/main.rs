//! The `tandem-signaling` program.

fn main() -> std::process::ExitCode {
    let about = "Introduces two Tandem players by room code, and carries their match if nothing else can";
    tandem_signaling::run::<()>(env!("CARGO_BIN_NAME"), about)
}
