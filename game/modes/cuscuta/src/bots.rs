//! Cuscuta's bots. They know only what a [`View`] tells them.
//!
//! All but `idle` share one set of eyes, hands and skills. A [`Style`] only says which of them to use when.

mod abilities;
mod bosses;
mod consumables;
mod decision;
mod evasion;
mod exploring;
mod fighting;
mod hiding;
mod lessons;
mod looting;
mod obeying;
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

use tandem_core::{Input, Random, Remark, Ticks};

use crate::{items::Mutation, layout::Level};
use decision::{Decision, Memory};
use pace::{aside, crouching, moving};
use pathfinding::Care;
use perception::{GLANCE, Perception, Reflexes};
use style::Style;
use view::Foe;
pub(crate) use view::View;

/// The clock only goes back further than this when a new run starts.
const LONGEST_ROLLBACK: Ticks = Ticks(60);

#[derive(Debug)]
pub struct Brain {
    /// `idle` has none.
    style: Option<Style>,
    /// Those that it would take, the best first.
    mutations: Vec<Mutation>,
    perception: Perception,
    memory: Memory,
    /// For how many more ticks its hands stay as they are.
    holding_ticks: u32,
    /// Where and when it last thought.
    last: Option<(Level, Ticks)>,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "novice", "runner", "fighter", "sneak", "skilled"];

    fn named(name: &str, mut random: Random) -> Option<Self> {
        use Style::{Fighter, Novice, Runner, Skilled, Sneak};
        let styles = [None, Some(Novice), Some(Runner), Some(Fighter), Some(Sneak), Some(Skilled)];
        let style = styles[Self::NAMES.iter().position(|&known| known == name)?];
        let reflexes = if style == Some(Novice) { Reflexes::NOVICE } else { Reflexes::PRACTISED };
        let mutations = style.map_or(Vec::new(), |style| style.liked_mutations(&mut random));
        let (perception, memory) = (Perception::new(reflexes, random), Memory::default());
        Some(Self { style, mutations, perception, memory, holding_ticks: 0, last: None })
    }

    fn hear(&mut self, view: &View, remark: Remark) -> bool {
        self.style.is_some() && self.memory.hear(view, remark)
    }

    fn input(&mut self, view: &View) -> Input {
        let Some(style) = self.style else { return Input::default() };
        if self.holding_ticks == 0 {
            self.think(view, style);
            self.holding_ticks = GLANCE.0;
        }
        self.holding_ticks -= 1;
        self.memory.held
    }
}

impl Brain {
    fn think(&mut self, view: &View, style: Style) {
        let last = self.last.replace((view.level(), view.tick()));
        if last.is_some_and(|(level, at)| level != view.level() || at.since(view.tick()) > LONGEST_ROLLBACK) {
            self.memory = Memory::default();
        }
        let Some((seen, errors)) = self.perception.look(view) else { return };
        let (me, now, terrain, memory) = (view.me(), view.tick(), view.terrain(), &mut self.memory);
        let mutations = &self.mutations;
        self.memory.held =
            Decision { view, style, mutations, me, now, terrain, seen: &seen, errors, memory }.decide();
    }
}
