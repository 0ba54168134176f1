//! Who plays the seats on this machine, and what each of them holds on a tick.

use tandem_netcode::TickAttempt;
use tandem_sim::{Bot, Button, Game, Input, PlayerId, Setup, UnknownBot};

/// Who plays a seat on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Somebody whose input is given to [`Match::local_inputs`](crate::Match::local_inputs).
    Person,
    /// The mode's bot of this name.
    Bot(String),
}

/// The bot of that name, or else a person.
impl From<Option<String>> for Controller {
    fn from(bot: Option<String>) -> Self {
        bot.map_or(Self::Person, Self::Bot)
    }
}

pub(crate) struct Seats {
    /// `None` is the partner's seat.
    controllers: [Option<Controller>; 2],
    /// Who plays the partner's seat while the partner does not.
    stand_in: Option<Controller>,
    bots: [Option<Bot>; 2],
}

impl Seats {
    pub(crate) fn new(controllers: [Option<Controller>; 2]) -> Self {
        Self { controllers, stand_in: None, bots: [None, None] }
    }

    /// Seats fresh bots for an epoch.
    pub(crate) fn prepare(&mut self, setup: &Setup, has_stand_in: bool) -> Result<(), UnknownBot> {
        self.stand_in = has_stand_in.then(|| Controller::Bot(tandem_sim::PARTNER_BOT.into()));
        self.bots = [None, None];
        for &seat in setup.party.seats() {
            if let Some(Controller::Bot(name)) = self.controller(seat) {
                self.bots[seat.index()] = Some(Bot::named(setup.mode, name, setup.seed, seat)?);
            }
        }
        Ok(())
    }

    pub(crate) fn controller(&self, seat: PlayerId) -> Option<&Controller> {
        self.controllers[seat.index()].as_ref().or(self.stand_in.as_ref())
    }

    pub(crate) fn is_bot(&self, seat: PlayerId) -> bool {
        matches!(self.controller(seat), Some(Controller::Bot(_)))
    }

    /// Makes the second seat the partner's, and whoever plays it now their stand-in.
    pub(crate) fn keep_second_for_partner(&mut self) {
        self.stand_in = self.controllers[1].take();
    }

    pub(crate) fn give_second_to_stand_in(&mut self) {
        self.controllers[1] = self.stand_in.take();
    }

    /// Nobody is asked for an input that GGRS would drop: a person's press waits, and a bot does not think.
    pub(crate) fn inputs(
        &mut self,
        attempt: TickAttempt,
        predicted: &Game,
        people: impl FnOnce() -> [Input; 2],
    ) -> [Input; 2] {
        if attempt == TickAttempt::Repeat {
            return Default::default();
        }
        let people = people();
        // Whatever a bot pressed in a pause would be lost, or be taken for a plan.
        let is_paused = people.iter().any(|input| input.holds(Button::Pause));
        PlayerId::BOTH.map(|seat| match &mut self.bots[seat.index()] {
            // Somebody who is watching a bot play for them can still open the menus.
            Some(bot) => {
                (if is_paused { Input::default().by_bot() } else { bot.input(&predicted.view(seat)) })
                    .with(Button::Pause, people[seat.index()].holds(Button::Pause))
                    .with_assist(people[seat.index()].assist())
            }
            None => people[seat.index()],
        })
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::Party;

    use super::*;
    use crate::GameOptions;

    #[test]
    fn a_bot_holds_the_pause_only_for_somebody_who_is_watching_it() {
        let game = Game::new(&GameOptions::default().setup(Party::Pair)).unwrap();
        let mut seats = Seats::new([Some(Controller::Bot(tandem_sim::PARTNER_BOT.into())), None]);
        seats.prepare(game.setup(), true).unwrap();
        let people = [Input::default().with(Button::Pause, true), Input::default()];
        let inputs = seats.inputs(TickAttempt::First, &game, || people);
        assert_eq!(inputs.map(|input| input.holds(Button::Pause)), [true, false]);
    }

    #[test]
    fn a_bot_presses_nothing_while_somebody_here_holds_the_pause() {
        let game = Game::new(&Setup::new(tandem_sim::Mode::Altair, 1, 1, Party::Pair)).unwrap();
        let mut seats = Seats::new([Some(Controller::Bot(tandem_sim::PARTNER_BOT.into())), None]);
        seats.prepare(game.setup(), true).unwrap();
        let mut ever_presses = |people: [Input; 2]| {
            (0..300)
                .any(|_| seats.inputs(TickAttempt::First, &game, || people).map(Input::for_rules) != people)
        };
        assert!(!ever_presses([Input::default().with(Button::Pause, true), Input::default()]));
        assert!(ever_presses(Default::default()));
    }

    #[test]
    fn a_press_during_a_stall_is_played_when_the_stall_ends() {
        let game = Game::new(&GameOptions::default().setup(Party::Pair)).unwrap();
        let mut seats = Seats::new([Some(Controller::Person), None]);
        let shot = Input::default().with(Button::Primary, true);
        let mut waiting = [shot; 2];
        let played = [TickAttempt::Repeat, TickAttempt::First, TickAttempt::First]
            .map(|attempt| seats.inputs(attempt, &game, || std::mem::take(&mut waiting))[0]);
        assert_eq!(played, [Input::default(), shot, Input::default()]);
    }
}
