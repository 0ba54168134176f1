//! Mutations: what each is, and what those do that answer a kill, a roll or a new room.
//!
//! The others bend one rule each, and are found beside that rule by their name.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    belt::Supply,
    blasts::Force,
    blows::{Blow, Manner},
    carnage::Perk,
    cues::{CueKind, Spot},
    loot::Terms,
    patches::PatchKind,
    player::Player,
    tuning,
    tuning::{Degrees, Pixels},
};
use tandem_core::{PlayerId, Ticks};

/// A half heart is this many morsels, which any small number of kills divides.
const MORSELS: u8 = 120;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    spore_trail_every_ticks: Ticks,
    thornhide_points: u16,
    thornhide_pixels: Pixels,
    pub(crate) adrenal_gland_ticks: Ticks,
    pub(crate) chameleon_ticks: Ticks,
    pub(crate) tendril_pixels: Pixels,
    digestion_kills_per_half_heart: u8,
    pub(crate) ambusher_times: u16,
    burst_sacs_pixels: Pixels,
    burst_sacs_points: u16,
    frenzy_ticks: Ticks,
    leech_kills_per_half_heart: u8,
    pub(crate) nettle_skin_pixels: Pixels,
    pub(crate) nettle_skin_ticks: Ticks,
    pub(crate) mirror_bark_points: u16,
    pub(crate) split_shot_degrees: Degrees,
    pub(crate) glass_sap_times: u16,
    glass_sap_half_hearts: u8,
    heartwood_half_hearts: u8,
    altar_half_hearts: u8,
}

macro_rules! mutations {
    ($($mutation:ident $name:literal $title:literal $text:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Mutation { $(#[serde(rename = $name)] $mutation),+ }

        impl Mutation {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$mutation),+];

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$mutation => concat!("cuscuta/mutation/", $name)),+ }
            }

            /// Its title, and what it does.
            pub(crate) fn words(self) -> (&'static str, &'static str) {
                match self { $(Self::$mutation => ($title, $text)),+ }
            }
        }
    };
}

mutations! {
    SporeTrail "spore_trail" "Spore Trail" "Every 8 s a roll leaves dazing spores. You breathe spores freely."
    Thornhide "thornhide" "Thornhide" "Rolling through an enemy cuts it."
    AdrenalGland "adrenal_gland" "Adrenal Gland" "Rolling through an attack gives you 4 s of serum."
    Chameleon "chameleon" "Chameleon" "Crouch and keep still, and you are hidden anywhere."
    Tendril "tendril" "Tendril" "Take enemies down from three tiles away."
    Digestion "digestion" "Digestion" "Silent kills leave no body, and every fifth one heals you."
    SmokeGland "smoke_gland" "Smoke Gland" "Every takedown leaves a cloud of smoke."
    SoftSoles "soft_soles" "Soft Soles" "Walking and rolling make no sound and set nothing off."
    Ambusher "ambusher" "Ambusher" "Triple harm to the unaware and the dazed."
    Antennae "antennae" "Antennae" "See every room on the map, and what hides in dark or growth."
    BurstSacs "burst_sacs" "Burst Sacs" "What you kill loudly blows up, and so may its neighbours."
    EmberBlood "ember_blood" "Ember Blood" "Your blows set enemies alight. Fire detonates spores."
    Frenzy "frenzy" "Frenzy" "Every kill gives you 3 s of serum."
    Leech "leech" "Leech" "Under serum, every second kill heals you."
    NettleSkin "nettle_skin" "Nettle Skin" "Being hit dazes everything near you."
    MirrorBark "mirror_bark" "Mirror Bark" "Any blade sends seeds back where they came from."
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
    fn contains(self, mutation: Mutation) -> bool {
        self.0 & 1 << mutation as u32 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Mutation> {
        Mutation::ALL.into_iter().filter(move |&mutation| self.contains(mutation))
    }

    /// The life of an unhurt body that has these, in half hearts.
    pub(crate) fn full_health(self) -> u8 {
        let (base, tuning) = (tuning().player.half_hearts, &tuning().mutations);
        let with = |mutation, half_hearts| if self.contains(mutation) { half_hearts } else { 0 };
        base + with(Mutation::Heartwood, tuning.heartwood_half_hearts)
            - with(Mutation::GlassSap, tuning.glass_sap_half_hearts)
    }
}

impl FromIterator<Mutation> for Mutations {
    fn from_iter<I: IntoIterator<Item = Mutation>>(mutations: I) -> Self {
        Self(mutations.into_iter().fold(0, |bits, mutation| bits | 1 << mutation as u32))
    }
}

impl Player {
    pub(crate) fn has(&self, mutation: Mutation) -> bool {
        self.mutations.contains(mutation)
    }

    /// Nothing takes a player's last heart.
    pub(crate) fn full_health(&self) -> u8 {
        let paid = self.hearts_paid.saturating_mul(tuning().mutations.altar_half_hearts);
        self.mutations.full_health().saturating_sub(paid).max(2)
    }

    pub(crate) fn can_spare_heart(&self) -> bool {
        self.full_health() > 2
    }

    pub(crate) fn mutate(&mut self, mutation: Mutation, terms: Terms) {
        let before = self.full_health();
        self.mutations = self.mutations.iter().chain([mutation]).collect();
        self.hearts_paid = self.hearts_paid.saturating_add((terms == Terms::Bargain).into());
        self.heal(self.full_health().saturating_sub(before));
    }
}

impl Cuscuta {
    /// What a player's perk and mutations make of a kill.
    pub(crate) fn feed_on(&mut self, victim: Spot, seat: PlayerId, is_silent: bool) {
        let (tuning, butcher_kills) = (&tuning().mutations, tuning().carnage.butcher_kills_per_half_heart);
        if !is_silent && self.players[seat].has(Mutation::BurstSacs) {
            self.prime_blast(victim, tuning.burst_sacs_pixels, Force::Harm(tuning.burst_sacs_points), seat);
        }
        let player = &mut self.players[seat];
        if !player.is_standing() {
            return;
        }
        let meals = [
            (player.carnage.perk() == Some(Perk::Butcher), butcher_kills),
            (is_silent && player.has(Mutation::Digestion), tuning.digestion_kills_per_half_heart),
            (player.is_buffed(self.tick) && player.has(Mutation::Leech), tuning.leech_kills_per_half_heart),
        ];
        let morsels: u8 = meals.into_iter().filter(|meal| meal.0).map(|(_, kills)| MORSELS / kills).sum();
        player.feast = player.feast.saturating_add(morsels);
        if player.has(Mutation::Frenzy) {
            player.buff_until(self.tick + tuning.frenzy_ticks);
        }
        if player.feast >= MORSELS {
            player.feast -= MORSELS;
            player.heal(1);
            self.cue(CueKind::Healed, self.players[seat].spot());
        }
    }

    /// What mutations add to each tick of a roll.
    pub(crate) fn tumble(&mut self, seat: PlayerId) {
        let (tuning, player) = (&tuning().mutations, &mut self.players[seat]);
        let spot = player.spot();
        if player.has(Mutation::SporeTrail) && self.tick >= player.spores_ripe_at {
            player.spores_ripe_at = self.tick + tuning.spore_trail_every_ticks;
            self.spill(PatchKind::Spores, spot);
        }
        if self.players[seat].has(Mutation::Thornhide) && !self.is_sheltered(seat) {
            let (reach, now) = (tuning.thornhide_pixels.distance(), self.tick);
            let points = self.players[seat].empower(tuning.thornhide_points, now);
            let cut =
                Blow { knock: reach, direction: spot.facing, ..Blow::indirect(seat, points, Manner::Loud) };
            // One that is still flashing has just been cut.
            self.wound_all(cut, |enemy| {
                enemy.position.is_within(reach + enemy.radius(), spot.position)
                    && !enemy.recoil.is_flashing(now)
            });
        }
    }

    pub(crate) fn refill_pouches(&mut self) {
        for &seat in self.party.seats() {
            if self.players[seat].has(Mutation::BroodPouch) {
                self.players[seat].belt.add(Supply::Gadgets, 1);
            }
        }
    }
}
