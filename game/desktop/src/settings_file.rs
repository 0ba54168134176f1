//! The settings on disk. People edit the file too, so the game changes only the values that it has to.

mod rewrite;

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use tandem_ui::Settings;
use toml_edit::{DocumentMut, Item, TableLike};

const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
const LIMIT_BYTES: usize = 64 << 10;

pub(crate) struct SettingsFile(pub(crate) PathBuf);

impl SettingsFile {
    /// With no file, these are the defaults.
    pub(crate) fn read(&self) -> Result<Settings> {
        Ok(self.read_with_text()?.0)
    }

    fn read_with_text(&self) -> Result<(Settings, String)> {
        let name = self.0.display();
        let text = match File::open(&self.0)
            .and_then(|file| io::read_to_string(file.take(LIMIT_BYTES as u64 + 1)))
        {
            Err(error) if error.kind() == ErrorKind::NotFound => TEMPLATE.to_owned(),
            read => read.map_err(|cause| anyhow!("{name} cannot be read: {cause}."))?,
        };
        ensure!(text.len() <= LIMIT_BYTES, "{name} is over the limit of {} KiB.", LIMIT_BYTES >> 10);
        let settings = toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            anyhow!("{name}, line {line}: {}.", error.message())
        })?;
        Ok((settings, text))
    }

    /// Writes the commented defaults if there is no file, so that there is one to find and edit.
    pub(crate) fn create(&self) -> Result<()> {
        if self.0.exists() { Ok(()) } else { self.write(TEMPLATE) }
    }

    /// Stores what differs between `before` and `after`. A file that cannot be read is left as it is.
    pub(crate) fn update(&self, before: &Settings, after: &Settings) -> Result<()> {
        let text = self.read_with_text()?.1;
        let mut document: DocumentMut = text.parse()?;
        copy_changes(
            document.as_table_mut(),
            &toml::Table::try_from(before)?,
            &toml::Table::try_from(after)?,
        )?;
        self.write(&rewrite::in_the_form_of(&text, &document.to_string()))
    }

    fn write(&self, text: &str) -> Result<()> {
        rewrite::write(&self.0, text)
            .map_err(|cause| anyhow!("{} cannot be written: {cause}.", self.0.display()))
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

#[cfg(test)]
mod tests;
