//! The ways of playing, and what each likes to carry.

use tandem_core::Random;

use crate::items::{Gadget, Mutation, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Goes round a floor as `skilled` does, and knows nothing else of the game.
    Novice,
    /// Sprints and rolls to the boss, and fights only there.
    Runner,
    /// Kills everything.
    Fighter,
    /// Avoids every fight that it can.
    Sneak,
    /// Fights watchers, and sneaks past brutes.
    Skilled,
}

impl Style {
    pub(super) fn is_stealthy(self) -> bool {
        matches!(self, Self::Novice | Self::Sneak | Self::Skilled)
    }

    /// A sword comes first for all, since it never runs out.
    pub(super) fn worth_of_weapon(self, weapon: Weapon) -> usize {
        use Weapon::*;
        let liked: &[Weapon] = match self {
            Self::Runner => &[Sword, Gun, Bow, Scattergun, Pike, Maul, Blowpipe],
            Self::Fighter => &[Sword, Gun, Maul, Bow, Pike, Scattergun, Blowpipe],
            Self::Novice | Self::Sneak | Self::Skilled => {
                &[Sword, Bow, Gun, Blowpipe, Maul, Pike, Scattergun]
            }
        };
        worth(liked, weapon)
    }

    pub(super) fn worth_of_gadget(self, gadget: Gadget) -> usize {
        use Gadget::*;
        let liked = match self {
            Self::Runner => [Mine, SmokeBomb, Flare, Firebomb, Pheromone],
            Self::Novice | Self::Fighter | Self::Skilled => [Flare, Mine, Pheromone, Firebomb, SmokeBomb],
            Self::Sneak => [SmokeBomb, Flare, Decoy, Pheromone, Mine],
        };
        worth(&liked, gadget)
    }

    /// The best first, and none that it would rather do without.
    pub(super) fn liked_mutations(self, random: &mut Random) -> Vec<Mutation> {
        use Mutation::*;
        #[rustfmt::skip]
        let liked: &[Mutation] = match self {
            Self::Novice => &Mutation::ALL,
            Self::Runner => &[
                AdrenalGland, SporeTrail, Thornhide, NettleSkin, GlassSap, SplitShot, MirrorBark,
                BroodPouch, Frenzy, Ambusher, Leech, Antennae, SoftSoles,
            ],
            Self::Fighter => &[
                Heartwood, Frenzy, Leech, BurstSacs, NettleSkin, SplitShot, EmberBlood, SporeTrail,
                AdrenalGland, GlassSap, Ambusher, BroodPouch, MirrorBark, Bodkin, Thornhide, Tendril,
                Digestion, Antennae, SmokeGland, SoftSoles, Chameleon,
            ],
            Self::Sneak => &[
                Tendril, SoftSoles, Digestion, Chameleon, Heartwood, SporeTrail, NettleSkin, SmokeGland,
                Ambusher, BroodPouch, Antennae, AdrenalGland, Frenzy, SplitShot, EmberBlood, MirrorBark,
                Leech, Thornhide, BurstSacs, Bodkin,
            ],
            Self::Skilled => &[
                Heartwood, Digestion, Tendril, Frenzy, NettleSkin, Leech, SporeTrail, Ambusher, SplitShot,
                AdrenalGland, BurstSacs, EmberBlood, SoftSoles, BroodPouch, SmokeGland, MirrorBark, Bodkin,
                Chameleon, Antennae, Thornhide,
            ],
        };
        let mut liked = liked.to_vec();
        if self == Self::Novice {
            random.shuffle(&mut liked);
        }
        liked
    }
}

/// The earlier in the list, the more.
pub(super) fn worth<T: PartialEq>(liked: &[T], thing: T) -> usize {
    liked.iter().position(|other| *other == thing).map_or(0, |place| liked.len() - place)
}
