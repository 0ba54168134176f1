//! The mutations. Each bends one rule, and is found beside that rule by its name.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::tuning::{Degrees, Pixels};

use super::catalogue;
use crate::tuning::table;

table!(MUTATIONS: MutationsTuning = mutations {
    spore_trail_every_ticks: Ticks,
    thornhide_points: u16,
    thornhide_pixels: Pixels,
    adrenal_gland_ticks: Ticks,
    chameleon_ticks: Ticks,
    tendril_pixels: Pixels,
    digestion_kills_per_half_heart: NonZeroU8,
    ambusher_times: u16,
    burst_sacs_pixels: Pixels,
    burst_sacs_points: u16,
    frenzy_ticks: Ticks,
    leech_kills_per_half_heart: NonZeroU8,
    nettle_skin_pixels: Pixels,
    nettle_skin_ticks: Ticks,
    mirror_bark_points: u16,
    split_shot_degrees: Degrees,
    glass_sap_times: u16,
    glass_sap_half_hearts: u8,
    heartwood_half_hearts: u8,
    altar_half_hearts: u8,
});

catalogue! {
    Mutation in "cuscuta/mutation/":
    SporeTrail "spore_trail" "Spore Trail" "Every 8 s a roll leaves dazing spores. You breathe spores freely."
    Thornhide "thornhide" "Thornhide" "Rolling through an enemy cuts it."
    AdrenalGland "adrenal_gland" "Adrenal Gland" "Rolling through an attack gives 4 s of serum: harder blows, faster feet."
    Chameleon "chameleon" "Chameleon" "Crouch and keep still, and you are hidden anywhere."
    Tendril "tendril" "Tendril" "Take enemies down from three tiles away."
    Digestion "digestion" "Digestion" "Silent kills leave no body, and every fifth one heals you."
    SmokeGland "smoke_gland" "Smoke Gland" "Every takedown leaves a cloud of smoke."
    SoftSoles "soft_soles" "Soft Soles" "Walking and rolling make no sound and set nothing off."
    Ambusher "ambusher" "Ambusher" "Triple harm to the unaware and the dazed."
    Antennae "antennae" "Antennae" "See every room on the map, and what hides in dark or growth."
    BurstSacs "burst_sacs" "Burst Sacs" "What you kill loudly blows up, and so may its neighbours."
    EmberBlood "ember_blood" "Ember Blood" "Your blows set enemies alight. Fire detonates spores."
    Frenzy "frenzy" "Frenzy" "Every kill gives 3 s of serum: harder blows, faster feet."
    Leech "leech" "Leech" "While serum makes you fast and strong, every second kill heals you."
    NettleSkin "nettle_skin" "Nettle Skin" "Being hit dazes everything near you."
    MirrorBark "mirror_bark" "Mirror Bark" "Any blade sends the seeds that enemies spit back where they came from."
    SplitShot "split_shot" "Split Shot" "Every shot forks into three."
    Bodkin "bodkin" "Bodkin" "Shots pass through bodies and shields."
    BroodPouch "brood_pouch" "Brood Pouch" "Each new room puts a gadget back in your pocket."
    GlassSap "glass_sap" "Glass Sap" "Your blows do double, and you have two hearts fewer."
    Heartwood "heartwood" "Heartwood" "Two more hearts, but you cannot sprint."
}

/// Some mutations, one to a bit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mutations(u32);

impl Mutations {
    pub(crate) fn contains(self, mutation: Mutation) -> bool {
        self.0 & 1 << mutation as u32 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Mutation> {
        Mutation::ALL.into_iter().filter(move |&mutation| self.contains(mutation))
    }
}

impl FromIterator<Mutation> for Mutations {
    fn from_iter<I: IntoIterator<Item = Mutation>>(mutations: I) -> Self {
        Self(mutations.into_iter().fold(0, |bits, mutation| bits | 1 << mutation as u32))
    }
}
