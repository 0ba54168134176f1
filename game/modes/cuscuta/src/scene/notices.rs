//! The HUD's notices: what the dungeon has just done, and why.

use tandem_core::{Party, Ticks, scene::Name};

use super::hud;
use crate::actors::{Player, Third};
use crate::dungeon::Measures;
use crate::journal::Notice;
use crate::layout::{Level, Prize, Role, RoomId};
use crate::state::Cuscuta;

const NOTICE_LIFE: Ticks = Ticks(300);

pub(super) fn notice_for(game: &Cuscuta, viewer: &Player) -> Option<hud::Notice> {
    let (notice, age) = game.journal.notice.map(|(notice, at)| (notice, game.run.tick.since(at)))?;
    let by_seat = |seat, own: &'static str, other| if seat == viewer.seat { own } else { other }.into();
    let text = match notice {
        _ if age >= NOTICE_LIFE || game.journal.finale.is_some() => return None,
        Notice::CrossedUnseen(seat) | Notice::Downed(seat) | Notice::Returned(seat)
            if !game.run.party.seats().contains(&seat) =>
        {
            return None;
        }
        Notice::Grown(room) => describe_room(game, room)?,
        Notice::CrossedUnseen(seat) => by_seat(seat, "You crossed unseen", "Your partner crossed unseen"),
        Notice::TwinTakedown => "Twin takedown: no bodies, and both bars fall".into(),
        Notice::BodyFound => "They have found a body, and will notice you sooner".into(),
        Notice::Downed(seat) => by_seat(seat, "You are down", "Your partner is down"),
        Notice::Returned(seat) => by_seat(seat, "You are back", "Your partner is back"),
        Notice::Unsealed => "Trial passed: its vault of gear is open, and the boss's door is unsealed".into(),
        Notice::BossWoke => format!("The {} is awake", game.level().habitat().boss.name()).into(),
        Notice::BossClosed => "It hears nothing, and closes".into(),
        Notice::Arrived if game.level() == Level::Roots => "It is dark here, for them as for you".into(),
        Notice::Arrived => "Acid runs here. Roll across it, or knock them into it".into(),
        Notice::Alarm => "The alarm! For a while, every enemy notices you sooner".into(),
        Notice::Rest => "The vine draws back. Catch your breath".into(),
        Notice::HunterComing => {
            "You have stalled, and a hunter has your scent. Open a new room to lose it".into()
        }
        Notice::Stirred(Third::Stealth) => "The vine strains to see you: it will grow watchers".into(),
        Notice::Stirred(Third::Middle) => "The vine has lost the measure of you: it will grow a mix".into(),
        Notice::Stirred(Third::Carnage) => "The vine has tasted blood: it will grow brutes".into(),
        Notice::Restarted => game.tutorial?.reason_for_restart(game.run.party, viewer.seat)?.into(),
        Notice::BossBlinded => "It is blinded and has lost you".into(),
        Notice::TapCutUnseen => "Cut unseen: it bleeds heavily".into(),
    };
    Some(hud::Notice { text, age })
}

/// What the dungeon grew, and why.
fn describe_room(game: &Cuscuta, id: RoomId) -> Option<Name> {
    let room = game.dungeon.grown_room(id)?;
    let plot = game.dungeon.floor.plots.get(id.index())?;
    let text = match (plot.role, plot.prize) {
        (Role::Boss, _) if game.level().is_dark() => {
            "The last boss, the flower of the vine. It is blind: make no sound"
        }
        (Role::Boss, _) => "This floor's boss. Keep out of its gaze",
        (Role::Teamwork, _) if game.is_boss_sealed() => {
            "The trial room: a task for two, which unseals the boss's door"
        }
        (_, Some(Prize::Shrine)) => "A shrine: one mutation of three, if you can get to it",
        (_, Some(Prize::Armoury)) => "An armoury: a rare weapon and a gadget, if you can get to them",
        (_, Some(Prize::Clinic)) if game.run.party == Party::Solo => "A clinic: its fountain heals you once",
        (_, Some(Prize::Clinic)) => "A clinic: its fountain heals each of you once",
        (_, Some(Prize::Altar)) => "An altar: one mutation of three, which costs you a heart",
        (_, None) => return Some(describe_growth(room.measures())),
    };
    Some(text.into())
}

fn describe_growth(measures: Measures) -> Name {
    let bar = measures.shared.percent().0;
    let reason = match measures.shared.third() {
        Third::Stealth => "You hid, so the vine grew watchers",
        Third::Middle => "The vine cannot read you yet",
        Third::Carnage => "You killed, so the vine grew brutes",
    };
    let counts =
        [(measures.watchers, "watcher"), (measures.brutes, "brute")].into_iter().filter(|count| count.0 > 0);
    let counts: Vec<String> =
        counts.map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" })).collect();
    format!("{reason} (carnage {bar}): {}", counts.join(", ")).into()
}
