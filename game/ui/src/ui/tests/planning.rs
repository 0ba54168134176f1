//! Altair's pause, in which orders are planned, and its panels, from each device to the rules and back to the screen.

use glam::vec2;
use tandem_sim::scene::Hud;

use super::*;
use crate::devices::{Stick, Touch, TouchPhase};

/// A game of Altair, and a screen for each group of seats.
struct Table {
    game: Game,
    uis: Vec<Ui>,
}

impl Table {
    fn new(screens: &[&[PlayerId]]) -> Self {
        Self::of(game_of(Mode::Altair, Party::Pair), screens)
    }

    fn of(game: Game, screens: &[&[PlayerId]]) -> Self {
        let mut uis = Vec::from_iter(screens.iter().map(|_| logging_text()));
        uis.iter_mut().zip(screens).for_each(|(ui, seats)| ui.begin(&game, seats));
        let mut table = Self { game, uis };
        table.run(2);
        table
    }

    fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.uis.iter_mut().for_each(Ui::read_controls);
            let inputs = Vec::from_iter(self.uis.iter_mut().map(Ui::take_inputs));
            self.game.step([inputs[0][0], inputs[inputs.len() - 1][1]]);
            for ui in &mut self.uis {
                ui.stepped(&self.game);
                ui.frame(FRAME, Some(&view(MatchScreen::Play, &self.game)));
            }
        }
    }

    fn send(&mut self, screen: usize, events: &[DeviceEvent]) {
        events.iter().for_each(|event| self.uis[screen].handle(event.clone()));
        self.run(3);
    }

    fn tap(&mut self, screen: usize, keys: &[Key]) {
        for &key in keys {
            match key.device() {
                Device::Pad => {
                    self.send(screen, &[press(key), DeviceEvent::Pad(PadId(0), PadEvent::Released(key))])
                }
                _ => self.send(screen, &DeviceEvent::tap(key)),
            }
        }
    }

    fn flick(&mut self, way: Vec2) {
        self.send(
            0,
            &[way, Vec2::ZERO].map(|tilt| DeviceEvent::Pad(PadId(0), PadEvent::Moved(Stick::Right, tilt))),
        );
    }

    fn click(&mut self, point: Vec2) {
        self.send(0, &[DeviceEvent::PointerMoved(point)]);
        self.tap(0, &[MouseLeft]);
    }

    fn touch(&mut self, point: Vec2) {
        let touch = |phase| DeviceEvent::Touch(Touch { finger: 1, phase, point });
        self.send(0, &[TouchPhase::Began, TouchPhase::Ended].map(touch));
    }

    fn place_of(&self, screen: usize, text: &str) -> Option<Vec2> {
        let log = self.uis[screen].canvas.text_log();
        log.iter().find(|(line, _)| line == text).map(|(_, area)| area.centre().as_vec2())
    }

    /// Whose each planned order is.
    fn plans(&self) -> Vec<PlayerId> {
        let Hud::Altair(hud) = self.game.scene(PlayerId::One).hud else { unreachable!() };
        hud.plans.iter().map(|plan| plan.by).collect()
    }

    fn sketched(&self) -> usize {
        let sprites = self.game.scene(PlayerId::Two).sprites;
        sprites.iter().filter(|sprite| sprite.look == "altair/sketch_one").count()
    }

    fn is_paused(&self) -> bool {
        self.game.scene(PlayerId::One).paused_by.is_some()
    }
}

const ONLINE: &[&[PlayerId]] = &[&[PlayerId::One], &[PlayerId::Two]];
const DECK: Vec2 = vec2(304.0, 180.0);

#[test]
fn a_plan_shows_on_both_screens_while_the_clock_stands_still_and_an_order_joins_the_partners_pause() {
    let mut table = Table::new(ONLINE);
    table.tap(0, &[Escape]);
    let clock = table.game.scene(PlayerId::One).tick;
    table.tap(0, &[Space]);
    assert!([0, 1].iter().all(|&screen| table.place_of(screen, "Build a tower").is_some()));
    assert!(table.place_of(1, "Host has paused").is_some());
    table.tap(1, &[ArrowDown, Space]);
    table.tap(0, &[Escape]);
    assert_eq!((table.plans(), table.game.scene(PlayerId::One).tick), (PlayerId::BOTH.into(), clock));
    assert!(table.is_paused());
    table.tap(1, &[Escape]);
    table.run(125);
    assert!(table.plans().is_empty() && table.place_of(0, "Building").is_some());
}

#[test]
fn two_at_one_screen_who_both_pause_both_plan() {
    let mut table = Table::new(&[&PlayerId::BOTH]);
    table.tap(0, &[Escape, Escape, Space, ArrowDown, Enter]);
    assert_eq!(table.plans(), PlayerId::BOTH);
    table.run(30);
    table.tap(0, &[Escape]);
    assert!(!table.is_paused());
}

#[test]
fn a_pad_alone_plans_sketches_undoes_and_reaches_the_menu() {
    let mut table = Table::new(ONLINE);
    table.tap(0, &[PadStart, PadSouth, PadDown]);
    table.flick(Vec2::Y);
    table.flick(vec2(0.7, 0.7));
    assert_eq!((table.plans().len(), table.sketched()), (1, 1), "a diagonal is no order");
    table.flick(Vec2::X);
    table.flick(Vec2::NEG_X);
    assert_eq!((table.plans().len(), table.uis[0].screen), (0, Screen::Pause));
    table.tap(0, &[PadDown, PadSouth]);
    assert!(table.uis[0].screen == Screen::Play && table.is_paused());
}

#[test]
fn the_mouse_alone_and_a_finger_alone_plan_sketch_undo_and_reach_the_menu() {
    for (point_at, taps) in [(Table::click as fn(&mut Table, Vec2), 1), (Table::touch, 2)] {
        let mut table = Table::new(ONLINE);
        let choose = |table: &mut Table, text| point_at(table, table.place_of(0, text).expect(text));
        point_at(&mut table, vec2(629.0, 10.0));
        (0..taps).for_each(|_| point_at(&mut table, DECK));
        assert_eq!(table.plans().len(), 1);
        choose(&mut table, "Undo");
        choose(&mut table, "Sketch");
        point_at(&mut table, DECK + vec2(0.0, 16.0));
        assert_eq!((table.plans().len(), table.sketched()), (0, 1));
        choose(&mut table, "Menu");
        choose(&mut table, "Plan orders");
        assert!(table.is_paused());
        choose(&mut table, "Resume");
        assert!(!table.is_paused());
    }
}

#[test]
fn a_towers_target_is_changed_by_its_key_and_by_its_button() {
    let mut table = Table::new(&[&[PlayerId::One]]);
    table.click(DECK);
    (0..310).for_each(|_| table.game.step(Default::default()));
    table.tap(0, &[MouseLeft, KeyT]);
    table.click(table.place_of(0, "Target: Last").unwrap());
    assert!(table.place_of(0, "Target: Strongest").is_some());
}
