//! Keeping a partner company. It follows one who moves, and shows the way to one who waits, on a leash.
//!
//! It cannot tell a person from a bot. Two bots get going because the first seat has less patience.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Foe, crouching, pace::ROLL, view::Partner};
use crate::actors::{Task, is_on_screen};
use crate::{control::Interaction, dungeon::DOORS, items::Gadget};

/// How long it waits beside a partner who stands still before it leads, by seat.
const PATIENCE: [Ticks; 2] = [Ticks(100), Ticks(300)];
/// How much longer it waits for one who moves about and gets nowhere, as two who follow each other do.
const MILLING: Ticks = Ticks(600);
/// It comes back to a partner who has not followed for this long, by seat.
const BECKONING: [Ticks; 2] = [Ticks(300), Ticks(90)];
/// A partner who stays within this of one spot is standing still.
const FIDGET: Distance = Distance::tiles(2);
/// It follows to within this.
const HEEL: Distance = Distance::pixels(40);
/// Leading, it waits when the partner is this far behind.
const LEASH: Distance = Distance::tiles(8);
/// A partner who is this far off is going their own way, so it gives up the lead and anything but a fight.
const PARTING: Distance = Distance::tiles(14);
/// It goes after nothing that is nearer than this to the edge of its partner's screen.
const WELL_IN_VIEW: Distance = Distance::tiles(3);
/// It turns its back on a fight to rejoin its partner, unless a hunter is this near.
const AT_ITS_THROAT: Distance = Distance::tiles(2);
/// An unaware enemy is the partner's, if they are this near it and nearer than the bot.
const FIRST_CLAIM: Distance = Distance::tiles(5);
/// A partner who crouched this lately is still sneaking.
const STRETCHING: Ticks = Ticks(60);
/// It stops to revive only while no hunter is this near, until time runs short.
const ROOM_TO_REVIVE: Distance = Distance::tiles(5);
const LAST_CHANCE: Ticks = Ticks(600);

#[derive(Debug, Default)]
pub(super) struct Company {
    pub(super) is_leading: bool,
    standing: Stay,
    milling: Stay,
    sneaking_until: Ticks,
}

/// The spot that the partner has kept near, and since when.
#[derive(Debug, Default)]
struct Stay(Option<(Vector, Ticks)>);

impl Stay {
    /// How long the partner has kept within `radius` of one spot.
    fn watch(&mut self, now: Ticks, partner: Partner, radius: Distance) -> Ticks {
        let stay = self.0.filter(|(spot, _)| spot.is_within(radius, partner.position));
        now.since(self.0.insert(stay.unwrap_or((partner.position, now))).1)
    }
}

impl Decision<'_> {
    pub(super) fn observe_partner(&mut self) {
        let Some(partner) = self.seen.partner else { return };
        let (gap, seat) = (self.distance_to(partner.position), self.me.seat.index());
        // Someone who keeps low among guards is waiting for a gap, and not for a guide.
        let is_lying_low =
            partner.is_crouched && self.guards().any(|foe| foe.position.is_within(LEASH, partner.position));
        let patience = Ticks(PATIENCE[seat].0 * if is_lying_low { 4 } else { 1 });
        let company = &mut self.memory.company;
        let standing = company.standing.watch(self.now, partner, FIDGET);
        let milling = company.milling.watch(self.now, partner, LEASH);
        if gap > PARTING || (gap > LEASH && standing >= BECKONING[seat]) || partner.ping.is_some() {
            *company = Company { sneaking_until: company.sneaking_until, ..Company::default() };
        } else if gap <= HEEL * 2 && (standing >= patience || milling >= patience + MILLING) {
            company.is_leading = true;
        }
        if partner.is_crouched {
            company.sneaking_until = self.now + STRETCHING;
        }
    }

    /// The partner, unless it is alone or the only one standing.
    pub(super) fn companion(&self) -> Option<Partner> {
        self.seen.partner.filter(|partner| partner.is_standing)
    }

    pub(super) fn is_leading(&self) -> bool {
        self.memory.company.is_leading || self.companion().is_none()
    }

    /// Whether its partner is sneaking, and nothing has noticed either of them.
    pub(super) fn is_keeping_cover(&self) -> bool {
        self.now < self.memory.company.sneaking_until
            && self.hunters().next().is_none()
            && self.seen.boss.as_ref().is_none_or(|boss| !boss.is_awake)
    }

    /// Takes out of `intent` whatever would give away a partner who is sneaking.
    pub(super) fn keep_cover(&self, intent: Input) -> Input {
        if !self.is_keeping_cover() {
            return intent;
        }
        let chosen = intent.slot().and_then(|slot| self.me.belt.weapons().nth(slot.into()));
        let weapon = chosen.unwrap_or(self.me.belt.wielded());
        let is_explosive = matches!(self.me.belt.gadget, Gadget::Mine | Gadget::Firebomb);
        // One that leads does not crouch for company, or two bots would keep each other crouching for ever.
        intent
            .with(Button::Crouch, intent.holds(Button::Crouch) || !self.is_leading())
            .with(Button::Sprint, false)
            .with(Button::Primary, intent.holds(Button::Primary) && weapon.stats().is_silent())
            .with(Button::Secondary, intent.holds(Button::Secondary) && !is_explosive)
    }

    pub(super) fn may_stray_to(&self, place: Vector) -> bool {
        self.companion().is_none_or(|partner| {
            // It goes into no room ahead of a partner who is not following.
            let is_in_with_it =
                || self.view.room().is_some_and(|room| room.area.grown(1).contains(partner.position.tile()));
            is_on_screen(partner.position, place, WELL_IN_VIEW)
                && (partner.position.is_within(LEASH, place) || is_in_with_it())
        })
    }

    /// Whether its partner is about to deal with an enemy that has not noticed.
    pub(super) fn is_partners_prey(&self, foe: &Foe) -> bool {
        self.companion().is_some_and(|partner| {
            partner.position.distance_to(foe.position) < FIRST_CLAIM.min(self.distance_to(foe.position))
        })
    }

    /// Comes back before it is off its partner's screen. A trial and an arena have their own reasons to be apart.
    pub(super) fn rejoin(&mut self) -> Option<Input> {
        let partner = self.companion().filter(|partner| partner.ping.is_none())?.position;
        let is_held = self.hunters().any(|foe| !foe.is_dazed && self.is_near(AT_ITS_THROAT, foe.position));
        let has_task = self.post().is_some() || self.view.is_in_arena() || self.view.trial_task().is_some();
        if is_held || has_task || is_on_screen(partner, self.me.position, Distance::TILE) {
            return None;
        }
        if self.hunters().next().is_some() { self.hurry(partner, 1) } else { self.go(partner, 1) }
    }

    /// Stops short of a closed door that it would open by accident, with its partner elsewhere.
    pub(super) fn keep_from_doors(&self, input: Input) -> Input {
        let Some(heading) = input.heading().filter(|_| !self.is_accompanied()) else { return input };
        let stride = if input.holds(Button::Dodge) { ROLL } else { Distance::TILE };
        let (next, reach) =
            (self.me.position + Vector::polar(heading, stride), DOORS.reach_pixels.distance());
        let is_opened = |door: Vector| door.is_within(reach + Distance::TILE / 4, next);
        match self.view.ungrown_doors().any(is_opened) {
            true => input.with_heading(None).with(Button::Dodge, false),
            false => input,
        }
    }

    /// Whether it may open a door or take the stairs: never without its partner.
    pub(super) fn is_accompanied(&self) -> bool {
        self.companion().is_none_or(|partner| self.is_near(HEEL * 2, partner.position))
    }

    /// Down, it makes for its partner, or alone gets itself up.
    pub(super) fn crawl(&mut self) -> Input {
        match self.seen.partner {
            Some(partner) if self.is_near(Distance::TILE, partner.position) => Input::default(),
            Some(partner) => self.hurry(partner.position, 0).unwrap_or_default(),
            None => Input::default().with(Button::Interact, true),
        }
    }

    pub(super) fn revive(&mut self) -> Option<Input> {
        let partner = self.seen.partner?;
        let is_pressed =
            self.hunters().any(|foe| !foe.is_dazed && self.is_near(ROOM_TO_REVIVE, foe.position));
        if partner.crawl_left? > LAST_CHANCE && is_pressed {
            None
        } else if self.view.interaction() == Some(Interaction::Work(Task::Revive)) {
            Some(crouching().with(Button::Interact, true))
        } else {
            self.take_down().or_else(|| self.hurry(partner.position, 0))
        }
    }

    /// Goes where the partner points, and sets about whatever is there or waits while the ping lasts.
    pub(super) fn answer_ping(&mut self) -> Option<Input> {
        let ping = self.seen.partner?.ping?;
        let marked = self.guards().filter(|foe| foe.position.is_within(FIDGET, ping));
        match marked.min_by_key(|foe| foe.position.distance_to(ping)) {
            Some(prey) => self.snipe(prey).or_else(|| self.set_about(prey)),
            None => self.stand_at(ping, Distance::TILE / 2),
        }
    }

    /// What it does about its partner, unless it is free to go on ahead.
    pub(super) fn follow(&mut self) -> Option<Input> {
        let partner = self.companion()?;
        if self.memory.company.is_leading {
            return (!self.is_near(LEASH, partner.position)).then(|| self.stand());
        }
        let is_at_heel = self.is_near(HEEL, partner.position)
            && self.terrain.is_in_sight(self.me.position, partner.position);
        Some(if is_at_heel { None } else { self.go(partner.position, 0) }.unwrap_or_else(|| self.stand()))
    }
}
