//! What has happened so far, and the figures by which a map is judged.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    aliens::{Alien, AlienKind},
    crews::Work,
    hull::Plating,
    model::Capacity,
    routes::Routes,
    towers::TowerKind,
    tuning::tuning,
};
use tandem_core::{Outcome, PlayerId, Tally, scene::Percent};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// One for each wave that has begun to land.
    pub(crate) waves: Vec<WaveRecord>,
    pub(crate) players: [PlayerRecord; 2],
    /// In all waves, those that a checkpoint has no room to list included.
    pub(crate) kills: u32,
    /// By kind of tower.
    pub(crate) damage: [u64; TowerKind::ALL.len()],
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

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PlayerRecord {
    pub(crate) towers: u32,
    pub(crate) upgrades: u32,
    pub(crate) moves: u32,
    pub(crate) rushes: u32,
    pub(crate) aliens_caught: u32,
}

impl Record {
    /// The number of the wave that last began to land.
    pub(crate) fn wave(&self) -> u16 {
        self.waves.len() as u16
    }

    pub(crate) fn open_wave(&mut self, predicted: Capacity, spare_scrap: u32) {
        self.waves.push(WaveRecord {
            predicted,
            spare_scrap,
            purchases: 0,
            kills: 0,
            leaks: 0,
            walked_percent: 0,
        });
    }

    pub(crate) fn note_work(&mut self, by: PlayerId, work: Work) {
        let player = &mut self.players[by.index()];
        match work {
            Work::Build => player.towers += 1,
            Work::Upgrade { .. } => player.upgrades += 1,
            Work::Move { .. } => player.moves += 1,
            Work::Rebuild => {}
        }
        if let Some(wave) = self.waves.last_mut() {
            wave.purchases += u32::from(work.price() > 0);
        }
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
        if let Some(wave) = self.wave_of(alien) {
            wave.leaks += 1;
            wave.walked_percent += 100;
        }
    }

    fn wave_of(&mut self, alien: &Alien) -> Option<&mut WaveRecord> {
        self.waves.get_mut(usize::from(alien.wave.checked_sub(1)?))
    }

    /// How far along their route the aliens of these waves got, as the mean of each wave's mean.
    pub(crate) fn pressure(waves: &[WaveRecord]) -> u32 {
        let means = waves.iter().filter_map(|wave| wave.walked_percent.checked_div(wave.kills + wave.leaks));
        means.clone().sum::<u32>().checked_div(means.count() as u32).unwrap_or(0)
    }
}

fn percent(part: impl Into<u64>, whole: impl Into<u64>) -> u32 {
    (part.into() * 100).checked_div(whole.into()).unwrap_or(0) as u32
}

impl Altair {
    pub(crate) fn stars(&self) -> u8 {
        let ship = &tuning().ship;
        let kept = percent(self.life.iter().sum::<u32>(), ship.spot_life * 3);
        let earned = ship.star_life_percent.iter().filter(|&&needed| kept >= needed).count();
        if self.life.contains(&0) { 0 } else { earned as u8 }
    }

    /// Each wave's number and how far its mean alien has got, those still walking included. A wave of which nothing
    /// is known is left out.
    pub(crate) fn how_far_waves_got(&self) -> Vec<(u16, Percent)> {
        let mut record = self.record.clone();
        for alien in &self.aliens {
            record.note_kill(alien, alien.walked(&self.routes));
        }
        let mean = |wave: &WaveRecord| wave.walked_percent.checked_div(wave.kills + wave.leaks);
        (1..)
            .zip(&record.waves)
            .filter_map(|(number, wave)| Some((number, Percent::of(mean(wave)?, 100))))
            .collect()
    }

    /// The score is the waves survived, which is all that an endless map can be beaten at.
    pub(crate) fn achievements(&self, seat: PlayerId, outcome: Outcome) -> Tally {
        let (player, is_won) = (self.record.players[seat.index()], outcome == Outcome::Won);
        Tally {
            score: Some(u32::from(self.record.wave()).saturating_sub((!is_won).into())),
            stars: is_won.then(|| self.stars()),
            counts: vec![
                ("aliens_killed", self.record.kills),
                ("towers_built", player.towers),
                ("upgrades", player.upgrades),
                ("towers_moved", player.moves),
                ("waves_rushed", player.rushes),
            ],
            ..Tally::new(outcome)
        }
    }

    /// The measures of a good map, as far as the game has got. Its thirds are of the waves that have landed.
    pub(crate) fn measures(&self) -> Vec<(&'static str, u32)> {
        let (record, chart) = (&self.record, &self.map.0);
        let (waves, landed) = (&record.waves, record.waves.len());
        let third = |index: usize| Record::pressure(&waves[landed * index / 3..landed * (index + 1) / 3]);
        let total = |count: fn(&PlayerRecord) -> u32| record.players.iter().map(count).sum::<u32>();
        let purchases: u32 = waves.iter().map(|wave| wave.purchases).sum();
        // The game's end cuts the latest wave short, so it may well be without a purchase.
        let idle_run = waves[..landed.saturating_sub(1)]
            .split(|wave| wave.purchases > 0)
            .map(<[_]>::len)
            .max()
            .unwrap_or(0);
        let deck = chart.hull.tiles_of(Plating::Deck).count();
        let damage = record.damage.map(|dealt| percent(dealt, record.damage.iter().sum::<u64>()));
        let lost_late = self.decided() == Some(Outcome::Lost)
            && chart.endless_growth_percent.is_none()
            && landed * 3 > chart.waves.len() * 2;
        vec![
            ("waves", landed as u32),
            ("seconds", self.now.seconds()),
            ("life", self.life.iter().sum()),
            ("stars", self.stars().into()),
            ("lost_in_last_third", lost_late.into()),
            ("towers", total(|player| player.towers)),
            ("upgrades", total(|player| player.upgrades)),
            ("moves", total(|player| player.moves)),
            ("purchases_per_100_waves", percent(purchases, landed as u64)),
            ("most_waves_without_purchase", idle_run as u32),
            ("two_waves_without_purchase_percent", if idle_run >= 2 { 100 } else { 0 }),
            ("most_spare_scrap", waves.iter().map(|wave| wave.spare_scrap).max().unwrap_or(0)),
            ("walked_first_third_percent", third(0)),
            ("walked_middle_third_percent", third(1)),
            ("walked_last_third_percent", third(2)),
            (
                "route_length_percent",
                percent(self.routes.total_length(), Routes::across(&chart.hull).total_length()),
            ),
            ("deck_built_percent", percent(self.towers.len() as u64, deck as u64)),
            ("laser_damage_percent", damage[0]),
            ("railgun_damage_percent", damage[1]),
            ("mortar_damage_percent", damage[2]),
        ]
    }
}
