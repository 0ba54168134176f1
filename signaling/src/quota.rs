//! Counting what is held at once, in all and by each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::address::Address;
use crate::refusal::Refusal;

pub(crate) struct Quota {
    max_total: u32,
    max_per_address: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    total: u32,
    by_address: HashMap<Address, u32>,
}

/// One of what a quota counts, until it is dropped.
pub(crate) struct Permit {
    quota: Arc<Quota>,
    address: Address,
}

impl Quota {
    pub(crate) fn new(max_total: u32, max_per_address: u32) -> Arc<Self> {
        Arc::new(Self { max_total, max_per_address, counts: Mutex::default() })
    }

    pub(crate) fn admit(self: &Arc<Self>, address: Address, if_exceeded: Refusal) -> Result<Permit, Refusal> {
        let mut counts = self.counts.lock().expect("no holder panics");
        if counts.by_address.get(&address) >= Some(&self.max_per_address) {
            return Err(if_exceeded);
        }
        if counts.total >= self.max_total {
            return Err(Refusal::AtCapacity);
        }
        counts.total += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Permit { quota: Arc::clone(self), address })
    }

    pub(crate) fn total(&self) -> u32 {
        self.counts.lock().expect("no holder panics").total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.quota.counts.lock().expect("no holder panics");
        counts.total -= 1;
        if let Some(held @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, held - 1);
        }
    }
}
