//! What the result screen tells of a game of Outbreak, from the viewer's side.

use tandem_core::scene::{Ending, Percent, Series, Statistic};
use tandem_core::{Outcome, PlayerId};

use crate::director::{Deeds, Sample};
use crate::state::Outbreak;

pub(super) fn of(state: &Outbreak, viewer: PlayerId) -> Option<Ending> {
    let (outcome, board) = (state.outcome_for(viewer)?, &state.board);
    let seats = state.roster.party.seats().iter().copied();
    // Whoever watched is shown the whole city's figures.
    let deeds_of = |seat| state.deeds_of(seat).unwrap_or(state.director.record.deeds_of_all);
    let statistic = |label: &'static str, count: fn(Deeds) -> u32| Statistic {
        label: label.into(),
        values: seats.clone().map(deeds_of).map(count).collect(),
    };
    let score = |seat| Some(state.deeds_of(seat)?.score(state.outcome_for(seat)?));
    let scores = seats.clone().map(|seat| score(seat).unwrap_or(0));
    let samples = || state.director.record.samples.iter().chain([Sample::of(board)]);
    let series = |label: &'static str, part: fn(Sample) -> u32, whole: u32| Series {
        label: label.into(),
        samples: samples().map(|sample| Percent::of(part(sample), whole)).collect(),
    };
    let everybody = (board.survivors().count() + board.curable().count()) as u32;
    let (headline, story) = words(state);
    let portrait = match (state.sides_with_zombies(viewer), outcome) {
        (false, Outcome::Lost) => "outbreak/first_zombie",
        (true, Outcome::Won) => "outbreak/survivor",
        _ => "outbreak/victor",
    };
    Some(Ending {
        statistics: vec![
            statistic("Parts delivered", |deeds| deeds.deliveries),
            statistic("Tags dodged", |deeds| deeds.dodges),
            statistic("Zombies hit", |deeds| deeds.hits),
            statistic("Robots cured", |deeds| deeds.cures),
            statistic("Robots infected", |deeds| deeds.infections),
            Statistic { label: "Score".into(), values: scores.collect() },
        ],
        chart: vec![
            series("Survivors", |sample| sample.survivors.into(), everybody),
            series("Quota", |sample| sample.delivered.into(), board.quota.into()),
        ],
        ..Ending::new(outcome, headline, story, portrait)
    })
}

fn words(state: &Outbreak) -> (&'static str, String) {
    let (board, city) = (&state.board, state.board.city());
    if state.director.lesson.is_some() {
        let story = "Survivors win by building the beacon, and zombies by infecting them all. You can play either, or the medic.";
        return ("Ready for the streets", story.into());
    }
    if state.director.outcome(board) == Some(Outcome::Won) {
        let left = match board.survivors().count() {
            0 => "The medic is the only one left to see it.".into(),
            1 => "One survivor is left to see it.".into(),
            count => format!("{count} survivors are left to see it."),
        };
        return (
            "The survivors win",
            format!("The beacon lights, and the patch goes out to every robot in {}. {left}", city.name),
        );
    }
    let short = board.quota.saturating_sub(board.delivered);
    let verdict = if short <= 5 {
        format!("It was only {short} short.")
    } else {
        format!("It had {} of its {} parts.", board.delivered, board.quota)
    };
    ("The zombies win", format!("Every eye in {} is red, and the beacon stays dark. {verdict}", city.name))
}
