//! One tick: every system, in order, each given the parts of the state that it may touch.

use tandem_core::{Controls, PlayerId, Ticks};

use crate::combat::{bring_back, check_lost_players};
use crate::control::{update_boss, update_enemies, update_player};
use crate::cues::CueKind;
use crate::director::{Tutor, announce_room, hatch_pods, next_trial_state, trip_pods, update_doors};
use crate::dungeon::DungeonRoom;
use crate::journal::{Event, Notice};
use crate::layout::{DESCENT, Floor, Passage, RoomId};
use crate::run::Run;
use crate::state::Cuscuta;

/// Lends out what a blow may touch. It is a macro so that the other fields can be lent beside it.
macro_rules! combat {
    ($game:ident) => {
        $crate::combat::Combat {
            now: $game.run.tick,
            party: $game.run.party,
            difficulty: $game.run.difficulty,
            is_leaving: $game.descent.passage.is_leaving(),
            is_tutorial: $game.tutorial.is_some(),
            floor: &$game.dungeon.floor,
            doors: &$game.dungeon.doors,
            teamwork: $game.director.teamwork.as_ref(),
            terrain: &mut $game.dungeon.terrain,
            actors: &mut $game.actors,
            boss: &mut $game.boss,
            pickups: &mut $game.pickups,
            hazards: &mut $game.hazards,
            alarm: &mut $game.director.alarm,
            random: &mut $game.random,
            journal: &mut $game.journal,
        }
    };
}

impl Cuscuta {
    pub(crate) fn tick(&mut self, controls: [Controls; 2]) {
        self.run.tick += Ticks(1);
        let run @ Run { tick: now, .. } = self.run;
        self.journal.begin_tick(now);
        self.boss.iter_mut().for_each(|boss| boss.scale_to(run.party));

        for &seat in run.party.seats() {
            update_player(&mut combat!(self), &mut self.descent.passage, seat, controls[seat]);
            combat!(self).expose_player(seat);
            let Self { dungeon, actors, pickups, director, journal, .. } = self;
            actors.players[seat].collect_loot(now, pickups, journal);
            if let Some(room) = actors.players[seat].follow_visit(now, &dungeon.floor) {
                bring_back(now, &mut actors.players, journal, seat.partner());
                director.pacing.cross_room(journal, &mut actors.players[seat], room);
            }
        }

        let Self { dungeon, actors, director, journal, tutorial, .. } = self;
        update_doors(&run, tutorial.as_ref(), dungeon, actors, director, journal);
        self.plant_due_rooms();
        self.director.teamwork = next_trial_state(&mut combat!(self), run.seed, &mut self.director.pacing);
        let Self { dungeon, actors, director, random, journal, .. } = self;
        director.swell_pods(now, &dungeon.floor, actors, journal);
        hatch_pods(&run, dungeon, director, actors, random, journal);

        let combat = &mut combat!(self);
        update_enemies(combat);
        update_boss(combat);
        combat.update_missiles();
        combat.update_gadgets();
        combat.hazards.update_vents(now, &combat.actors.players, combat.boss.as_ref());
        combat.update_eruptions();
        combat.update_patches();
        combat.update_blasts();

        let Self { dungeon, actors, pickups, hazards, director, boss, journal, tutorial, .. } = self;
        trip_pods(&run, actors, journal);
        director.pacing.note_events(&journal.events);
        director.pacing.update(&run, &dungeon.floor, boss.as_ref(), actors, pickups, journal);
        actors.remove_dead();
        match tutorial {
            Some(tutorial) => {
                Tutor { now, dungeon, actors, hazards, journal }.update(tutorial, &mut director.pacing)
            }
            None => check_lost_players(now, &dungeon.floor, actors, journal),
        }
        journal.sample(&actors.players);
        self.note_what_is_met();
        self.descend();
    }

    fn plant_due_rooms(&mut self) {
        for id in (0..self.dungeon.rooms.len() as u8).map(RoomId) {
            if let DungeonRoom::Hidden { room, shown_at } = &self.dungeon.rooms[id.index()]
                && *shown_at <= self.run.tick
            {
                announce_room(&mut self.journal, id, room);
                self.plant(id, room.clone());
            }
        }
    }

    /// Once the picture has faded, puts the next floor in the place of this one.
    fn descend(&mut self) {
        let (run, below) = (self.run, self.level().below());
        let (Passage::Leaving(since), Some(level)) = (self.descent.passage, below) else { return };
        if run.tick.since(since) < DESCENT.fade_ticks {
            return;
        }
        let kits = PlayerId::BOTH.map(|seat| {
            let (has_had_partner, players) = (self.actors.has_had_partner(), &mut self.actors.players);
            // An absent partner stays as they were, except that nobody arrives lying down.
            if run.party.seats().contains(&seat) || !players[seat].is_standing() {
                players[seat].heal(DESCENT.healed_half_hearts);
            }
            // Whoever joins a run that was played alone starts as well equipped as its player.
            players[if has_had_partner { seat } else { PlayerId::One }].kit()
        });
        let below = Self::on(Floor::lay_out(run.seed, level), run, self.actors.players.choices(), kits);
        let above = std::mem::replace(self, below);
        self.descent.passage = Passage::Arrived(run.tick);
        self.actors.partner_left = above.actors.partner_left.and(Some(run.tick));
        self.actors.lone_revives_used = above.actors.lone_revives_used;
        (self.journal.record, self.journal.events) = (above.journal.record, above.journal.events);
        self.arrive();
        for &seat in run.party.seats() {
            self.actors.players[seat].learned = above.actors.players[seat].learned;
            self.journal.cue(CueKind::Arrive, self.actors.players[seat].spot());
        }
        self.journal.record.edit(|record| record.arrivals.push(run.tick));
        self.note_arrival();
        self.journal.announce(Notice::Arrived);
        self.journal.events.push(Event::FloorReached { floor: level.number() });
    }

    /// For tests, which deal blows between ticks.
    #[cfg(test)]
    pub(crate) fn combat(&mut self) -> crate::combat::Combat<'_> {
        combat!(self)
    }
}
