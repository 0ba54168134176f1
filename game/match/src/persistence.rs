//! Handing the confirmed game to whatever stores it: the replay's recorder, the profile's scorekeeper and the retries.

use tandem_netcode::{ConfirmedMatch, ConfirmedTick, Lifecycle, Phase};
use tandem_sim::{Party, PlayerId};
use tandem_store::{MatchIdentity, Recorder, Scorekeeper, StoreError};

use crate::Tandem;
use crate::retries::Retries;
use crate::seats::Seats;

/// With neither a recorder nor a scorekeeper, it writes nothing.
#[derive(Default)]
pub(crate) struct Persistence {
    pub(crate) recorder: Option<Recorder>,
    pub(crate) scorekeeper: Option<Scorekeeper>,
    pub(crate) retries: Retries,
    /// What the first player of a local match is called.
    pub(crate) profile_name: Option<String>,
    /// Why there is nowhere to store anything, or a saved run has lost its snapshot.
    pub(crate) trouble: Option<StoreError>,
    /// Of the match that is under way.
    identity: Option<MatchIdentity>,
    /// As the lifecycle counted them when we last looked.
    matches: u32,
    desyncs: u32,
}

impl Persistence {
    pub(crate) fn begin_epoch(&mut self, lifecycle: &Lifecycle<Tandem>, seats: &Seats) {
        let Some(played) = lifecycle.confirmed() else { return };
        let (identity, desyncs) =
            (self.identify(played, lifecycle, seats), lifecycle.network_stats().desyncs);
        if let Some(recorder) = &self.recorder {
            recorder.begin_epoch(identity.clone(), &played.state, desyncs > self.desyncs);
        }
        if let Some(scorekeeper) = &mut self.scorekeeper {
            scorekeeper.begin_epoch(identity.clone(), played.settings.setup.resumes.clone(), &played.state);
        }
        self.retries.begin_epoch(played);
        (self.identity, self.desyncs) = (Some(identity), desyncs);
    }

    pub(crate) fn tick(&mut self, &ConfirmedTick { inputs, state }: &ConfirmedTick<Tandem>) {
        if let Some(recorder) = &self.recorder {
            recorder.tick(inputs, state);
        }
        if let Some(scorekeeper) = &mut self.scorekeeper {
            scorekeeper.tick(state);
        }
        self.retries.tick(state);
    }

    /// Stores a match that has just finished or failed, and saves one whose partner has gone.
    pub(crate) fn update(&mut self, lifecycle: &Lifecycle<Tandem>, seats: &Seats) {
        let (status, matches) = (lifecycle.status(), lifecycle.network_stats().matches);
        if let Some(finished) = status.finished.filter(|_| matches > self.matches) {
            self.matches = matches;
            self.retries.end_match(finished);
            self.end_match(finished, lifecycle, seats);
        } else if matches!(status.phase, Phase::Failed(_)) && self.identity.take().is_some() {
            self.recorder.iter().for_each(Recorder::break_off);
        }
        if matches!(status.phase, Phase::WaitingForPartner | Phase::Failed(_)) {
            self.scorekeeper.iter_mut().for_each(Scorekeeper::save);
        }
    }

    /// Stores the match that is being left. It may be decided, though the partner has yet to agree.
    pub(crate) fn leave(&mut self, lifecycle: &Lifecycle<Tandem>, seats: &Seats) {
        if let Some(played) = lifecycle.confirmed() {
            self.end_match(played, lifecycle, seats);
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.recorder.iter().all(Recorder::is_idle) && self.scorekeeper.iter().all(Scorekeeper::is_idle)
    }

    pub(crate) fn take_warning(&mut self) -> Option<StoreError> {
        (self.trouble.take())
            .or_else(|| self.scorekeeper.as_ref()?.take_warning())
            .or_else(|| self.recorder.as_ref()?.take_warning())
    }

    fn end_match(&mut self, played: &ConfirmedMatch<Tandem>, lifecycle: &Lifecycle<Tandem>, seats: &Seats) {
        let identity = self.identify(played, lifecycle, seats);
        self.identity = None;
        if let Some(recorder) = &self.recorder {
            recorder.end_match(identity.clone(), &played.state);
        }
        if let Some(scorekeeper) = &mut self.scorekeeper {
            scorekeeper.end_match(identity, played.settings.setup.resumes.clone(), &played.state);
        }
    }

    /// A partner who has played keeps their name, though a stand-in finishes the match.
    fn identify(
        &self,
        played: &ConfirmedMatch<Tandem>,
        lifecycle: &Lifecycle<Tandem>,
        seats: &Seats,
    ) -> MatchIdentity {
        let (status, match_id) = (lifecycle.status(), played.id.to_string());
        let earlier = self.identity.as_ref().filter(|earlier| earlier.match_id == match_id);
        let is_bot = |seat| seats.is_bot(seat);
        let are_two_bots =
            played.settings.setup.party == Party::Pair && PlayerId::BOTH.into_iter().all(is_bot);
        let names = PlayerId::BOTH.map(|seat| match (status.players[seat.index()], earlier) {
            (Some(player), _) => player.name.to_owned(),
            (None, Some(earlier)) => earlier.names[seat.index()].clone(),
            (None, None) if are_two_bots && status.role.is_none() => format!("Bot {}", seat.index() + 1),
            (None, None) if is_bot(seat) => "Bot".to_owned(),
            (None, None) => (self.profile_name.clone().filter(|_| seat == PlayerId::One))
                .unwrap_or_else(|| format!("Player {}", seat.index() + 1)),
        });
        MatchIdentity { match_id, names, viewer: PlayerId::BOTH[status.role.map_or(0, |role| role.seat())] }
    }
}
