//! Keeping out of announced attacks and of acid: by a step if there is time, and by a roll if there is not.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Threat;
use tandem_core::{Button, Input, Ticks};

use super::{Decision, moving, pace::ROLL, view::Danger};
use crate::actors::{Action, BOSS, Gait, covers};
use crate::layout::Terrain;

const MARGIN: Distance = Distance::pixels(5);
const DIRECTIONS: i32 = 12;
/// It thinks this far ahead, and keeps clear of an attack for this long after it should have landed.
const HORIZON_TICKS: i32 = 54;
const LINGER_TICKS: i32 = 3;
/// It means to roll this many ticks before a blow lands.
const ROLL_LEAD_TICKS: i32 = 7;
/// How long a swing that it starts now keeps it from running.
const SWING_TICKS: i32 = 16;
/// Until this long after a blow, the wind-up on its screen is one that the blow has already broken.
const STAGGER: Ticks = Ticks(18);
/// It minds acid and bodies for this many ticks ahead.
const FOOTING_TICKS: [i32; 2] = [3, 9];

/// Going straight on from where it is.
#[derive(Clone, Copy)]
struct Course {
    from: Vector,
    heading: Option<Angle>,
    speed: Distance,
    /// How far it is to a wall.
    room: Distance,
    delay_ticks: i32,
}

impl Course {
    fn after(self, ticks: i32) -> Vector {
        let length = Distance(self.speed.0.saturating_mul((ticks - self.delay_ticks).max(0))).min(self.room);
        self.from + self.heading.map_or(Vector::ZERO, |heading| Vector::polar(heading, length))
    }
}

impl Decision<'_> {
    /// Overrules `intent` as far as staying unhurt needs.
    pub(super) fn evade(&self, intent: Input) -> Input {
        if matches!(self.me.action, Action::Roll | Action::Takedown { .. })
            || (self.me.is_in_locker() && self.seen.dangers.is_empty())
        {
            return intent;
        }
        let gait = match (intent.holds(Button::Sprint), intent.holds(Button::Crouch)) {
            (true, _) => Gait::Sprint,
            (false, true) => Gait::Crouch,
            (false, false) => Gait::Walk,
        };
        let is_busy = intent.holds(Button::Primary) || intent.holds(Button::Interact);
        let intended = self.course(intent.heading().filter(|_| !is_busy), gait);
        let Some(lands_in) = self.first_blow_on(intended) else { return self.mind_footing(intent, gait) };

        let ways = self.ways_round(intent.heading().or(intent.aim()).unwrap_or(self.me.facing));
        let is_safe = |course: Course| self.first_blow_on(course).is_none() && self.is_sound(course);
        let safe_way = |gait, delay_ticks| {
            ways.into_iter().find(|&way| is_safe(Course { delay_ticks, ..self.course(Some(way), gait) }))
        };
        if is_busy && safe_way(Gait::Sprint, SWING_TICKS).is_some() {
            return self.mind_footing(intent, gait);
        }
        if !is_busy && is_safe(self.course(None, gait)) {
            return intent.with_heading(None).with(Button::Dodge, false);
        }
        let delay_ticks = if self.me.action == Action::Free { 0 } else { SWING_TICKS / 2 };
        let gaits = [Gait::Crouch, Gait::Sprint].into_iter().skip(usize::from(gait != Gait::Crouch));
        if let Some((way, gait)) = { gaits }.find_map(|gait| Some((safe_way(gait, delay_ticks)?, gait))) {
            return moving(Some(way), gait);
        }
        // Nothing gets it clear on foot, so it goes where the next blow comes latest, and rolls through this one.
        let merit = |&way: &Angle| {
            let course = self.course(Some(way), Gait::Sprint);
            let is_dry = !self.is_acid(course.from + Vector::polar(way, ROLL.min(course.room)));
            let respite = self.first_blow_on(course).unwrap_or(HORIZON_TICKS) / 8;
            (is_dry, course.room >= Distance::tiles(2), respite)
        };
        let escape = moving(ways.into_iter().rev().max_by_key(merit), Gait::Sprint);
        let held = self.course(self.memory.held.heading().filter(|_| !is_busy), gait);
        let lands_in = self.first_blow_on(held).unwrap_or(lands_in);
        match lands_in + self.errors.timing_ticks <= ROLL_LEAD_TICKS {
            true => self.press(escape, Button::Dodge),
            false if is_busy => self.mind_footing(intent, gait),
            false => escape,
        }
    }

    /// Turns aside from acid, and from touching a hunter.
    fn mind_footing(&self, intent: Input, gait: Gait) -> Input {
        let is_sound = |heading| self.is_sound(self.course(heading, gait));
        if is_sound(intent.heading()) {
            return intent;
        }
        let ways = self.ways_round(intent.heading().unwrap_or(self.me.facing + Angle::degrees(180)));
        let slight = if intent.heading().is_some() { 5 } else { 0 };
        let sidestep = ways.into_iter().take(slight).find(|&way| is_sound(Some(way)));
        if sidestep.is_some() || is_sound(None) {
            return intent.with_heading(sidestep).with(Button::Dodge, false);
        }
        let is_way_out = |ticks| {
            ways.into_iter().find(|&way| self.is_sound_at(self.course(Some(way), Gait::Walk).after(ticks)))
        };
        intent.with_heading([6, 12, 20, 30].into_iter().find_map(is_way_out).or(intent.heading()))
    }

    /// Every direction, those nearest to `wanted` first.
    fn ways_round(&self, wanted: Angle) -> [Angle; DIRECTIONS as usize] {
        std::array::from_fn(|index| {
            let turns = (index as i32 + 1) / 2 * if index.is_multiple_of(2) { 1 } else { -1 };
            wanted + Angle::degrees(360 * turns / DIRECTIONS)
        })
    }

    fn course(&self, heading: Option<Angle>, gait: Gait) -> Course {
        let (from, speed) = (self.me.position, self.me.pace_at(gait));
        let ahead = |heading| self.terrain.reach(from, heading, speed * HORIZON_TICKS) - Terrain::CLEARANCE;
        let room = heading.map_or(Distance::ZERO, ahead).max(Distance::ZERO);
        Course { from, heading, speed, room, delay_ticks: 0 }
    }

    fn is_sound(&self, course: Course) -> bool {
        FOOTING_TICKS.iter().all(|&ticks| self.is_sound_at(course.after(ticks + course.delay_ticks)))
    }

    fn is_sound_at(&self, point: Vector) -> bool {
        let touches = |position: Vector, radius: Distance| position.is_within(radius + MARGIN, point);
        !self.is_acid(point)
            && !self.hunters().any(|foe| !foe.is_dazed && touches(foe.position, foe.radius()))
            && !self.seen.boss.as_ref().is_some_and(|boss| {
                boss.can_be_hit && touches(boss.position, BOSS.radius_pixels.distance() - MARGIN)
            })
    }

    /// In how many ticks it would first be hit on a course.
    fn first_blow_on(&self, course: Course) -> Option<i32> {
        let staggered = self.memory.staggered.filter(|&(_, at)| self.now.since(at) < STAGGER);
        let is_broken = |danger: &Danger| staggered.is_some_and(|(id, _)| danger.attacker == Some(id));
        let dangers = self.seen.dangers.iter().filter(|danger| !is_broken(danger));
        dangers.filter_map(|danger| self.blow_of(danger, course)).min()
    }

    fn blow_of(&self, danger: &Danger, course: Course) -> Option<i32> {
        let (origin, starts_in) =
            (danger.threat.position, danger.starts_in.0 as i32 - self.errors.late_ticks);
        let arrival =
            |point: Vector| starts_in + origin.distance_to(point).0.checked_div(danger.speed.0).unwrap_or(0);
        let lands_in = arrival(course.after(arrival(course.after(arrival(course.from)))));
        if !(-LINGER_TICKS..HORIZON_TICKS).contains(&lands_in) {
            return None;
        }
        // What is still taking aim will have turned after it by then.
        let aiming_ticks = danger.turns_for.0 as i32;
        let swing = Angle(i32::from(danger.turn.0).saturating_mul(aiming_ticks).min(i16::MAX.into()) as u16);
        let aim = origin.angle_to(course.after(aiming_ticks - self.errors.late_ticks));
        let facing = danger.threat.facing.turned_towards(aim, swing);
        covers(&Threat { facing, ..danger.threat }, course.after(lands_in), MARGIN).then_some(lands_in)
    }
}
