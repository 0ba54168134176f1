//! Who plays the seats on this machine, and what each of them holds on a tick.

use tandem_netcode::Attempt;
use tandem_sim::{Bot, Game, Input, PlayerId, Setup, UnknownBot};

/// Who plays a seat on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Somebody whose input is given to [`Match::local_inputs`](crate::Match::local_inputs).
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
}

impl Seats {
    pub(crate) fn new(controllers: [Option<Controller>; 2]) -> Self {
        Self { controllers, bots: [None, None] }
    }

    /// Seats fresh bots for a game.
    pub(crate) fn prepare(&mut self, setup: &Setup) -> Result<(), UnknownBot> {
        self.bots = [None, None];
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

    /// Nobody is asked for an input that GGRS would drop: a person's press waits, and a bot does not think.
    pub(crate) fn inputs(
        &mut self,
        attempt: Attempt,
        predicted: &Game,
        people: impl FnOnce() -> [Input; 2],
    ) -> [Input; 2] {
        if attempt == Attempt::Repeat {
            return Default::default();
        }
        let people = people();
        PlayerId::BOTH.map(|seat| match &mut self.bots[seat.index()] {
            Some(bot) => bot.input(&predicted.view(seat)),
            None => people[seat.index()],
        })
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::{Button, Party};

    use super::*;
    use crate::MatchArgs;

    #[test]
    fn a_press_during_a_stall_is_played_when_the_stall_ends() {
        let game = Game::new(&MatchArgs::default().setup(Party::Pair).unwrap()).unwrap();
        let mut seats = Seats::new([Some(Controller::Person), None]);
        let shot = Input::default().with(Button::Primary, true);
        let mut waiting = [shot; 2];
        let played = [Attempt::Repeat, Attempt::First, Attempt::First]
            .map(|attempt| seats.inputs(attempt, &game, || std::mem::take(&mut waiting))[0]);
        assert_eq!(played, [Input::default(), shot, Input::default()]);
    }
}
