//! The promises that have to hold at every tick.

use std::mem;

use super::checked::Checked;
use super::promise::{Promise, broken, require};
use super::run::Run;
use crate::testing::HOST;
use crate::{Desync, Event, Lifecycle, MatchId, Notice, Phase, Simulation};

/// What has been seen of one program since it started.
#[derive(Clone, Copy, Default)]
pub(super) struct Witness {
    id: Option<MatchId>,
    pub(super) tick: Option<u32>,
    pub(super) finished_apart: bool,
    was_playing_on: bool,
    has_played_on: bool,
    /// Whether the program before this one had, whose last snapshot may still be on its way.
    had_played_on: bool,
    has_result: bool,
    /// The partner's presence.
    pub(super) heard: u32,
}

impl Witness {
    pub(super) fn restarted(self) -> Self {
        Self { had_played_on: self.has_played_on, ..Self::default() }
    }

    pub(super) fn name(machine: usize) -> &'static str {
        if machine == HOST { "host" } else { "guest" }
    }
}

impl<S: Simulation> Run<'_, S> {
    pub(super) fn witness(&mut self, machine: usize) {
        let (mut is_replaced, mut is_restored) = (false, false);
        while let Some(event) = self.players[machine].lifecycle.take_event() {
            match event {
                Event::Notice(notice) => {
                    is_replaced |= notice == Notice::TimelineReplaced;
                    is_restored |= notice == Notice::LostMatchRestored;
                    // The stand-in goes on at once, and may finish before it is seen to.
                    self.witnesses[machine].was_playing_on |= notice == Notice::PartnerFinishedApart;
                    self.note(format_args!("the {} is told {notice:?}", Witness::name(machine)));
                }
                Event::Desync(desync) => self.examine(&desync, machine),
            }
        }
        let (name, host) = (Witness::name(machine), self.witnesses[HOST]);
        let host_has_played_on = host.has_played_on || (host.had_played_on && host.tick.is_none());
        let (player, seen) = (&mut self.players[machine], &mut self.witnesses[machine]);
        if let Some(heard) = player.lifecycle.take_presence() {
            require(heard >= mem::replace(&mut seen.heard, heard), Promise::PresenceArrives, || {
                format!("the {name} gets an older presence after a newer")
            });
        }
        require(!is_replaced || (host_has_played_on && seen.has_played_on), Promise::MatchIsKept, || {
            format!("the {name} is told that both have played on")
        });

        let mut new_ticks = 0;
        if let Some(game) = player.game() {
            let (is_same, tick) = (seen.id.is_none_or(|id| id == game.id), S::tick(&game.state.game).0);
            require(is_same || is_restored || seen.has_result, Promise::MatchIsKept, || {
                format!("the {name}'s is replaced by another")
            });
            // Another match's ticks count from its own start.
            let before = seen.tick.filter(|_| is_same).unwrap_or(tick);
            require(
                is_replaced || tick + Lifecycle::<S>::LONGEST_REWIND >= before,
                Promise::MatchIsKept,
                || format!("the {name} goes from tick {before} to {tick}"),
            );
            (seen.id, seen.tick, new_ticks) = (Some(game.id), Some(tick), tick.saturating_sub(before));
        }
        let phase = player.lifecycle.status().phase;
        seen.has_result = player.result().is_some();
        seen.finished_apart |= seen.has_result && (seen.was_playing_on || !player.lifecycle.is_synced());
        seen.was_playing_on = phase == Phase::PlayingOn;
        seen.has_played_on |= seen.was_playing_on || seen.finished_apart;
        if machine == HOST {
            self.count_ticks(new_ticks, &phase);
        }
    }

    /// A desync has to be one that we have caused.
    fn examine(&mut self, Desync { tick, ours, theirs, .. }: &Desync<Checked<S>>, machine: usize) {
        let field = theirs.as_ref().and_then(|theirs| Checked::<S>::difference(&ours.game, &theirs.game));
        if let Some(field) = field {
            broken(Promise::GamesAgree, format!("at tick {tick} they differ in {field}"));
        }
        require(self.corruptions > 0, Promise::GamesAgree, || format!("they differ by tick {tick}"));
        self.note(format_args!("the {} reports the desync of tick {tick}", Witness::name(machine)));
        self.summary.desyncs += u32::from(machine == HOST);
    }
}
