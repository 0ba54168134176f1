//! The first packet, by which two peers find out whether they can play together.
//!
//! It is a JSON object, and `tandem_protocol` stays in it for ever: any two releases can then tell each
//! other that they differ, whatever else has changed.

use serde::{Deserialize, Serialize};

use crate::codec::MAX_PACKET_BYTES;
use crate::printable::printable;
use crate::wire::PROTOCOL_VERSION;
use crate::{Failure, Role, RulesId, SeatToken};

const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    tandem_protocol: u32,
    rules: RulesId,
    pub(crate) role: Role,
    pub(crate) name: String,
    /// The guest's. The host keeps its own to itself, since it greets whoever comes.
    pub(crate) token: Option<SeatToken>,
}

/// The part of a hello that every release can read.
#[derive(Deserialize)]
struct AnyHello {
    tandem_protocol: u32,
}

impl Hello {
    pub(crate) fn new(rules: RulesId, role: Role, name: &str) -> Self {
        let mut name = printable(name, MAX_NAME_CHARS);
        if name.is_empty() {
            name = format!("Player {}", role.seat() + 1);
        }
        Self { tandem_protocol: PROTOCOL_VERSION, rules, role, name, token: None }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a hello is plain data")
    }

    /// Reads the partner's hello and holds it against ours. A packet that is no hello gives `None`.
    pub(crate) fn meet(&self, packet: &[u8]) -> Result<Option<Self>, Failure> {
        if packet.len() > MAX_PACKET_BYTES {
            return Ok(None);
        }
        let Ok(AnyHello { tandem_protocol }) = serde_json::from_slice(packet) else { return Ok(None) };
        if tandem_protocol != self.tandem_protocol {
            return Err(Failure::ProtocolMismatch { ours: self.tandem_protocol, theirs: tandem_protocol });
        }
        let Ok(partner) = serde_json::from_slice::<Self>(packet) else { return Ok(None) };
        let (ours, theirs) = (self.rules, partner.rules);
        if ours.version != theirs.version {
            Err(Failure::RulesMismatch { ours: ours.version, theirs: theirs.version })
        } else if ours.tuning_hash != theirs.tuning_hash {
            Err(Failure::TuningMismatch { ours: ours.tuning_hash, theirs: theirs.tuning_hash })
        } else if self.role == partner.role {
            Err(Failure::SameRole)
        } else {
            Ok(Some(Self { token: partner.token, ..Self::new(theirs, partner.role, &partner.name) }))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULES: RulesId = RulesId { version: 3, tuning_hash: 77 };

    fn host_meets(packet: &[u8]) -> Result<Option<Hello>, Failure> {
        Hello::new(RULES, Role::Host, "Ada").meet(packet)
    }

    #[test]
    fn a_hello_from_any_later_release_is_named_as_another_version() {
        let later = br#"{"rules": "reshaped", "tandem_protocol": 900, "new": [1]}"#;
        assert_eq!(host_meets(later), Err(Failure::ProtocolMismatch { ours: PROTOCOL_VERSION, theirs: 900 }));
    }

    #[test]
    fn our_hello_keeps_the_field_that_every_release_reads() {
        let sent: serde_json::Value =
            serde_json::from_slice(&Hello::new(RULES, Role::Host, "").to_bytes()).unwrap();
        assert_eq!(sent["tandem_protocol"], PROTOCOL_VERSION);
    }

    #[test]
    fn each_mismatch_is_named() {
        let meets = |rules, role| host_meets(&Hello::new(rules, role, "Bo").to_bytes());
        assert_eq!(
            meets(RulesId { version: 4, ..RULES }, Role::Guest),
            Err(Failure::RulesMismatch { ours: 3, theirs: 4 })
        );
        assert_eq!(
            meets(RulesId { tuning_hash: 78, ..RULES }, Role::Guest),
            Err(Failure::TuningMismatch { ours: 77, theirs: 78 })
        );
        assert_eq!(meets(RULES, Role::Host), Err(Failure::SameRole));
    }

    #[test]
    fn a_partners_name_is_made_printable_and_short() {
        let name = format!("\u{7}{}", "x".repeat(500));
        let partner = Hello { name, ..Hello::new(RULES, Role::Guest, "") };
        assert_eq!(host_meets(&partner.to_bytes()).unwrap().unwrap().name, "x".repeat(24));
    }
}
