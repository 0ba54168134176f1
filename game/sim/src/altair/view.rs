//! What the player in one seat can know: all that is on the screen, and not what is in the bag.

use super::{
    Altair,
    aliens::Alien,
    crews::Job,
    hands::{Gesture, Hand},
    hull::Hull,
    orders::{Order, Refusal},
    record::Record,
    routes::Routes,
    towers::Tower,
    tuning::AbilityTuning,
    waves::Assault,
};
use crate::{Party, PlayerId};

pub(crate) struct View<'a> {
    state: &'a Altair,
    pub(super) seat: PlayerId,
}

impl<'a> View<'a> {
    pub(super) fn new(state: &'a Altair, seat: PlayerId) -> Self {
        Self { state, seat }
    }

    pub(super) fn hull(&self) -> &'a Hull {
        &self.state.map.0.hull
    }

    pub(super) fn routes(&self) -> &'a Routes {
        &self.state.routes
    }

    pub(super) fn aliens(&self) -> &'a [Alien] {
        &self.state.aliens
    }

    pub(super) fn towers(&self) -> &'a [Tower] {
        &self.state.towers
    }

    pub(super) fn jobs(&self) -> impl Iterator<Item = &'a Job> {
        self.state.crews.iter().flatten()
    }

    pub(super) fn scrap(&self) -> u32 {
        self.state.scrap
    }

    pub(super) fn record(&self) -> &'a Record {
        &self.state.record
    }

    /// The previewed waves, soonest first.
    pub(super) fn coming(&self) -> impl Iterator<Item = Assault> {
        self.state.coming()
    }

    /// The waves that have begun to land.
    pub(super) fn past(&self) -> impl Iterator<Item = Assault> {
        (1..=self.state.record.wave()).map_while(|number| self.state.assault(number))
    }

    pub(super) fn hand(&self) -> &'a Hand {
        &self.state.hands[self.seat.index()]
    }

    pub(super) fn partner(&self) -> Option<&'a Hand> {
        (self.state.party == Party::Pair).then(|| &self.state.hands[self.seat.partner().index()])
    }

    pub(super) fn has_free_crew(&self) -> bool {
        self.state.free_crew(self.seat).is_some()
    }

    pub(super) fn ability(&self) -> &'static AbilityTuning {
        self.state.ability_of(self.seat)
    }

    pub(super) fn is_ability_ready(&self) -> bool {
        self.state.now >= self.hand().ability_ready
    }

    /// What hovering would show of this order.
    pub(super) fn check(&self, order: Order) -> Result<(), Refusal> {
        self.state.check(self.seat, order)
    }

    pub(super) fn price(&self, order: Order) -> u32 {
        self.state.price(order)
    }

    pub(super) fn click(&self) -> Option<Gesture> {
        self.state.click(self.seat)
    }
}
