//! What holds for both players: the floor, the objective, what threatens them, the dungeon's notices and the boss.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, Style, approach, wrap};
use tandem_sim::Ticks;
use tandem_sim::cuscuta::hud::Hud;
use tandem_sim::scene::Percent;

use super::{MIDDLE, Viewer, bars};
use crate::hud::{AutoFade, KeepClear};
use crate::widgets;

const OBJECTIVE_WIDTH: i32 = 180;
/// What is left between the objective and the map.
const NOTICE_WIDTH: i32 = 330;
const CHIP_PITCH: i32 = 17;
/// How long a floor's name stands in the middle of the screen.
const TITLE_SECONDS: f32 = 3.5;
const BOSS_BAR: Rect = Rect::new(MIDDLE - 84, Canvas::HEIGHT - 13, 168, 6);
const BOSS_PLATE: Rect = Rect::new(BOSS_BAR.x - 5, BOSS_BAR.y - 15, BOSS_BAR.width + 10, 25);
const BOSS_PHASES: i32 = 3;
/// The first row that a lesson of two lines leaves free.
const BELOW_LESSON: i32 = 108;

#[derive(Default)]
pub(super) struct Headlines {
    /// Trails the boss's life, so that the size of a blow shows.
    boss_life: f32,
    over_title: AutoFade,
    over_objective: AutoFade,
    over_boss: AutoFade,
    over_notice: AutoFade,
}

impl Headlines {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], clear: &KeepClear, seconds: f32) {
        let Some(&Viewer { hud, scene, .. }) = viewers.first() else { return };
        let seconds_on_floor = hud.floor_age.0 as f32 / Ticks::PER_SECOND as f32;
        let has_lesson = scene.lesson.is_some();
        if !has_lesson && seconds_on_floor < TITLE_SECONDS {
            self.over_title.over(canvas, clear, seconds, |canvas| title(canvas, hud, seconds_on_floor));
        }
        let teamwork = viewers.iter().find_map(|viewer| viewer.hud.teamwork);
        self.over_objective.over(canvas, clear, seconds, |canvas| {
            let corner = objective(canvas, hud);
            warnings(canvas, hud, teamwork, corner, seconds_on_floor);
        });
        if let Some((name, life)) = viewers.iter().find_map(|viewer| viewer.hud.boss.as_ref()) {
            self.boss_life = approach(self.boss_life, life.0.into(), 0.35, seconds);
            self.over_boss.over(canvas, clear, seconds, |canvas| boss(canvas, name, *life, self.boss_life));
        }
        if let Some(notice) = &hud.notice {
            let colour = Colour::named(if notice.age < Ticks(8) { "white" } else { "amber" });
            let top = ivec2(MIDDLE, if has_lesson { BELOW_LESSON } else { bars::AREA.end().y + 7 });
            self.over_notice.over(canvas, clear, seconds, |canvas| {
                for (row, line) in (0..).zip(wrap(&notice.text, NOTICE_WIDTH)) {
                    widgets::caption(canvas, line, top + ivec2(0, row * 14), Align::Centre, colour);
                }
            });
        }
    }
}

fn title(canvas: &mut Canvas, hud: &Hud, seconds_on_floor: f32) {
    let presence = 2.0 * seconds_on_floor.min(TITLE_SECONDS - seconds_on_floor);
    let colour = |name| Colour::named(name).with_alpha(presence);
    let floor = match &*hud.difficulty {
        "" => format!("Floor {}", hud.level),
        difficulty => format!("Floor {}, {difficulty}", hud.level),
    };
    let half_width = Canvas::large_text_width(&hud.floor_name).max(Canvas::text_width(&floor)) / 2 + 24;
    let band = Rect::new(MIDDLE - half_width, 68, 2 * half_width, 40);
    canvas.boxed(band, colour("ink").with_alpha(0.78), colour("rust"));
    canvas.label(&floor, ivec2(MIDDLE, band.y + 6), Align::Centre, colour("amber"));
    canvas.heading(&hud.floor_name, ivec2(MIDDLE, band.y + 19), colour("cream"));
}

/// Returns the corner of the room below it.
fn objective(canvas: &mut Canvas, hud: &Hud) -> IVec2 {
    let floor = format!("{}. {}", hud.level, hud.floor_name);
    let lines = wrap(&hud.objective, OBJECTIVE_WIDTH);
    let width = lines.iter().copied().chain([&*floor]).map(Canvas::text_width).max().unwrap_or(0);
    let area = Rect::new(4, 4, width + 10, (lines.len() as i32 + 1) * LINE_HEIGHT + 5);
    widgets::plate(canvas, area);
    canvas.label(&floor, area.corner() + 5, Align::Left, "sage");
    for (row, line) in (1..).zip(lines) {
        canvas.label(line, area.corner() + ivec2(5, 5 + row * LINE_HEIGHT), Align::Left, "cream");
    }
    ivec2(area.x, area.end().y + 2)
}

/// A chip for each thing that is going on, one under another.
fn warnings(canvas: &mut Canvas, hud: &Hud, teamwork: Option<Percent>, mut corner: IVec2, seconds: f32) {
    let danger = Colour::named(if (seconds * 2.0).fract() < 0.5 { "red" } else { "pink" });
    let mut chip = |picture: &str, words: &str, colour: Colour, progress: Option<Percent>| {
        let words_end = Canvas::text_width(words) + 23;
        let area = Rect::at(corner, ivec2(words_end + progress.map_or(0, |_| 46), CHIP_PITCH - 1));
        canvas.boxed(area, Colour::named("ink").with_alpha(0.85), colour);
        canvas.picture(picture, (seconds * 6.0) as usize, corner + ivec2(10, 8), Style::default());
        canvas.label(words, corner + ivec2(19, 4), Align::Left, colour);
        if let Some(progress) = progress {
            widgets::meter(canvas, Rect::at(corner + ivec2(words_end, 6), ivec2(40, 4)), progress, colour);
        }
        corner.y += CHIP_PITCH;
    };
    if let Some(left) = hud.alarm {
        chip("badge/bell", &format!("Alarm {} s", left.seconds() + 1), danger, None);
    }
    if hud.hunter.is_some() {
        chip("ui/hunter", "Hunter", danger, None);
    }
    if teamwork.is_some() {
        chip("ui/map_teamwork", "Trial", Colour::named("cyan"), teamwork);
    }
}

fn boss(canvas: &mut Canvas, name: &str, life: Percent, trailing: f32) {
    widgets::plate(canvas, BOSS_PLATE);
    canvas.label(name, ivec2(MIDDLE, BOSS_BAR.y - 11), Align::Centre, "pink");
    widgets::meter(canvas, BOSS_BAR, life, "red");
    let [start, end] =
        [life.0.into(), trailing].map(|percent: f32| (BOSS_BAR.width as f32 * percent / 100.0) as i32);
    canvas.fill(Rect { x: BOSS_BAR.x + start, width: end - start, ..BOSS_BAR }, "cream");
    for phase in 1..BOSS_PHASES {
        let notch = Rect { x: BOSS_BAR.x + BOSS_BAR.width * phase / BOSS_PHASES - 1, width: 2, ..BOSS_BAR };
        canvas.fill(notch, "ink");
    }
}
