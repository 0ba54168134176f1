//! The whole state of a game, and how it stands for each seat.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, Party, PlayerId, Random, Ticks, geometry::Angle, snapshot::Shared};

use crate::ai::{Ai, Pursuit, View};
use crate::campus::Campus;
use crate::cars::{Car, CarInput, Cars, Skids};
use crate::director::{Director, Lesson, Phase, Record};
use crate::events::Log;
use crate::hazards::{Hazards, obstacles, traffic};
use crate::power_ups::PowerUps;
use crate::settings::{Env, Settings, Side};

/// The whole state of a game. The order of its fields, and of theirs, is the layout of a snapshot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Racers {
    pub(crate) settings: Settings,
    pub(crate) now: Ticks,
    pub(crate) phase: Phase,
    pub(crate) cars: Cars,
    pub(crate) ai: Ai,
    pub(crate) hazards: Hazards,
    pub(crate) power_ups: PowerUps,
    pub(crate) skids: Skids,
    pub(crate) director: Director,
    pub(crate) log: Log,
}

impl Racers {
    /// The start of a round. Both rounds draw the same random numbers, so neither driver has the easier campus.
    pub(crate) fn on_the_grid(settings: Settings, now: Ticks, first_round: Option<Record>) -> Self {
        let (campus, stream) = (settings.campus(), |purpose| Random::stream(settings.seed, purpose, 0));
        let [buggy, cop] = campus.starting_grid().map(|place| Car::parked(place, Angle(0)));
        let (pickups, thrown, record) = Default::default();
        Self {
            settings,
            now,
            phase: Phase::Lights { since: now },
            cars: Cars { buggy, cop: (!settings.is_tutorial).then_some(cop) },
            ai: Ai { pursuit: Pursuit::after(&buggy), getaway: CarInput::default() },
            hazards: Hazards {
                traffic: traffic::spawn(campus, &mut stream("traffic")),
                obstacles: Shared::new(obstacles::scatter(campus, &mut stream("obstacles"))),
            },
            power_ups: PowerUps { random: stream("power-ups"), pickups, computers: 0, thrown },
            skids: Skids::default(),
            director: Director { record, first_round, lesson: settings.is_tutorial.then_some(Lesson::Steer) },
            log: Log::default(),
        }
    }

    pub(crate) fn campus(&self) -> &'static Campus {
        self.settings.campus()
    }

    pub(crate) fn env(&self) -> Env {
        let (Settings { colour, is_tutorial, .. }, escape) = (self.settings, self.director.record.escape);
        let is_cop_played = self.driver_of(Side::Cop).is_some();
        Env {
            campus: self.campus(),
            difficulty: colour.difficulty(),
            is_tutorial,
            is_cop_played,
            now: self.now,
            escape,
        }
    }

    pub(crate) fn view_from(&self, side: Side) -> View<'_> {
        let Self { cars, hazards, power_ups, director, .. } = self;
        View::new(side, self.env(), cars, hazards, power_ups, director.record.checkpoints)
    }

    /// Whether the sides are yet to be swapped.
    pub(crate) fn has_a_round_to_come(&self) -> bool {
        self.is_duel() && self.director.first_round.is_none()
    }

    /// Whether it has two rounds. A duel that a player goes on with alone is finished against the computer, unless
    /// nobody else has had the buggy yet.
    pub(crate) fn is_duel(&self) -> bool {
        self.settings.party == Party::Pair
            || self.director.first_round.is_some()
            || self.settings.first_driver == PlayerId::Two
    }

    pub(crate) fn side_of(&self, seat: PlayerId) -> Side {
        let is_first_round = self.director.first_round.is_none();
        if (seat == self.settings.first_driver) == is_first_round { Side::Buggy } else { Side::Cop }
    }

    /// Nobody, if that is the computer.
    pub(crate) fn driver_of(&self, side: Side) -> Option<PlayerId> {
        self.settings.party.seats().iter().copied().find(|&seat| self.side_of(seat) == side)
    }

    /// The round in which `seat` has or had the buggy.
    pub(crate) fn escape_of(&self, seat: PlayerId) -> Option<&Record> {
        let Director { record, first_round, .. } = &self.director;
        if self.side_of(seat) == Side::Buggy { Some(record) } else { first_round.as_ref() }
    }

    /// Between two players the longer escape wins, and a dead heat is a win for both.
    pub(crate) fn outcome_for(&self, seat: PlayerId) -> Option<Outcome> {
        let Phase::Over(outcome) = self.phase else { return None };
        Some(match [seat, seat.partner()].map(|seat| self.escape_of(seat)) {
            [Some(own), Some(other)] if own.escape >= other.escape => Outcome::Won,
            _ => outcome,
        })
    }
}
