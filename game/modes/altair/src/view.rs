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
use tandem_core::{Party, PlayerId};

pub struct View<'a> {
    state: &'a Altair,
    pub(crate) seat: PlayerId,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a Altair, seat: PlayerId) -> Self {
        Self { state, seat }
    }

    pub(crate) fn hull(&self) -> &'a Hull {
        &self.state.map.0.hull
    }

    pub(crate) fn routes(&self) -> &'a Routes {
        &self.state.routes
    }

    pub(crate) fn aliens(&self) -> &'a [Alien] {
        &self.state.aliens
    }

    pub(crate) fn towers(&self) -> &'a [Tower] {
        &self.state.towers
    }

    pub(crate) fn jobs(&self) -> impl Iterator<Item = &'a Job> {
        self.state.crews.iter().flatten()
    }

    pub(crate) fn scrap(&self) -> u32 {
        self.state.scrap
    }

    pub(crate) fn record(&self) -> &'a Record {
        &self.state.record
    }

    /// The previewed waves, soonest first.
    pub(crate) fn coming(&self) -> impl Iterator<Item = Assault> {
        self.state.coming()
    }

    /// The waves that have begun to land.
    pub(crate) fn past(&self) -> impl Iterator<Item = Assault> {
        (1..=self.state.record.wave()).map_while(|number| self.state.assault(number))
    }

    pub(crate) fn hand(&self) -> &'a Hand {
        &self.state.hands[self.seat.index()]
    }

    pub(crate) fn partner(&self) -> Option<&'a Hand> {
        (self.state.party == Party::Pair).then(|| &self.state.hands[self.seat.partner().index()])
    }

    pub(crate) fn has_free_crew(&self) -> bool {
        self.state.free_crew(self.seat).is_some()
    }

    pub(crate) fn ability(&self) -> &'static AbilityTuning {
        self.state.ability_of(self.seat)
    }

    pub(crate) fn is_ability_ready(&self) -> bool {
        self.state.now >= self.hand().ability_ready
    }

    /// What hovering would show of this order.
    pub(crate) fn check(&self, order: Order) -> Result<(), Refusal> {
        self.state.check(self.seat, order)
    }

    pub(crate) fn price(&self, order: Order) -> u32 {
        self.state.price(order)
    }

    pub(crate) fn click(&self) -> Option<Gesture> {
        self.state.click(self.seat)
    }
}
