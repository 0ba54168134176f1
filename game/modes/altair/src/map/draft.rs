//! A map as its author has left it, which may be unfinished or wrong.

mod drawing;

use std::ops::RangeInclusive;

use tandem_core::geometry::{Grid, Tile};
use tandem_core::snapshot::Shared;

use super::limits::{self, Mistake, Place};
use super::{Map, MapData, WAVES, WaveEntry};
use crate::aliens::AlienKind;
use crate::hull::{Hull, Terrain};

/// All that a map's file says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// What the map is called.
    pub name: String,
    /// What is shown during the first waves.
    pub briefing: String,
    /// As large as the largest hull, with this one somewhere on it.
    pub(crate) sheet: Grid<Terrain>,
    /// In the order that they land.
    pub waves: Vec<DraftWave>,
    /// Those that are given, in the order of [`PERCENT_KEYS`](super::PERCENT_KEYS).
    pub percents: [Option<u32>; 3],
}

/// One of a draft's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftWave {
    pub(super) alien: AlienKind,
    /// Those that are given, in the order of [`WAVE_KEYS`](super::WAVE_KEYS). A file has to give the first.
    pub numbers: [Option<u32>; 5],
    /// Its index in the text that it was read from, by which its comments follow it.
    pub origin: Option<usize>,
}

impl Draft {
    /// The width of the sheet that a hull is drawn on.
    pub const COLUMNS: i32 = 15;
    /// Its height.
    pub const ROWS: i32 = 20;
    /// How many waves a map may list.
    pub const MOST_WAVES: usize = 50;
    /// How long a name may be.
    pub const NAME_CHARACTERS: RangeInclusive<u32> = 1..=24;
    /// How long a briefing may be.
    pub const BRIEFING_CHARACTERS: RangeInclusive<u32> = 0..=200;

    /// A name or a briefing as a map holds it.
    pub fn one_line(text: &str) -> String {
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The draft that would give `map`. It leaves out every number that need not be given.
    pub fn of(map: &Map) -> Result<Self, String> {
        map.check()?;
        let wave = |(index, entry): (usize, &WaveEntry)| {
            let mut wave = DraftWave { alien: entry.alien, numbers: [None; 5], origin: None };
            let (usual, numbers) = (wave.values(index), entry.numbers());
            wave.numbers = std::array::from_fn(|key| Some(numbers[key]).filter(|&it| it != usual[key]));
            wave
        };
        Ok(Self {
            name: map.0.name.clone(),
            briefing: map.0.briefing.clone(),
            sheet: Self::centred(&map.0.hull.0),
            waves: map.0.waves.iter().enumerate().map(wave).collect(),
            percents: map.0.percents(),
        })
    }

    /// Everything that keeps it from being played. A tile is one of the sheet's.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let (map, corner) = self.unchecked();
        let mut mistakes = limits::mistakes(&map.0);
        for mistake in &mut mistakes {
            if let Place::Tile(tile) = &mut mistake.place {
                *tile += corner;
            }
        }
        mistakes
    }

    /// The map, unless it has a mistake.
    pub fn map(&self) -> Option<Map> {
        Some(self.unchecked().0).filter(|map| map.check().is_ok())
    }

    /// The map, mistakes and all, and where its hull's corner is on the sheet.
    pub(crate) fn unchecked(&self) -> (Map, Tile) {
        let bounds = self.bounds();
        let mut grid = Grid::filled(bounds.width as u16, bounds.height as u16, Terrain::Space);
        bounds.tiles().for_each(|tile| grid.set(tile - bounds.corner, self.terrain(tile)));
        let entry = |(index, wave): (usize, &DraftWave)| {
            let [count, health_percent, gap_ms, countdown_seconds, scrap] = wave.values(index);
            WaveEntry { alien: wave.alien, count, health_percent, gap_ms, countdown_seconds, scrap }
        };
        let [endless_growth_percent, easy_toughness_percent, normal_toughness_percent] = self.percents;
        let data = MapData {
            name: self.name.clone(),
            briefing: self.briefing.clone(),
            hull: Hull(grid),
            waves: self.waves.iter().enumerate().map(entry).collect(),
            endless_growth_percent,
            easy_toughness_percent,
            normal_toughness_percent,
        };
        (Map(Shared::new(data)), bounds.corner)
    }
}

impl DraftWave {
    /// How many kinds of alien there are.
    pub const KINDS: usize = AlienKind::COUNT;

    /// For a map that has no wave to copy.
    pub fn first() -> Self {
        Self { alien: AlienKind::ALL[0], numbers: [Some(5), None, None, None, None], origin: None }
    }

    /// Its numbers as the wave at `index`, with the usual ones where it gives none.
    pub fn values(&self, index: usize) -> [u32; 5] {
        let countdown = if index == 0 { WAVES.first_countdown_seconds } else { WAVES.countdown_seconds };
        let usual = [0, 100, self.alien.tuning().gap_ms, countdown, WAVES.bounty_scrap];
        std::array::from_fn(|key| self.numbers[key].unwrap_or(usual[key]))
    }

    /// Which kind its aliens are, from 0.
    pub fn kind(&self) -> usize {
        self.alien as usize
    }

    /// Kinds count round.
    pub fn set_kind(&mut self, kind: usize) {
        self.alien = AlienKind::ALL[kind % Self::KINDS];
    }

    /// What its aliens are called.
    pub fn label(&self) -> &'static str {
        &self.alien.tuning().label
    }

    /// What they look like.
    pub fn look(&self) -> &'static str {
        &self.alien.tuning().look
    }

    /// What they do, in two sentences.
    pub fn about(&self) -> String {
        let kind = self.alien.tuning();
        format!("{}. It goes for the {}, with {} health at 100%.", kind.hint, kind.target.name(), kind.health)
    }
}
