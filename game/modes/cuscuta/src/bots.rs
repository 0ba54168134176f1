//! Cuscuta's bots. They know only what a [`View`] tells them.
//!
//! All but `idle` share one set of eyes, hands and skills. A [`Style`] only says which of them to use when.

mod arms;
mod bosses;
mod chores;
mod company;
mod evasion;
mod exploring;
mod eyes;
mod fighting;
mod hiding;
mod legs;
mod looting;
mod pace;
mod pocket;
mod sneaking;
mod stalking;
mod style;
mod turn;

use super::{View, levels::Level};
use eyes::{Eyes, GLANCE};
use style::Style;
use tandem_core::{Input, Random, Ticks};
use turn::{Memory, Turn};

/// The clock only goes back further than this when a new run starts.
const LONGEST_ROLLBACK: Ticks = Ticks(60);

#[derive(Debug)]
pub struct Brain(Option<Box<Pilot>>);

#[derive(Debug)]
struct Pilot {
    style: Style,
    eyes: Eyes,
    mind: Memory,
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
        let pilot =
            Pilot { style, eyes: Eyes::new(random), mind: Memory::default(), holding_ticks: 0, last: None };
        Some(Self(Some(Box::new(pilot))))
    }

    fn input(&mut self, view: &View) -> Input {
        let Some(pilot) = &mut self.0 else { return Input::default() };
        if pilot.holding_ticks == 0 {
            pilot.think(view);
            pilot.holding_ticks = GLANCE.0;
        }
        pilot.holding_ticks -= 1;
        pilot.mind.held
    }
}

impl Pilot {
    fn think(&mut self, view: &View) {
        let last = self.last.replace((view.level(), view.tick()));
        if last
            .is_some_and(|(level, tick)| level != view.level() || tick.since(view.tick()) > LONGEST_ROLLBACK)
        {
            self.mind = Memory::default();
        }
        let Some((seen, slips)) = self.eyes.look(view) else { return };
        let (style, me, now) = (self.style, view.me(), view.tick());
        self.mind.held = Turn { view, style, me, now, seen: &seen, slips, mind: &mut self.mind }.decide();
    }
}
