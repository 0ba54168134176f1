//! What one player holds during one tick.

use serde::{Deserialize, Serialize};

use crate::geometry::{Angle, Tile};
use crate::{Assist, Phrase, Speed};

/// Something that can be held. Each mode gives these its own meaning, of which these are the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    /// Attack.
    Primary,
    /// Use the gadget.
    Secondary,
    /// Roll.
    Dodge,
    /// Move fast.
    Sprint,
    /// Move quietly.
    Crouch,
    /// Take down, revive, or work whatever is at hand.
    Interact,
    /// Take up the next weapon.
    Next,
    /// Drink a potion.
    Heal,
    /// Take the timed buff.
    Boost,
    /// Point something out to the partner.
    Ping,
    /// Be in a menu, which stops the game for both players for as long as it is held.
    Pause,
    /// Use the aimed ability.
    Ability,
    /// Call the next wave early.
    Rush,
    /// Ask for the game to run fast, or stop asking.
    FastForward,
}

/// What one player holds during one tick. The default is doing nothing, and every bit pattern is valid.
///
/// It carries no presses. GGRS predicts a late input by repeating the last one, and a repeated "held"
/// is harmless where a repeated "pressed" would act twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    buttons: [u8; 2],
    heading: Bearing,
    aim: Bearing,
    slot: u8,
    cursor: [u8; 2],
    /// What the seat says beside its orders. It is an input so that the partner, a watcher and a replay all have it.
    aside: u8,
}

/// The assist is in the two bits above the buttons, of their second byte.
const ASSIST_SHIFT: u8 = 6;
const _: () = assert!((Button::FastForward as u8) < 8 + ASSIST_SHIFT);

/// The aside's lowest four bits are a phrase, the next three a speed, and the highest is a bot's mark.
const PHRASE_MASK: u8 = 0x0f;
const SPEED_SHIFT: u8 = 4;
const SPEED_MASK: u8 = 0x70;
const BOT_MARK: u8 = 0x80;
const _: () = assert!(Phrase::ALL.len() <= PHRASE_MASK as usize);

impl Input {
    /// The same input with `button` held or let go.
    #[must_use]
    pub fn with(mut self, button: Button, held: bool) -> Self {
        let others = u16::from_le_bytes(self.buttons) & !(1 << button as u16);
        self.buttons = (others | u16::from(held) << button as u16).to_le_bytes();
        self
    }

    /// The same input, moving this way.
    #[must_use]
    pub fn with_heading(self, heading: Option<Angle>) -> Self {
        Self { heading: Bearing::nearest(heading), ..self }
    }

    /// The same input, aiming this way. Aim only while it matters: each change costs the partner a rollback.
    #[must_use]
    pub fn with_aim(self, aim: Option<Angle>) -> Self {
        Self { aim: Bearing::nearest(aim), ..self }
    }

    /// The same input, asking for a slot counted from 0, such as a weapon's.
    #[must_use]
    pub fn with_slot(self, slot: Option<u8>) -> Self {
        Self { slot: slot.map_or(0, |slot| slot.saturating_add(1)), ..self }
    }

    /// The same input, pointing at a tile. One outside the first 255 rows and columns counts as none.
    #[must_use]
    pub fn with_cursor(self, cursor: Option<Tile>) -> Self {
        let byte = |coordinate: i32| u8::try_from(coordinate).ok()?.checked_add(1);
        let cursor = cursor.and_then(|tile| Some([byte(tile.x)?, byte(tile.y)?]));
        Self { cursor: cursor.unwrap_or_default(), ..self }
    }

    /// The same input, asking for this much help from now on. With `None` the help stays as it is.
    #[must_use]
    pub fn with_assist(mut self, assist: Option<Assist>) -> Self {
        let buttons = self.buttons[1] & ((1 << ASSIST_SHIFT) - 1);
        self.buttons[1] = buttons | assist.map_or(0, |assist| assist as u8 + 1) << ASSIST_SHIFT;
        self
    }

    /// The same input, saying this.
    #[must_use]
    pub fn with_phrase(self, phrase: Option<Phrase>) -> Self {
        Self { aside: self.aside & !PHRASE_MASK | phrase.map_or(0, |phrase| phrase as u8 + 1), ..self }
    }

    /// The same input, agreeing to a game as slow as this.
    #[must_use]
    pub fn with_speed(self, speed: Speed) -> Self {
        Self { aside: self.aside & !SPEED_MASK | speed.steps_down() << SPEED_SHIFT, ..self }
    }

    /// The same input, marked as a bot's.
    #[must_use]
    pub fn by_bot(self) -> Self {
        Self { aside: self.aside | BOT_MARK, ..self }
    }

    /// What a mode is given of it: all but the phrase, the speed and a bot's mark.
    #[must_use]
    #[inline]
    pub fn for_rules(self) -> Self {
        Self { aside: 0, ..self }
    }

    /// What the player says.
    #[inline]
    pub fn phrase(self) -> Option<Phrase> {
        Phrase::ALL.get(usize::from(self.aside & PHRASE_MASK).checked_sub(1)?).copied()
    }

    /// The slowest game that the player agrees to.
    pub fn speed(self) -> Speed {
        Speed::ALL.get(usize::from((self.aside & SPEED_MASK) >> SPEED_SHIFT)).copied().unwrap_or_default()
    }

    /// Whether a bot has given it.
    #[inline]
    pub fn is_by_bot(self) -> bool {
        self.aside & BOT_MARK != 0
    }

    /// How much help the player asks for.
    #[inline]
    pub fn assist(self) -> Option<Assist> {
        Some(Assist::ALL[usize::from(self.buttons[1] >> ASSIST_SHIFT).checked_sub(1)?])
    }

    /// Whether `button` is held.
    #[inline]
    pub fn holds(self, button: Button) -> bool {
        u16::from_le_bytes(self.buttons) & (1 << button as u16) != 0
    }

    /// Which way the player moves.
    #[inline]
    pub fn heading(self) -> Option<Angle> {
        self.heading.angle()
    }

    /// Which way the player aims.
    #[inline]
    pub fn aim(self) -> Option<Angle> {
        self.aim.angle()
    }

    /// Which slot the player asks for.
    #[inline]
    pub fn slot(self) -> Option<u8> {
        self.slot.checked_sub(1)
    }

    /// Which tile the player points at.
    #[inline]
    pub fn cursor(self) -> Option<Tile> {
        let [x, y] = self.cursor;
        Some(Tile::new(x.checked_sub(1)?.into(), y.checked_sub(1)?.into()))
    }
}

/// A direction coarse enough that a trembling hand does not change it; zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Bearing(u8);

impl Bearing {
    const STEPS: u32 = 64;
    const STEP: u32 = (1 << u16::BITS) / Self::STEPS;

    #[inline]
    fn nearest(angle: Option<Angle>) -> Self {
        let step = |angle: Angle| (u32::from(angle.0) + Self::STEP / 2) / Self::STEP % Self::STEPS;
        Self(angle.map_or(0, |angle| step(angle) as u8 + 1))
    }

    #[inline]
    fn angle(self) -> Option<Angle> {
        let step = u32::from(self.0.checked_sub(1)?) % Self::STEPS;
        Some(Angle((step * Self::STEP) as u16))
    }
}

/// An input beside the one before it, from which the rules find presses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// What is held on this tick.
    pub now: Input,
    /// What was held on the last.
    pub before: Input,
}

impl Controls {
    /// Whether `button` has gone down on this tick.
    #[inline]
    pub fn pressed(self, button: Button) -> bool {
        self.now.holds(button) && !self.before.holds(button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_input_does_nothing() {
        let input = Input::default();
        assert_eq!((input.heading(), input.aim(), input.slot(), input.cursor()), (None, None, None, None));
        assert!(!input.holds(Button::Primary));
    }

    #[test]
    fn a_repeated_input_is_not_a_second_press() {
        let held = Input::default().with(Button::Pause, true);
        assert!(Controls { now: held, before: Input::default() }.pressed(Button::Pause));
        assert!(!Controls { now: held, before: held }.pressed(Button::Pause));
    }

    #[test]
    fn an_assist_and_the_buttons_leave_each_other_alone() {
        let held = Input::default().with(Button::FastForward, true);
        for assist in Assist::ALL.map(Some) {
            let asking = held.with_assist(Some(Assist::Full)).with_assist(assist);
            assert_eq!((asking.with(Button::Rush, true).assist(), asking.with_assist(None)), (assist, held));
        }
        assert_eq!(held.assist(), None);
    }

    #[test]
    fn a_phrase_a_speed_and_a_bots_mark_leave_each_other_alone() {
        for (phrase, speed) in Phrase::ALL.into_iter().zip(Speed::ALL.into_iter().cycle()) {
            let said = Input::default().with_phrase(Some(phrase));
            let all = said.by_bot().with_speed(Speed::ALL[5]).with_speed(speed);
            assert_eq!((all.phrase(), all.speed(), all.is_by_bot()), (Some(phrase), speed, true));
            assert_eq!((all.for_rules(), all.with_phrase(None).speed()), (Input::default(), speed));
        }
    }

    #[test]
    fn a_trembling_aim_is_one_input() {
        let aiming = |degrees| Input::default().with_aim(Some(Angle::degrees(degrees)));
        assert_eq!(aiming(-2), aiming(2));
        assert_eq!(aiming(44).aim(), Some(Angle::degrees(45)));
    }

    #[test]
    fn a_cursor_that_does_not_fit_is_no_cursor() {
        let pointing = |x, y| Input::default().with_cursor(Some(Tile::new(x, y))).cursor();
        assert_eq!(pointing(0, 254), Some(Tile::new(0, 254)));
        assert_eq!((pointing(-1, 3), pointing(3, 255)), (None, None));
    }
}
