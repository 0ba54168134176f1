//! What a bot may know.

use super::Cuscuta;
use crate::PlayerId;

pub(crate) struct View<'a>(std::marker::PhantomData<&'a Cuscuta>);

impl<'a> View<'a> {
    pub(super) fn new(_game: &'a Cuscuta, _seat: PlayerId) -> Self {
        Self(std::marker::PhantomData)
    }
}
