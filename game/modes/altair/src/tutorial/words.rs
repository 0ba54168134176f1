//! What each lesson says to each player.

use tandem_core::scene::{Lesson, Name};
use tandem_core::{Party, PlayerId, Ticks};

use super::{Step, Tutorial};
use crate::Altair;

impl Tutorial {
    pub(crate) fn lesson(&self, game: &Altair, viewer: PlayerId) -> Lesson {
        let number = Step::all(game.party).filter(|&step| step <= self.step).count() as u8;
        let is_waiting = game.party == Party::Pair && self.has_done[viewer] && self.step != Step::Combo;
        let text = match self.patience_left(game.now).filter(|_| is_waiting) {
            Some(left) => {
                let seconds = left.0.div_ceil(Ticks::PER_SECOND);
                format!(
                    "Well done. The next lesson begins when your partner has done it too, or in {seconds} s."
                )
                .into()
            }
            None => task(self.step, game, viewer),
        };
        Lesson { number, count: Step::all(game.party).count() as u8, text }
    }
}

fn task(step: Step, game: &Altair, viewer: PlayerId) -> Name {
    let towers = &game.towers.standing;
    let tower = towers.iter().find(|tower| tower.builder == viewer).or(towers.first());
    let [own, theirs] =
        [viewer, viewer.partner()].map(|seat| game.players.ability(seat).label.to_lowercase());
    Name::from(match (step, tower) {
        (Step::FollowRoutes, _) => {
            "Aliens land at the top and follow the three lines to your weak spots. Point at the marked tile."
        }
        (Step::Build, _) if game.has_built(viewer) => {
            "The crew builds from whatever is lying about. What will it turn out to be?"
        }
        (Step::Build, _) => {
            "Build a tower beside the routes with {primary}. Which kind you get is a surprise."
        }
        (Step::Maze, tower) => {
            let kind = tower.map_or(String::new(), |tower| format!("A {}! ", tower.kind.tuning().base.label));
            return format!(
                "{kind}Towers also block the way. Build in both marked gaps, and watch the routes bend."
            )
            .into();
        }
        (Step::Rush, _) => {
            "That is a maze. Call the first wave early with {rush}: the time you skip is paid in scrap."
        }
        (Step::Watch, _) if game.party == Party::Pair => {
            "The long way keeps them under fire. Both press {fast_forward} to speed up, or pause to plan orders."
        }
        (Step::Watch, _) => {
            "The long way keeps them under fire. Press {fast_forward} to speed up, or pause to plan orders."
        }
        (Step::Upgrade | Step::Move, None) => "You need a tower for this. Build one with {primary}.",
        (Step::Upgrade, _) => {
            "Kills pay scrap. Point at a tower, and upgrade it one way with {slot_1} or the other with {slot_2}."
        }
        (Step::Move, _) => {
            "Moving is free. Pick a tower up with {slot_3}, and put it down by the bend with {primary}."
        }
        (Step::Sketch, _) => {
            "Point at bare deck and press {slot_7} to sketch a tower. You both see it, and either can build on it."
        }
        (Step::Ability, _) => {
            let effect = game.players.ability(viewer).hint.to_lowercase();
            return format!("Rams are tough. Point at them and press {{ability}}: your {own} {effect}.")
                .into();
        }
        (Step::Combo, _) if game.players.opening_for(viewer, game.now).is_some() => {
            "Now! Point at an alien inside the yellow ring, and press {ability}."
        }
        (Step::Combo, _) => {
            return format!(
                "Use your {own} with {{ability}} just after your partner's {theirs}, or just before: a combo does more."
            )
            .into();
        }
        (Step::Hold, _) => {
            "Two more waves, the last their mother. {slot_6} changes whom a tower aims at. Spend, and hold the ship!"
        }
    })
}
