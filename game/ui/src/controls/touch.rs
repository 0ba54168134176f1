//! What each finger on the screen is doing: steering, holding a button, or about to tap.

use std::collections::BTreeMap;

use glam::{I16Vec2, Vec2, vec2};
use tandem_render::{Align, Canvas, Colour};

use super::Controls;
use crate::config::{Action, ModeText, Steering};
use crate::devices::{DeviceEvent, Key, Touch, TouchPhase};

/// A finger that comes down left of this column is the stick, which appears under it.
const STICK_ZONE_END: f32 = 300.0;
const STICK_AT_REST: Vec2 = vec2(72.0, 226.0);
const STICK_RADIUS: f32 = 30.0;
const KNOB_RADIUS: f32 = 14.0;
/// A thumb that misses a button by this much meant it.
const BUTTON_MARGIN: f32 = 10.0;
const CIRCLE_SIDES: u8 = 32;

#[derive(Debug, Default)]
pub(crate) struct Fingers(BTreeMap<i32, Finger>);

/// What a finger is for is settled when it comes down, so one that outlasts the play clicks nothing on the next screen.
#[derive(Clone, Copy, Debug)]
enum Finger {
    Stick {
        centre: Vec2,
        tilt: Vec2,
    },
    Button(Key),
    /// On the button that opens the wheel, from where it came down.
    Wheel(Key, Vec2),
    Pointer,
}

impl Finger {
    fn key(self) -> Option<Key> {
        if let Self::Button(key) | Self::Wheel(key, _) = self { Some(key) } else { None }
    }
}

impl Fingers {
    /// `playing` is the mode whose controls are on the screen, if any are.
    pub(crate) fn resolve(&mut self, touch: Touch, playing: Option<&ModeText>) -> Option<DeviceEvent> {
        let Touch { finger, phase, point } = touch;
        match phase {
            TouchPhase::Began => {
                let role = playing.map_or(Finger::Pointer, |mode| self.role_at(point, mode));
                self.0.insert(finger, role);
                role.key().map(DeviceEvent::Pressed)
            }
            TouchPhase::Moved => {
                if let &Finger::Wheel(key, start) = self.0.get(&finger)? {
                    return Some(DeviceEvent::Slid(key, point - start));
                }
                let Finger::Stick { centre, tilt } = self.0.get_mut(&finger)? else { return None };
                *tilt = ((point - *centre) / STICK_RADIUS).clamp_length_max(1.0);
                // It follows a thumb that has gone too far, so that turning back takes no longer.
                *centre = point - *tilt * STICK_RADIUS;
                Some(DeviceEvent::Tilted(*tilt))
            }
            TouchPhase::Ended | TouchPhase::Cancelled => match self.0.remove(&finger)? {
                Finger::Stick { .. } => Some(DeviceEvent::Tilted(Vec2::ZERO)),
                Finger::Button(key) | Finger::Wheel(key, _) => Some(DeviceEvent::Released(key)),
                // A browser lets a page copy, or fill the screen, only once the finger is up.
                Finger::Pointer => (phase == TouchPhase::Ended).then_some(DeviceEvent::Tapped(point)),
            },
        }
    }

    fn role_at(&self, point: Vec2, mode: &ModeText) -> Finger {
        let gaps = mode.touch_buttons().map(|(key, button)| {
            (
                key,
                button.action,
                point.distance(I16Vec2::from(button.centre).as_vec2()) - f32::from(button.radius),
            )
        });
        match gaps.min_by(|one, other| one.2.total_cmp(&other.2)) {
            Some((key, Action::PING, gap)) if gap < BUTTON_MARGIN => Finger::Wheel(key, point),
            Some((key, _, gap)) if gap < BUTTON_MARGIN => Finger::Button(key),
            _ if mode.steering == Steering::Body && point.x < STICK_ZONE_END && self.stick().is_none() => {
                Finger::Stick { centre: point, tilt: Vec2::ZERO }
            }
            _ => Finger::Pointer,
        }
    }

    fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.0.values().find_map(|finger| match *finger {
            Finger::Stick { centre, tilt } => Some((centre, tilt)),
            _ => None,
        })
    }

    /// The stick and the buttons, faint enough to see the game through.
    pub(crate) fn draw(&self, canvas: &mut Canvas, controls: &Controls) {
        let mode = ModeText::of(controls.mode);
        if mode.steering == Steering::Body {
            let (centre, tilt) = self.stick().unwrap_or((STICK_AT_REST, Vec2::ZERO));
            disc(canvas, centre, STICK_RADIUS, false);
            disc(canvas, centre + tilt * STICK_RADIUS, KNOB_RADIUS, self.stick().is_some());
        }
        for (key, button) in mode.touch_buttons() {
            let centre = I16Vec2::from(button.centre).as_vec2();
            let is_held = self.0.values().any(|finger| finger.key() == Some(key));
            disc(canvas, centre, button.radius.into(), is_held || controls.has_toggled(button.action));
            canvas.label(&button.label, (centre - vec2(0.0, 3.0)).as_ivec2(), Align::Centre, "ice");
        }
    }
}

fn disc(canvas: &mut Canvas, centre: Vec2, radius: f32, is_lit: bool) {
    let (fill, rim) = if is_lit { ("navy", "cyan") } else { ("ink", "steel") };
    let angle = |side| f32::from(side) * std::f32::consts::TAU / f32::from(CIRCLE_SIDES);
    let points =
        Vec::from_iter((0..=CIRCLE_SIDES).map(|side| centre + Vec2::from_angle(angle(side)) * radius));
    canvas.wedges(centre, points.iter().copied(), Colour::named(fill).with_alpha(0.45));
    points.windows(2).for_each(|side| canvas.stroke(side[0], side[1], 1.0, Colour::named(rim)));
}
