//! Matches through `docker compose up`, on a Docker network with no way out.

use std::process::{self, Command};
use std::{env, fs};

use serde_json::json;
use tandem_tests::{Process, built_binary};
use tempfile::TempDir;

use crate::{SECRET, paths, play, shipped};

const SERVER: &str = "ws://signaling:3536";
/// Caddy makes a certificate for such a name itself.
const DOMAIN: &str = "play.local";
/// Lets in no UDP but the relay's.
const STRICT_FIREWALL: &str = "nft 'add table wall; add chain wall in { type filter hook input priority 0; }
                                    add rule wall in iifname eth0 udp sport != 3478 drop'";

/// Has no deadline, because the first build of an image takes minutes.
#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}\n{stdout}\n{stderr}");
    stdout.trim().to_owned()
}

/// The shipped services under a name of their own. Dropping it removes their containers, volumes and network.
struct Project {
    name: String,
    files: TempDir,
}

impl Project {
    fn new() -> Self {
        let project = Self { name: format!("tandem-test-{}", process::id()), files: TempDir::new().unwrap() };
        let base_images = match env::var("TANDEM_STAND_IN_IMAGE") {
            Ok(image) => json!({ "RUST_IMAGE": image, "DEBIAN_IMAGE": image, "CADDY_IMAGE": image }),
            Err(_) => json!({}),
        };
        // The images keep their names, so that the next run finds their layers.
        let service =
            |name| json!({ "image": format!("tandem-test-{name}"), "build": { "args": base_images } });
        let mut caddy = service("caddy");
        caddy["networks"] = json!({ "default": { "aliases": [DOMAIN] } });
        let overrides = json!({
            "services": { "signaling": service("signaling"), "relay": service("relay"), "caddy": caddy },
            "networks": { "default": { "internal": true } },
        });
        fs::write(project.files.path().join("overrides.yml"), overrides.to_string()).unwrap();
        // In place of an operator's own `.env`.
        fs::write(project.files.path().join("empty.env"), "").unwrap();
        project
    }

    fn compose(&self, arguments: &str) -> Command {
        let is_plugin =
            Command::new("docker").args(["compose", "version"]).output().is_ok_and(|it| it.status.success());
        let mut compose = Command::new(if is_plugin { "docker" } else { "docker-compose" });
        compose.args(is_plugin.then_some("compose")).args(["--project-name", &self.name]);
        compose.arg("--env-file").arg(self.files.path().join("empty.env"));
        compose.arg("--file").arg(shipped("docker-compose.yml"));
        compose.arg("--file").arg(self.files.path().join("overrides.yml")).args(arguments.split(' '));
        compose
    }

    /// `tandem-headless` in a container on the network. It borrows our `/usr`, for its libraries and for `nft`.
    fn peer(&self, first: &str) -> Command {
        let mut docker = Command::new("docker");
        docker.args("run --rm --user=0 --cap-add=NET_ADMIN --no-healthcheck --entrypoint=sh".split(' '));
        docker.arg(format!("--network={}_default", self.name)).arg("--volume=/usr:/usr:ro");
        docker.arg(format!("--volume={}:/headless:ro", built_binary("tandem-headless").display()));
        let script = format!("{first}; exec /headless \"$@\"");
        docker.args(["tandem-test-relay", "-ec", &script, "sh"]);
        docker
    }

    /// The id of a service's container, once its own health check passes.
    fn healthy(&self, service: &str) -> String {
        let container = output(&mut self.compose(&format!("--profile public ps -q {service}")));
        while inspect(&container, ".State.Health.Status") == "starting" {
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
        assert_eq!(inspect(&container, ".State.Health.Status"), "healthy", "{service}");
        container
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        // Killing `docker run` leaves its container, as after a match that hung.
        let peers = format!("docker ps -q --filter network={}_default | xargs -r docker rm -f", self.name);
        Command::new("sh").args(["-c", &peers]).output().ok();
        self.compose("--profile public down --volumes").output().ok();
    }
}

fn inspect(container: &str, field: &str) -> String {
    output(Command::new("docker").args(["inspect", "--format", &format!("{{{{{field}}}}}"), container]))
}

#[test]
#[ignore = "needs Docker; .ci/run runs it"]
fn compose_serves_a_match_as_it_is_relays_one_given_a_secret_and_does_both_over_https_given_a_name() {
    let project = Project::new();
    output(&mut project.compose("--profile public build"));

    output(&mut project.compose("up --detach"));
    let signaling = project.healthy("signaling");
    assert_eq!(paths(play([(); 2].map(|()| project.peer("true")), SERVER)), ["direct"; 2]);
    let mut host = Process::spawn(project.peer("true").args(["host", "--server", SERVER, "--bot", "idle"]));
    assert!(host.link().starts_with("http://signaling:3536/"), "the image has the page");
    let sign_up = r#"--data '{"name":"Ann","password":"a-long-one"}' http://signaling:3536/api/accounts"#;
    output(&mut project.peer(&format!("exec curl --fail --noproxy '*' {sign_up}")));
    output(&mut project.compose("stop"));
    assert_eq!(inspect(&signaling, ".State.ExitCode"), "0", "SIGTERM stops it cleanly");

    let settings = [("TANDEM_RELAY_ADDRESS", "relay"), ("TANDEM_RELAY_SECRET", SECRET)];
    output(project.compose("--profile relay up --detach").envs(settings));
    for service in ["signaling", "relay"] {
        assert_eq!(inspect(&project.healthy(service), ".Config.User"), "65534:65534");
    }
    assert_eq!(paths(play([(); 2].map(|()| project.peer(STRICT_FIREWALL)), SERVER)), ["relay"; 2]);
    let promoted = output(&mut project.compose("exec -T signaling /tandem-server admin add ann"));
    assert_eq!(promoted, "Ann is an admin.", "the account has outlived its container");
    let backup = output(&mut project.compose("exec -T signaling /tandem-server backup -"));
    assert!(backup.starts_with("SQLite format 3"));

    // In here the relay has an address of its own.
    let settings = [("TANDEM_DOMAIN", DOMAIN), ("TANDEM_RELAY_ADDRESS", "relay")];
    output(project.compose("--profile public up -d").envs(settings));
    ["signaling", "relay", "caddy"].into_iter().for_each(|service| drop(project.healthy(service)));
    let mut read =
        project.compose("--profile public exec -T caddy cat /data/caddy/pki/authorities/local/root.crt");
    let trusting = format!("echo '{}' >/root.crt; export SSL_CERT_FILE=/root.crt", output(&mut read));
    let peer = || project.peer(&format!("{trusting}; {STRICT_FIREWALL}"));
    let server = format!("wss://{DOMAIN}");
    assert_eq!(paths(play([peer(), peer()], &server)), ["relay"; 2]);
    let mut host = Process::spawn(peer().args(["host", "--server", &server, "--bot", "idle"]));
    assert!(host.link().starts_with(&format!("https://{DOMAIN}/")));
}
