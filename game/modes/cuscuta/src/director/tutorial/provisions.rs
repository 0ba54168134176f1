//! Putting back whatever a step cannot be done without, and keeping the players on their feet.

use tandem_core::{Party, PlayerId, Ticks};

use super::{HURT_HALF_HEARTS, Step, Tutor, Tutorial, mark_of};
use crate::actors::{Action, Actors, Carnage, Culprit, Enemy, Third};
use crate::combat::{down, raise};
use crate::cues::{CueKind, Part, Spot};
use crate::hazards::{Patch, PatchKind};
use crate::items::Supply;
use crate::layout::RoomId;

const FAINT_HALF_HEARTS: u8 = 2;
const PUDDLE: PatchKind = PatchKind::Acid(Culprit::Acid);
/// How long the players have to read that one of them is about to fall.
const WARNING: Ticks = Ticks(180);

impl Tutor<'_> {
    pub(super) fn provide_for(&mut self, tutorial: &mut Tutorial) {
        let step = tutorial.step;
        if self.actors.count_guards(step.room()) < step.guards_needed() {
            match step.is_stealthy() {
                true => self.restart_for_guards(tutorial),
                false => self.regrow_guards(step.room()),
            }
        }
        for &seat in self.party().seats().iter().filter(|&&seat| !tutorial.has_done[seat]) {
            self.equip(step, seat);
        }
        match step {
            Step::GrowRoom => self.hold_shared_bar(Third::Stealth, -1),
            Step::GrowAgain => self.hold_shared_bar(Third::Carnage, 1),
            Step::Revive => self.fell_patient(tutorial),
            _ if step.room() <= Step::Roll.room() => self.top_up_puddle(),
            _ => {}
        }
    }

    pub(super) fn regrow_guards(&mut self, room: RoomId) {
        let guards = self.dungeon.grown_room(room).map_or(Vec::new(), |grown| grown.guards.clone());
        for (index, guard) in guards.into_iter().enumerate() {
            let enemy =
                Enemy::hatched(Part::Hatchling.born(Part::Guard.of(room, index), self.now, 0), room, guard);
            self.journal.cue(CueKind::Hatch, enemy.spot());
            self.actors.enemies.push(enemy);
        }
        // They would leave their posts for the bodies of those before them.
        self.actors.corpses.edit(Vec::clear);
    }

    /// Heals the faint, and leaves nobody down but one who is there to be revived, whose time never runs out.
    pub(super) fn keep_alive(&mut self, tutorial: &Tutorial) {
        let party = self.party();
        for &seat in party.seats() {
            let is_patient =
                tutorial.step == Step::Revive && party == Party::Pair && !tutorial.has_done[seat.partner()];
            let player = &mut self.actors.players[seat];
            match player.action {
                Action::Down if is_patient => {}
                Action::Lost if is_patient => player.begin(Action::Down),
                Action::Down | Action::Lost => raise(self.now, self.journal, player),
                _ if player.health <= FAINT_HALF_HEARTS => {
                    player.heal(HURT_HALF_HEARTS);
                    self.journal.cue(CueKind::Healed, player.spot());
                }
                _ => {}
            }
        }
    }

    /// For a player who has yet to do the step.
    fn equip(&mut self, step: Step, seat: PlayerId) {
        let player = &mut self.actors.players[seat];
        let supply = match step {
            Step::Drink | Step::HandOver => Some(Supply::Potions),
            Step::ThrowDecoy | Step::SlipBy => Some(Supply::Gadgets),
            _ => None,
        };
        if let Some(supply) = supply.filter(|&supply| !player.belt.has(supply)) {
            player.belt.add(supply, 1);
        }
        // A potion or an ability that would do no good is refused.
        if matches!(step, Step::Drink | Step::UseAbility) {
            player.health = player.health.min(player.full_health() - 1);
        }
        if step == Step::UseAbility {
            (player.ability_ready_at, player.shield) = (Ticks::ZERO, 0);
        }
        let partners_belt = &mut self.actors.players[seat.partner()].belt;
        if step == Step::HandOver && !partners_belt.has_room_for(Supply::Potions) {
            partners_belt.spend(Supply::Potions);
        }
    }

    fn top_up_puddle(&mut self) {
        let room = Step::Roll.room();
        let is_drying =
            |puddle: &Patch| self.now.since(puddle.since).0 >= PUDDLE.extent().life_ticks.0 * 3 / 4;
        if let Some(mark) = mark_of(self.dungeon, Step::Roll)
            && self.dungeon.grown_room(room).is_some()
            && self.hazards.patches.iter().all(is_drying)
        {
            let puddle = self.hazards.add_patch(self.now, PUDDLE, Spot::at(Part::Patch.of(room, 0), mark));
            self.journal.cue_reaching(CueKind::Sizzle, puddle.spot(), PUDDLE.radius());
        }
    }

    /// Nudges the bars as far as it takes for the next room to show its end of the shared one. Those who follow the
    /// lessons are there already, but one of a pair could otherwise spoil it for the other.
    fn hold_shared_bar(&mut self, third: Third, nudge: i32) {
        while self.actors.shared_bar().third() != third {
            for &seat in self.party().seats() {
                self.actors.players[seat].carnage = self.actors.players[seat].carnage.moved(nudge);
            }
        }
    }

    /// Brings down the partner of the first who has yet to revive anyone.
    fn fell_patient(&mut self, tutorial: &Tutorial) {
        let players = &mut self.actors.players;
        if let Some(helper) = PlayerId::BOTH.into_iter().find(|&seat| !tutorial.has_done[seat])
            && players.standing().count() == PlayerId::BOTH.len()
            && self.now.since(tutorial.moved_at) >= WARNING
        {
            players[helper.partner()].health = 0;
            down(players, self.journal, helper.partner(), Culprit::Acid);
        }
    }
}

impl Actors {
    /// As the players' own bars make it, even where a run has it pinned.
    pub(super) fn shared_bar(&self) -> Carnage {
        let partner = self.players.partner_of(PlayerId::One).map(|partner| partner.carnage);
        Carnage::shared(self.players[PlayerId::One].carnage, partner)
    }
}
