//! The first packet, by which two peers find out whether they can play together.
//!
//! It is a JSON object, and `tandem_protocol` stays in it for ever: any two releases can then tell each
//! other that they differ, whatever else has changed.

use serde::{Deserialize, Serialize};

use super::PROTOCOL_VERSION;
use super::codec::{FRAGMENT_BYTES, MAX_PACKET_BYTES};
use crate::printable::printable;
use crate::ticket::{Identity, Signer};
use crate::{Failure, Handshake, Role, RulesId};

const MAX_NAME_CHARS: usize = 24;
/// More than a fragment and what SCTP bundles with it, so that a path which carries the hello carries a snapshot.
const PADDED_BYTES: usize = FRAGMENT_BYTES + 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    tandem_protocol: u32,
    rules: RulesId,
    pub(crate) role: Role,
    pub(crate) name: String,
    pub(crate) identity: Identity,
}

#[derive(Serialize, Deserialize)]
struct SignedHello {
    #[serde(flatten)]
    hello: Hello,
    signature: Vec<u8>,
}

/// The part of a hello that every release can read.
#[derive(Deserialize)]
struct AnyHello {
    tandem_protocol: u32,
}

impl Hello {
    pub(crate) fn new(rules: RulesId, role: Role, name: &str, identity: Identity) -> Self {
        let mut name = printable(name, MAX_NAME_CHARS);
        if name.is_empty() {
            name = format!("Player {}", role.seat() + 1);
        }
        Self { tandem_protocol: PROTOCOL_VERSION, rules, role, name, identity }
    }

    /// The packet for the connection that `handshake` opened.
    pub(crate) fn signed(&self, signer: &Signer, handshake: &Handshake) -> Vec<u8> {
        let signature = signer.sign(&self.claim(&handshake.ours, &handshake.theirs));
        let signed = SignedHello { hello: self.clone(), signature };
        let mut packet = serde_json::to_vec(&signed).expect("a hello is plain data");
        packet.resize(packet.len().max(PADDED_BYTES), b' ');
        packet
    }

    /// What is signed. It holds the handshake, so that a hello is of no use on any other connection.
    fn claim(&self, senders_part: &str, receivers_part: &str) -> Vec<u8> {
        serde_json::to_vec(&(self.role, self.identity, senders_part, receivers_part)).expect("plain data")
    }

    /// Reads the partner's hello and holds it against ours. A packet that is no hello of this connection gives `None`.
    pub(crate) fn verify(&self, packet: &[u8], handshake: &Handshake) -> Result<Option<Self>, Failure> {
        if packet.len() > MAX_PACKET_BYTES {
            return Ok(None);
        }
        let Ok(AnyHello { tandem_protocol }) = serde_json::from_slice(packet) else { return Ok(None) };
        if tandem_protocol != self.tandem_protocol {
            return Err(Failure::ProtocolMismatch { ours: self.tandem_protocol, theirs: tandem_protocol });
        }
        let Ok(SignedHello { hello: partner, signature }) = serde_json::from_slice(packet) else {
            return Ok(None);
        };
        self.rules.require_same(&partner.rules)?;
        if self.role == partner.role {
            return Err(Failure::SameRole);
        }
        let claim = partner.claim(&handshake.theirs, &handshake.ours);
        let is_genuine = partner.identity.has_signed(&claim, &signature);
        Ok(is_genuine.then(|| Self::new(partner.rules, partner.role, &partner.name, partner.identity)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ticket::Secret;

    fn rules() -> RulesId {
        RulesId { tuning_hash: 77, ..RulesId::new("chess", 3) }
    }

    fn signer() -> Signer {
        Signer::new(Secret::random(), Secret::random())
    }

    fn handshake(ours: &str, theirs: &str) -> Handshake {
        Handshake { ours: ours.into(), theirs: theirs.into() }
    }

    fn packet(rules: RulesId, role: Role, name: &str) -> Vec<u8> {
        let signer = signer();
        let hello = Hello { name: name.into(), ..Hello::new(rules, role, "", signer.identity) };
        hello.signed(&signer, &handshake("answer", "offer"))
    }

    fn host_verifies(packet: &[u8]) -> Result<Option<Hello>, Failure> {
        Hello::new(rules(), Role::Host, "Ada", signer().identity)
            .verify(packet, &handshake("offer", "answer"))
    }

    #[test]
    fn a_hello_counts_only_on_its_own_connection_and_from_whoever_has_the_key() {
        let (guest, thief) = (signer(), signer());
        let hello = Hello::new(rules(), Role::Guest, "Bo", guest.identity);
        let verifies = |signer, ours, theirs| host_verifies(&hello.signed(signer, &handshake(ours, theirs)));
        assert_eq!(verifies(&guest, "answer", "offer"), Ok(Some(hello.clone())));
        assert_eq!(verifies(&thief, "answer", "offer"), Ok(None));
        assert_eq!(verifies(&guest, "answer", "an impostor's offer"), Ok(None));
        assert_eq!(verifies(&guest, "an earlier answer", "offer"), Ok(None));
    }

    #[test]
    fn a_hello_from_any_later_release_is_named_as_another_version() {
        let later = br#"{"rules": "reshaped", "tandem_protocol": 900, "new": [1]}"#;
        let mismatch = Failure::ProtocolMismatch { ours: PROTOCOL_VERSION, theirs: 900 };
        assert_eq!(host_verifies(later), Err(mismatch));
    }

    #[test]
    fn our_hello_keeps_the_field_that_every_release_reads() {
        let sent: serde_json::Value = serde_json::from_slice(&packet(rules(), Role::Host, "")).unwrap();
        assert_eq!(sent["tandem_protocol"], PROTOCOL_VERSION);
    }

    #[test]
    fn each_mismatch_is_named() {
        let other_game = Failure::GameMismatch { ours: "chess".into(), theirs: "go".into() };
        for (theirs, role, failure) in [
            (RulesId::new("g\u{7}o", 9), Role::Guest, other_game),
            (RulesId { version: 4, ..rules() }, Role::Guest, Failure::RulesMismatch { ours: 3, theirs: 4 }),
            (
                RulesId { tuning_hash: 78, ..rules() },
                Role::Guest,
                Failure::TuningMismatch { ours: 77, theirs: 78 },
            ),
            (rules(), Role::Host, Failure::SameRole),
        ] {
            assert_eq!(host_verifies(&packet(theirs, role, "Bo")), Err(failure));
        }
    }

    #[test]
    fn a_partners_name_is_made_printable_and_short() {
        let name = format!("\u{7}{}", "x".repeat(500));
        assert_eq!(
            host_verifies(&packet(rules(), Role::Guest, &name)).unwrap().unwrap().name,
            "x".repeat(24)
        );
    }
}
