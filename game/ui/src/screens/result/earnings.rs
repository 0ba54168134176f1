//! What a game has earned its profile, and what it has brought near.

use glam::ivec2;
use tandem_render::{Align, Rect, shortened};
use tandem_sim::{AskedOf, Career, Game, Mode, PlayerId, Prize, Standing};

use crate::screens::prizes;
use crate::widgets::{self, Menu};

const TILE_HEIGHT: i32 = 36;
const GAP: i32 = 6;

pub(super) struct Earnings {
    mode: Mode,
    earned: Vec<Prize>,
    /// The nearest first.
    nearly: Vec<(Prize, Option<Standing>)>,
}

impl Earnings {
    pub(super) fn of(game: &Game, seat: PlayerId, before: &Career, now: &Career) -> Self {
        let mode = game.setup().mode;
        if game.setup().is_tutorial {
            return Self { mode, earned: Vec::new(), nearly: Vec::new() };
        }
        // What a seat has won for itself is among the ending's own rewards.
        let won = game.tally(seat).map(|tally| tally.unlocks).unwrap_or_default();
        let is_reward = |Prize { question, answer, .. }: &Prize| {
            question.asked_of == AskedOf::EachSeat && won.contains(&(question.name, answer.name))
        };
        let earned = now.earned_since(before, mode).into_iter().filter(|prize| !is_reward(prize)).collect();
        let nearly =
            now.left_to_earn(mode).into_iter().map(|prize| (prize, now.standing(prize.goal))).collect();
        Self { mode, earned, nearly }
    }

    /// A row of `count` tiles at the top of `area`, of which the last is kept for what is near. Returns the row below it.
    pub(super) fn draw(&self, menu: &mut Menu, area: Rect, count: usize) -> i32 {
        let pitch = (area.width + GAP) / count as i32;
        let mut tiles = (0..count as i32)
            .map(|index| Rect::new(area.x + index * pitch, area.y, pitch - GAP, TILE_HEIGHT));
        let shown = self.earned.len().min(count - 1);
        for (index, (prize, tile)) in self.earned[..shown].iter().zip(&mut tiles).enumerate() {
            let others = if index + 1 == shown { &self.earned[shown..] } else { &[] };
            let words = match others {
                [] => prize.goal.words(),
                [other] => format!("And: {}", prizes::title(other)),
                _ => format!("And {} more, under Goals.", others.len()),
            };
            self.tile(menu, prize, &format!("Earned: {}", prizes::title(prize)), &words, "lime", tile);
        }
        for ((prize, standing), tile) in self.nearly.iter().zip(tiles) {
            self.tile(
                menu,
                prize,
                &format!("Next: {}", prizes::title(prize)),
                &prize.goal.words(),
                "teal",
                tile,
            );
            if let Some((words, share)) = standing.map(prizes::progress) {
                let bar = Rect::new(tile.x + TILE_HEIGHT, tile.y + 27, tile.width - TILE_HEIGHT - 64, 4);
                widgets::meter(menu.canvas, bar, share, "amber");
                menu.canvas.label(&words, ivec2(tile.end().x - 4, tile.y + 26), Align::Right, "amber");
            }
        }
        if self.earned.is_empty() && self.nearly.is_empty() { area.y } else { area.y + TILE_HEIGHT + 2 }
    }

    fn tile(&self, menu: &mut Menu, prize: &Prize, title: &str, words: &str, rim: &str, area: Rect) {
        menu.canvas.boxed(area, "night", rim);
        prizes::picture(
            menu.canvas,
            self.mode,
            prize,
            Rect { width: TILE_HEIGHT, ..area }.grown(-3),
            menu.seconds,
        );
        let (pen, width) = (area.corner() + ivec2(TILE_HEIGHT, 4), area.width - TILE_HEIGHT - 4);
        let colour = if self.earned.contains(prize) { "lime" } else { "mint" };
        menu.canvas.label(&shortened(title, width), pen, Align::Left, colour);
        menu.canvas.label(&shortened(words, width), pen + ivec2(0, 11), Align::Left, "cream");
    }
}
