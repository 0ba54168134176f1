//! What the two peers' results say of their match.

use serde_json::Value;

/// How many epochs each played, but for those that only changed the input delay.
///
/// The first delay is chosen from round trips that include each peer's first, slow frames. Whether it is changed later
/// depends on the machine's load, and says nothing of the link.
pub fn epochs_at_one_delay(results: [&Value; 2]) -> [u64; 2] {
    let count =
        |result: &Value, field: &str| result[field].as_u64().unwrap_or_else(|| panic!("{field}: {result}"));
    let changes: u64 = results.iter().map(|result| count(result, "delay_changes")).sum();
    results.map(|result| count(result, "epochs") - changes)
}
