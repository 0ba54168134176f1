//! The answer to `/ice`: where the STUN and TURN server is, and a short-lived key to the relay.

use std::fs;
use std::net::Ipv6Addr;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use clap::builder::NonEmptyStringValueParser;
use clap::{ArgGroup, Args, value_parser};
use hmac::{Hmac, Mac};
use serde::Serialize;
use sha1::Sha1;

use crate::address::Address;

const PSEUDONYM_BYTES: usize = 9;

#[derive(Args, Default)]
#[command(next_help_heading = "STUN and TURN", group = ArgGroup::new("relay").multiple(true))]
pub(crate) struct Ice {
    /// The public name of a machine that has the relay too, which is then the default of --relay-address
    #[arg(long, env = "TANDEM_DOMAIN", value_name = "NAME", value_parser = host, group = "relay")]
    pub(crate) domain: Option<String>,
    /// The public name or address of a STUN server, for /ice to hand out
    #[arg(long, env = "TANDEM_RELAY_ADDRESS", value_name = "HOST", value_parser = host, group = "relay")]
    relay_address: Option<String>,
    /// Its UDP port
    #[arg(long, env = "TANDEM_RELAY_PORT", value_name = "N")]
    #[arg(default_value_t = 3478, value_parser = value_parser!(u16).range(1..))]
    relay_port: u16,
    /// Its `static-auth-secret`, if it is also a TURN relay
    #[arg(long, env = "TANDEM_RELAY_SECRET", value_name = "TEXT", hide_env_values = true)]
    #[arg(requires = "relay", value_parser = NonEmptyStringValueParser::new())]
    relay_secret: Option<String>,
    /// A file that has the secret, if the relay has made one up. It need not exist yet
    #[arg(long, env = "TANDEM_RELAY_SECRET_FILE", value_name = "FILE")]
    relay_secret_file: Option<PathBuf>,
    /// How long credentials can open an allocation, which then lasts as long as it is refreshed
    #[arg(long, env = "TANDEM_RELAY_CREDENTIAL_SECONDS", value_name = "N")]
    #[arg(default_value_t = 12 * 3600, value_parser = value_parser!(u32).range(1..))]
    relay_credential_seconds: u32,
}

/// Shaped like WebRTC's `RTCIceServer`.
#[derive(Default, Serialize)]
pub(crate) struct IceServer {
    urls: Vec<String>,
    #[serde(flatten)]
    credentials: Option<Credentials>,
}

#[derive(Serialize)]
struct Credentials {
    username: String,
    credential: String,
    ttl_seconds: u32,
}

impl Ice {
    pub(crate) fn server_for(&self, client: Address) -> IceServer {
        let Some(host) = self.relay_address.as_ref().or(self.domain.as_ref()) else {
            return IceServer::default();
        };
        let secret =
            self.relay_secret.clone().or_else(|| fs::read_to_string(self.relay_secret_file.as_ref()?).ok());
        let credentials =
            secret.map(|secret| self.credentials(secret.trim_end_matches(['\r', '\n']), client));
        let mut urls = vec![format!("stun:{host}:{}", self.relay_port)];
        if credentials.is_some() {
            urls.push(format!("turn:{host}:{}?transport=udp", self.relay_port));
        }
        IceServer { urls, credentials }
    }

    /// coturn's `use-auth-secret`: the name is `EXPIRY:USER`, and the password is the signed name.
    fn credentials(&self, secret: &str, client: Address) -> Credentials {
        let sign = |text: &str| {
            let mac = Hmac::<Sha1>::new_from_slice(secret.as_bytes()).expect("HMAC takes any key");
            mac.chain_update(text).finalize().into_bytes()
        };
        // coturn's quota is for each user, so an address has to stay one user however often it asks.
        let user = BASE64_URL_SAFE_NO_PAD.encode(&sign(&format!("user {}", client.0))[..PSEUDONYM_BYTES]);
        let ttl_seconds = self.relay_credential_seconds;
        let now_seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let username = format!("{}:{user}", now_seconds + u64::from(ttl_seconds));
        Credentials { credential: BASE64_STANDARD.encode(sign(&username)), username, ttl_seconds }
    }
}

/// As it stands in a URL.
fn host(text: &str) -> Result<String, &'static str> {
    if text.parse::<Ipv6Addr>().is_ok() {
        return Ok(format!("[{text}]"));
    }
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b".-".contains(&byte);
    let is_host = !text.is_empty() && text.bytes().all(is_allowed);
    is_host.then(|| text.to_owned()).ok_or("it has to be a name or an address, with no scheme or port")
}
