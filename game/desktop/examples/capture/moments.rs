//! Finds the moments worth a picture in each mode, by watching bots play it.

use std::collections::VecDeque;

use tandem_sim::{
    Game, Mode, Outcome, Party, PlayerId, Setup,
    cuscuta::hud::{self, Tension},
    geometry::Distance,
    scene::{Hud, Scene},
};
use tandem_ui::{DeviceEvent, Ui};

use crate::studio::{Album, TICK_SECONDS, bots_game, local, shown, tap};

/// What is shown before each picture, so that it has its particles and its stains.
const RUN_UP_TICKS: usize = 240;
const LOOK_EVERY_TICKS: u32 = 10;
/// Enough of Cuscuta's runs to meet every boss and every kind of task for two.
const CUSCUTA_SEEDS: u64 = 4;
/// The moments whose run-up goes into the animation.
const ANIMATED: [&str; 5] =
    ["cuscuta-1-sneaking", "cuscuta-1-boss", "altair-2-late", "outbreak-1-late", "racers-1-middle"];

pub(crate) fn shoot(mode: Mode, album: &mut Album) {
    let is_one_run = mode.level_name(1).is_none();
    let seeds = if mode == Mode::Cuscuta { CUSCUTA_SEEDS } else { 1 };
    for (level, seed) in (1..=if is_one_run { 1 } else { mode.levels() })
        .flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
    {
        let mut recent = VecDeque::new();
        for game in bots_game(&Setup::new(mode, seed, level, Party::Pair)) {
            let name = moment(&game)
                .map(|moment| format!("{mode}-{moment}"))
                .filter(|name| !album.stills.contains_key(name));
            recent.push_back(game);
            recent.drain(..recent.len().saturating_sub(RUN_UP_TICKS));
            name.into_iter().for_each(|name| photograph(&name, &recent, album));
        }
    }
    let tutorial: Vec<_> = bots_game(&Setup::tutorial(mode)).take(30).collect();
    for (device, keys) in [("keys", ""), ("pad", "PadLeftStick")] {
        let mut ui = Ui::default();
        tap(&mut ui, None, keys);
        album.add(
            &format!("{mode}-tutorial-{device}"),
            &mut shown(&tutorial, &[PlayerId::One], ui),
            tutorial.last().map(local).as_ref(),
        );
    }
}

fn photograph(name: &str, recent: &VecDeque<Game>, album: &mut Album) {
    let mut ui = shown(recent.iter().take(1), &[PlayerId::One], Ui::default());
    for (index, game) in recent.iter().enumerate().skip(1) {
        ui.stepped(game);
        ui.frame(TICK_SECONDS, Some(&local(game)));
        if ANIMATED.contains(&name) && index > RUN_UP_TICKS / 2 && index.is_multiple_of(3) {
            album.animation.push(ui.canvas().clone());
        }
    }
    let view = recent.back().map(local);
    album.stills.insert(name.to_owned(), ui.canvas().clone());
    if name.ends_with("won") || name.ends_with("lost") {
        album.add(name, &mut ui, view.as_ref());
    }
    if name == "cuscuta-2-fight" {
        ui.handle(DeviceEvent::Pressed(tandem_ui::Key::Tab));
        ui.read_controls();
        album.add("cuscuta-map", &mut ui, view.as_ref());
    }
    if name.ends_with("-1-fight") || name.ends_with("-1-middle") {
        album
            .stills
            .insert(format!("{name}-shared"), shown(recent, &PlayerId::BOTH, Ui::default()).canvas().clone());
    }
}

/// What kind of moment this is, if any.
fn moment(game: &Game) -> Option<String> {
    if let Some(outcome) = game.outcome() {
        return Some(if outcome == Outcome::Won { "won" } else { "lost" }.into());
    }
    let scene = game.tick().0.is_multiple_of(LOOK_EVERY_TICKS).then(|| game.scene(PlayerId::One))?;
    let (progress, middle, late) = match &scene.hud {
        Hud::Cuscuta(hud) => return of_cuscuta(hud, &scene),
        Hud::Altair(hud) if hud.aliens < 8 || scene.cues.len() < 3 => return None,
        Hud::Altair(hud) => (hud.wave, 4, 10),
        _ => (game.tick().seconds(), 12, 45),
    };
    let part = [(late, "late"), (middle, "middle")].into_iter().find(|&(from, _)| progress >= from);
    Some(format!("{}-{}", game.setup().level, part?.1))
}

fn of_cuscuta(hud: &hud::Hud, scene: &Scene) -> Option<String> {
    let is_near = |source| {
        scene
            .sprites
            .iter()
            .any(|it| it.id == source && (it.position - scene.focus).length() < Distance::tiles(9))
    };
    let watchers = scene.cones.iter().filter(|cone| is_near(cone.source)).count();
    if hud.teamwork.is_some_and(|done| done.0 >= 25) {
        let task = hud.objective.to_lowercase().split(' ').take(4).collect::<Vec<_>>().join("-");
        return Some(format!("teamwork-{}", task.replace(',', "")));
    }
    let kind = match hud.tension {
        Tension::Boss if hud.boss.as_ref()?.1.0 < 60 && !scene.threats.is_empty() => "boss",
        Tension::Hunted if watchers >= 3 && !scene.threats.is_empty() && scene.cues.len() > 4 => "fight",
        Tension::Suspicious if watchers >= 4 => "sneaking",
        _ => return None,
    };
    Some(format!("{}-{kind}", hud.level))
}
