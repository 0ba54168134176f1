//! Times in words.

use std::time::Duration;

pub(crate) fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let counts = units.map(|(seconds, unit)| (age.as_secs() / seconds, unit));
    match counts.into_iter().find(|&(count, _)| count > 0) {
        None => "Just now".into(),
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_people_say_them() {
        let ages = [59, 60, 7300, 900_000].map(|seconds| ago(Duration::from_secs(seconds)));
        assert_eq!(ages, ["Just now", "1 minute ago", "2 hours ago", "10 days ago"]);
    }
}
