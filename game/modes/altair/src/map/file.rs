//! Reads a map as a person writes it: TOML, with the hull drawn in text.

use serde::Deserialize;
use tandem_core::geometry::{Grid, Tile};
use toml::de::DeTable;

use super::limits::{self, Mistake, Place};
use super::{Draft, DraftWave, Map};
use crate::aliens::AlienKind;
use crate::hull::Terrain;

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
        let (map, _) = Draft::parse(file, text)?.unchecked();
        match limits::mistakes(&map.0).into_iter().next() {
            Some(mistake) => Err(MapError::of(mistake, file, text)),
            None => Ok(map),
        }
    }

    /// The text of a file, which has to be in UTF-8.
    pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, MapError> {
        check_length(file, bytes)?;
        let error = |offset: usize| {
            let cause = "this is not UTF-8: save the file again, with UTF-8 as its encoding".to_owned();
            MapError { file: file.to_owned(), line: line_at(bytes, offset), cause }
        };
        let text = str::from_utf8(bytes).map_err(|wrong| error(wrong.valid_up_to()))?;
        // UTF-16 with no byte order mark passes for UTF-8 that is full of these.
        text.find('\0').map_or(Ok(text), |offset| Err(error(offset)))
    }
}

impl Draft {
    /// Reads the text of a map that may have mistakes, as long as a draft can hold all that it says.
    pub fn parse(file: &str, text: &str) -> Result<Self, MapError> {
        check_length(file, text.as_bytes())?;
        let written: MapFile = toml::from_str(text).map_err(|wrong: toml::de::Error| {
            let line = line_at(text.as_bytes(), wrong.span().map_or(0, |span| span.start));
            MapError { file: file.to_owned(), line, cause: wrong.message().replace(char::is_control, " ") }
        })?;
        written.draft().map_err(|mistake| MapError::of(mistake, file, text))
    }
}

impl MapError {
    fn of(mistake: Mistake, file: &str, text: &str) -> Self {
        Self { file: file.to_owned(), line: line_of(mistake.place, text).unwrap_or(1), cause: mistake.cause }
    }
}

fn check_length(file: &str, bytes: &[u8]) -> Result<(), MapError> {
    let cause = format!("a map may be at most {} KiB long", Map::LIMIT_BYTES >> 10);
    if bytes.len() > Map::LIMIT_BYTES {
        Err(MapError { file: file.to_owned(), line: 1, cause })
    } else {
        Ok(())
    }
}

impl MapFile {
    fn draft(&self) -> Result<Draft, Mistake> {
        let waves = self.waves.iter().enumerate().map(|(index, line)| line.wave(index));
        Ok(Draft {
            name: Draft::one_line(&self.name),
            briefing: self.briefing.as_deref().map(Draft::one_line).unwrap_or_default(),
            sheet: Draft::centred(&read_hull(&self.hull)?),
            waves: waves.collect::<Result<_, _>>()?,
            percents: [
                self.endless_growth_percent,
                self.easy_toughness_percent,
                self.normal_toughness_percent,
            ],
        })
    }
}

impl WaveLine {
    fn wave(&self, index: usize) -> Result<DraftWave, Mistake> {
        let name = self.alien.trim();
        let named = |kind: &AlienKind| kind.tuning().label.eq_ignore_ascii_case(name);
        let alien = AlienKind::ALL.into_iter().find(named).ok_or_else(|| {
            let names = AlienKind::ALL.map(|kind| kind.tuning().label.to_lowercase()).join(", ");
            let cause = format!("there is no alien {name:?}: choose from {names}");
            Mistake { place: Place::WaveKey(index, "alien"), cause }
        })?;
        let numbers =
            [Some(self.count), self.health_percent, self.gap_ms, self.countdown_seconds, self.scrap];
        Ok(DraftWave { alien, numbers, origin: Some(index) })
    }
}

fn line_of(place: Place, text: &str) -> Option<usize> {
    let file = DeTable::parse(text).ok()?.into_inner();
    let line_at = |offset| line_at(text.as_bytes(), offset);
    let value = match place {
        Place::Key(key) => file.get(key)?,
        Place::WaveKey(index, key) => {
            let wave = file.get("waves")?.get_ref().get(index)?.get_ref();
            wave.get(key).or(wave.get("alien"))?
        }
        // It counts back from the closing quotes, since TOML may have dropped a line break after the opening ones.
        Place::Tile(tile) => {
            let hull = file.get("hull")?;
            let rows = hull.get_ref().as_str()?.split('\n').skip_while(|line| line.trim().is_empty());
            let line = (line_at(hull.span().end) + 1).saturating_sub(rows.skip(tile.y as usize).count());
            return Some(line.max(line_at(hull.span().start)));
        }
    };
    Some(line_at(value.span().start))
}

fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Crops the drawing to its marks, so that indentation, trailing spaces and blank lines round it do not count.
fn read_hull(drawn: &str) -> Result<Grid<Terrain>, Mistake> {
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(drawn.lines().skip_while(|line| line.trim().is_empty())) {
        for (x, mark) in (0..).zip(row.trim_end().chars()) {
            match terrain(mark).map_err(|cause| Mistake { place: Place::Tile(Tile::new(x, y)), cause })? {
                Terrain::Space => {}
                terrain => marks.push((Tile::new(x, y), terrain)),
            }
        }
    }
    let margin = Tile::new(marks.iter().map(|(tile, _)| tile.x).min().unwrap_or(0), 0);
    let columns = marks.iter().map(|(tile, _)| tile.x - margin.x + 1).max().unwrap_or(0);
    let rows = marks.last().map_or(0, |(tile, _)| tile.y + 1);
    if columns > Draft::COLUMNS || rows > Draft::ROWS {
        limits::check_size(columns as u32, rows as u32)?;
    }
    let mut grid = Grid::filled(columns as u16, rows as u16, Terrain::Space);
    for (tile, terrain) in marks {
        grid.set(tile - margin, terrain);
    }
    Ok(grid)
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
