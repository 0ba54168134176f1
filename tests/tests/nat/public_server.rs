//! A site that runs the signaling server, and coturn as `relay/start` starts it.

use tandem_tests::{Internet, Nat, Process, Site, built_binary, start_signaling};
use tempfile::TempDir;

use crate::{SECRET, shipped};

pub(crate) struct PublicServer {
    _programs: [Process; 2],
    _files: TempDir,
    pub(crate) site: Site,
}

impl PublicServer {
    /// The signaling server knows where coturn is. It offers a relay only if its flags give it the secret.
    pub(crate) fn start(internet: &mut Internet, signaling_flags: &str, relay_env: &[(&str, &str)]) -> Self {
        let (site, files) = (internet.site(Nat::Server), TempDir::new().unwrap());
        let address = ("TANDEM_RELAY_ADDRESS", site.public_address().to_string());
        let mut coturn = site.command(shipped("relay/start"));
        coturn.envs([address.clone()]).env("TANDEM_RELAY_SECRET", SECRET).env("TMPDIR", files.path());
        let mut coturn = Process::spawn(coturn.envs(relay_env.iter().copied()));
        coturn.wait_for_line("Total General servers");
        let mut server = site.command(built_binary("tandem-signaling"));
        let server = start_signaling(server.envs([address]).args(signaling_flags.split_whitespace()));
        Self { _programs: [coturn, server], _files: files, site }
    }
}
