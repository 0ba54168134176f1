//! The campus police: how the computer hunts, and the ram, the zeal and the relief that any cop has.

use serde::{Deserialize, Serialize};

use super::{
    Racers, View,
    car::{Car, Pedals, along},
    conditions::Condition,
    driver,
    events::{CueKind, Event},
    hud::Side,
    record::Cause,
    tuning::{Temper, tuning},
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector},
};

/// The chase stops getting harder after this many minutes, by when one ram is a wreck.
const HOTTEST_MINUTES: u32 = 20;
const RAM_RANGE: Distance = Distance::pixels(80);
const RAM_CONE: Angle = Angle::degrees(25);
/// A cop this far behind stops following, and makes for the buggy's checkpoint if it can get there first.
const CUTS_OFF_BEYOND: Distance = Distance::pixels(170);
/// A cop this near to where it last saw the buggy has lost the trail.
const ARRIVED: Distance = Distance::pixels(40);

/// What a hunter remembers. The computer's cop has one, and so has a bot that drives the cop's car.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pursuit {
    /// Where the buggy was heading when it was last seen, until that place has been searched.
    trail: Option<Vector>,
    pedals: Pedals,
}

impl Pursuit {
    pub(crate) fn after(buggy: &Car) -> Self {
        Self { trail: Some(buggy.position), pedals: Pedals::default() }
    }

    pub(crate) fn think(&mut self, view: &View, temper: &Temper) -> Pedals {
        let Some(cop) = view.car() else { return Pedals::default() };
        let goal = match view.opponent() {
            Some(buggy) => {
                let meeting = intercept(cop, buggy, view, temper);
                self.trail = Some(meeting);
                view.checkpoint().filter(|&checkpoint| can_cut_off(cop, buggy, checkpoint)).unwrap_or(meeting)
            }
            None => {
                self.trail = self.trail.filter(|trail| !trail.is_within(ARRIVED, cop.position));
                let casting_about = cop.position + Vector::polar(cop.facing + Angle::degrees(40), ARRIVED);
                self.trail.or(view.checkpoint()).unwrap_or(casting_about)
            }
        };
        let is_lined_up = |buggy: &Car| {
            cop.position.is_within(RAM_RANGE, buggy.position)
                && cop.position.angle_to(buggy.position).gap_to(cop.facing) < RAM_CONE
        };
        let acts = !cop.is(Condition::Recovering) && view.opponent().is_some_and(is_lined_up);
        self.pedals = Pedals { acts, ..driver::steer(view, cop, goal, &view.hazards()) };
        self.pedals
    }
}

/// Where the buggy will be by the time that the cop can be there.
fn intercept(cop: &Car, buggy: &Car, view: &View, temper: &Temper) -> Vector {
    let ticks = cop.position.distance_to(buggy.position).0 / view.handling(cop).top_speed.0;
    let ahead = buggy.position + buggy.velocity * ticks.min(temper.foresight_ticks);
    if driver::is_clear(view.campus(), buggy.position, ahead) { ahead } else { buggy.position }
}

fn can_cut_off(cop: &Car, buggy: &Car, checkpoint: Vector) -> bool {
    !cop.position.is_within(CUTS_OFF_BEYOND, buggy.position)
        && !cop.position.is_within(ARRIVED, checkpoint)
        && cop.position.distance_to(checkpoint) < buggy.position.distance_to(checkpoint)
        && along(buggy.velocity, buggy.position.angle_to(checkpoint)) > Distance::PIXEL
}

impl Racers {
    pub(crate) fn think_for_the_cop(&mut self) -> Pedals {
        let (mut pursuit, temper) = (self.pursuit, &self.terms.colour.difficulty().temper);
        if !self.now.0.is_multiple_of(temper.reaction_ticks.0) {
            return Pedals { acts: false, ..pursuit.pedals };
        }
        let pedals = pursuit.think(&View::new(self, Side::Cop), temper);
        self.pursuit = pursuit;
        pedals
    }

    /// What `percent` a minute has added up to.
    pub(crate) fn heat(&self, percent: u32) -> u32 {
        self.record.escape.seconds().min(HOTTEST_MINUTES * 60) * percent / 60
    }

    /// The share of its own top speed that the cop is driving to.
    pub(crate) fn zeal_percent(&self, cop: &Car) -> i32 {
        let tuning = &tuning().cop;
        let is_behind = !cop.position.is_within(tuning.catches_up_beyond.distance(), self.buggy.position);
        let is_hurrying = is_behind && !self.buggy.is(Condition::Stealth);
        self.heat(tuning.speed_percent_a_minute) as i32
            + if is_hurrying { tuning.catch_up_speed_percent } else { 100 }
    }

    pub(crate) fn use_ram(&mut self, is_asked: bool) {
        let (tuning, temper) = (&tuning().cop, &self.terms.colour.difficulty().temper);
        let Some(cop) = self.cop.as_mut().filter(|cop| !cop.is_wrecked()) else { return };
        let cue = if cop.conditions.left(Condition::WindingUp) == Ticks(1) {
            cop.conditions.set(Condition::Ramming, tuning.ram_ticks);
            CueKind::Ram
        } else if is_asked && !cop.is(Condition::Recovering) && !cop.is(Condition::Stalled) {
            cop.conditions.set(Condition::WindingUp, tuning.wind_up_ticks);
            cop.conditions.set(Condition::Recovering, temper.ram_every_ticks);
            CueKind::WindUp
        } else {
            return;
        };
        let cop = *cop;
        self.cue(cue, Side::Cop, &cop);
    }

    /// The cop's car has touched the buggy, which lies `away` from it.
    pub(crate) fn strike_buggy(&mut self, away: Angle) {
        let tuning = &tuning().cop;
        let is_able = |cop: &&mut Car| !cop.is_wrecked() && !cop.is(Condition::Stalled);
        let Some(cop) = self.cop.as_mut().filter(is_able) else { return };
        let listed = if cop.is(Condition::Ramming) { tuning.ram_damage } else { tuning.damage };
        cop.conditions.set(Condition::Stalled, tuning.stall_ticks);
        cop.conditions.end(Condition::WindingUp);
        cop.conditions.end(Condition::Ramming);
        let between = (cop.position + self.buggy.position) / 2;
        self.cue_at(CueKind::Rammed, Side::Cop.into(), between, away);
        self.damage(Side::Buggy, Cause::Cop, listed);
        self.damage(Side::Cop, Cause::Traffic, tuning.recoil_damage);
    }

    pub(crate) fn call_relief(&mut self) {
        let Some(cop) = &mut self.cop else { return };
        cop.conditions = Default::default();
        cop.conditions.set(Condition::AwaitingRelief, tuning().cop.replaced_after_ticks);
        self.record.cops_wrecked += 1;
        self.events.push(Event::CopWrecked);
    }

    pub(crate) fn replace_wrecked_cop(&mut self) {
        if self.cop.is_some_and(|cop| cop.is_wrecked() && !cop.is(Condition::AwaitingRelief)) {
            self.dispatch_cop();
        }
    }

    pub(crate) fn dispatch_cop(&mut self) {
        let (campus, buggy) = (self.campus(), self.buggy.position);
        let far = campus
            .checkpoints()
            .filter(|post| !post.is_within(tuning().cop.arrives_beyond.distance(), buggy));
        let post = far.min_by_key(|post| post.distance_to(buggy)).unwrap_or(campus.line());
        let cop = Car::parked(post, post.angle_to(buggy));
        self.cue(CueKind::CopArrives, Side::Cop, &cop);
        self.cop = Some(cop);
    }
}
