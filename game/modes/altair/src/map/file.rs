//! Reads a map as a person writes it: TOML, with the hull drawn in text.

use serde::Deserialize;
use tandem_core::geometry::{Grid, Tile};
use tandem_core::snapshot::Shared;
use toml::de::DeTable;

use super::limits::{self, Mistake, Place};
use super::{Map, MapData, WAVES, WaveEntry};
use crate::aliens::AlienKind;
use crate::hull::{Hull, Terrain};

/// Why a file is not a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct MapError {
    file: String,
    line: usize,
    cause: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    name: String,
    briefing: Option<String>,
    hull: String,
    waves: Vec<WaveLine>,
    endless_growth_percent: Option<u32>,
    easy_toughness_percent: Option<u32>,
    normal_toughness_percent: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveLine {
    alien: String,
    count: u32,
    health_percent: Option<u32>,
    gap_ms: Option<u32>,
    countdown_seconds: Option<u32>,
    scrap: Option<u32>,
}

impl Map {
    /// The longest text that [`Map::parse`] reads.
    pub const LIMIT_BYTES: usize = 64 << 10;

    /// Reads and checks the text of a map. `file` is what its errors call it.
    pub fn parse(file: &str, text: &str) -> Result<Self, MapError> {
        let error = |line, cause| MapError { file: file.to_owned(), line, cause };
        if text.len() > Self::LIMIT_BYTES {
            return Err(error(1, format!("a map may be at most {} KiB long", Self::LIMIT_BYTES >> 10)));
        }
        let written: MapFile = toml::from_str(text).map_err(|wrong: toml::de::Error| {
            let line = line_at(text, wrong.span().map_or(0, |span| span.start));
            error(line, wrong.message().replace(char::is_control, " "))
        })?;
        let data = written
            .checked()
            .map_err(|mistake| error(line_of(mistake.place, text).unwrap_or(1), mistake.cause))?;
        Ok(Self(Shared::new(data)))
    }
}

impl MapFile {
    fn checked(&self) -> Result<MapData, Mistake> {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let waves = self.waves.iter().enumerate().map(|(index, line)| line.wave(index));
        let map = MapData {
            name: one_line(&self.name),
            briefing: self.briefing.as_deref().map(one_line).unwrap_or_default(),
            hull: read_hull(&self.hull)?,
            waves: waves.collect::<Result<_, _>>()?,
            endless_growth_percent: self.endless_growth_percent,
            easy_toughness_percent: self.easy_toughness_percent,
            normal_toughness_percent: self.normal_toughness_percent,
        };
        limits::check(&map)?;
        Ok(map)
    }
}

impl WaveLine {
    fn wave(&self, index: usize) -> Result<WaveEntry, Mistake> {
        let name = self.alien.trim();
        let named = |kind: &AlienKind| kind.tuning().label.eq_ignore_ascii_case(name);
        let alien = AlienKind::ALL.into_iter().find(named).ok_or_else(|| {
            let names = AlienKind::ALL.map(|kind| kind.tuning().label.to_lowercase()).join(", ");
            let cause = format!("there is no alien {name:?}: choose from {names}");
            Mistake { place: Place::WaveKey(index, "alien"), cause }
        })?;
        let countdown = if index == 0 { WAVES.first_countdown_seconds } else { WAVES.countdown_seconds };
        Ok(WaveEntry {
            alien,
            count: self.count,
            health_percent: self.health_percent.unwrap_or(100),
            gap_ms: self.gap_ms.unwrap_or(alien.tuning().gap_ms),
            countdown_seconds: self.countdown_seconds.unwrap_or(countdown),
            scrap: self.scrap.unwrap_or(WAVES.bounty_scrap),
        })
    }
}

fn line_of(place: Place, text: &str) -> Option<usize> {
    let file = DeTable::parse(text).ok()?.into_inner();
    let value = match place {
        Place::Key(key) => file.get(key)?,
        Place::WaveKey(index, key) => {
            let wave = file.get("waves")?.get_ref().get(index)?.get_ref();
            wave.get(key).or(wave.get("alien"))?
        }
        // It counts back from the closing quotes, since TOML may have dropped a line break after the opening ones.
        Place::HullRow(row) => {
            let hull = file.get("hull")?;
            let rows = hull.get_ref().as_str()?.split('\n').skip_while(|line| line.trim().is_empty());
            let line = (line_at(text, hull.span().end) + 1).saturating_sub(rows.skip(row as usize).count());
            return Some(line.max(line_at(text, hull.span().start)));
        }
    };
    Some(line_at(text, value.span().start))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Crops the drawing to its marks, so that indentation, trailing spaces and blank lines round it do not count.
fn read_hull(drawn: &str) -> Result<Hull, Mistake> {
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(drawn.lines().skip_while(|line| line.trim().is_empty())) {
        for (x, mark) in (0..).zip(row.trim_end().chars()) {
            match terrain(mark).map_err(|cause| Mistake { place: Place::HullRow(y), cause })? {
                Terrain::Space => {}
                terrain => marks.push((Tile::new(x, y), terrain)),
            }
        }
    }
    let margin = Tile::new(marks.iter().map(|(tile, _)| tile.x).min().unwrap_or(0), 0);
    let columns = marks.iter().map(|(tile, _)| tile.x - margin.x + 1).max().unwrap_or(0);
    let rows = marks.last().map_or(0, |(tile, _)| tile.y + 1);
    limits::check_size(columns as u32, rows as u32)?;
    let mut grid = Grid::filled(columns as u16, rows as u16, Terrain::Space);
    for (tile, terrain) in marks {
        grid.set(tile - margin, terrain);
    }
    Ok(Hull(grid))
}

fn terrain(mark: char) -> Result<Terrain, String> {
    if let Some(&(_, terrain)) = Terrain::MARKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&mark)) {
        return Ok(terrain);
    }
    match mark {
        '\t' => Err("a tab in the hull could be any number of tiles wide: use spaces".to_owned()),
        blank if blank.is_whitespace() => Ok(Terrain::Space),
        _ => Err(format!("{mark:?} is no tile: use . # = L E A B S 1 2 + ~ * or a space")),
    }
}
