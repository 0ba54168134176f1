//! A replay as the viewer is given it, and what the player can ask for there.

use std::ops::RangeInclusive;

use tandem_sim::scene::Scene;
use tandem_sim::{Game, Mode, Party, PlayerId, Ticks};

/// Something that the player has asked for in the replay viewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayRequest {
    /// The viewer has closed to ask where a friend is. Show it again afterwards, at this tick and through these eyes.
    ComeBackTo(Ticks, PlayerId),
    /// Store a GIF of the stretch that begins at this tick, and answer with [`Ui::saved_gif`](crate::Ui::saved_gif).
    SaveGif(Ticks, Vec<u8>),
    /// Hand the player one as a file.
    DownloadGif(Ticks, Vec<u8>),
}

/// How far the search for a replay's game at some tick has got.
pub enum Search {
    /// It has to be asked again.
    Reached(Ticks),
    /// It is over.
    Found(Box<Game>),
}

/// Where the menus are, for somebody who has left a replay to practise and is in no match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// They ask where the friend is.
    Hosting,
    /// They choose another game.
    Abandoned,
    /// Anywhere else.
    Over,
}

/// Why nobody can take `seat` of `game` and play on in `party`, if that is so.
pub fn obstacle_to_playing_on(game: &Game, seat: PlayerId, party: Party) -> Option<&'static str> {
    let setup = game.setup();
    Some(match party {
        _ if game.outcome().is_some() => "The game is over at this moment. Go back a little.",
        Party::Solo if setup.is_tutorial && setup.party != party => "This tutorial was begun for two.",
        Party::Pair if setup.is_tutorial && setup.party != party => "This tutorial was begun alone.",
        _ if game.can_resume_as(seat, party) => return None,
        Party::Solo => "This player is down, and needs a partner. Go back a little, or take the other seat.",
        Party::Pair => "This tutorial is not for two.",
    })
}

/// The stored scenes of a match.
pub trait SceneSource: Send + Sync {
    /// The tick of the last scene at or before `tick`, and that of the next.
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>);
    /// What `seat` saw at `tick`, or a line that says why it cannot be read.
    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String>;

    /// Does a frame's share of what it takes to have the scenes of `tick` at hand. Gives the tick that it has
    /// reached, if there is more to do.
    fn approach(&mut self, _tick: Ticks) -> Result<Option<Ticks>, String> {
        Ok(None)
    }

    /// Does a frame's share of finding the game as it was at `tick`, or says why there is none.
    fn search(&mut self, _tick: Ticks) -> Result<Search, String> {
        Err("This replay can only be watched.".into())
    }
}

/// A replay to watch.
pub struct ReplayView {
    /// Which game it is of.
    pub mode: Mode,
    /// Whose views it has.
    pub party: Party,
    /// What the seats were called.
    pub names: [String; 2],
    /// Whose view to begin with.
    pub viewer: PlayerId,
    /// From its first scene to its last.
    pub ticks: RangeInclusive<Ticks>,
    /// Its scenes.
    pub scenes: Box<dyn SceneSource>,
}
