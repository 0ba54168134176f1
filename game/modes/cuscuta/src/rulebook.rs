//! Cuscuta as the code that all modes share meets it.

use serde::Serialize;
use tandem_core::assets::Asset;
use tandem_core::geometry::Vector;
use tandem_core::scene::{Scene, SpriteId};
use tandem_core::{
    Assist, Chapter, Controls, Costume, Difficulty, Input, Outcome, Party, Phrase, Picks, PlayerId,
    Progress as _, Question, Rulebook, Rules, Start, Tally, Ticks, tables,
};

use crate::actors::{self, Carnage, Kit};
use crate::bots::{Brain, View};
use crate::crowd::crowd;
use crate::director::{self, Progress, Tutorial, tutorial_floor};
use crate::items::{self, KIT_QUESTION, StartingKit};
use crate::layout::{self, Floor, Level};
use crate::questions::{QUESTIONS, choices, costume, difficulties_opened, difficulty};
use crate::run::Run;
use crate::scene::{build_scene, figures, hud::Hud};
use crate::state::Cuscuta;
use crate::tuning::TUNING_FILE;
use crate::{codex, combat, difficulty, dungeon, hazards, pointing, stealth};

/// What only Cuscuta can be asked for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Holds the shared bar at a value, to measure what the bar does. Above 100 counts as 100.
    pub pinned_carnage: Option<u8>,
}

tables! {
    /// The whole of the tuning file, for its hash and so that a mistake anywhere in it is refused.
    Tuning {
        carnage: actors::CarnageTuning,
        difficulties: difficulty::DifficultiesTuning,
        challenges: difficulty::ChallengesTuning,
        assists: difficulty::AssistsTuning,
        roles: actors::RolesTuning,
        together: actors::TogetherTuning,
        levels: dungeon::LevelsTuning,
        descent: layout::DescentTuning,
        pacing: director::PacingTuning,
        kits: items::KitsTuning,
        mutations: items::MutationsTuning,
        fixtures: layout::FixturesTuning,
        patches: hazards::PatchesTuning,
        light: stealth::LightTuning,
        floor: layout::FloorTuning,
        room: dungeon::RoomTuning,
        doors: dungeon::DoorsTuning,
        player: actors::PlayerTuning,
        rescue: actors::RescueTuning,
        takedowns: actors::TakedownsTuning,
        noise: stealth::NoiseTuning,
        aim: combat::AimTuning,
        weapons: items::WeaponsTuning,
        gadgets: items::GadgetsTuning,
        loot: items::LootTuning,
        senses: actors::SensesTuning,
        tactics: actors::TacticsTuning,
        enemies: actors::EnemiesTuning,
        pods: actors::PodsTuning,
        teamwork: dungeon::TeamworkTuning,
        boss: actors::BossTuning,
    }
}

static TUNING: Asset<Tuning> = Asset::new(|| TUNING_FILE.parse());

fn difficulty_of(start: &Start<Cuscuta>) -> Difficulty {
    if start.is_tutorial { Tutorial::DIFFICULTY } else { difficulty(start) }
}

impl Rulebook for Cuscuta {
    type Options = Options;
    type Progress = Progress;
    type Hud = Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = QUESTIONS;
    const HAS_RETRIES: bool = true;
    const HAS_TUTORIAL_FOR_TWO: bool = true;

    fn levels() -> u32 {
        Level::ALL.len() as u32
    }

    fn codex() -> Vec<Chapter> {
        codex::chapters()
    }

    fn costume(picks: &[Picks; 2], seat: PlayerId) -> Option<Costume> {
        Some(costume(picks, seat))
    }

    fn tuning() -> impl Serialize {
        &*TUNING
    }

    fn new(start: &Start<Self>) -> Self {
        let level = Level::numbered(start.level).expect("the start has been checked");
        let kits = PlayerId::BOTH.map(|seat| match &start.progress {
            Some(progress) => progress.kit(seat),
            None => Kit::starting(StartingKit::ALL[start.answer_index(&KIT_QUESTION, seat)]),
        });
        let (run, choices) = (Run::new(start.seed, start.party, difficulty_of(start)), choices(&start.picks));
        let mut game = if start.is_tutorial {
            let (tutorial, kit) = Tutorial::new();
            Self { tutorial: Some(tutorial), ..Self::on(tutorial_floor(), run, choices, [kit; 2]) }
        } else {
            Self::on(Floor::lay_out(start.seed, level), run, choices, kits)
        };
        game.run.pinned_bar = start.options.pinned_carnage.map(|bar| Carnage::new(bar.into()));
        if let Some(progress) = &start.progress {
            progress.resume(game.level(), &mut game.run, &mut game.actors, &mut game.journal);
            game.note_arrival();
        }
        game.arrive();
        game
    }

    fn began_with(&self, start: &Start<Self>) -> bool {
        let descents = u32::from(self.level().number()).checked_sub(start.level);
        (start.seed, start.party, difficulty_of(start))
            == (self.run.seed, self.run.party, self.run.difficulty)
            && start.is_tutorial == self.tutorial.is_some()
            && descents.is_some_and(|descents| descents as usize <= self.journal.record.arrivals.len())
    }

    fn events(&self) -> &[impl Serialize] {
        &self.journal.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        let arrival = self.descent.arrival.as_ref()?;
        let progress = if seat == PlayerId::One { arrival.clone() } else { arrival.mirrored() };
        Some((progress, Some(self.level().number().into())))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<Hud> {
        build_scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View::new(self, seat)
    }
}

impl Rules for Cuscuta {
    fn step(&mut self, controls: [Controls; 2]) {
        self.tick(controls);
    }

    fn impossible_part(&self) -> Option<&'static str> {
        self.find_impossible_part()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.journal.outcome(self.run.tick)
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        figures(self)
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let (outcome, record) = (self.outcome()?, &self.journal.record);
        if self.tutorial.is_some() {
            return Some(Tally::new(outcome));
        }
        let mut tally = record.tally(seat, outcome);
        tally.unlocks.extend(difficulties_opened(self.run.difficulty).filter(|_| outcome == Outcome::Won));
        Some(tally)
    }

    fn met(&self) -> Vec<&'static str> {
        self.journal.record.met.looks().collect()
    }

    fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        self.journal.record.tally(seat, Outcome::Lost).counts
    }

    fn swap_seats(&mut self) {
        self.swap_players();
    }

    fn set_party(&mut self, party: Party) {
        match party {
            Party::Solo => self.set_partner_aside(),
            Party::Pair => self.seat_partner(),
        }
    }

    fn set_assist(&mut self, seat: PlayerId, assist: Assist) {
        self.actors.players[seat].choices.assist = assist;
    }

    fn can_go_on_alone(&self, seat: PlayerId) -> bool {
        self.actors.players[seat].is_standing()
            || self.actors.lone_revives_left() > 0
            || self.journal.finale.is_some()
    }

    fn place_meant(&self, seat: PlayerId, phrase: Phrase, input: Input) -> Option<Vector> {
        Some(pointing::place_meant(self, seat, phrase, input))
    }

    fn speaker(&self, seat: PlayerId, _: PlayerId) -> Option<(SpriteId, Vector)> {
        Some((seat.into(), self.actors.players[seat].position))
    }

    fn played(&self) -> Ticks {
        self.run.tick
    }

    fn place(&self) -> String {
        format!("Floor {}", self.level().number())
    }

    fn crowd(&mut self, actors: u16) -> bool {
        crowd(self, actors);
        true
    }
}
