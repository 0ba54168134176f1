//! Fills in the panel of a tower: how it fights, and what each choice would make of it.

use tandem_core::geometry::Tile;
use tandem_core::scene::Name;
use tandem_core::{Party, PlayerId, Ticks};

use super::hud::{Choice, TowerHud, WeaponHud};
use super::panel::refusal_text;
use crate::Altair;
use crate::crews::{juggling, undo};
use crate::players::{Order, Slot};
use crate::towers::Tower;
use crate::tuning::Centitiles;

pub(super) fn of(game: &Altair, tile: Tile, viewer: PlayerId) -> TowerHud {
    let (job, player) = (game.crews.job_on(tile), &game.players.seats[viewer]);
    let tower = game.towers.on(job.map_or(tile, |job| job.tile));
    let choices = (0..).zip(Slot::ALL).filter_map(|(slot, purpose)| {
        let order = player.slot_order(purpose, tile, &game.towers);
        let choice = match (order, job) {
            (Order::Cancel(_), _) if player.planned_on(tile).is_some() => plain("Cancel", "Drop the plan"),
            (Order::Cancel(_), Some(job)) => Choice {
                refund: juggling::refund(job, &game.ship, &game.aliens),
                ..plain("Cancel", "Stop the work")
            },
            (_, None) => offer(order, tower?, viewer, game)?,
            _ => return None,
        };
        let refusal = game.verdict_on(viewer, order).err().map(refusal_text);
        Some(Choice { slot, price: game.price(order), refusal, ..choice })
    });
    let builder = tower.map(|tower| tower.builder).or(job.map(|job| job.by));
    TowerHud {
        label: tower.map_or("Who knows?", |tower| &tower.weapon().label).into(),
        look: tower.map_or("altair/site", |tower| &tower.weapon().look).into(),
        weapon: tower.map(|tower| WeaponHud {
            damage: tower.weapon().damage,
            reload: usual_reload(tower, game),
            range: tower.range(),
            dealt: tower.dealt,
        }),
        choices: choices.collect(),
        builder: builder.filter(|_| game.party == Party::Pair),
    }
}

fn plain(label: impl Into<Name>, hint: &'static str) -> Choice {
    let (label, hint) = (label.into(), hint.into());
    Choice { slot: 0, label, hint, price: 0, refund: 0, refusal: None, changes: Vec::new() }
}

/// An order for a tower that no crew is working on, if it is on offer.
fn offer(order: Order, tower: &Tower, viewer: PlayerId, game: &Altair) -> Option<Choice> {
    Some(match order {
        Order::Cancel(_) if tower.scrapped_at.is_some() => plain("Keep it", "Undo the scrapping"),
        _ if tower.scrapped_at.is_some() => return None,
        Order::Upgrade(_, branch) => {
            let upgraded = Tower { grade: tower.grade.next(branch)?.0, ..*tower };
            let pairs = figures(tower, game).into_iter().zip(figures(&upgraded, game));
            let changes = pairs.filter(|(before, after)| before != after).map(
                |((name, before, _), (_, after, unit))| {
                    [name.into(), decimal(before).into(), (decimal(after) + unit).into()]
                },
            );
            Choice {
                changes: changes.collect(),
                ..plain(upgraded.weapon().label.as_str(), &upgraded.weapon().hint)
            }
        }
        Order::Retarget(_) => plain(format!("Target: {}", tower.targeting.label()), tower.targeting.hint()),
        Order::PickUp(_) => plain("Move", "Takes a crew"),
        Order::Scrap(_) => {
            let hint =
                if undo::is_partners(tower, viewer, game.party) { "They can undo" } else { "Opens its tile" };
            Choice { refund: game.ship.refund(tower.price()), ..plain("Scrap", hint) }
        }
        _ => return None,
    })
}

/// On its own tile, and without a surge.
fn usual_reload(tower: &Tower, game: &Altair) -> Ticks {
    tower.reload(game.map.hull().terrain(tower.tile), tower.surged_until)
}

/// Each one's name, its hundredths and its unit.
fn figures(tower: &Tower, game: &Altair) -> [(&'static str, u64, &'static str); 7] {
    let weapon = tower.weapon();
    let per_second = u64::from(Ticks::PER_SECOND);
    let seconds = |ticks: u32| (u64::from(ticks) * 100 + per_second / 2) / per_second;
    let tiles = |length: Centitiles| (u64::from(length.0.unsigned_abs()) + 5) / 10 * 10;
    [
        ("Damage", u64::from(weapon.damage) * 100, ""),
        ("Reload", seconds(usual_reload(tower, game).0), " s"),
        ("Range", tiles(weapon.range_centitiles), ""),
        ("Blast", tiles(weapon.blast_centitiles), ""),
        ("Slows", seconds(weapon.chill_ticks.into()), " s"),
        ("Stuns", seconds(weapon.hold_ticks.into()), " s"),
        ("Cuts", u64::from(weapon.damage_permille_of_health) * 10, "% of life"),
    ]
}

fn decimal(hundredths: u64) -> String {
    let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
