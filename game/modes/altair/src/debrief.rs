//! Why a game went as it did: what got through, how far each wave came, and which towers did the work.

mod advice;

use tandem_core::geometry::Tile;
use tandem_core::scene::Percent;
use tandem_core::{Outcome, PlayerId};

pub use self::advice::Advice;
use crate::Altair;
use crate::hull::WeakSpot;
use crate::record::{LeakRecord, MOST_LEAKS_KEPT};
use crate::towers::TowerKind;

/// What the result screen shows beside the final board. A route is the index of the weak spot that it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    /// Each wave of which anything is known.
    pub waves: Vec<WaveReport>,
    /// How many the map has, unless they never end.
    pub wave_count: Option<u16>,
    /// The latest wave first.
    pub leaks: Vec<Leak>,
    /// Where each route ends.
    pub spots: [Tile; 3],
    /// Each tower that stands, with the damage that it has dealt. The most comes first.
    pub towers: Vec<(Tile, u32)>,
    /// The name and the look of each kind of tower, with its share of all damage.
    pub damage: Vec<(&'static str, &'static str, Percent)>,
    /// What to do otherwise, after a defeat.
    pub advice: Option<Advice>,
}

/// How one wave fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaveReport {
    /// From 1.
    pub number: u16,
    /// The one that it took.
    pub route: usize,
    /// How far along that its mean alien got.
    pub walked: Percent,
    /// How many got through.
    pub leaks: u32,
}

/// The aliens of one kind and one wave that got through.
#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// From 1.
    pub wave: u16,
    /// How many.
    pub count: u16,
    /// Such as `3 Skitters`.
    pub words: String,
    /// Their picture.
    pub look: &'static str,
    /// The one that they took.
    pub route: usize,
    /// What the weak spot at its end is called.
    pub spot: &'static str,
}

impl Altair {
    /// How the game has gone, with advice for `viewer`. A tutorial has nothing to explain.
    pub fn debrief(&self, viewer: PlayerId) -> Option<Debrief> {
        let outcome = self.decided().filter(|_| self.tutorial.is_none())?;
        let (record, leaks) = (&self.record, leaks(self));
        let report = |(number, walked): (u16, Percent)| {
            let route = self.map.wave(number, self.party)?.alien.tuning().target.index();
            Some(WaveReport { number, route, walked, leaks: record.waves[usize::from(number) - 1].leaks })
        };
        let mut towers: Vec<_> = self.towers.standing.iter().map(|tower| (tower.tile, tower.dealt)).collect();
        towers.sort_by_key(|&(_, dealt)| std::cmp::Reverse(dealt));
        let total = record.damage.iter().copied().map(u128::from).sum::<u128>().max(1);
        let share = |kind: TowerKind| {
            let (base, dealt) = (&kind.tuning().base, u128::from(record.damage[kind as usize]));
            (&*base.label, &*base.look, Percent(((dealt * 100 + total / 2) / total) as u8))
        };
        let walked = record.how_far_waves_got(&self.aliens.living, &self.ship.routes);
        Some(Debrief {
            waves: walked.into_iter().filter_map(report).collect(),
            wave_count: self.map.wave_count(),
            spots: self.ship.routes.spots,
            towers,
            damage: TowerKind::ALL.map(share).into(),
            advice: (outcome == Outcome::Lost).then(|| advice::of(self, viewer, &leaks)).flatten(),
            leaks: leaks.iter().map(Leak::of).collect(),
        })
    }
}

impl Leak {
    fn of(&LeakRecord { wave, alien, count }: &LeakRecord) -> Self {
        let (alien, plural) = (alien.tuning(), if count == 1 { "" } else { "s" });
        let (words, spot): (_, WeakSpot) = (format!("{count} {}{plural}", alien.label), alien.target);
        Self { wave, count, words, look: &alien.look, route: spot.index(), spot: spot.name() }
    }
}

/// A checkpoint of the first release says only how many of a wave got through, so they are taken for its own kind.
fn leaks(game: &Altair) -> Vec<LeakRecord> {
    let mut leaks: Vec<_> = game.record.leaks.iter().copied().take(MOST_LEAKS_KEPT).collect();
    for (wave, record) in (1..).zip(&game.record.waves).filter(|(_, record)| record.leaks > 0) {
        if leaks.iter().all(|leak| leak.wave != wave) {
            let listed = game.map.wave(wave, game.party);
            leaks.extend(listed.map(|it| LeakRecord { wave, alien: it.alien, count: record.leaks as u16 }));
        }
    }
    leaks.sort_by_key(|leak| std::cmp::Reverse(leak.wave));
    leaks
}
