//! Cuscuta's bots. They know only what a [`View`] tells them.
//!
//! All but `idle` share one set of eyes, hands and skills. A [`Style`] only says which of them to use when.

mod bosses;
mod consumables;
mod decision;
mod evasion;
mod exploring;
mod fighting;
mod hiding;
mod looting;
mod pace;
mod partner;
mod pathfinding;
mod perception;
mod sneaking;
mod stalking;
mod style;
mod trials;
mod view;
mod weapons;

use tandem_core::{Input, Random, Ticks};

use crate::layout::Level;
use decision::{Decision, Memory};
use perception::{GLANCE, Perception};
use style::Style;
pub(crate) use view::View;

/// The clock only goes back further than this when a new run starts.
const LONGEST_ROLLBACK: Ticks = Ticks(60);

#[derive(Debug)]
pub struct Brain(Option<Box<Pilot>>);

#[derive(Debug)]
struct Pilot {
    style: Style,
    perception: Perception,
    memory: Memory,
    /// For how many more ticks its hands stay as they are.
    holding_ticks: u32,
    /// Where and when it last thought.
    last: Option<(Level, Ticks)>,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "runner", "fighter", "sneak", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let style = match name {
            "idle" => return Some(Self(None)),
            "runner" => Style::Runner,
            "fighter" => Style::Fighter,
            "sneak" => Style::Sneak,
            "skilled" => Style::Skilled,
            _ => return None,
        };
        let (perception, memory) = (Perception::new(random), Memory::default());
        let pilot = Pilot { style, perception, memory, holding_ticks: 0, last: None };
        Some(Self(Some(Box::new(pilot))))
    }

    fn input(&mut self, view: &View) -> Input {
        let Some(pilot) = &mut self.0 else { return Input::default() };
        if pilot.holding_ticks == 0 {
            pilot.think(view);
            pilot.holding_ticks = GLANCE.0;
        }
        pilot.holding_ticks -= 1;
        pilot.memory.held
    }
}

impl Pilot {
    fn think(&mut self, view: &View) {
        let last = self.last.replace((view.level(), view.tick()));
        if last
            .is_some_and(|(level, tick)| level != view.level() || tick.since(view.tick()) > LONGEST_ROLLBACK)
        {
            self.memory = Memory::default();
        }
        let Some((seen, errors)) = self.perception.look(view) else { return };
        let (style, me, now) = (self.style, view.me(), view.tick());
        self.memory.held =
            Decision { view, style, me, now, seen: &seen, errors, memory: &mut self.memory }.decide();
    }
}
