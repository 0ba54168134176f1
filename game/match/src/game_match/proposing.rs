//! One player proposes and the other agrees. The host then carries it out, by the lobby's usual offers.

use std::time::Duration;

use tandem_netcode::{MatchId, Phase};
use tandem_sim::evening::Proposal;
use tandem_sim::{Bot, Game, Party, Setup};

use super::PartyEvent;
use super::opening::practice;
use crate::party::Proposed;
use crate::watching::WatcherId;
use crate::{Controller, GameOptions, Match};

/// The server holds a seat for a guest who has gone until the host has entered the room anew.
const VACANCY_TIME: Duration = Duration::from_secs(3);

impl Match {
    /// Asks the partner to agree to this, or with `None` takes that back. With nobody to ask it is done at once.
    pub fn suggest(&mut self, proposal: Option<Proposal>) {
        let during = self.under_way();
        self.party.ours.proposal = proposal.map(|what| Proposed { serial: fastrand::u32(..), during, what });
    }

    /// Answers what the partner has [asked](crate::PartyStatus::asked).
    pub fn reply(&mut self, agrees: bool) {
        if let Some(asked) = self.asked() {
            self.party.ours.answer = Some((asked.serial, agrees));
            self.party.agreed = agrees.then_some(asked).or(self.party.agreed);
        }
    }

    /// Whether the last match was ended by agreement, and so has no result to show.
    pub fn was_called_off(&self) -> bool {
        self.status().finished.is_some_and(|finished| finished.is_called_off)
    }

    fn under_way(&self) -> Option<MatchId> {
        self.lifecycle.confirmed().map(|played| played.id)
    }

    pub(super) fn asked(&self) -> Option<Proposed> {
        let is_answered =
            |it: &Proposed| self.party.ours.answer.is_some_and(|(serial, _)| serial == it.serial);
        self.partners_presence()?.proposal.filter(|it| it.during == self.under_way() && !is_answered(it))
    }

    pub(super) fn follow_proposals(&mut self) {
        if let Some(agrees) = self.asked().and_then(|asked| self.answer_unasked(asked.what)) {
            self.reply(agrees);
        }
        self.follow_own_proposal();
        if self.has_guest() {
            self.party.guest_seen_at = self.now;
        }
        if self.online.is_some() && self.was_called_off() {
            self.lifecycle.return_to_lobby();
        }
        if let Some(Proposed { during, what, .. }) = self.party.agreed {
            let is_overtaken = self.under_way().is_some_and(|id| Some(id) != during);
            let is_done =
                is_overtaken || if self.is_guest() { self.go_along_with(what) } else { self.carry_out(what) };
            self.party.agreed.take_if(|_| is_done);
        }
    }

    /// The answer, if it takes no person to give it.
    fn answer_unasked(&self, asked: Proposal) -> Option<bool> {
        let is_possible = match asked {
            Proposal::Game { mode, level } => (1..=mode.levels()).contains(&level),
            Proposal::Practice => {
                self.under_way().is_none() && (self.is_guest() || self.practice_moment().is_some())
            }
            Proposal::Restart | Proposal::Retry => self.is_guest() || self.confirmed().is_some(),
            Proposal::GiveSeat(_) => self.under_way().is_none(),
            _ => true,
        };
        match (asked, self.controller(self.viewer())) {
            _ if !is_possible => Some(false),
            (Proposal::RemoveWatcher(_), _) => Some(true),
            _ if self.party.ours.proposal.is_some_and(|ours| ours.what == asked) => Some(true),
            (Proposal::Game { mode, .. }, Some(Controller::Bot(name))) => {
                Some(Bot::named(mode, name, 0, self.viewer()).is_ok())
            }
            (_, Some(Controller::Bot(_))) => Some(!matches!(asked, Proposal::GiveSeat(_))),
            _ => None,
        }
    }

    fn follow_own_proposal(&mut self) {
        let Some(ours) = self.party.ours.proposal else { return };
        let status = self.status();
        let is_alone = self.online.is_none() || status.can_play_on || status.phase == Phase::PlayingOn;
        let answer = self.party.theirs.as_ref().and_then(|it| it.answer).filter(|it| it.0 == ours.serial);
        let is_agreed = match answer {
            _ if self.party.agreed.is_some_and(|agreed| agreed.what == ours.what) => true,
            _ if !self.is_guest() && matches!(ours.what, Proposal::RemoveWatcher(_)) => true,
            // The end of the match can overtake the host's answer.
            _ if ours.during != self.under_way() => self.is_guest() && self.was_called_off(),
            Some((_, agrees)) => {
                self.party.event = (!agrees).then_some(PartyEvent::Declined);
                agrees
            }
            None if is_alone && !self.is_guest() => true,
            None => return,
        };
        self.party.ours.proposal = None;
        self.party.agreed = is_agreed.then_some(ours).or(self.party.agreed);
    }

    /// The host's part. Returns whether it is done.
    fn carry_out(&mut self, agreed: Proposal) -> bool {
        match agreed {
            Proposal::RemoveWatcher(id) => self.remove_watcher(WatcherId(id)),
            Proposal::GiveSeat(_) if self.now < self.party.guest_seen_at + VACANCY_TIME => return false,
            Proposal::GiveSeat(id) => self.offer_seat(WatcherId(id)),
            _ if self.under_way().is_some() => {
                self.party.awaits_guest |=
                    self.has_guest() && matches!(agreed, Proposal::Restart | Proposal::Retry);
                self.lifecycle.call_off();
                return false;
            }
            Proposal::Retry if self.retry_place().is_some() => drop(self.retry()),
            Proposal::Restart | Proposal::Retry => self.restart(),
            Proposal::Practice => self.practise(),
            Proposal::Lobby => self.return_to_lobby(),
            Proposal::Game { mode, level } => {
                self.return_to_lobby();
                self.propose(GameOptions { mode, level, ..GameOptions::default() }.setup(Party::Pair)).ok();
            }
        }
        true
    }

    fn restart(&mut self) {
        let Some(ended) = self.status().finished.map(|it| &it.state) else { return };
        let &Setup { seed, is_tutorial, .. } = ended.setup();
        if self.propose(Setup { seed, is_tutorial, ..ended.next_setup() }).is_ok() {
            self.agree();
        }
    }

    /// The game half a minute before the defeat that has just come, if we have it.
    pub(super) fn practice_moment(&self) -> Option<&Game> {
        self.persistence.retries.before_defeat.as_ref().filter(|_| self.under_way().is_none())
    }

    fn practise(&mut self) {
        if let Some((setup, game)) = self.practice_moment().cloned().map(practice)
            && self.propose(setup).is_ok()
        {
            self.lifecycle.resume_from(game);
            self.agree();
        }
    }

    /// The guest's part, who need not agree a second time to the offer that comes of it. Returns whether it is done.
    fn go_along_with(&mut self, agreed: Proposal) -> bool {
        let status = self.status();
        let is_host_ready = status.players[0].is_some_and(|host| host.ready);
        let fits = status.setup.is_some_and(|offer| match agreed {
            Proposal::Practice => offer.is_practice,
            _ => {
                !offer.is_practice
                    && status.finished.is_none_or(|ended| offer.seed == ended.state.setup().seed)
            }
        });
        match agreed {
            Proposal::RemoveWatcher(_) => {}
            // The host has to have our answer before our goodbye.
            Proposal::GiveSeat(_) if self.party.theirs.as_ref().is_some_and(|it| it.proposal.is_some()) => {
                return false;
            }
            Proposal::GiveSeat(_) => {
                let invitation = self.hosts_presence().and_then(|host| host.watch_invitation.clone());
                self.party.event = invitation.map(PartyEvent::SeatGiven);
            }
            _ if self.party.theirs.is_none() => {}
            _ if self.under_way().is_some() => return false,
            Proposal::Lobby | Proposal::Game { .. } => self.return_to_lobby(),
            _ if is_host_ready && fits => self.set_ready(true),
            _ => return false,
        }
        true
    }
}
