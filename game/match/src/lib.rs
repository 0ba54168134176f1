//! A Tandem match: the rules, the netcode and the store, given a link, a storage and the time.
