//! Tandem's own programs, started on a host.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::network::until;
use crate::{Host, Process, built_binary};

/// `tandem-headless`, with arguments that have no spaces in them.
pub fn headless(on: &Host, arguments: &str) -> Process {
    Process::spawn(on.command(built_binary("tandem-headless")).args(arguments.split_whitespace()))
}

/// A host and the guest who has taken up its invitation.
pub fn host_and_guest([near, far]: [&Host; 2], host_arguments: &str, both_arguments: &str) -> [Process; 2] {
    let mut host = headless(near, &format!("host {host_arguments} {both_arguments}"));
    let guest = headless(far, &format!("join {} {both_arguments}", host.invitation()));
    [host, guest]
}

/// A signaling server that is ready, and its address.
pub fn signaling(on: &Host) -> (Process, String) {
    let server = start_signaling(&mut on.command(built_binary("tandem-signaling")));
    (server, format!("ws://{}:3536", on.address()))
}

/// Starts a command that runs `tandem-signaling`, and waits until that is ready.
pub fn start_signaling(command: &mut Command) -> Process {
    let mut server = Process::spawn(command.env_remove("RUST_LOG"));
    server.wait_for_line("listening");
    server
}

/// `tandem-server`, once it is ready, and the address of its page.
pub fn server(on: &Host, arguments: &str) -> (Process, String) {
    let server =
        start_signaling(on.command(built_binary("tandem-server")).args(arguments.split_whitespace()));
    (server, format!("http://{}:3536/", on.address()))
}

/// Starts a command that runs `relay/start`, and waits until coturn is ready. `files` is for it to write in.
pub fn relay(command: &mut Command, address: Ipv4Addr, secret: &str, files: &Path) -> Process {
    command.env("TANDEM_RELAY_ADDRESS", address.to_string()).env("TANDEM_RELAY_SECRET", secret);
    let mut coturn = Process::spawn(command.env("TMPDIR", files));
    coturn.wait_for_line("Total General servers");
    coturn
}

/// A file of the repository.
pub fn shipped(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(file)
}

/// The server, the relay and Caddy as compose's `public` profile sets them up, and the certificate of Caddy's authority.
///
/// The machine's address stands in for its name.
pub fn behind_caddy(on: &Host) -> ([Process; 3], PathBuf) {
    let files = on.data_folder();
    let command = |program: PathBuf| {
        let mut command = on.command(program);
        command
            .env("TANDEM_DOMAIN", on.address().to_string())
            .env("TANDEM_RELAY_SECRET_FILE", files.join("secret"));
        command.envs(["TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, files)));
        command
    };
    let server =
        start_signaling(command(built_binary("tandem-server")).args(["--proxy-listen", "127.0.0.1:3537"]));
    let mut relay = Process::spawn(&mut command(shipped("relay/start")));
    relay.wait_for_line("Total General servers");
    let mut caddy = command("caddy".into());
    caddy.env("TANDEM_UPSTREAM", "127.0.0.1:3537").args(["run", "--config"]).arg(shipped("caddy/Caddyfile"));
    let (caddy, authority) = (Process::spawn(&mut caddy), files.join("caddy/pki/authorities/local/root.crt"));
    let (address, file) = (on.address(), authority.display());
    on.namespace.run(&until(&format!("curl -sf --noproxy '*' --cacert '{file}' https://{address}/health")));
    ([server, relay, caddy], authority)
}
