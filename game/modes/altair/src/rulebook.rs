//! What Altair gives to the code that all modes share.

use serde::{Deserialize, Serialize};
use tandem_core::assets::Asset;
use tandem_core::geometry::{Tile, Vector};
use tandem_core::scene::{Scene, SpriteId};
use tandem_core::{
    Assist, Controls, Difficulty, Input, Outcome, Party, Phrase, PlayerId, Question, Rulebook, Rules, Start,
    Tally, Ticks,
};

use crate::hud::Hud;
use crate::tuning::TUNING_FILE;
use crate::waves::{self, WavePhase};
use crate::{
    Altair, Map, Progress, aliens, balance, bots, checkpoint, crews, difficulty, hull, lessons, map, players,
    questions, scene, soundness, towers,
};

/// What only Altair can be asked for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A map to play in place of the level.
    pub map: Option<Map>,
}

/// The whole tuning file, for its hash and to find its mistakes. No group's own table can fail if this does not.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    ship: hull::ShipTuning,
    crews: crews::CrewTuning,
    waves: map::WaveTuning,
    hits: towers::HitTuning,
    deck: hull::DeckTuning,
    easing: difficulty::EasingTuning,
    challenges: difficulty::ChallengeTuning,
    combo: players::ComboTuning,
    abilities: players::Tables,
    towers: towers::Tables,
    aliens: aliens::Tables,
}

impl Tuning {
    fn read() -> Result<Self, String> {
        let tuning = TUNING_FILE.parse()?;
        let endless = aliens::AlienKind::ALL.into_iter().find(|kind| kind.splits_for_ever());
        endless.map_or(Ok(tuning), |kind| Err(format!("{}: {kind:?} splits for ever", TUNING_FILE.path)))
    }
}

impl Rulebook for Altair {
    type Options = Options;
    type Progress = Progress;
    type Hud = Hud;
    type Brain = bots::Brain;

    const QUESTIONS: &[Question] = questions::QUESTIONS;
    const HAS_RETRIES: bool = true;
    const HAS_TUTORIAL_FOR_TWO: bool = true;

    fn levels() -> u32 {
        Map::levels().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        Map::levels().get(index).map(Map::name)
    }

    fn tuning() -> impl Serialize {
        static TUNING: Asset<Tuning> = Asset::new(Tuning::read);
        let shared = (&*TUNING, Map::levels(), Map::tutorial());
        // No partner needs it, so it is no part of the hash, but a mistake in it has to be found with the rest.
        Map::starter();
        shared
    }

    fn new(start: &Start<Self>) -> Self {
        let map = match &start.options.map {
            Some(map) => map,
            None if start.is_tutorial => Map::tutorial(),
            None => &Map::levels()[start.level as usize - 1],
        };
        // The lessons name the first abilities and upgrades, and count on the waves as they are written.
        let (difficulty, loadouts) = match start.is_tutorial {
            true => (Difficulty::Hard, questions::loadouts(&Default::default())),
            false => (questions::difficulty(&start.picks), questions::loadouts(&start.picks)),
        };
        let mut game = Self::on(map, start.party, start.seed, difficulty, loadouts);
        game.tutorial = start.is_tutorial.then(lessons::Tutorial::default);
        for (player, chosen) in game.players.seats.iter_mut().zip(questions::loadouts(&start.picks)) {
            player.assist = chosen.assist;
        }
        if let Some(progress) = &start.progress {
            checkpoint::restore(&mut game, progress);
        }
        game
    }

    fn began_with(&self, start: &Start<Self>) -> bool {
        (start.party, start.is_tutorial) == (self.party, self.tutorial.is_some())
            && (start.is_tutorial || questions::difficulty(&start.picks) == self.ship.difficulty)
    }

    fn events(&self) -> &[impl Serialize] {
        &self.log.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        self.decided().is_none().then(|| (checkpoint::save(self, seat), None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<Hud> {
        scene::of(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> bots::View<'_> {
        bots::View::new(self, seat)
    }
}

impl Rules for Altair {
    fn step(&mut self, controls: [Controls; 2]) {
        self.run_frame(controls);
    }

    fn plan(&mut self, controls: [Controls; 2]) {
        self.plan_frame(controls);
    }

    fn set_assist(&mut self, seat: PlayerId, assist: Assist) {
        self.players.seats[seat].assist = assist;
        self.forecast.expire();
    }

    fn impossible_part(&self) -> Option<&'static str> {
        soundness::impossible_part(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decided()
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        balance::figures(self)
    }

    /// The score is the waves survived, which is all that an endless map can be beaten at.
    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let outcome = self.decided()?;
        if self.tutorial.is_some() {
            return Some(Tally::new(outcome));
        }
        let score = Some(self.record.wave().saturating_sub((outcome != Outcome::Won).into()).into());
        let stars = (outcome == Outcome::Won).then(|| self.ship.stars());
        let opened = self.ship.difficulty.opens(&questions::DIFFICULTY);
        let unlocks = opened.filter(|_| outcome == Outcome::Won).collect();
        Some(Tally { score, stars, unlocks, counts: self.counts(seat), ..Tally::new(outcome) })
    }

    fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        self.record.counts(seat)
    }

    /// Each player takes all that is theirs to the other seat: crew, towers, ability and record.
    fn swap_seats(&mut self) {
        let Self { towers, crews, players, record, log, tutorial, .. } = self;
        tutorial.iter_mut().for_each(|tutorial| tutorial.has_done.swap(0, 1));
        players.seats.swap(0, 1);
        crews.0.swap(0, 1);
        record.players.swap(0, 1);
        log.cues.recent.swap_seats();
        let jobs = crews.0.iter_mut().flatten().map(|job| &mut job.by);
        let builders = towers.standing.iter_mut().map(|tower| &mut tower.builder);
        jobs.chain(builders).chain([&mut players.priority, &mut players.founder]).for_each(PlayerId::swap);
    }

    /// A wave that has begun to land keeps its size, and whatever an absent partner had ordered goes on.
    fn set_party(&mut self, party: Party) {
        self.party = party;
        if party == Party::Solo {
            self.players.seats[PlayerId::Two].planned.clear();
        }
        let coming = self.coming().next();
        if let (WavePhase::Countdown { next, .. }, Some(coming)) = (&mut self.waves, coming) {
            *next = coming;
        }
    }

    fn place_meant(&self, _: PlayerId, _: Phrase, input: Input) -> Option<Vector> {
        input.cursor().filter(|&tile| self.map.hull().contains(tile)).map(Tile::centre)
    }

    fn speaker(&self, seat: PlayerId, _: PlayerId) -> Option<(SpriteId, Vector)> {
        Some((seat.into(), self.players.seats[seat].cursor?.centre()))
    }

    fn played(&self) -> Ticks {
        self.frame
    }

    fn place(&self) -> String {
        waves::place(self.waves_survived())
    }

    fn crowd(&mut self, actors: u16) -> bool {
        balance::crowd(self, actors);
        true
    }
}
