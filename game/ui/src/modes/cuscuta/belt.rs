//! How a player is doing: their hearts, mutations, weapons and gadgets, and the red of a wound.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, approach, portrait, shortened};
use tandem_sim::cuscuta::hud::{BeltItem, Hud, PlayerHud};
use tandem_sim::scene::Percent;
use tandem_sim::{Button, PlayerId, Ticks};

use super::Viewer;
use crate::config::Action;
use crate::devices::KeyLabel;
use crate::widgets;

const POCKET: i32 = 26;
/// Between the weapons and the gadgets, and round the whole belt.
pub(super) const GAP: i32 = 6;
/// So that their plate stays clear of the belt.
const PARTNER_NAME_WIDTH: i32 = 112;
const HEART_PITCH: i32 = 11;
const TOP: i32 = Canvas::HEIGHT - POCKET - 10;
const MUTATION_PITCH: i32 = 14;
/// The top of the highest belt.
pub(super) const CEILING: i32 = TOP - 40;
/// In half hearts.
const NEAR_DEATH: u8 = 2;
const VIGNETTE_WIDTHS: [i32; 4] = [3, 8, 15, 24];

/// The viewer's own belt, in their corner.
pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    let seat = viewer.scene.viewer;
    let Some(player) = hud.players.get(seat.index()) else { return };
    let width = (player.weapons.len() + player.gadgets.len()) as i32 * (POCKET + 1) + GAP;
    let left = viewer.left_of(width);

    let mut x = left;
    for ((slot, item), action) in (0..).zip(&player.weapons).zip(Action::SLOTS) {
        let wielded = (slot == player.wielded).then(|| Colour::of_seat(seat));
        // Someone with no key for each slot is shown the one that steps through them.
        let is_next = usize::from(slot) == (usize::from(player.wielded) + 1) % player.weapons.len();
        let next = viewer.keys.key_label(Action::Button(Button::Next)).filter(|_| is_next);
        pocket(canvas, x, item, viewer.keys.key_label(action).or(next), wielded);
        x += POCKET + 1;
    }
    x += GAP;
    for (button, item) in &player.gadgets {
        pocket(canvas, x, item, viewer.keys.key_label(Action::Button(*button)), None);
        x += POCKET + 1;
    }

    hearts(canvas, player, ivec2(left + 5, TOP - 10), seconds);
    mutations(canvas, player, Rect::new(left, TOP - 33, width, MUTATION_PITCH + 2));
    if let Some(perk) = &player.perk {
        canvas.label(perk, ivec2(left + width - 2, TOP - 13), Align::Right, Colour::of_seat(seat));
    }
    if player.buff > Percent(0) {
        let serum = left + hearts_width(player) + 3;
        widgets::meter(canvas, Rect::new(serum, TOP - 12, 32, 4), player.buff, "lime");
    }
    if let Some(left) = player.down {
        let top = ivec2(viewer.viewport.area.centre().x, CEILING - 18);
        widgets::caption(canvas, &downed_caption(left, hud.players.len() > 1), top, Align::Centre, "pink");
    }
}

pub(super) fn downed_caption(left: Ticks, has_partner: bool) -> String {
    match left {
        Ticks::ZERO if has_partner => "You return when your partner finishes a room".into(),
        Ticks::ZERO => "You have bled out".into(),
        _ => format!("You are down: {} s for a revival", left.seconds()),
    }
}

/// How a partner who is not at this screen is doing.
pub(super) fn draw_partner(canvas: &mut Canvas, hud: &Hud, seat: PlayerId, name: &str, seconds: f32) {
    let Some(player) = hud.players.get(seat.index()) else { return };
    let name = shortened(name, PARTNER_NAME_WIDTH);
    let (words, colour) = match player.down {
        None => (name, Colour::of_seat(seat)),
        Some(Ticks::ZERO) => (format!("{name} is out"), Colour::named("pink")),
        Some(left) => (format!("{name} is down: {} s", left.seconds()), Colour::named("pink")),
    };
    let width = hearts_width(player).max(Canvas::text_width(&words)) + 10;
    let (top, height) = if Canvas::is_text_tall(&words) { (6, 34) } else { (5, 29) };
    let area = Rect::new(Canvas::WIDTH - GAP - width, Canvas::HEIGHT - GAP - height, width, height);
    widgets::plate(canvas, area);
    canvas.label(&words, area.corner() + ivec2(5, top), Align::Left, colour);
    hearts(canvas, player, area.corner() + ivec2(10, height - 9), seconds);
}

/// They close up when there are too many for `row`.
fn mutations(canvas: &mut Canvas, player: &PlayerHud, row: Rect) {
    let count = player.mutations.len() as i32;
    if count == 0 {
        return;
    }
    let pitch = MUTATION_PITCH.min((row.width - 4) / count);
    widgets::plate(canvas, Rect { width: (count - 1) * pitch + MUTATION_PITCH + 4, ..row });
    for (index, card) in (0..).zip(&player.mutations) {
        portrait(canvas, &card.look, "idle", ivec2(row.x + 9 + index * pitch, row.centre().y), 0.0);
    }
}

fn hearts_width(player: &PlayerHud) -> i32 {
    i32::from(player.full_health.div_ceil(2)) * HEART_PITCH
}

fn hearts(canvas: &mut Canvas, player: &PlayerHud, first: IVec2, seconds: f32) {
    let pounding = (1..=NEAR_DEATH).contains(&player.health) && (seconds * 2.5).fract() < 0.3;
    for heart in 0..player.full_health.div_ceil(2) {
        let halves = player.health.saturating_sub(2 * heart).min(2);
        let position = first + ivec2(i32::from(heart) * HEART_PITCH, -i32::from(pounding && halves > 0));
        canvas.picture("ui/heart", halves.into(), position, Style::default());
    }
}

fn pocket(canvas: &mut Canvas, x: i32, item: &BeltItem, key: Option<KeyLabel>, wielded: Option<Colour>) {
    let area = Rect::new(x, if wielded.is_some() { TOP - 2 } else { TOP }, POCKET, POCKET);
    match wielded {
        Some(rim) => canvas.boxed(area, "teal", rim),
        None => canvas.boxed(area, Colour::named("abyss").with_alpha(0.9), "teal"),
    }
    portrait(canvas, &item.look, "idle", area.centre() - ivec2(0, 1), 0.0);
    if item.count == Some(0) {
        canvas.fill(area.grown(-1), Colour::named("ink").with_alpha(0.6));
    }
    if let Some(count) = item.count {
        let colour = Colour::named(if count == 0 { "steel" } else { "white" });
        canvas.label(&count.to_string(), ivec2(area.end().x - 2, area.y + 2), Align::Right, colour);
    }
    if let Some(key) = key {
        widgets::key_cap(canvas, key, ivec2(area.centre().x, TOP + POCKET - 4), Align::Centre);
    }
}

/// Red at the edges of a player's view: for a moment after a hit, and with each heartbeat near death.
#[derive(Default)]
pub(super) struct Vignette {
    health: u8,
    /// From 1, just after a hit, down to 0.
    flash: f32,
}

impl Vignette {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, viewer: &Viewer, clock: f32, seconds: f32) {
        let Some(player) = viewer.hud.players.get(viewer.scene.viewer.index()) else { return };
        self.flash = if player.health < self.health { 1.0 } else { approach(self.flash, 0.0, 0.16, seconds) };
        self.health = player.health;
        let throb = if player.health <= NEAR_DEATH { 0.35 + 0.12 * (clock * 5.0).sin() } else { 0.0 };
        let colour = Colour::named("crimson").with_alpha(0.22 * self.flash.max(throb));
        for width in VIGNETTE_WIDTHS {
            canvas.border(viewer.viewport.area, width, colour);
        }
    }
}
