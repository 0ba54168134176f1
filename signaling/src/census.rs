//! Counting what is held at once, in all and by each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::address::Address;
use crate::refusal::Refusal;

pub(crate) struct Census {
    max_in_all: u32,
    max_per_address: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    in_all: u32,
    by_address: HashMap<Address, u32>,
}

/// One of what a census counts, until it is dropped.
pub(crate) struct Share {
    census: Arc<Census>,
    address: Address,
}

impl Census {
    pub(crate) fn new(max_in_all: u32, max_per_address: u32) -> Arc<Self> {
        Arc::new(Self { max_in_all, max_per_address, counts: Mutex::default() })
    }

    pub(crate) fn admit(self: &Arc<Self>, address: Address, if_greedy: Refusal) -> Result<Share, Refusal> {
        let mut counts = self.counts.lock().expect("no holder panics");
        if counts.by_address.get(&address) >= Some(&self.max_per_address) {
            return Err(if_greedy);
        }
        if counts.in_all >= self.max_in_all {
            return Err(Refusal::AtCapacity);
        }
        counts.in_all += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Share { census: Arc::clone(self), address })
    }

    pub(crate) fn in_all(&self) -> u32 {
        self.counts.lock().expect("no holder panics").in_all
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut counts = self.census.counts.lock().expect("no holder panics");
        counts.in_all -= 1;
        if let Some(held @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, held - 1);
        }
    }
}
