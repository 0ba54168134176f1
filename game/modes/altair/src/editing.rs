//! What the map editor works on, and what it shows of that.

mod forecast;
mod picture;

use tandem_core::scene::Scene;

pub use self::forecast::Forecast;
pub use self::picture::picture_of_marks;
use crate::WaveTable;
use crate::difficulty::Easing;
use crate::hull::{Hull, Routes};
use crate::map::Map;
pub use crate::map::{Draft, DraftWave, Mistake, NumberKey, PERCENT_KEYS, Place, WAVE_KEYS};

/// A scene with no game behind it, and so no HUD.
pub type Picture = Scene<()>;

/// All that can be said of a draft without playing it.
pub struct Review {
    /// What keeps it from being played.
    pub mistakes: Vec<Mistake>,
    /// The map, if nothing does.
    pub map: Option<Map>,
    /// The hull as the first wave finds it, and as the second does if that differs.
    pub stages: Vec<Stage>,
    /// One for each wave, unless the hull or a number has a mistake.
    pub forecasts: Vec<Forecast>,
}

/// A draft's sheet with its routes, for the odd waves or the even ones.
pub struct Stage {
    /// Its picture.
    pub scene: Picture,
    /// From the landing to the engines, the airlock and the bridge, where there is a way.
    pub steps: [Option<u16>; 3],
}

impl Review {
    /// Works it all out.
    pub fn of(draft: &Draft) -> Self {
        let (mistakes, (map, _)) = (draft.mistakes(), draft.unchecked());
        let sheet = Hull(draft.sheet.clone());
        let odd = Routes::across(&sheet);
        let routes = [Some(odd.clone()), odd.alternate()].into_iter().flatten();
        let is_sound = mistakes.iter().all(|it| matches!(it.place, Place::Key("name" | "briefing")));
        Self {
            stages: routes.map(|routes| picture::stage(&sheet, &routes)).collect(),
            forecasts: if is_sound { forecast::all(&map, draft.waves.len() as u16) } else { Vec::new() },
            map: mistakes.is_empty().then_some(map),
            mistakes,
        }
    }
}

/// What each of [`PERCENT_KEYS`] comes to on a map that does not give it.
pub fn usual_percents() -> [Option<u32>; 3] {
    let toughness = |difficulty| Easing::of(difficulty).map(|easing| easing.toughness_percent);
    [None, toughness(tandem_core::Difficulty::Easy), toughness(tandem_core::Difficulty::Normal)]
}

/// One row of a [`WaveTable`]. `docs/maps.md` says what each column means.
#[allow(missing_docs, reason = "they are the table's columns")]
pub struct WaveRow {
    pub alien: &'static str,
    pub count: u32,
    pub health: u32,
    pub games: u32,
    pub capacity: Option<u32>,
    pub leaks_per_100_games: u32,
    pub walked_percent: u32,
    pub spare_scrap: u32,
    pub purchases_per_100_games: u32,
}

impl WaveRow {
    /// All of a table's, from the first wave on.
    pub fn all_of(table: &WaveTable) -> Vec<Self> {
        let rows = table.rows().map(|row| Self {
            alien: &row.alien.tuning().label,
            count: row.count,
            health: row.health,
            games: row.games,
            capacity: row.capacity,
            leaks_per_100_games: row.leaks_per_100_games,
            walked_percent: row.walked_percent,
            spare_scrap: row.spare_scrap,
            purchases_per_100_games: row.purchases_per_100_games,
        });
        rows.collect()
    }
}
