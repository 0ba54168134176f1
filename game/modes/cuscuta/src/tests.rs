//! The rules, each held by a short scene that a whole game plays. The folders follow those of the rules.

mod actors;
mod bots;
mod combat;
mod crowd;
mod difficulty;
mod director;
mod progress;
mod prompts;
mod scene;
mod seats;
mod soundness;
mod stealth;
mod talk;

use tandem_core::PlayerId::{One, Two};
use tandem_core::geometry::{Angle, Distance, Tile, TileRect, Vector};
use tandem_core::scene::{Alertness, Scene};
use tandem_core::snapshot::{Shared, checksum, decode, encode};
use tandem_core::{
    Assist, Brain as _, Button, Controls, Difficulty, Input, Outcome, Party, Picks, PlayerId, Random,
    Rulebook, Rules, Start, Ticks,
};

use crate::actors::{
    Act, Action, Actors, Blow, BlowKind, Boss, BossState, CARNAGE, Carnage, Culprit, Enemy, EnemyKind,
    Family, Gait, Guard, Kit, Mind, Move, PLAYER, Player, PlayerRole, Pod, SHOULDER, SLANT, TACTICS,
    TOGETHER, Third, shoves,
};
use crate::bots::{Brain, View};
use crate::combat::{Death, daze, down};
use crate::cues::Part;
use crate::difficulty::{Challenge, help};
use crate::director::{PACING, Step, Tutorial, mark_of, set_trial};
use crate::dungeon::{Blueprint, DOORS, Door, DoorState, Dungeon, DungeonRoom, Teamwork};
use crate::hazards::PatchKind;
use crate::items::{
    Belt, GADGETS, Gadget, Item, LOOT, Mutation, Origin, Pickup, StartingKit, Supply, Weapon, add_pickup,
};
use crate::journal::Count;
use crate::layout::{
    Cell, Doorway, Fixture, FixtureKind, Floor, Level, Plot, Prize, Role, RoomId, Terrain, Trial,
};
use crate::rulebook::Options;
use crate::run::Run;
use crate::scene::hud::{Hud, PlayerHud, RoomMark, Tension};
use crate::state::Cuscuta;
use crate::stealth::{Deed, credit, is_hidden};
use scene::{TestScene, creep, fell, hold, on_map, towards, wielding};
