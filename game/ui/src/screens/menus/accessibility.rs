//! The options for sight, hearing and pace, beside a sample that shows each at once.

use glam::ivec2;
use tandem_render::{Align, Canvas, Dye, Palette, Rect, dyed_portrait};
use tandem_sim::Speed;

use super::options::{on_or_off, slider};
use crate::model::Request;
use crate::screens::{BUTTON_HEIGHT, MainMenu, across, column, dialog, help};
use crate::widgets::{self, Menu};

const CONTROLS_WIDTH: i32 = 190;
const SAMPLE_HEIGHT: i32 = 170;
/// Of the heroes and the meanings under the sample's game.
const LEGEND_HEIGHT: i32 = 50;
const BACK_WIDTH: i32 = 96;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Accessibility", "cream", 560, 272);
    let (settings, mut next) = (&mut state.settings, column(Rect { width: CONTROLS_WIDTH, ..area }));

    let (name, meaning) = match settings.palette {
        Palette::Standard => ("standard", "There is a palette for each kind of colour blindness."),
        Palette::Protanopia => ("protanopia", "For eyes to which red looks dark, and like green."),
        Palette::Deuteranopia => ("deuteranopia", "For eyes to which green looks like red."),
        Palette::Tritanopia => {
            ("tritanopia", "For eyes to which blue looks like green, and yellow like pink.")
        }
    };
    let chosen =
        menu.chooser(next(), &format!("Colours: {name}"), settings.palette as usize, Palette::ALL.len());
    settings.palette = chosen.map_or(settings.palette, |index| Palette::ALL[index]);
    menu.explain(meaning);
    on_or_off(menu, next(), "High contrast", &mut settings.high_contrast);
    menu.explain("A quiet floor, outlined actors, and bright text on a solid ground.");
    slider(menu, next(), "Brightness", &mut settings.brightness);
    menu.explain("Lightens or darkens the shadows. 50 is as the game was drawn.");
    on_or_off(menu, next(), "Large text", &mut settings.large_text);
    menu.explain(
        "Taller letters, and a band at double size. In a menu, F2, R3 or a tap on the band enlarges every word.",
    );
    on_or_off(menu, next(), "Captions", &mut settings.captions);
    menu.explain("Shows the sounds that matter and where they come from, even with the sound off.");

    // Right is faster.
    let (speed, slowest) = (settings.game_speed, Speed::ALL.len() - 1);
    let title = format!("Game speed: {}%", speed.percent());
    let chosen = menu.chooser(next(), &title, slowest - usize::from(speed.steps_down()), Speed::ALL.len());
    settings.game_speed = chosen.map_or(speed, |index| Speed::ALL[slowest - index]);
    menu.explain("A pair plays at the faster of its two settings. A slowed game counts as assisted, and is not ranked.");
    on_or_off(menu, next(), "Chat", &mut settings.chat);
    menu.explain("Shows or mutes what your partner types.");

    let back = Rect::new(area.end().x - BACK_WIDTH, area.end().y - BUTTON_HEIGHT, BACK_WIDTH, BUTTON_HEIGHT);
    state.back_button(menu, back);
    let left = CONTROLS_WIDTH + 10;
    draw_sample(menu, state, Rect::new(area.x + left, area.y, area.width - left, SAMPLE_HEIGHT));
    help(menu, state, "", Rect::new(area.x, area.y + SAMPLE_HEIGHT + 10, area.width - BACK_WIDTH - 12, 36));
    None
}

fn draw_sample(menu: &mut Menu, state: &mut MainMenu, area: Rect) {
    let (canvas, game) = (&mut *menu.canvas, Rect { height: area.height - LEGEND_HEIGHT, ..area }.grown(-1));
    canvas.boxed(area, "ink", "teal");
    let clock = menu.seconds * f32::from(state.settings.game_speed.percent()) / 100.0;
    state.preview(state.mode).draw(canvas, game, clock, true);
    if state.settings.captions {
        widgets::tag(canvas, "! Spotted →", ivec2(game.end().x - 3, game.y + 3), Align::Right, "pink");
    }
    if state.settings.chat {
        widgets::caption(
            canvas,
            "Partner: wait for me",
            ivec2(game.x + 3, game.end().y - 18),
            Align::Left,
            "cream",
        );
    }
    draw_legend(canvas, Rect { y: game.end().y, height: LEGEND_HEIGHT, ..game }, menu.seconds);
}

fn draw_legend(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let mut next = across(area, Dye::names().count());
    for dye in Dye::names() {
        dyed_portrait(canvas, "cuscuta/scout", dye, "idle", ivec2(next().centre().x, area.y + 18), seconds);
    }
    let meanings =
        [("Calm", "cream"), ("Suspicion", "yellow"), ("Danger", "red"), ("Good", "lime"), ("Bad", "pink")];
    let mut next = across(area, meanings.len());
    for (meaning, colour) in meanings {
        canvas.label(meaning, ivec2(next().centre().x, area.end().y - 13), Align::Centre, colour);
    }
}
