//! Keeping out of announced attacks: by a step if there is time, and by a roll if there is not.

use super::skilled::Turn;
use crate::{
    Button, Input,
    cuscuta::{blows::covers, player::Action, tuning},
    geometry::{Angle, Distance, Vector},
};

const MARGIN: Distance = Distance::pixels(4);
/// The spacing and the number of the points tried in each direction.
const PROBE: Distance = Distance::pixels(8);
const PROBES: i32 = 9;
const DIRECTIONS: i32 = 12;
/// It means to roll this many ticks before a blow lands.
const ROLL_LEAD_TICKS: i32 = 6;

impl Turn<'_> {
    /// Overrules `wish` as far as staying unhurt needs.
    pub(super) fn evade(&self, wish: Input) -> Input {
        let here = self.me.position;
        let on_me = self.seen.dangers.iter().filter(|danger| covers(&danger.threat, here, MARGIN));
        let Some(lands_in) = on_me.map(|danger| danger.lands_in.0 as i32).min() else {
            let is_safe = |&heading: &Angle| !self.is_threatened(here + Vector::polar(heading, PROBE));
            return wish.with_heading(wish.heading().filter(is_safe));
        };
        let (heading, distance) = self.way_out(wish.heading());
        let heading = heading + self.mind.slips.aim;
        let walking_ticks = distance.0 / tuning().player.walk_pixels_per_second.per_tick().0;
        let escape = Input::default().with_heading(Some(heading)).with(Button::Sprint, true);
        let is_slowed = self.me.action != Action::Free;
        if lands_in + self.mind.slips.timing_ticks <= ROLL_LEAD_TICKS
            && (walking_ticks > lands_in || is_slowed)
        {
            self.press(escape, Button::Dodge)
        } else if walking_ticks * 3 < lands_in && wish.holds(Button::Primary) {
            wish.with_heading(Some(heading))
        } else {
            escape
        }
    }

    fn is_threatened(&self, point: Vector) -> bool {
        self.seen.dangers.iter().any(|danger| covers(&danger.threat, point, MARGIN))
    }

    /// The direction in which safe ground is nearest, and how far it is. Ties go to the way it wanted.
    fn way_out(&self, wanted: Option<Angle>) -> (Angle, Distance) {
        let here = self.me.position;
        let is_taken =
            |point: Vector| {
                self.seen.foes.iter().any(|foe| {
                    foe.position.is_within(foe.kind.stats().radius_pixels.distance() + MARGIN, point)
                }) || self.seen.boss.as_ref().is_some_and(|boss| {
                    boss.position.is_within(tuning().boss.radius_pixels.distance(), point)
                })
            };
        let distance_out = |heading: Angle| {
            let points =
                (1..=PROBES).map(|steps| (PROBE * steps, here + Vector::polar(heading, PROBE * steps)));
            let mut open = points
                .take_while(|&(_, point)| !self.view.terrain().is_solid(point.tile()) && !is_taken(point));
            open.find(|&(_, point)| !self.is_threatened(point))
                .map_or(PROBE * (PROBES + 1), |(distance, _)| distance)
        };
        let headings = (0..DIRECTIONS).map(|index| Angle::degrees(360 * index / DIRECTIONS));
        let ways = headings.map(|heading| (heading, distance_out(heading)));
        ways.min_by_key(|&(heading, distance)| (distance, heading.gap_to(wanted.unwrap_or(self.me.facing))))
            .unwrap_or_default()
    }
}
