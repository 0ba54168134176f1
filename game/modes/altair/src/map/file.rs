//! Reads a map as a person writes it: TOML, with the hull drawn in text.

use serde::Deserialize;
use toml::Spanned;

use super::{
    Chart, Map, Wave,
    limits::{self, Fault, Place},
};
use crate::{
    aliens::AlienKind,
    hull::{Hull, Plating, WeakSpot},
    tuning::tuning,
};
use tandem_core::{
    geometry::{Grid, Tile},
    snapshot::Shared,
};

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
    name: Spanned<String>,
    briefing: Option<Spanned<String>>,
    hull: Spanned<String>,
    waves: Spanned<Vec<WaveLine>>,
    endless_growth_percent: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveLine {
    alien: Spanned<String>,
    count: Spanned<u32>,
    health_percent: Option<Spanned<u32>>,
    gap_ms: Option<Spanned<u32>>,
    countdown_seconds: Option<Spanned<u32>>,
    scrap: Option<Spanned<u32>>,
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
        let chart =
            written.chart().map_err(|fault| error(written.line_of(fault.place, text), fault.cause))?;
        Ok(Self(Shared::new(chart)))
    }
}

impl MapFile {
    fn chart(&self) -> Result<Chart, Fault> {
        let one_line =
            |text: &Spanned<String>| text.get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
        let waves = self.waves.get_ref().iter().enumerate().map(|(index, line)| line.wave(index));
        let chart = Chart {
            name: one_line(&self.name),
            briefing: self.briefing.as_ref().map(one_line).unwrap_or_default(),
            hull: read_hull(self.hull.get_ref())?,
            waves: waves.collect::<Result<_, _>>()?,
            endless_growth_percent: self.endless_growth_percent.clone().map(Spanned::into_inner),
        };
        limits::check(&chart)?;
        Ok(chart)
    }

    fn line_of(&self, place: Place, text: &str) -> usize {
        let span = match place {
            Place::Key("name") => Some(self.name.span()),
            Place::Key("briefing") => self.briefing.as_ref().map(Spanned::span),
            Place::Key("hull") => Some(self.hull.span()),
            Place::Key("waves") => Some(self.waves.span()),
            Place::Key(_) => self.endless_growth_percent.as_ref().map(Spanned::span),
            Place::WaveKey(index, key) => self.waves.get_ref().get(index).map(|line| line.span_of(key)),
            Place::HullRow(row) => return self.line_of_row(row as usize, text),
        };
        line_at(text, span.map_or(0, |span| span.start))
    }

    /// Counts back from the closing quotes, since TOML may have dropped a line break after the opening ones.
    fn line_of_row(&self, row: usize, text: &str) -> usize {
        let drawn = self.hull.get_ref();
        let lines_from_row = drawn.split('\n').skip_while(|line| line.trim().is_empty()).skip(row).count();
        let line = (line_at(text, self.hull.span().end) + 1).saturating_sub(lines_from_row);
        line.max(line_at(text, self.hull.span().start))
    }
}

impl WaveLine {
    fn wave(&self, index: usize) -> Result<Wave, Fault> {
        let name = self.alien.get_ref().trim();
        let named = |kind: &AlienKind| kind.tuning().label.eq_ignore_ascii_case(name);
        let alien = AlienKind::ALL.into_iter().find(named).ok_or_else(|| {
            let names = AlienKind::ALL.map(|kind| kind.tuning().label.to_lowercase()).join(", ");
            let cause = format!("there is no alien {name:?}: choose from {names}");
            Fault { place: Place::WaveKey(index, "alien"), cause }
        })?;
        let usual = &tuning().waves;
        let countdown = if index == 0 { usual.first_countdown_seconds } else { usual.countdown_seconds };
        let or = |given: &Option<Spanned<u32>>, usual| given.clone().map_or(usual, Spanned::into_inner);
        Ok(Wave {
            alien,
            count: *self.count.get_ref(),
            health_percent: or(&self.health_percent, 100),
            gap_ms: or(&self.gap_ms, alien.tuning().gap_ms),
            countdown_seconds: or(&self.countdown_seconds, countdown),
            scrap: or(&self.scrap, usual.bounty_scrap),
        })
    }

    fn span_of(&self, key: &str) -> std::ops::Range<usize> {
        let number = match key {
            "count" => Some(&self.count),
            "health_percent" => self.health_percent.as_ref(),
            "gap_ms" => self.gap_ms.as_ref(),
            "countdown_seconds" => self.countdown_seconds.as_ref(),
            "scrap" => self.scrap.as_ref(),
            _ => None,
        };
        number.map_or(self.alien.span(), Spanned::span)
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Crops the drawing to its marks, so that indentation, trailing spaces and blank lines round it do not count.
fn read_hull(drawn: &str) -> Result<Hull, Fault> {
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(drawn.lines().skip_while(|line| line.trim().is_empty())) {
        for (x, mark) in (0..).zip(row.trim_end().chars()) {
            match plating(mark).map_err(|cause| Fault { place: Place::HullRow(y), cause })? {
                Plating::Space => {}
                plating => marks.push((Tile::new(x, y), plating)),
            }
        }
    }
    let margin = Tile::new(marks.iter().map(|(tile, _)| tile.x).min().unwrap_or(0), 0);
    let columns = marks.iter().map(|(tile, _)| tile.x - margin.x + 1).max().unwrap_or(0);
    let rows = marks.last().map_or(0, |(tile, _)| tile.y + 1);
    limits::check_size(columns as u32, rows as u32)?;
    let mut grid = Grid::filled(columns as u16, rows as u16, Plating::Space);
    for (tile, plating) in marks {
        grid.set(tile - margin, plating);
    }
    Ok(Hull(grid))
}

fn plating(mark: char) -> Result<Plating, String> {
    match mark.to_ascii_uppercase() {
        '.' => Ok(Plating::Deck),
        '#' => Ok(Plating::Machinery),
        '=' => Ok(Plating::Grating),
        'L' => Ok(Plating::Landing),
        'E' => Ok(Plating::Spot(WeakSpot::Engines)),
        'A' => Ok(Plating::Spot(WeakSpot::Airlock)),
        'B' => Ok(Plating::Spot(WeakSpot::Bridge)),
        '\t' => Err("a tab in the hull could be any number of tiles wide: use spaces".to_owned()),
        blank if blank.is_whitespace() => Ok(Plating::Space),
        _ => Err(format!("{mark:?} is no tile: use . # = L E A B or a space")),
    }
}
