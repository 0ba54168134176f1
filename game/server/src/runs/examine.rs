//! Finding out what an upload is, by playing it from its seed. It needs no database.

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};
use tandem_api::GameRecord;
use tandem_sim::{AskedOf, Game, Input, PlayerId, Setup};
use tandem_store::{Run, StoreError};

use super::fingerprint::{Fingerprinter, Fingerprints};
use crate::boards::keys::Merit;
use crate::limits::MOST_RUN_TICKS;
use crate::secrets::{as_number, as_text};

/// No two people change what they hold this often on the very same ticks, whatever comes of it.
const TELLING_CHANGES: u32 = 12;

/// Or else the sentence with which it is refused.
pub(super) type Examined = Result<Finding, String>;

#[derive(Serialize, Deserialize)]
pub(super) struct Finding {
    /// The sender's.
    pub(super) seat: PlayerId,
    /// What the game came to for them, unless it is a tutorial or practice.
    pub(super) game: Option<GameRecord>,
    /// If it can be played from its seed. Otherwise the game is the sender's word.
    pub(super) play: Option<Play>,
    /// The file for others to watch.
    #[serde(skip)]
    pub(super) published: Vec<u8>,
}

/// What the server has seen for itself.
#[derive(Serialize, Deserialize)]
pub(super) struct Play {
    pub(super) start: Setup,
    /// Of the setup and the inputs until it was decided, which are the same in both players' recordings.
    pub(super) hash: String,
    pub(super) merit: Option<Merit>,
    pub(super) unranked_because: Option<String>,
    pub(super) fingerprints: Fingerprints,
}

pub(super) fn examine(file: &[u8]) -> Examined {
    let run = Run::read(file, MOST_RUN_TICKS).map_err(|cause| sentence(&cause))?;
    let (seat, match_id) = (run.info().viewer, run.info().match_id().to_owned());
    let game = run.info().result.clone().map(|game| GameRecord { match_id, ..game });
    let Some(start) = run.start() else {
        return Ok(Finding { seat, game, play: None, published: Vec::new() });
    };

    let first = Game::new(start).map_err(|cause| format!("The run cannot be verified: {cause}."))?;
    let (mut hash, mut is_decided) = (Context::new(&SHA256), false);
    hash.update(&first.to_bytes());
    let (mut fingerprinter, mut bytes) = (Fingerprinter::new(first), Vec::new());
    let (mut held, mut changes) = ([Input::default(); 2], 0);
    let played = run.play_and_publish(|inputs, game| {
        if !is_decided {
            bytes.clear();
            serde_json::to_writer(&mut bytes, &inputs[..start.party.seats().len()])
                .expect("inputs are plain data");
            hash.update(&bytes);
            changes += u32::from(std::mem::replace(&mut held, inputs) != inputs);
            fingerprinter.tick(inputs, game);
            is_decided = game.outcome().is_some();
        }
    });
    let (last, published) = played.map_err(|cause| sentence(&cause))?;
    let (hash, mut fingerprints) = (hash.finish(), fingerprinter.finish());
    fingerprints.all.push(as_number(hash));
    fingerprints.own.extend((changes >= TELLING_CHANGES).then(|| as_number(hash)));
    let play = Play {
        start: start.clone(),
        hash: as_text(hash),
        merit: Merit::of(&last),
        unranked_because: why_unranked(&last).map(str::to_owned),
        fingerprints,
    };
    Ok(Finding { seat, game, play: Some(play), published })
}

/// Whatever the bytes are, this must not panic.
pub fn examine_for_fuzzer(upload: &[u8]) {
    drop(Run::without_scenes(upload).map(|file| examine(&file)));
}

pub(super) fn sentence(cause: &StoreError) -> String {
    format!("{}.", cause.to_string().trim_end_matches('.'))
}

fn why_unranked(game: &Game) -> Option<&'static str> {
    let setup = game.setup();
    let mut for_scripts =
        setup.mode.questions().iter().filter(|question| question.asked_of == AskedOf::Scripts);
    if game.had_bot() {
        Some("A bot or a stand-in played in it, so it is not ranked.")
    } else if game.was_assisted() {
        Some("It was played with an assist or slowed down, so it is not ranked.")
    } else if setup.pinned_carnage.is_some()
        || for_scripts.any(|question| setup.answer_index(question, PlayerId::One) != question.defaults[0])
    {
        Some("It was played with a setting that the menus do not offer, so it is not ranked.")
    } else {
        None
    }
}
