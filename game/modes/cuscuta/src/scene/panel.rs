//! The HUD's figures: bars, belts and the map.

use tandem_core::geometry::Distance;
use tandem_core::scene::{Alertness, Card, Percent};
use tandem_core::{Button, Difficulty, Ticks};

use super::Hud;
use super::costumes::{ability_card, dye_of, look_of};
use super::guidance::objective;
use super::hud::{Ability, BeltItem, MapRoom, PlayerHud, RoomMark, Tension};
use super::notices::notice_for;
use super::prompts::{hand_over, prompt};
use super::terms::{perk_card, terms};
use crate::actors::{Action, Boss, Player};
use crate::control::Interaction;
use crate::dungeon::{Door, DoorState};
use crate::items::{GADGETS, Item, Mutation, Supply};
use crate::layout::{Plot, Prize, Role};
use crate::questions::QUESTIONS;
use crate::state::Cuscuta;

/// Enemies this near set the music.
const EARSHOT: Distance = Distance::tiles(20);
const CARD_LIFE: Ticks = Ticks(240);

pub(super) fn build_hud(game: &Cuscuta, viewer: &Player) -> Hud {
    let (now, alarm) = (game.run.tick, game.director.alarm);
    let boss = game.boss.as_ref().filter(|_| game.stairs().is_none());
    Hud {
        players: game.actors.players.iter().map(|player| player_hud(game, player)).collect(),
        shared_carnage: game.shared_carnage().percent(),
        objective: objective(game, viewer).into(),
        prompt: prompt(game, viewer).map(|(button, text)| (button, text.into())),
        notice: notice_for(game, viewer),
        boss: boss.map(|boss| (format!("The {}", boss.kind.name()).into(), boss.life())),
        rooms: game.dungeon.floor.plots.iter().filter_map(|plot| on_map(game, plot)).collect(),
        pings: game.actors.players.iter().filter_map(|player| Some(player.ping?.0)).collect(),
        floor_name: game.level().name().into(),
        level: game.level().number(),
        floor_age: game.run.tick.since(game.journal.record.arrivals.last().copied().unwrap_or_default()),
        tension: tension(game, viewer),
        alarm: alarm.is_raised(now).then(|| alarm.until.since(now)),
        hunter: game.actors.hunter().map(|hunter| hunter.position),
        teamwork: game.open_trial().filter(|trial| viewer.is_in(trial.room)).map(|trial| trial.progress()),
        card: card_for(game, viewer),
        difficulty: title_of(game.run.difficulty)
            .filter(|_| game.tutorial.is_none())
            .unwrap_or_default()
            .into(),
        hand_over: hand_over(viewer),
        terms: if game.tutorial.is_none() { terms(game, viewer) } else { Vec::new() },
    }
}

fn title_of(difficulty: Difficulty) -> Option<&'static str> {
    let answers = QUESTIONS.iter().find(|question| question.name == Difficulty::QUESTION)?.answers;
    Some(answers[(0..answers.len()).find(|&index| Difficulty::of_answer(index) == difficulty)?].title)
}

pub(super) fn tension(game: &Cuscuta, viewer: &Player) -> Tension {
    let near = game.actors.enemies.iter().filter(|enemy| enemy.position.is_within(EARSHOT, viewer.position));
    let tensions = near.map(|enemy| match enemy.alertness() {
        Alertness::Alert => Tension::Hunted,
        Alertness::Suspicious => Tension::Suspicious,
        Alertness::Calm => Tension::Rest,
    });
    let is_at_rest = game.director.pacing.is_resting(game.run.tick)
        || game.actors.players.is_sheltered(&game.dungeon.floor, viewer.seat)
        || game.stairs().is_some();
    match () {
        () if game.boss.as_ref().is_some_and(Boss::is_awake) => Tension::Boss,
        () => tensions.fold(if is_at_rest { Tension::Rest } else { Tension::Calm }, Tension::max),
    }
}

/// What Interact would take or, for a few seconds, what has just been walked over.
fn card_for(game: &Cuscuta, viewer: &Player) -> Option<Card> {
    match game.interactions().interaction(viewer.seat) {
        Some(Interaction::Choose(index)) => game.pickups[index].item.card(),
        _ => viewer.found.filter(|&(_, at)| game.run.tick.since(at) < CARD_LIFE)?.0.card(),
    }
}

fn player_hud(game: &Cuscuta, player: &Player) -> PlayerHud {
    let belt = &player.belt;
    let carried = |look: &'static str, supply: Option<Supply>| BeltItem {
        look: look.into(),
        count: supply.map(|supply| belt.count(supply)),
    };
    let gadgets = [
        (Button::Heal, Item::Potion, Supply::Potions),
        (Button::Boost, Item::Serum, Supply::Serums),
        (Button::Secondary, Item::Gadget(belt.gadget), Supply::Gadgets),
    ];
    PlayerHud {
        position: player.position,
        health: player.health,
        full_health: player.full_health(),
        carnage: player.carnage.percent(),
        perk: player.carnage.perk().map(|perk| perk_card(perk).title),
        weapons: belt.weapons().map(|weapon| carried(weapon.look(), weapon.def().ammunition())).collect(),
        wielded: belt.slot_of(belt.wielded()).unwrap_or(0),
        gadgets: gadgets.map(|(button, item, supply)| (button, carried(item.look(), Some(supply)))).into(),
        mutations: player.mutations.iter().filter_map(|mutation| Item::Mutation(mutation).card()).collect(),
        buff: Percent::of(player.buffed_until.since(game.run.tick).0, GADGETS.serum_ticks.0),
        down: match player.action {
            Action::Down => Some(player.crawl_length.since(player.age)),
            Action::Lost => Some(Ticks::ZERO),
            _ => None,
        },
        look: Some(look_of(player).into()),
        dye: Some(dye_of(player)),
        ability: Some(Ability {
            card: ability_card(player.choices.role, game.run.party),
            readiness: player.readiness(game.run.tick),
        }),
        ping: player.ping.map(|(position, _)| position),
    }
}

pub(crate) fn on_map(game: &Cuscuta, plot: &Plot) -> Option<MapRoom> {
    let is_sensed = game.actors.players.iter().any(|player| player.has(Mutation::Antennae));
    let is_known = |door: &&Door| is_sensed || door.state != DoorState::Unseen;
    game.dungeon.doors.iter().filter(is_known).find(|door| door.way.room == plot.id)?;
    let room = game.dungeon.grown_room(plot.id);
    let mark = match plot.role {
        Role::Boss => RoomMark::Boss,
        Role::Teamwork if game.is_boss_sealed() => RoomMark::Teamwork,
        Role::Side => match plot.prize? {
            Prize::Shrine => RoomMark::Shrine,
            Prize::Armoury => RoomMark::Armoury,
            Prize::Clinic => RoomMark::Clinic,
            Prize::Altar => RoomMark::Altar,
        },
        _ if room.is_some() => RoomMark::Grown,
        _ => RoomMark::Ungrown,
    };
    Some(MapRoom { area: room.map_or(plot.area, |room| room.area), mark })
}
