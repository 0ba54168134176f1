//! The party round a [`Match`]: where the partner is, what they have typed, and the running score.

use std::time::Duration;

use tandem_netcode::Role;
use tandem_sim::evening::{Activity, PartyStatus};

use crate::party::{Chat, Presence, Proposed};
use crate::watching::WatcherInfo;
use crate::{ChatRefusal, Match};

#[derive(Default)]
pub(super) struct PartyState {
    pub(super) is_kept: bool,
    pub(super) ours: Presence,
    /// While the second seat is somebody's.
    pub(super) theirs: Option<Presence>,
    /// What both have agreed to, until our part of it is done.
    pub(super) agreed: Option<Proposed>,
    pub(super) event: Option<PartyEvent>,
    /// Whether the next game has to wait for a guest who is away. Back in the old one, they could not join a new one.
    pub(super) awaits_guest: bool,
    pub(super) guest_seen_at: Duration,
    chat: Chat,
}

/// What has come of a proposal, if that is more than the match shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyEvent {
    /// The partner has said no.
    Declined,
    /// Our seat is to be a watcher's. The caller leaves, and watches by this invitation.
    SeatGiven(String),
}

impl Match {
    /// Has the party outlast a player who [steps out](Self::step_out), and a guest wait for as long as the host is away.
    /// It is for a person: a script wants to be told that its partner has gone.
    pub fn keep_party(&mut self) {
        self.party.is_kept = true;
        self.online.iter_mut().for_each(|online| online.keeps_party = true);
        self.lifecycle.wait_for_host();
    }

    /// Has the partner told where we are.
    pub fn set_activity(&mut self, activity: Activity) {
        self.party.ours.activity = activity;
    }

    /// Sends the partner a typed message.
    pub fn say(&mut self, text: &str) -> Result<(), ChatRefusal> {
        self.party.theirs.as_ref().ok_or(ChatRefusal::Alone)?;
        self.party.chat.say(self.viewer(), text, self.now)
    }

    /// The party as it stands.
    pub fn party(&self) -> PartyStatus {
        let (record, host) = (self.online.as_ref().and_then(|it| it.party.as_ref()), self.hosts_presence());
        PartyStatus {
            partner: record.map(|record| record.partner.clone()),
            activity: self.partners_presence().map(|theirs| theirs.activity),
            proposed: self.party.ours.proposal.map(|proposed| proposed.what),
            asked: self.asked().map(|proposed| proposed.what),
            chat: self.party.chat.lines.iter().cloned().collect(),
            score: record.map(|record| record.score.clone()).unwrap_or_default(),
            watchers: host.map(|host| host.watchers.clone()).unwrap_or_default(),
            watch_invitation: host.and_then(|host| host.watch_invitation.clone()),
            checkpoint: self.latest_checkpoint(),
            can_practise: self.practice_moment().is_some(),
        }
    }

    /// What has come of the last proposal, once.
    pub fn take_party_event(&mut self) -> Option<PartyEvent> {
        self.party.event.take()
    }

    pub(super) fn is_guest(&self) -> bool {
        self.status().role == Some(Role::Guest)
    }

    pub(super) fn partners_presence(&self) -> Option<&Presence> {
        self.party.theirs.as_ref().filter(|_| self.lifecycle.partner_is_present())
    }

    pub(super) fn hosts_presence(&self) -> Option<&Presence> {
        if self.is_guest() { self.party.theirs.as_ref() } else { Some(&self.party.ours) }
    }

    pub(super) fn follow_party(&mut self) {
        let partner = self.viewer().partner();
        if let Some(theirs) = self.lifecycle.take_presence::<Presence>() {
            self.party.chat.receive(partner, &theirs.chat, self.now);
            self.party.theirs = Some(theirs.tamed());
        }
        if self.status().players[partner.index()].is_none() {
            self.party.theirs = None;
            self.party.chat.forget_unheard();
        }
        self.keep_score();
        self.follow_proposals();
        if self.online.is_some() {
            self.party.ours.chat.clone_from(&self.party.chat.presence);
            self.party.ours.watchers =
                self.watchers().into_iter().map(|WatcherInfo { id, name }| (id.0, name)).collect();
            self.party.ours.watch_invitation = self.watch_invitation();
            self.lifecycle.set_presence(&self.party.ours);
        }
    }

    /// The host counts, since a guest can miss a game. A guest keeps a copy for while the host is away.
    fn keep_score(&mut self) {
        let (is_guest, partner, status) = (self.is_guest(), self.viewer().partner(), self.lifecycle.status());
        let Some(online) = &mut self.online else { return };
        let record = match status.players[partner.index()] {
            Some(player) => online.party_with(player.name, status.finished.map(|it| it.id)),
            None if let Some(record) = &mut online.party => record,
            None => return,
        };
        record.mode = status.setup.map_or(record.mode, |setup| setup.mode);
        if is_guest {
            self.party.theirs.iter().for_each(|host| record.score.clone_from(&host.score));
            return;
        }
        if let Some(finished) = status.finished
            && record.counted.replace(finished.id.to_string()) != record.counted
        {
            record.score.add(&finished.state);
        }
        record.allows_watchers = self.party.ours.watch_invitation.is_some();
        self.party.ours.score.clone_from(&record.score);
    }
}
