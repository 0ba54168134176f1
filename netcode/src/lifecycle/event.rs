//! What happens once, and has to be told to the player.

use std::collections::VecDeque;
use std::fmt::{self, Display};

use crate::{Failure, Role, Simulation, Tick};

/// For a caller that never takes them.
const MAX_EVENTS: usize = 16;

/// Something that the player should be told. None of it ends the match.
pub enum Event<S: Simulation> {
    /// There is nothing to do but to show it.
    Notice(Notice),
    /// The two games differed. Play has resumed from the host's.
    Desync(Desync<S>),
}

/// An event that displays as one line for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The partner has said goodbye.
    PartnerLeft,
    /// The partner has taken the stand-in's place.
    PartnerTookSeat,
    /// We and the host went different ways while we were apart, and the host's game has replaced ours.
    TimelineReplaced,
    /// We have crashed, and have stopped keeping the seat for the guest who has the game.
    LostMatchOverdue,
    /// That guest has come after all, and their game has replaced the one that we began meanwhile or were to resume.
    LostMatchRestored,
    /// We and the partner are in different matches, and each keeps their own. The role is ours.
    DifferentMatches(Role),
    /// The partner is back, but finished this match while we were apart.
    PartnerFinishedApart,
    /// Somebody came and could not be played with, or the room could not be opened. We keep trying.
    Trouble(Failure),
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::PartnerLeft => "Your partner has left.",
            Self::PartnerTookSeat => "Your partner takes the bot's place.",
            Self::TimelineReplaced => "The host played on too. The game goes on from the host's, not from yours.",
            Self::LostMatchOverdue => "Your partner has not brought your last match back yet. Their seat is free.",
            Self::LostMatchRestored => "Your partner has brought your last match back, and you go on from their game.",
            Self::DifferentMatches(Role::Host) => "Your partner is still in an earlier match, and keeps it.",
            Self::DifferentMatches(Role::Guest) => {
                "The host has moved on to another match, and you keep yours. To join them, leave and join again."
            }
            Self::PartnerFinishedApart => "Your partner has finished this match without you, and waits for the next.",
            Self::Trouble(failure) => return failure.fmt(formatter),
        })
    }
}

/// Where two games came to differ.
pub struct Desync<S: Simulation> {
    /// The first tick at which they are known to.
    pub tick: Tick,
    /// Whether they are known to have agreed at the tick before.
    pub is_first: bool,
    /// Our confirmed game at that tick.
    pub ours: S::State,
    /// The partner's, unless it never came. If it equals ours, only the predicted games differed.
    pub theirs: Option<S::State>,
}

/// The events that have yet to be taken.
pub(super) struct Events<S: Simulation> {
    queue: VecDeque<Event<S>>,
    /// Every new attempt can fail in the same way, and once is enough to be told.
    last_trouble: Option<Failure>,
}

impl<S: Simulation> Events<S> {
    pub(super) fn new() -> Self {
        Self { queue: VecDeque::new(), last_trouble: None }
    }

    pub(super) fn push(&mut self, event: Event<S>) {
        if self.queue.len() == MAX_EVENTS {
            self.queue.pop_front();
        }
        self.queue.push_back(event);
    }

    pub(super) fn pop(&mut self) -> Option<Event<S>> {
        self.queue.pop_front()
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.push(Event::Notice(notice));
    }

    pub(super) fn notify_trouble(&mut self, failure: Failure) {
        if self.last_trouble.replace(failure.clone()).as_ref() != Some(&failure) {
            self.notify(Notice::Trouble(failure));
        }
    }

    pub(super) fn forget_trouble(&mut self) {
        self.last_trouble = None;
    }
}
