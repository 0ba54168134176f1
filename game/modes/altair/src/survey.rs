//! What the menus show of a hull before it is played.

use tandem_core::Party;
use tandem_core::geometry::Grid;

use crate::Map;
use crate::aliens::AlienKind;
use crate::hull::Terrain;

/// How far an endless map's waves are read, which is past the end of any list of them.
const MOST_WAVES_READ: u16 = 100;

/// A hull as the menus show it. A player may have written its words.
#[derive(Clone, Copy)]
pub struct Survey<'a>(pub &'a Map);

impl<'a> Survey<'a> {
    /// Those that come with the game, each with its level.
    pub fn levels() -> impl Iterator<Item = (u32, Self)> {
        (1..).zip(Map::levels().iter().map(Survey))
    }

    /// The one idea that it asks for.
    pub fn briefing(self) -> &'a str {
        self.0.briefing()
    }

    /// How many waves it has, unless they never end.
    pub fn waves(self) -> Option<u16> {
        self.0.wave_count()
    }

    /// Each tile, by the mark that a map's file has for it.
    pub fn marks(self) -> Grid<char> {
        self.0.hull().0.map(|terrain| Terrain::MARKS.iter().find(|it| it.1 == terrain).map_or(' ', |it| it.0))
    }

    /// The name and the look of each kind of alien that lands on it, in the order in which they come.
    pub fn aliens(self) -> Vec<(&'static str, &'static str)> {
        let mut kinds = Vec::<AlienKind>::new();
        for wave in (1..=MOST_WAVES_READ).map_while(|number| self.0.wave(number, Party::Solo)) {
            if !kinds.contains(&wave.alien) {
                kinds.push(wave.alien);
            }
        }
        kinds.into_iter().map(|kind| (&*kind.tuning().label, &*kind.tuning().look)).collect()
    }
}
