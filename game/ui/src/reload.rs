//! Puts a designer's files in the place of the built-in ones.

use tandem_sim::Mode;
use tandem_sim::assets::{self, Texts};

use crate::config::{ModeText, Rebindings};
use crate::soundtrack::sounds;

/// Uses `texts` in place of the built-in files of the same paths, and beside the others, in the whole program.
/// Each call starts again from the built-in files, and every [`Ui`](crate::Ui) follows on its next frame.
///
/// Art, sound, text and controls can change at any time. After a change of tuning or maps, an open game may
/// go on only if it is local, rolls nothing back, and still loads from its own snapshot.
///
/// If a file has a mistake, nothing changes, and the error names the file, the line and the cause.
pub fn replace_assets(texts: Texts) -> Result<(), String> {
    assets::replace(texts, || {
        tandem_sim::tuning_hash();
        ModeText::of(Mode::default());
        Rebindings::actions(Mode::default());
        sounds();
        tandem_render::load_art();
    })
}
