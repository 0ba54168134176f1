//! Checking a password, within limits that stop a guesser and not the owner.
//!
//! An address has an allowance for each account and one for all. An account has one too, which is more than any one
//! address can spend, and which does not bind an address that it has signed in from.

use sqlx::AnyConnection;
use tandem_signaling::Address;

use super::names;
use super::passwords::Hasher;
use crate::allowances::{self, Allowance};
use crate::clock::now;
use crate::database::Writing;
use crate::refusal::Result;
use crate::secrets::as_text;
use crate::shared::Shared;

const AT_AN_ACCOUNT_FROM_AN_ADDRESS: u32 = 10;
const MINUTES_FOR_THOSE: i64 = 15;
const HOURLY_FROM_AN_ADDRESS: u32 = 60;
const HOURLY_AT_AN_ACCOUNT: u32 = 100;

/// A password that has been tried. It was paid for first, so that many at once gain nothing.
pub(super) struct Guess {
    paid_from: Vec<Allowance>,
    /// The account and the hash, if it was right.
    opens: Option<(i64, String)>,
}

impl Guess {
    pub(super) async fn check(
        shared: &Shared,
        hasher: &Hasher<'_>,
        address: Address,
        name: &str,
        password: &str,
    ) -> Result<Self> {
        let (key, ip) = (names::key(name), address.0);
        let found: Option<(i64, String, i64)> = sqlx::query_as(
            "SELECT id, password_hash, (SELECT COUNT(*) FROM known_addresses WHERE account = id AND address_hash = $2)
             FROM accounts WHERE name_key = $1",
        )
        .bind(&key)
        .bind(hash_of(shared, address))
        .fetch_optional(shared.database.pool())
        .await?;
        let cause = "Too many wrong passwords were tried from your address.";
        let here =
            Allowance::hourly(shared, &format!("guesses {ip} {key}"), AT_AN_ACCOUNT_FROM_AN_ADDRESS, cause);
        let mut paid_from = vec![
            here.in_minutes(MINUTES_FOR_THOSE),
            Allowance::hourly(shared, &format!("guesses {ip}"), HOURLY_FROM_AN_ADDRESS, cause),
        ];
        if !matches!(found, Some((_, _, 1..))) {
            let cause =
                "Too many wrong passwords were tried for this account. Its recovery code still works.";
            paid_from.push(Allowance::hourly(shared, &format!("guessed {key}"), HOURLY_AT_AN_ACCOUNT, cause));
        }
        allowances::spend(shared, &paid_from).await?;
        let opens = match found {
            Some((account, hash, _)) => hasher.matches(password, &hash).await?.then_some((account, hash)),
            // Names are public, so a quick answer gives nothing away.
            None => None,
        };
        Ok(Self { paid_from, opens })
    }

    /// If it was right, and still is, gives the account and a transaction in which the guess has cost nothing.
    pub(super) async fn accept(self, shared: &Shared) -> Result<Option<(i64, Writing<'_>)>> {
        let Some((account, hash)) = self.opens else { return Ok(None) };
        let mut writing = shared.database.write().await?;
        for allowance in &self.paid_from {
            allowance.refund(&mut writing).await?;
        }
        let unchanged = sqlx::query("SELECT 1 FROM accounts WHERE id = $1 AND password_hash = $2");
        let unchanged = unchanged.bind(account).bind(hash).fetch_optional(&mut *writing).await?;
        Ok(unchanged.map(|_| (account, writing)))
    }
}

/// Notes that the owner of `account` has been at `address`.
pub(super) async fn trust(
    shared: &Shared,
    writing: &mut AnyConnection,
    account: i64,
    address: Address,
) -> sqlx::Result<()> {
    let note = sqlx::query(
        "INSERT INTO known_addresses VALUES ($1, $2, $3) ON CONFLICT (account, address_hash) DO UPDATE SET seen = $3",
    );
    note.bind(account).bind(hash_of(shared, address)).bind(now()).execute(writing).await.map(drop)
}

fn hash_of(shared: &Shared, address: Address) -> String {
    as_text(shared.secret.sign(&format!("address {}", address.0)))
}
