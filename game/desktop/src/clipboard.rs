//! The desktop's clipboard.

use anyhow::{Context, bail};

/// It is kept open, because on X11 what was copied is gone once it closes.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(crate) fn copy(&mut self, text: &str) -> anyhow::Result<()> {
        self.open()?.set_text(text).context("The desktop's clipboard did not take it.")
    }

    pub(crate) fn paste(&mut self) -> anyhow::Result<String> {
        match self.open()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => bail!("There is no text on the clipboard."),
            text => text.context("The desktop's clipboard cannot be read."),
        }
    }

    fn open(&mut self) -> anyhow::Result<&mut arboard::Clipboard> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        Ok(self.0.insert(clipboard.context("This desktop has no clipboard that the game can use.")?))
    }
}
