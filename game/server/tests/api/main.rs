//! The real program, spoken to over HTTP. A test that touches the database runs on SQLite and on PostgreSQL.
//!
//! Cargo builds the program for other packages' tests only because it has these of its own.

#![cfg(target_os = "linux")]

/// Makes two tests of each function that is named, which takes an empty [`support::Database`].
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Database::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::support::Database::postgres()) })+
        }
    };
}

mod accounts;
mod boards;
mod crashes;
mod games;
mod keeping;
mod program;
mod queue;
mod runs;
mod support;
