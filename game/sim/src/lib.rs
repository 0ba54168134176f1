//! The rules of every Tandem mode, their bots, and the scenes they show.
