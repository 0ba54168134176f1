//! What has happened so far, wave by wave and player by player.

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, scene::Percent};

use crate::aliens::{Alien, AlienKind};
use crate::hull::Routes;
use crate::towers::TowerKind;

/// More bites than the ship survives.
pub(crate) const MOST_LEAKS_KEPT: usize = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// One for each wave that has begun to land.
    pub(crate) waves: Vec<WaveRecord>,
    pub(crate) players: [PlayerRecord; 2],
    /// In all waves, those that a checkpoint has no room to list included.
    pub(crate) kills: u32,
    /// By kind of tower.
    pub(crate) damage: [u64; TowerKind::COUNT],
    /// In the order in which each kind of each wave first got through.
    pub(crate) leaks: Vec<LeakRecord>,
    pub(crate) last_biter: Option<AlienKind>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct WaveRecord {
    /// What the balance model made of the towers as it began to land.
    pub(crate) predicted: Capacity,
    /// What the players had then.
    pub(crate) spare_scrap: u32,
    /// The towers and upgrades finished from then until the next wave.
    pub(crate) purchases: u32,
    pub(crate) kills: u32,
    pub(crate) leaks: u32,
    /// The shares of their route that its aliens walked, added up.
    pub(crate) walked_percent: u32,
}

/// The aliens of one kind and one wave that got through. Checkpoints have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LeakRecord {
    pub(crate) wave: u16,
    pub(crate) alien: AlienKind,
    pub(crate) count: u16,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PlayerRecord {
    pub(crate) towers: u32,
    pub(crate) upgrades: u32,
    pub(crate) moves: u32,
    pub(crate) rushes: u32,
    pub(crate) aliens_caught: u32,
    /// How often their ability followed the partner's closely enough to do more.
    pub(crate) combos: u32,
}

/// The most aliens that a defence stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Capacity {
    Aliens(u32),
    Unbounded,
}

impl Capacity {
    /// How many, unless it is any number.
    pub(crate) fn aliens(self) -> Option<u32> {
        if let Self::Aliens(count) = self { Some(count) } else { None }
    }
}

impl Record {
    /// The number of the wave that last began to land.
    pub(crate) fn wave(&self) -> u16 {
        self.waves.len() as u16
    }

    pub(crate) fn open_wave(&mut self, predicted: Capacity, spare_scrap: u32) {
        let [purchases, kills, leaks, walked_percent] = [0; 4];
        self.waves.push(WaveRecord { predicted, spare_scrap, purchases, kills, leaks, walked_percent });
    }

    pub(crate) fn note_kill(&mut self, alien: &Alien, walked: Percent) {
        self.kills += 1;
        if let Some(wave) = self.wave_of(alien) {
            wave.kills += 1;
            wave.walked_percent += u32::from(walked.0);
        }
    }

    pub(crate) fn note_leak(&mut self, alien: &Alien) {
        self.last_biter = Some(alien.kind);
        let has_room = self.leaks.len() < MOST_LEAKS_KEPT;
        match self.leaks.iter_mut().find(|leak| (leak.wave, leak.alien) == (alien.wave, alien.kind)) {
            Some(leak) => leak.count = leak.count.saturating_add(1),
            None if has_room => self.leaks.push(LeakRecord { wave: alien.wave, alien: alien.kind, count: 1 }),
            None => {}
        }
        if let Some(wave) = self.wave_of(alien) {
            wave.leaks += 1;
            wave.walked_percent += 100;
        }
    }

    fn wave_of(&mut self, alien: &Alien) -> Option<&mut WaveRecord> {
        self.waves.get_mut(usize::from(alien.wave.checked_sub(1)?))
    }

    /// Each wave's number and how far its mean alien has got, those still walking included. A wave of which nothing
    /// is known is left out.
    pub(crate) fn how_far_waves_got(&self, walking: &[Alien], routes: &Routes) -> Vec<(u16, Percent)> {
        let mut record = self.clone();
        for alien in walking {
            record.note_kill(alien, alien.walked(routes));
        }
        let numbered = (1..).zip(&record.waves);
        numbered.filter_map(|(number, wave)| Some((number, Percent::of(wave.mean_walked()?, 100)))).collect()
    }

    /// What the profile of the player in `seat` adds up.
    pub(crate) fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![
            ("aliens_killed", self.kills),
            ("towers_built", player.towers),
            ("upgrades", player.upgrades),
            ("towers_moved", player.moves),
            ("waves_rushed", player.rushes),
        ]
    }
}

impl WaveRecord {
    /// How far along its route the mean alien got, in percent, once any is gone.
    pub(crate) fn mean_walked(&self) -> Option<u32> {
        self.walked_percent.checked_div(self.kills + self.leaks)
    }
}
