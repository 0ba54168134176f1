//! Turns presses, which come at any time, into what is held on each tick.

/// One button on its way from the keys to the ticks.
///
/// The rules see a press only as "held now and not before". So a tap that falls between two ticks is kept
/// until a tick has taken it, and two quick taps get a tick of release between them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latch {
    down: bool,
    waiting_presses: u8,
    held_last_tick: bool,
    awaits_press: bool,
}

impl Latch {
    pub(super) fn press(&mut self) {
        self.waiting_presses = self.waiting_presses.saturating_add(1);
        self.awaits_press = false;
    }

    /// Counts the key as up until it is pressed anew.
    pub(super) fn await_press(&mut self) {
        self.awaits_press = true;
    }

    pub(super) fn set_down(&mut self, down: bool) {
        self.down = down;
    }

    /// Whether the next tick holds the button.
    pub(super) fn take(&mut self) -> bool {
        let held =
            if self.waiting_presses > 0 { !self.held_last_tick } else { self.down && !self.awaits_press };
        if held {
            self.waiting_presses = self.waiting_presses.saturating_sub(1);
        }
        self.held_last_tick = held;
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_ticks<const COUNT: usize>(latch: &mut Latch) -> [bool; COUNT] {
        std::array::from_fn(|_| latch.take())
    }

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let mut latch = Latch::default();
        latch.press();
        latch.press();
        assert_eq!(next_ticks(&mut latch), [true, false, true, false, false]);
    }

    #[test]
    fn a_key_that_stays_down_stays_held() {
        let mut latch = Latch::default();
        latch.press();
        latch.set_down(true);
        assert_eq!(next_ticks(&mut latch), [true; 3]);
        latch.set_down(false);
        assert_eq!(next_ticks(&mut latch), [false; 2]);
    }
}
