//! Keeping the player's own maps.

mod text;

use anyhow::{Context, Error, Result, anyhow, bail};
use tandem_sim::CustomMap;
use tandem_sim::altair::Map;
use tandem_sim::altair::editing::Draft;
use tandem_ui::{MapEntry, MapList, MapRequest};

use super::{App, ShellRequest};

/// The file that the editor has open.
pub(super) struct OpenMap {
    file: String,
    /// Its text when it was opened. Every save starts from this, so an undo brings back comments too.
    opened: String,
    /// Its text when it was last read or written here.
    known: String,
}

impl App {
    pub(super) fn fulfil_for_maps(&mut self, request: MapRequest) -> Result<Option<ShellRequest>> {
        let download = |name, bytes| Ok(Some(ShellRequest::Download { name, bytes }));
        match request {
            MapRequest::List => {}
            MapRequest::Open(file) => return self.open_map(file).map(|()| None),
            MapRequest::Create { name, level } => {
                let file = self.services.data.maps()?.add(&name, &renamed(&Map::template(level), &name)?)?;
                return self.open_map(file).map(|()| None);
            }
            MapRequest::Rename { file, name } => {
                let (text, _) = self.read_map(&file)?;
                self.services.data.maps()?.update(&file, &text, &renamed(&text, &name)?)?;
            }
            MapRequest::Copy { file, name } => {
                self.services.data.maps()?.add(&name, &renamed(&self.read_map(&file)?.0, &name)?)?;
            }
            MapRequest::Delete(file) => self.services.data.maps()?.remove(&file)?,
            MapRequest::Save(draft) => {
                let saved = self.save_map(&draft).map_err(|error| error.to_string());
                self.ui.confirm_map_saved(saved);
                return Ok(None);
            }
            MapRequest::Keep(map) => {
                let CustomMap::Altair(sent) = &map else { bail!("There is no editor for this kind of map.") };
                let text = text::new(&Draft::of(sent).map_err(Error::msg)?)?;
                // By what it says, since the player may have added comments to the one that they kept.
                let kept = Map::parse(sent.name(), &text)?;
                self.add_map(sent.name(), &text, |other| Map::parse("", other).is_ok_and(|it| it == kept))?;
                self.ui.confirm_map_kept(map);
            }
            MapRequest::Download(file) => {
                let bytes = self.services.data.maps()?.read(&file, Map::LIMIT_BYTES)?;
                return download(file, bytes);
            }
            MapRequest::DownloadDraft(draft) => {
                let open = self.open_map.as_ref().context("No map is open.")?;
                return download(open.file.clone(), text::edited(&open.opened, &draft)?.into_bytes());
            }
            MapRequest::Pick => return Ok(Some(ShellRequest::PickFile)),
        }
        self.list_maps().map(|()| None)
    }

    /// Adds a file that is in no storage to the player's maps, just as it is.
    pub(super) fn import_map(&mut self, file: &str, bytes: &[u8]) -> Result<()> {
        let text = Map::decode(file, bytes)?;
        self.add_map(&Draft::parse(file, text)?.name, text, |other| other == text)?;
        self.list_maps()
    }

    /// Unless there is a file whose text `is_same`.
    fn add_map(&mut self, name: &str, text: &str, is_same: impl Fn(&str) -> bool) -> Result<()> {
        let maps = self.services.data.maps()?;
        let mut files = maps.all(Map::LIMIT_BYTES)?.into_iter();
        let twin = files.find(|(_, bytes)| bytes.iter().flat_map(|it| str::from_utf8(it)).any(&is_same));
        self.ui.notify(match twin {
            Some((file, _)) => format!("You have this map already, as {file} under Altair's Your maps."),
            None => format!("It is kept as {}, under Altair's Your maps.", maps.add(name, text)?),
        });
        Ok(())
    }

    fn list_maps(&mut self) -> Result<()> {
        let maps = self.services.data.maps()?;
        let entries = maps.all(Map::LIMIT_BYTES)?.into_iter().map(|(file, bytes)| {
            let draft = bytes.map_err(Error::from).and_then(|bytes| Ok(read(&file, &bytes)?.1));
            MapEntry { file, draft: draft.map_err(|error| error.to_string()) }
        });
        self.ui.set_maps(MapList { folder: maps.path().display().to_string(), entries: entries.collect() });
        Ok(())
    }

    fn read_map(&self, file: &str) -> Result<(String, Draft)> {
        read(file, &self.services.data.maps()?.read(file, Map::LIMIT_BYTES)?)
    }

    fn open_map(&mut self, file: String) -> Result<()> {
        let (text, draft) = self.read_map(&file)?;
        self.ui.edit_map(file.clone(), draft);
        self.open_map = Some(OpenMap { file, opened: text.clone(), known: text });
        Ok(())
    }

    /// Returns the file that holds it now. That is a new one if the old one must not or cannot be written.
    fn save_map(&mut self, draft: &Draft) -> Result<String> {
        let (maps, open) = (self.services.data.maps()?, self.open_map.as_mut().context("No map is open.")?);
        let text = text::edited(&open.opened, draft)?;
        if text != open.known
            && let Err(cause) = maps.update(&open.file, &open.known, &text)
        {
            open.file = maps.add(&draft.name, &text).map_err(|_| anyhow!("{cause}"))?;
            self.ui.notify(format!("{cause}. Your changes go to a new file, {}.", open.file));
        }
        open.known = text;
        Ok(open.file.clone())
    }
}

fn read(file: &str, bytes: &[u8]) -> Result<(String, Draft)> {
    let text = Map::decode(file, bytes)?;
    Ok((text.to_owned(), Draft::parse(file, text)?))
}

fn renamed(text: &str, name: &str) -> Result<String> {
    let mut draft = Draft::parse(name, text)?;
    name.clone_into(&mut draft.name);
    text::edited(text, &draft)
}
