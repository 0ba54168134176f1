//! What a player could do where they stand, what they would get by it, and what a new word means.
//!
//! A prompt stands at the player's feet while that hides nothing. Otherwise it joins the cards at the foot of the screen.

use std::collections::{BTreeSet, VecDeque};

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Rect, pixels};
use tandem_sim::Ticks;
use tandem_sim::cuscuta::hud::Tension;
use tandem_sim::scene::{Card, Name};

use super::{MIDDLE, Viewer, belt, colour_of};
use crate::config::Action;
use crate::devices::KeyLabel;
use crate::hud::{AutoFade, KeepClear};
use crate::widgets;

const CARD_WIDTH: i32 = 232;
/// Above the boss's bar and the line about the connection.
const CARD_FOOT: i32 = Canvas::HEIGHT - 54;
const ROW: i32 = 19;
const BELOW_FEET: i32 = 22;
/// A prompt goes back to the player's feet once they have been clear for this long, so that it does not hop about.
const SECONDS_TO_RETURN: f32 = 1.0;
const SECONDS_TO_READ_A_TERM: f32 = 5.0;

#[derive(Default)]
pub(super) struct Advice {
    seconds: f32,
    /// For how much longer prompts keep away from the player.
    away_seconds: f32,
    met: BTreeSet<Name>,
    /// The terms that are still to be explained, and for how long the first has been.
    unexplained: (VecDeque<Card>, f32),
    /// The top of all that was last stacked in the viewer's corner.
    corner_top: Option<i32>,
    over_card: AutoFade,
    over_prompts: AutoFade,
    over_caption: AutoFade,
}

impl Advice {
    /// Keeps off `taken`, the other player's prompts, and returns where its own are.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        viewer: &Viewer,
        clear: &KeepClear,
        taken: Option<Rect>,
        seconds: f32,
    ) -> Option<Rect> {
        let (hud, seat) = (viewer.hud, viewer.scene.viewer);
        self.seconds += seconds;
        let term = self.term(viewer, seconds);
        let mut foot = if viewer.shares_the_screen { belt::ceiling(viewer) } else { CARD_FOOT };
        self.corner_top = None;
        let mut stacked = |size: IVec2| {
            foot -= size.y + 1;
            self.corner_top = viewer.shares_the_screen.then_some(foot);
            let left = if viewer.shares_the_screen { viewer.left_of(size.x) } else { MIDDLE - size.x / 2 };
            Rect::at(ivec2(left, foot), size)
        };
        if let Some(card) = term.as_ref().or(hud.card.as_ref()) {
            let area = stacked(ivec2(CARD_WIDTH, widgets::card_height(card, CARD_WIDTH)));
            self.over_card.over(canvas, clear, seconds, |canvas| {
                widgets::card(canvas, card, area, colour_of(hud, seat), self.seconds);
            });
        }
        if let Some(left) = hud.players.get(seat.index()).and_then(|player| player.down) {
            let words = downed_caption(left, hud.players.len() > 1);
            let area = stacked(ivec2(Canvas::text_width(&words) + 12, 15));
            self.over_caption.over(canvas, clear, seconds, |canvas| {
                widgets::caption(canvas, &words, area.corner(), Align::Left, "pink");
            });
        }

        let prompts = prompts(viewer);
        self.away_seconds -= seconds;
        let width = prompts.iter().map(|&(key, verb)| widgets::prompt_width(key, verb)).max()?;
        let size = ivec2(width, prompts.len() as i32 * ROW);
        let feet = viewer.viewport.on_canvas(pixels(viewer.scene.focus));
        let at_feet = Rect::at(feet + ivec2(-width / 2, BELOW_FEET), size);
        let is_taken = taken.is_some_and(|taken| taken.intersection(at_feet).size().min_element() > 0);
        if hud.tension >= Tension::Hunted || is_taken || clear.is_under(at_feet) {
            self.away_seconds = SECONDS_TO_RETURN;
        }
        let area = if self.away_seconds > 0.0 { stacked(size) } else { at_feet };
        self.over_prompts.over(canvas, clear, seconds, |canvas| {
            for (row, (key, verb)) in (0..).zip(prompts) {
                widgets::prompt(canvas, key, verb, ivec2(area.centre().x, area.y + 3 + row * ROW));
            }
        });
        Some(area)
    }

    pub(super) fn top_in_corner(&self) -> i32 {
        self.corner_top.unwrap_or(Canvas::HEIGHT)
    }

    /// The term to explain now. Each is explained once, and waits for a fight to end and for any other card to go.
    fn term(&mut self, viewer: &Viewer, seconds: f32) -> Option<Card> {
        let (waiting, seconds_shown) = &mut self.unexplained;
        waiting.extend(viewer.hud.terms.iter().filter(|term| self.met.insert(term.title.clone())).cloned());
        if *seconds_shown > SECONDS_TO_READ_A_TERM {
            waiting.pop_front();
            *seconds_shown = 0.0;
        }
        let is_free = viewer.hud.card.is_none() && viewer.hud.tension < Tension::Hunted;
        waiting.front().filter(|_| is_free).inspect(|_| *seconds_shown += seconds).cloned()
    }
}

fn prompts<'a>(viewer: &Viewer<'a>) -> Vec<(KeyLabel, &'a str)> {
    let all = viewer.hud.prompt.iter().chain(&viewer.hud.hand_over);
    all.filter_map(|(button, verb)| Some((viewer.keys.label(Action::Button(*button))?, &**verb))).collect()
}

pub(super) fn downed_caption(left: Ticks, has_partner: bool) -> String {
    match left {
        Ticks::ZERO if has_partner => "You return when your partner finishes a room".into(),
        Ticks::ZERO => "You have bled out".into(),
        _ => format!("You are down: {} s for a revival", left.seconds()),
    }
}
