//! The tab in which the waves are listed beside their capacities, and changed one at a time.

use std::mem;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, portrait, shortened};
use tandem_sim::altair::editing::{Draft, DraftWave, Place, WAVE_KEYS};

use super::numbers::Number;
use super::session::Session;
use super::{Exit, list_mistakes, sentence, warning};
use crate::devices::Device;
use crate::screens::bottom_row;
use crate::widgets::Menu;

const ROWS: usize = 15;
const ROW_HEIGHT: i32 = 15;
const TABLE_WIDTH: i32 = 424;
/// Each heading, and where its column ends.
const COLUMNS: [(&str, i32); 9] = [
    ("Count", 104),
    ("Health", 144),
    ("Gap", 176),
    ("Wait", 204),
    ("Scrap", 240),
    ("Lasers", 294),
    ("Stop", 326),
    ("Margin", 366),
    ("Bots stop", 420),
];
const ABOUT_LASERS: &str = "The scrap paid so far buys so many lasers. Beside the routes, the formula says they stop so \
    many aliens, and the whole wave at Margin times its health. Real waves leak sooner.";

pub(super) fn show(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    let side = Rect { x: area.x + TABLE_WIDTH + 8, width: area.width - TABLE_WIDTH - 8, ..area };
    let exit = inspector(menu, session, side);
    session.follow_draft();
    table(menu, session, Rect { width: TABLE_WIDTH, ..area });
    exit
}

fn inspector(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    let row = |index: i32| Rect { y: area.y + index * 23, height: 20, ..area };
    let (count, mut exit) = (session.draft.waves.len(), None);
    if count > 0 {
        let title = format!("Wave {} of {count}", session.wave + 1);
        session.wave = menu.chooser(row(0), &title, session.wave, count).unwrap_or(session.wave);
        menu.explain("The wave to change. You can choose one in the table too.");
        menu.focus_next_if(mem::take(&mut session.was_wave_chosen));
        let wave = &mut session.draft.waves[session.wave];
        if let Some(kind) = menu.chooser(row(1), wave.label(), wave.kind(), DraftWave::KINDS) {
            wave.set_kind(kind);
        }
        menu.explain(&wave.about());
        portrait(menu.canvas, wave.look(), "move", ivec2(area.x + 36, row(1).centre().y + 2), menu.seconds);
        for index in 0..WAVE_KEYS.len() {
            exit = Number::OfWave(index).show(menu, session, row(2 + index as i32)).or(exit);
        }
    }
    let Session { draft: Draft { waves, .. }, wave, review, .. } = session;
    let ([add, remove], [earlier, later]) =
        (bottom_row(row(7).moved(ivec2(0, 4))), bottom_row(row(8).moved(ivec2(0, 4))));
    if menu.button(add, "Add") && count < Draft::MOST_WAVES {
        let mut copy = waves.get(*wave).copied().unwrap_or_else(DraftWave::first);
        copy.origin = None;
        *wave = (*wave + 1).min(count);
        waves.insert(*wave, copy);
    }
    menu.explain(&format!("Puts a copy of this wave after it. A map may have {}.", Draft::MOST_WAVES));
    if menu.button(remove, "Remove") && count > 1 {
        waves.remove(*wave);
    }
    menu.explain("Takes this wave out, unless it is the only one.");
    for (area, label, to) in [(earlier, "Earlier", wave.wrapping_sub(1)), (later, "Later", *wave + 1)] {
        if menu.button(area, label) && to < waves.len() {
            waves.swap(mem::replace(wave, to), to);
        }
        menu.explain("Moves this wave in the list, with any comments that it has in the file.");
    }
    let first = review.mistakes.iter().position(|it| match it.place {
        Place::WaveKey(index, _) => index == *wave,
        place => place == Place::Key("waves"),
    });
    let below = Rect { y: row(9).y + 10, height: area.end().y - row(9).y - 10, ..area };
    first.into_iter().for_each(|first| list_mistakes(menu.canvas, &review.mistakes[first..=first], below));
    exit
}

fn table(menu: &mut Menu, session: &mut Session, area: Rect) {
    menu.canvas.label("Wave", area.corner() + ivec2(4, 0), Align::Left, "silver");
    for (heading, end) in COLUMNS {
        menu.canvas.label(heading, area.corner() + ivec2(end, 0), Align::Right, "silver");
    }
    let (count, page) = (session.draft.waves.len(), session.wave / ROWS);
    let mut legend = Rect::new(area.x, area.y + 16 + ROWS as i32 * ROW_HEIGHT, area.width, 48);
    // Before the rows, so that it keeps the focus when their number changes.
    if count > ROWS {
        let (title, pages) = (format!("Page {}", page + 1), count.div_ceil(ROWS));
        let turned = menu.chooser(Rect { width: 80, height: 20, ..legend }, &title, page, pages);
        session.wave = turned.map_or(session.wave, |page| page * ROWS);
        (legend.x, legend.width) = (legend.x + 88, legend.width - 88);
    }
    for (line, index) in (0..).zip(page * ROWS..count.min((page + 1) * ROWS)) {
        let row = Rect { y: area.y + 11 + line * ROW_HEIGHT, height: ROW_HEIGHT, ..area };
        if menu.hotspot(row) {
            let is_by_key = matches!(menu.devices.in_use(), Device::Keyboard | Device::Pad);
            (session.wave, session.was_wave_chosen) = (index, is_by_key);
        }
        let fill = if line % 2 == 0 { "abyss" } else { "night" };
        let (fill, rim) = if index == session.wave { ("deep", "amber") } else { (fill, fill) };
        menu.canvas.boxed(row, fill, if menu.focused() { "cyan" } else { rim });
        cells(menu.canvas, session, index, row);
        let is_its = |place| matches!(place, Place::WaveKey(wave, _) if wave == index);
        let mistake = session.review.mistakes.iter().find(|it| is_its(it.place));
        menu.explain(&mistake.map_or_else(|| session.draft.waves[index].about(), sentence));
        mistake.iter().for_each(|_| warning(menu.canvas, ivec2(row.x + 1, row.centre().y)));
    }
    let about_bots = match &session.bots.trial {
        Some(trial) if trial.rows.is_empty() => String::new(),
        Some(trial) if trial.is_of(&session.review) => {
            format!("Bots stop: the median game of {}.", trial.title)
        }
        Some(trial) => format!("Bots stop: {}, before your last changes.", trial.title),
        None => "Bots stop: the same for their towers, once they have played.".into(),
    };
    let words = match session.review.forecasts.is_empty() {
        true => {
            "The formula says how many of each wave a defence stops, once the mistakes are mended.".into()
        }
        false => format!("{ABOUT_LASERS} {about_bots}"),
    };
    menu.canvas.paragraph(&words, legend, Align::Left, "silver");
}

fn cells(canvas: &mut Canvas, session: &Session, index: usize, row: Rect) {
    let (wave, pen) = (&session.draft.waves[index], row.corner() + ivec2(0, 4));
    canvas.label(&(index + 1).to_string(), pen + ivec2(18, 0), Align::Right, "silver");
    canvas.label(wave.label(), pen + ivec2(26, 0), Align::Left, "lilac");
    let mut write = |column: usize, text: &str, colour: Colour| {
        canvas.label(&shortened(text, 38), pen + ivec2(COLUMNS[column].1, 0), Align::Right, colour);
    };
    for (key, value) in wave.values(index).into_iter().enumerate() {
        let colour = match wave.numbers[key] {
            _ if !WAVE_KEYS[key].1.contains(&value) => "pink",
            Some(_) => "cream",
            None => "steel",
        };
        write(key, &format!("{value}{}", if key == 1 { "%" } else { "" }), Colour::named(colour));
    }
    // Too few has a sign as well as a colour.
    let capacity = |capacity: Option<u32>, count: u32| match capacity {
        None => ("any".to_owned(), Colour::named("mint")),
        Some(stopped) if stopped < count => (format!("↓{stopped}"), Colour::named("amber")),
        Some(stopped) => (stopped.to_string(), Colour::named("mint")),
    };
    if let Some(forecast) = session.review.forecasts.get(index) {
        let (text, colour) = capacity(forecast.capacity, wave.values(index)[0]);
        write(5, &forecast.lasers.to_string(), Colour::named("silver"));
        write(6, &text, colour);
        write(7, &format!("×{}.{}", forecast.margin_tenths / 10, forecast.margin_tenths % 10), colour);
    }
    if let Some(trial) = &session.bots.trial
        && let Some(row) = trial.rows.get(index).filter(|row| row.alien == wave.label())
    {
        let (text, colour) = capacity(row.capacity, row.count);
        write(8, &text, if trial.is_of(&session.review) { colour } else { Colour::named("steel") });
    }
}
