//! Who plays the seats on this machine, and what each of them holds on a tick.

use tandem_netcode::Attempt;
use tandem_sim::{Bot, Button, Game, Input, PlayerId, Setup, UnknownBot};

/// Every button whose press has to outlast a stalled tick.
const BUTTONS: [Button; 11] = [
    Button::Primary,
    Button::Secondary,
    Button::Dodge,
    Button::Sprint,
    Button::Crouch,
    Button::Interact,
    Button::Next,
    Button::Heal,
    Button::Boost,
    Button::Ping,
    Button::Pause,
];

/// Who plays a seat on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Somebody whose input is given to [`Match::hold`](crate::Match::hold).
    Person,
    /// The mode's bot of this name.
    Bot(String),
}

/// `--bot NAME`, or a person if it was not given.
impl From<Option<String>> for Controller {
    fn from(bot: Option<String>) -> Self {
        bot.map_or(Self::Person, Self::Bot)
    }
}

pub(crate) struct Seats {
    /// `None` is the partner's seat.
    controllers: [Option<Controller>; 2],
    bots: [Option<Bot>; 2],
    hands: [Hands; 2],
}

impl Seats {
    pub(crate) fn new(controllers: [Option<Controller>; 2]) -> Self {
        Self { controllers, bots: [None, None], hands: Default::default() }
    }

    /// Seats fresh bots for a game, and forgets what was pressed before it.
    pub(crate) fn prepare(&mut self, setup: &Setup) -> Result<(), UnknownBot> {
        self.bots = [None, None];
        self.hands = Default::default();
        for &seat in setup.party.seats() {
            if let Some(Controller::Bot(name)) = &self.controllers[seat.index()] {
                self.bots[seat.index()] = Some(Bot::named(setup.mode, name, setup.seed, seat)?);
            }
        }
        Ok(())
    }

    pub(crate) fn controller(&self, seat: PlayerId) -> Option<&Controller> {
        self.controllers[seat.index()].as_ref()
    }

    pub(crate) fn hold(&mut self, seat: PlayerId, input: Input) {
        self.hands[seat.index()].hold(input);
    }

    /// Nobody is asked for an input that GGRS would drop: a person's press waits, and a bot does not think.
    pub(crate) fn inputs(&mut self, attempt: Attempt, predicted: &Game) -> [Input; 2] {
        PlayerId::BOTH.map(|seat| match (attempt, &mut self.bots[seat.index()]) {
            (Attempt::Repeat, _) => Input::default(),
            (Attempt::First, Some(bot)) => bot.input(&predicted.view(seat)),
            (Attempt::First, None) => self.hands[seat.index()].take(),
        })
    }
}

/// What a person holds, and has pressed since the last tick that counted.
#[derive(Default)]
struct Hands {
    latest: Input,
    unplayed: Option<Input>,
}

impl Hands {
    fn hold(&mut self, input: Input) {
        let earlier = self.unplayed.unwrap_or_default();
        let pressed = BUTTONS.into_iter().filter(|&button| earlier.holds(button));
        let kept = pressed.fold(input, |input, button| input.with(button, true));
        self.unplayed =
            Some(kept.with_aim(input.aim().or(earlier.aim())).with_slot(input.slot().or(earlier.slot())));
        self.latest = input;
    }

    fn take(&mut self) -> Input {
        self.unplayed.take().unwrap_or(self.latest)
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::Party;
    use tandem_sim::geometry::Angle;

    use super::*;
    use crate::MatchArgs;

    #[test]
    fn a_press_during_a_stall_is_played_once_when_the_stall_ends() {
        let game = Game::new(&MatchArgs::default().setup(Party::Pair)).unwrap();
        let mut seats = Seats::new([Some(Controller::Person), None]);
        let shot = Input::default().with(Button::Primary, true).with_aim(Some(Angle::degrees(90)));
        for input in [shot, Input::default()] {
            seats.hold(PlayerId::One, input);
            seats.inputs(Attempt::Repeat, &game);
        }
        assert_eq!(seats.inputs(Attempt::First, &game)[0], shot);
        assert_eq!(seats.inputs(Attempt::First, &game)[0], Input::default());
    }

    #[test]
    fn what_is_held_lasts_over_every_tick_of_a_slow_frame() {
        let mut hands = Hands::default();
        let sprint = Input::default().with(Button::Sprint, true);
        hands.hold(sprint);
        assert_eq!([hands.take(), hands.take(), hands.take()], [sprint; 3]);
    }
}
