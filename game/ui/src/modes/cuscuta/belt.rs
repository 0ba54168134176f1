//! How a player is doing: their hearts, mutations, weapons, gadgets and ability.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, dyed_portrait, portrait, shortened};
use tandem_sim::cuscuta::hud::{Ability, BeltItem, Hud, PlayerHud};
use tandem_sim::scene::Percent;
use tandem_sim::{Button, PlayerId, Ticks};

use super::{Viewer, colour_of};
use crate::config::Action;
use crate::devices::KeyLabel;
use crate::widgets;

const POCKET: i32 = 26;
const PARTNERS_POCKET: i32 = 21;
/// Between the weapons and the gadgets, and round the whole belt.
pub(super) const GAP: i32 = 6;
/// So that their plate stays clear of the belt.
const PARTNER_NAME_WIDTH: i32 = 112;
const HEART_PITCH: i32 = 11;
const TOP: i32 = Canvas::HEIGHT - POCKET - 10;
const MUTATION_PITCH: i32 = 14;
/// In half hearts.
pub(super) const NEAR_DEATH: u8 = 2;

/// The first row above the viewer's belt.
pub(super) fn ceiling(viewer: &Viewer) -> i32 {
    let player = viewer.hud.players.get(viewer.scene.viewer.index());
    TOP - if player.is_some_and(|player| player.mutations.is_empty()) { 17 } else { 34 }
}

/// The viewer's own belt, in their corner.
pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    let seat = viewer.scene.viewer;
    let Some(player) = hud.players.get(seat.index()) else { return };
    let pockets = player.weapons.len() + player.gadgets.len() + player.ability.iter().len();
    let width = pockets as i32 * (POCKET + 1) + GAP;
    let (left, colour) = (viewer.left_of(width), colour_of(hud, seat));

    let mut x = left;
    for ((slot, item), action) in (0..).zip(&player.weapons).zip(Action::SLOTS) {
        let wielded = (slot == player.wielded).then_some(colour);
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
    if let Some(own) = &player.ability {
        ability(canvas, player, own, Rect::new(x, TOP, POCKET, POCKET), colour);
        if let Some(key) = viewer.keys.key_label(Action::Button(Button::Ability)) {
            widgets::key_cap(canvas, key, ivec2(x + POCKET / 2, TOP + POCKET - 4), Align::Centre);
        }
    }

    hearts(canvas, player, ivec2(left + 5, TOP - 10), seconds);
    mutations(canvas, player, Rect::new(left, TOP - 33, width, MUTATION_PITCH + 2));
    if let Some(perk) = &player.perk {
        canvas.label(perk, ivec2(left + width - 2, TOP - 13), Align::Right, colour);
    }
    if player.buff > Percent(0) {
        let serum = left + hearts_width(player) + 3;
        widgets::meter(canvas, Rect::new(serum, TOP - 12, 32, 4), player.buff, "lime");
    }
}

/// How a partner who is not at this screen is doing.
pub(super) fn draw_partner(canvas: &mut Canvas, hud: &Hud, seat: PlayerId, name: &str, seconds: f32) {
    let Some(player) = hud.players.get(seat.index()) else { return };
    let name = shortened(name, PARTNER_NAME_WIDTH);
    let (words, colour) = match player.down {
        None => (name, colour_of(hud, seat)),
        Some(Ticks::ZERO) => (format!("{name} is out"), Colour::named("pink")),
        Some(left) => (format!("{name} is down: {} s", left.seconds()), Colour::named("pink")),
    };
    let slot = if player.ability.is_some() { PARTNERS_POCKET + 3 } else { 0 };
    let width = hearts_width(player).max(Canvas::text_width(&words)) + 10 + slot;
    let (top, height) = if Canvas::is_text_tall(&words) { (6, 34) } else { (5, 29) };
    let area = Rect::new(Canvas::WIDTH - GAP - width, Canvas::HEIGHT - GAP - height, width, height);
    widgets::plate(canvas, area);
    canvas.label(&words, area.corner() + ivec2(5, top), Align::Left, colour);
    hearts(canvas, player, area.corner() + ivec2(10, height - 9), seconds);
    if let Some(theirs) = &player.ability {
        let corner = ivec2(area.end().x - slot - 1, area.centre().y - PARTNERS_POCKET / 2);
        ability(
            canvas,
            player,
            theirs,
            Rect::at(corner, IVec2::splat(PARTNERS_POCKET)),
            colour_of(hud, seat),
        );
    }
}

/// It fills from the bottom as it cools down, and has a bright rim once it is ready.
fn ability(canvas: &mut Canvas, player: &PlayerHud, ability: &Ability, area: Rect, colour: Colour) {
    let (inside, share) = (area.grown(-1), i32::from(ability.readiness.0.min(100)));
    canvas.boxed(area, "teal", if share == 100 { colour } else { Colour::named("teal") });
    let dye = player.dye.as_deref().unwrap_or_default();
    dyed_portrait(canvas, &ability.card.look, dye, "idle", area.centre() - ivec2(0, 1), 0.0);
    if share < 100 {
        let waiting = Rect { height: inside.height - inside.height * share / 100, ..inside };
        canvas.fill(inside, Colour::named("ink").with_alpha(0.3));
        canvas.fill(waiting, Colour::named("ink").with_alpha(0.7));
        canvas.fill(Rect { y: waiting.end().y - 1, height: 1, ..waiting }, colour);
    }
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
