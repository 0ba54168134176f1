//! Which enemies, bosses, weapons, gadgets and mutations a run has come across.

use serde::{Deserialize, Serialize};

use crate::actors::{BossKind, EnemyKind};
use crate::items::{Gadget, Mutation, Weapon};

/// Something that has an entry in the codex.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Specimen {
    Enemy(EnemyKind),
    Boss(BossKind),
    Weapon(Weapon),
    Gadget(Gadget),
    Mutation(Mutation),
}

const FIRST_BOSS: usize = EnemyKind::ALL.len();
const FIRST_WEAPON: usize = FIRST_BOSS + BossKind::ALL.len();
const FIRST_GADGET: usize = FIRST_WEAPON + Weapon::ALL.len();
const FIRST_MUTATION: usize = FIRST_GADGET + Gadget::ALL.len();
const _: () = assert!(FIRST_MUTATION + Mutation::ALL.len() <= u64::BITS as usize);

impl Specimen {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (EnemyKind::ALL.map(Self::Enemy).into_iter())
            .chain(BossKind::ALL.map(Self::Boss))
            .chain(Weapon::ALL.map(Self::Weapon))
            .chain(Gadget::ALL.map(Self::Gadget))
            .chain(Mutation::ALL.map(Self::Mutation))
    }

    /// Also what profiles and checkpoints know it by, since a look keeps its name for the replays' sake.
    pub(crate) fn look(self) -> &'static str {
        match self {
            Self::Enemy(kind) => kind.look(),
            Self::Boss(kind) => kind.look(),
            Self::Weapon(weapon) => weapon.look(),
            Self::Gadget(gadget) => gadget.look(),
            Self::Mutation(mutation) => mutation.look(),
        }
    }

    fn bit(self) -> u64 {
        1 << match self {
            Self::Enemy(kind) => kind as usize,
            Self::Boss(kind) => FIRST_BOSS + kind as usize,
            Self::Weapon(weapon) => FIRST_WEAPON + weapon as usize,
            Self::Gadget(gadget) => FIRST_GADGET + gadget as usize,
            Self::Mutation(mutation) => FIRST_MUTATION + mutation as usize,
        }
    }
}

/// Some specimens, one to a bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Met(u64);

impl Met {
    /// A name that no specimen has is left out.
    pub(crate) fn named(looks: &[String]) -> Self {
        Self::default()
            .and(Specimen::all().filter(|specimen| looks.iter().any(|look| look == specimen.look())))
    }

    pub(crate) fn and(self, more: impl IntoIterator<Item = Specimen>) -> Self {
        Self(more.into_iter().fold(self.0, |bits, specimen| bits | specimen.bit()))
    }

    pub(crate) fn contains(self, specimen: Specimen) -> bool {
        self.0 & specimen.bit() != 0
    }

    pub(crate) fn looks(self) -> impl Iterator<Item = &'static str> {
        Specimen::all().filter(move |&specimen| self.contains(specimen)).map(Specimen::look)
    }
}
