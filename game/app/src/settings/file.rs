//! The settings on disk. People edit the file too, so the game changes only the values that it has to.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use tandem_match::Storage;
use tandem_sim::assets;
use tandem_ui::Settings;
use toml_edit::{DocumentMut, Item, TableLike};

const TEMPLATE: &str = include_str!("../../../../assets/settings.toml");
const LIMIT_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct SettingsFile {
    pub(super) storage: Arc<dyn Storage>,
    pub(super) path: PathBuf,
}

impl SettingsFile {
    /// With no file, these are the defaults.
    pub(super) fn read(&self) -> Result<Settings> {
        Ok(self.read_with_text()?.0)
    }

    fn read_with_text(&self) -> Result<(Settings, String)> {
        let name = self.path.display();
        let text = match self.storage.read_text(&self.path, LIMIT_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => TEMPLATE.to_owned(),
            read => read.map_err(|cause| anyhow!("{name} cannot be read: {cause}."))?,
        };
        ensure!(text.len() <= LIMIT_BYTES, "{name} is over the limit of {} KiB.", LIMIT_BYTES >> 10);
        let settings = assets::parse(&name.to_string(), &text).map_err(|mistake| anyhow!("{mistake}."))?;
        Ok((settings, text))
    }

    /// Writes the commented defaults if there is no file, so that there is one to find and edit.
    pub(super) fn create(&self) -> Result<()> {
        if self.storage.exists(&self.path) { Ok(()) } else { self.write(TEMPLATE) }
    }

    /// Stores what differs between `before` and `after`. A file that cannot be read is left as it is.
    pub(super) fn update(&self, before: &Settings, after: &Settings) -> Result<()> {
        let text = self.read_with_text()?.1;
        let mut document: DocumentMut = text.parse()?;
        let (before, after) = (toml::Table::try_from(before)?, toml::Table::try_from(after)?);
        copy_changes(document.as_table_mut(), &before, &after)?;
        self.write(&in_the_form_of(&text, &document.to_string()))
    }

    fn write(&self, text: &str) -> Result<()> {
        self.storage
            .rewrite(&self.path, text)
            .map_err(|cause| anyhow!("{} cannot be written: {cause}.", self.path.display()))
    }
}

fn copy_changes(document: &mut dyn TableLike, before: &toml::Table, after: &toml::Table) -> Result<()> {
    before.keys().filter(|key| !after.contains_key(*key)).for_each(|key| drop(document.remove(key)));
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        if let toml::Value::Table(table) = value {
            let mut empty = toml_edit::Table::new();
            empty.set_implicit(true);
            let inner = document.entry(key).or_insert(Item::Table(empty)).as_table_like_mut();
            let earlier = before.get(key).and_then(toml::Value::as_table).cloned().unwrap_or_default();
            copy_changes(inner.with_context(|| format!("`{key}` is not a table"))?, &earlier, table)?;
        } else {
            let mut value: toml_edit::Value = value.to_string().parse()?;
            let item = document.entry(key).or_insert(Item::None);
            item.as_value().inspect(|old| *value.decor_mut() = old.decor().clone());
            *item = Item::Value(value);
        }
    }
    Ok(())
}

/// `edited`, with the byte order mark and the line endings of `original`, which toml_edit does not keep.
pub(crate) fn in_the_form_of(original: &str, edited: &str) -> String {
    let body = original.trim_start_matches(BYTE_ORDER_MARK);
    let (old, new): (Vec<_>, Vec<_>) =
        (body.lines().collect(), edited.trim_start_matches(BYTE_ORDER_MARK).lines().collect());
    let endings: Vec<_> = body
        .match_indices('\n')
        .map(|(at, _)| if body[..at].ends_with('\r') { "\r\n" } else { "\n" })
        .collect();
    // A file can have both kinds. The lines after the first change may have moved, so they count from the end.
    let unmoved = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let mut text = original[..original.len() - body.len()].to_owned();
    for (index, line) in new.iter().enumerate() {
        let was =
            if index < unmoved { index } else { (index + old.len()).saturating_sub(new.len()).max(unmoved) };
        text += line;
        if index + 1 < new.len() || body.ends_with('\n') || body.is_empty() {
            text += endings.get(was).or(endings.last()).unwrap_or(&"\n");
        }
    }
    text
}

#[cfg(test)]
mod tests;
