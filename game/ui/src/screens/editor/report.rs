//! What the bots found: the wave table as a chart, and the measures of a good map.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};
use tandem_sim::altair::editing::WaveRow;

use super::trial::Trial;
use super::warning;
use crate::widgets::Menu;

const AXIS_WIDTH: i32 = 30;
const PLOT_HEIGHT: i32 = 42;
const PLOT_PITCH: i32 = 61;
const WIDEST_BAR: i32 = 40;

/// A title, a colour, what is said when there is no bar, and the height of a wave's.
type Series = (&'static str, &'static str, &'static str, fn(&WaveRow) -> u32);

fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

/// The wave as a share of what the formula says the towers stop, in percent.
fn load(row: &WaveRow) -> u32 {
    row.capacity.map_or(0, |capacity| (row.count * 100).div_ceil(capacity.max(1)))
}

/// Three plots over one axis of waves, and the whole row of the `chosen` wave in words.
pub(super) fn chart(menu: &mut Menu, rows: &[WaveRow], chosen: &mut usize, area: Rect) {
    let count = rows.len() as i32;
    let width = (area.width - AXIS_WIDTH).min(count * WIDEST_BAR);
    let plots = Rect::new(area.x + AXIS_WIDTH, area.y, width, 3 * PLOT_PITCH + 8);
    let start = |index: usize| plots.x + index as i32 * width / count;
    let pointed = menu.devices.pointer_moved().or(menu.devices.click()).map(|point| point.as_ivec2());
    let pointed =
        pointed.filter(|&point| plots.contains(point)).map(|point| (point.x - plots.x) * count / width);
    *chosen = pointed.map_or(*chosen, |index| index as usize).min(rows.len() - 1);
    let turner = Rect::new(area.x, plots.end().y + 8, 90, 20);
    *chosen = menu.chooser(turner, &format!("Wave {}", *chosen + 1), *chosen, rows.len()).unwrap_or(*chosen);
    menu.explain("The wave whose figures are written out. You can point at one in the chart too.");

    let canvas = &mut *menu.canvas;
    canvas.fill(
        Rect {
            x: start(*chosen),
            width: start(*chosen + 1) - start(*chosen),
            y: plots.y + 11,
            height: plots.height - 10,
        },
        "abyss",
    );
    let series: [Series; 3] = [
        ("How much of its route the mean alien walked", "lilac", "", |row| row.walked_percent),
        ("Leaks in a game", "red", "Nothing got through.", |row| row.leaks_per_100_games),
        (
            "The wave as a share of the formula's capacity",
            "amber",
            "It gives any number for every wave.",
            load,
        ),
    ];
    for (plot, (title, colour, nothing, value)) in (0..).zip(series) {
        let top = area.y + plot * PLOT_PITCH;
        let (bottom, most) =
            (top + 13 + PLOT_HEIGHT, rows.iter().map(value).max().unwrap_or(0).max(1).next_multiple_of(100));
        canvas.label(title, ivec2(plots.x, top + 1), Align::Left, colour);
        let scale = if plot == 1 { (most / 100).to_string() } else { format!("{most}%") };
        for (y, label) in [(bottom - PLOT_HEIGHT, &*scale), (bottom, "0")] {
            canvas.fill(Rect::new(plots.x, y, width, 1), if y == bottom { "steel" } else { "gunmetal" });
            canvas.label(label, ivec2(plots.x - 3, y - 3), Align::Right, "steel");
        }
        if rows.iter().all(|row| value(row) == 0) {
            canvas.label(nothing, ivec2(plots.x + 6, bottom - 24), Align::Left, "steel");
        }
        for (index, row) in rows.iter().enumerate() {
            let (room, height) =
                (start(index + 1) - start(index), (value(row) * PLOT_HEIGHT as u32).div_ceil(most) as i32);
            let margin = room / 6;
            canvas.fill(
                Rect::new(start(index) + margin, bottom - height, (room - 2 * margin).max(1), height),
                colour,
            );
        }
    }
    let every =
        [1, 2, 5, 10, 20].into_iter().find(|every| every * width / count >= 16).unwrap_or(50) as usize;
    for index in (every - 1..rows.len()).step_by(every) {
        let pen = ivec2((start(index) + start(index + 1)) / 2, plots.end().y - 9);
        canvas.label(
            &(index + 1).to_string(),
            pen,
            Align::Centre,
            if index == *chosen { "white" } else { "silver" },
        );
    }
    canvas.label("Wave", ivec2(plots.x - 3, plots.end().y - 7), Align::Right, "steel");

    let row = &rows[*chosen];
    let words = format!(
        "{} × {}, health {}. Capacity {}, leaks {}, walked {}%. Scrap unspent {}, purchases {}. Games: {}.",
        row.count,
        row.alien,
        row.health,
        row.capacity.map_or("any".into(), |count| count.to_string()),
        hundredths(row.leaks_per_100_games),
        row.walked_percent,
        row.spare_scrap,
        hundredths(row.purchases_per_100_games),
        row.games,
    );
    canvas.paragraph(&words, Rect::new(area.x + 98, turner.y, area.width - 98, 40), Align::Left, "cream");
}

/// The wins, and each measure beside its target, as `docs/altair-balance.md` has them.
pub(super) fn measures(canvas: &mut Canvas, trial: &Trial, area: Rect) {
    canvas.large_text(&format!("Won {} of {}", trial.wins, trial.played), area.corner(), "cream");
    let mean = |figure: &str| (trial.sum(figure) + trial.played / 2) / trial.played.max(1);
    let within = |title, value: u32, unit: &str, target, least, most| {
        (title, format!("{value}{unit}"), target, Some((least..=most).contains(&value)))
    };
    let damage = |title, figure| within(title, mean(figure), "%", "15% or more", 15, 100);
    let [early, middle, late] =
        ["first", "middle", "last"].map(|it| mean(&format!("walked_{it}_third_percent")));
    let purchases = mean("purchases_per_100_waves");
    let idle = trial.sum("most_waves_without_purchase") * 100 / trial.played.max(1);
    let late_losses = (trial.sum("lost_in_last_third") * 100).checked_div(trial.losses);
    let lines = [
        within("Waves", mean("waves"), "", "10–20", 10, 20),
        within("Minutes", (mean("seconds") + 30) / 60, "", "10–15", 10, 15),
        ("Purchases a wave", hundredths(purchases), "1–2", Some((100..=200).contains(&purchases))),
        ("Waves without one", hundredths(idle), "1 in a row", Some(idle <= 100)),
        ("Most scrap unspent", mean("most_spare_scrap").to_string(), "no pile", None),
        (
            "Walked, by thirds",
            format!("{early} {middle} {late}"),
            "rising",
            Some(early <= middle && middle <= late && early < late),
        ),
        within("Routes, with the maze", mean("route_length_percent"), "%", "about 150%", 130, 170),
        within("Deck built on", mean("deck_built_percent"), "%", "70% or less", 0, 70),
        damage("Damage by lasers", "laser_damage_percent"),
        damage("Damage by railguns", "railgun_damage_percent"),
        damage("Damage by mortars", "mortar_damage_percent"),
        match late_losses {
            Some(share) => within("Losses in the last third", share, "%", "60% or more", 60, 100),
            None => ("Losses in the last third", "–".into(), "60% or more", None),
        },
    ];
    let (values, targets) = (area.end().x - 80, area.end().x - 62);
    canvas.label("A good map", ivec2(targets, area.y + 24), Align::Left, "silver");
    canvas.label("The mean game", ivec2(values, area.y + 24), Align::Right, "silver");
    for (line, (title, value, target, is_met)) in (0..).zip(lines) {
        let y = area.y + 40 + line * 16;
        canvas.label(title, ivec2(area.x, y), Align::Left, "mint");
        canvas.label(
            &value,
            ivec2(values, y),
            Align::Right,
            if is_met == Some(false) { "pink" } else { "cream" },
        );
        canvas.label(target, ivec2(targets, y), Align::Left, "steel");
        match is_met {
            Some(true) => canvas.icon("ui/tick", ivec2(values + 9, y + 3)),
            Some(false) => warning(canvas, ivec2(values + 9, y + 3)),
            None => {}
        }
    }
}
