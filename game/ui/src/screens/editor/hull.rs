//! The tab in which the hull is drawn.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Viewport, World};
use tandem_sim::Ticks;
use tandem_sim::altair::editing::{Draft, Picture, Place, picture_of_marks};
use tandem_sim::geometry::Tile;

use super::session::Session;
use super::{Exit, list_mistakes, sentence, warning};
use crate::devices::{Device, Key, Nav};
use crate::widgets::{self, Menu, Pen, Stroke};

const TILE: i32 = 16;
const VIEW: Rect = Rect::new(0, 28, 264, 332);
const SHEET: Rect = Rect::new(12, 34, Draft::COLUMNS * TILE, Draft::ROWS * TILE);
/// In tiles: a brush's sample, with room for its name.
const SWATCH: IVec2 = ivec2(3, 2);
const SWATCHES_ACROSS: i32 = 7;
const PREVIOUS_BRUSH: &[Key] = &[Key::KeyQ, Key::PadLeftTrigger, Key::WheelUp];
const NEXT_BRUSH: &[Key] = &[Key::KeyE, Key::PadRightTrigger, Key::WheelDown];
/// In the colours of their routes.
const SPOTS: [(&str, &str); 3] = [("Engines", "amber"), ("Airlock", "lime"), ("Bridge", "azure")];

/// Each tile's mark, its name, and what it does.
const BRUSHES: [(char, &str, &str); 14] = [
    ('L', "Landing", "Where the aliens come down, in the hull's top three rows."),
    ('E', "Engines", "One of the three weak spots. About 20 steps from the landing suits the towers."),
    ('A', "Airlock", "One of the three weak spots. In the mirror it is the bridge."),
    ('B', "Bridge", "One of the three weak spots. In the mirror it is the airlock."),
    ('S', "Landing 2", "A second landing, which the even waves come down on."),
    ('1', "Door 1", "Open for the odd waves, and shut for the even ones."),
    ('2', "Door 2", "Open for the even waves, and shut for the odd ones."),
    ('.', "Deck", "Aliens walk on it, and it takes a tower."),
    ('=', "Grating", "Aliens walk on it, but it takes no tower. Put it round the landing."),
    ('#', "Machine", "Nobody walks or builds on machinery. Shots pass over it."),
    ('+', "Powered", "Deck on which a tower fires faster."),
    ('~', "Coolant", "Slows whatever wades through it. It takes no tower."),
    ('*', "Steam", "No tower aims at an alien in it. It takes no tower."),
    (' ', "Space", "Outside the ship. Draw with it to rub tiles out."),
];

pub(super) struct HullTab {
    pub(super) pen: Pen,
    brush: usize,
    /// While the mirror is on, what a column and its image add up to.
    mirror: Option<i32>,
    /// Which of the review's is shown.
    stage: usize,
    palette: Picture,
    world: World,
}

impl HullTab {
    pub(super) fn new() -> Self {
        let sample = |(index, brush): (i32, (char, _, _))| (tile(swatch(index) + ivec2(2, 1)), brush.0);
        let samples = Vec::from_iter((0..).zip(BRUSHES).map(sample));
        Self {
            pen: Pen::at(ivec2(Draft::COLUMNS, Draft::ROWS) / 2),
            brush: BRUSHES.iter().position(|brush| brush.0 == '.').unwrap_or(0),
            mirror: None,
            stage: 0,
            palette: picture_of_marks((SWATCHES_ACROSS * SWATCH.x + 2) as u16, 6, &samples),
            world: World::default(),
        }
    }
}

fn tile(cell: IVec2) -> Tile {
    Tile::new(cell.x, cell.y)
}

fn square(tile: Tile) -> Rect {
    Rect::at(SHEET.corner() + ivec2(tile.x, tile.y) * TILE, IVec2::splat(TILE))
}

fn swatch(index: i32) -> IVec2 {
    ivec2(index % SWATCHES_ACROSS, index / SWATCHES_ACROSS) * SWATCH
}

pub(super) fn show(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    sheet(menu, session);
    palette(menu, &mut session.hull, area.corner() + ivec2(8, 0));
    tools(menu, session, Rect { y: area.y + 88, height: 20, ..area });
    let (bounds, stages) = (session.draft.bounds(), &session.review.stages);
    let top = area.y + 120;
    let size = format!("{} by {} tiles", bounds.width, bounds.height);
    menu.canvas.label(&size, ivec2(area.end().x, top), Align::Right, "silver");
    for (index, (name, colour)) in SPOTS.into_iter().enumerate() {
        let words =
            |stage: usize| stages[stage].steps[index].map_or("no way".into(), |it| format!("{it} steps"));
        let steps = match stages.len() {
            1 => words(0),
            _ => format!("{} on odd waves, {} on even", words(0), words(1)),
        };
        let pen = ivec2(area.x, top + index as i32 * 13);
        menu.canvas.label(name, pen, Align::Left, colour);
        menu.canvas.label(&steps, pen + ivec2(48, 0), Align::Left, "cream");
    }
    let rest = Rect { y: top + 48, height: area.end().y - top - 48, ..area };
    match &session.review.mistakes[..] {
        [] => menu.canvas.label("No mistakes. It can be played.", rest.corner(), Align::Left, "lime"),
        mistakes => list_mistakes(menu.canvas, mistakes, rest),
    }
    None
}

/// The hull with its routes and its mistakes.
pub(super) fn picture(menu: &mut Menu, session: &mut Session) {
    let Session { review, hull, .. } = session;
    hull.stage %= review.stages.len();
    draw_scene(
        menu,
        &mut hull.world,
        &mut review.stages[hull.stage].scene,
        VIEW,
        VIEW.corner() - SHEET.corner(),
    );
    for mistake in &review.mistakes {
        if let Place::Tile(tile) = mistake.place {
            menu.canvas.border(square(tile).grown(2), 2, "red");
            warning(menu.canvas, square(tile).corner() + ivec2(TILE + 1, 0));
        }
    }
}

/// With the world's pixel `corner` at the corner of `area`.
fn draw_scene(menu: &mut Menu, world: &mut World, scene: &mut Picture, area: Rect, corner: IVec2) {
    scene.tick = Ticks((menu.seconds * Ticks::PER_SECOND as f32) as u32);
    scene.sprites.iter_mut().for_each(|sprite| sprite.pose_age = scene.tick);
    world.draw(menu.canvas, scene, Viewport { area, centre: (corner + area.size() / 2).as_vec2() }, 0.0);
}

fn sheet(menu: &mut Menu, session: &mut Session) {
    let mirror = session.hull.mirror;
    let twin = |tile: Tile| mirror.map(|sum| Tile::new(sum - tile.x, tile.y));
    if let Some((stroke, cells)) = menu.grid(SHEET, TILE, &mut session.hull.pen) {
        let mark = if stroke == Stroke::Draw { BRUSHES[session.hull.brush].0 } else { ' ' };
        cells.into_iter().map(tile).for_each(|tile| session.draft.draw(mark, tile, twin(tile)));
        session.follow_draft();
    }
    picture(menu, session);
    let faint = Colour::named("silver").with_alpha(0.3);
    menu.canvas.border(SHEET.grown(1), 1, faint);
    for (x, y) in (1..Draft::COLUMNS).flat_map(|x| (1..Draft::ROWS).map(move |y| (x, y))) {
        menu.canvas.fill(Rect::at(square(Tile::new(x, y)).corner(), IVec2::ONE), faint);
    }
    if let Some(sum) = mirror {
        let x = SHEET.x + (sum + 1) * TILE / 2;
        (SHEET.y..SHEET.end().y).step_by(8).for_each(|y| menu.canvas.fill(Rect::new(x, y, 1, 4), "cyan"));
    }
    if !menu.focused() {
        return;
    }
    let cursor = tile(session.hull.pen.cell);
    twin(cursor).iter().for_each(|&twin| menu.canvas.border(square(twin).intersection(SHEET), 1, "azure"));
    menu.canvas.border(square(cursor).grown(2), 1, "ink");
    menu.canvas.border(square(cursor).grown(1), 1, "white");
    let under = BRUSHES.iter().find(|brush| brush.0 == session.draft.mark(cursor)).unwrap_or(&BRUSHES[0]);
    let mistake = session.review.mistakes.iter().find(|it| it.place == Place::Tile(cursor));
    menu.explain(&mistake.map_or_else(|| format!("{}: {}", under.1, under.2), sentence));
}

fn palette(menu: &mut Menu, tab: &mut HullTab, corner: IVec2) {
    for (keys, step) in [(PREVIOUS_BRUSH, BRUSHES.len() - 1), (NEXT_BRUSH, 1)] {
        if keys.iter().any(|&key| menu.devices.pressed(key)) {
            tab.brush = (tab.brush + step) % BRUSHES.len();
        }
    }
    let area = Rect::at(corner, ivec2(SWATCHES_ACROSS, 2) * SWATCH * TILE);
    draw_scene(menu, &mut tab.world, &mut tab.palette, area, ivec2(TILE, TILE - 3));
    for (index, (mark, name, about)) in BRUSHES.into_iter().enumerate() {
        let card = Rect::at(corner + swatch(index as i32) * TILE, SWATCH * TILE);
        if menu.hotspot(card) {
            tab.brush = index;
        }
        menu.explain(about);
        // A hole of one tile is all but hidden by its own rim.
        if mark == ' ' {
            menu.canvas.fill(card, "ink");
            menu.canvas.icon("sky/star", card.centre() - ivec2(0, 5));
        }
        let is_brush = tab.brush == index;
        let plate = Rect { y: card.end().y - 11, height: 11, ..card };
        menu.canvas.fill(plate, if is_brush { "rust" } else { "abyss" });
        menu.canvas.label(
            name,
            plate.centre() - ivec2(0, 4),
            Align::Centre,
            if is_brush { "white" } else { "mint" },
        );
        let rim = if is_brush { "amber" } else { "night" };
        menu.canvas.border(card, 1, if menu.focused() { "cyan" } else { rim });
    }
    hints(menu, ivec2(area.x, area.end().y + 6));
}

fn hints(menu: &mut Menu, mut pen: IVec2) {
    let hints: [(&[Key], &str); 4] = match menu.devices.in_use() {
        Device::Touch => {
            return menu.canvas.label(
                "Tap a tile here, then tap or drag on the ship.",
                pen + 2,
                Align::Left,
                "mint",
            );
        }
        Device::Mouse => [
            (&[Key::MouseLeft], "Draw"),
            (&[Key::MouseRight], "Rub out"),
            (&[Key::WheelUp], "Last tile"),
            (&[Key::WheelDown], "Next tile"),
        ],
        _ => [
            (Nav::Choose.keys(), "Draw"),
            (Pen::ERASE, "Rub out"),
            (PREVIOUS_BRUSH, "Last tile"),
            (NEXT_BRUSH, "Next tile"),
        ],
    };
    for (keys, verb) in hints {
        let key = menu.devices.label_of(keys);
        widgets::hint(menu.canvas, key, verb, pen, Align::Left);
        pen.x += widgets::key_cap_width(key) + Canvas::text_width(verb) + 14;
    }
}

fn tools(menu: &mut Menu, session: &mut Session, row: Rect) {
    let Session { hull, draft, review, .. } = session;
    let middle = |draft: &Draft| 2 * draft.bounds().corner.x + (draft.bounds().width - 1).max(0);
    let label = if hull.mirror.is_some() { "Mirror: on" } else { "Mirror: off" };
    if menu.shortcut(Rect { width: 104, ..row }, label, &[Key::KeyM, Key::PadSelect]) {
        hull.mirror = hull.mirror.xor(Some(middle(draft)));
    }
    menu.explain("Draws on both sides of the ship's middle at once.");
    for (column, (arrow, x, y)) in (0..).zip([("←", -1, 0), ("↑", 0, -1), ("↓", 0, 1), ("→", 1, 0)]) {
        if menu.button(Rect { x: row.x + 112 + column * 27, width: 24, ..row }, arrow) {
            let before = middle(draft);
            draft.shift(Tile::new(x, y));
            hull.mirror = hull.mirror.map(|sum| sum + middle(draft) - before);
        }
        menu.explain("Moves the whole ship, to make room on one side.");
    }
    if review.stages.len() > 1 {
        let label = if hull.stage == 0 { "Routes: odd waves" } else { "Routes: even waves" };
        hull.stage += usize::from(menu.button(Rect { x: row.x + 225, width: row.width - 225, ..row }, label));
        menu.explain("Doors and a second landing give every second wave other routes.");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_brush() {
        let (mut brushes, mut marks) = (BRUSHES.map(|brush| brush.0), Draft::marks());
        [&mut brushes, &mut marks].into_iter().for_each(|it| it.sort_unstable());
        assert_eq!(brushes, marks);
    }
}
