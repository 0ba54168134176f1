//! The settings on disk. People edit the file too, so the game changes only the values that it has to.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use tandem_stage::Settings;
use tempfile::NamedTempFile;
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
        if self.0.exists() { Ok(()) } else { self.replace(TEMPLATE) }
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
        self.replace(&document.to_string())
    }

    /// All at once, so that a crash leaves the old file or the new.
    fn replace(&self, text: &str) -> Result<()> {
        let write = || -> io::Result<()> {
            // Through a link, which is how people keep their settings under version control.
            let file = fs::canonicalize(&self.0).unwrap_or(self.0.clone());
            let folder = file.parent().unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            let mut draft = NamedTempFile::new_in(folder)?;
            draft.write_all(text.as_bytes())?;
            draft.persist(file).map(drop).map_err(|failure| failure.error)
        };
        write().map_err(|cause| anyhow!("{} cannot be written: {cause}.", self.0.display()))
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
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn file_of(text: impl AsRef<[u8]>) -> (SettingsFile, TempDir) {
        let folder = TempDir::new().unwrap();
        let file = SettingsFile(folder.path().join("settings.toml"));
        fs::write(&file.0, text).unwrap();
        (file, folder)
    }

    fn settings(text: &str) -> Settings {
        toml::from_str(text).unwrap()
    }

    #[test]
    fn the_template_is_the_defaults_and_names_every_setting() {
        assert_eq!(settings(TEMPLATE), Settings::default());
        assert!(toml::Table::try_from(Settings::default()).unwrap().keys().all(|key| TEMPLATE.contains(key)));
    }

    #[test]
    fn a_file_from_notepad_reads_as_a_clean_one() {
        let (file, _folder) = file_of("\u{feff}name = \"Zoë\"  \r\n\r\nvolume = 40\r\nkeyboard = 'QWERTY'");
        let before = file.read().unwrap();
        assert_eq!(before, settings("name = 'Zoë'\nvolume = 40"));
        let after = settings("name = 'Zoë'\nvolume = 45");
        file.update(&before, &after).unwrap();
        assert_eq!(file.read().unwrap(), after);
    }

    #[test]
    fn a_change_keeps_comments_and_what_was_edited_meanwhile() {
        let (file, _folder) = file_of("# Mine\nvolume = 40 # quiet\nshake = 0\n");
        let after = settings("volume = 55\nname = '\"a\\b\" é'\n[controls.altair.pad]\nrush = ['PadEast']");
        file.update(&settings("volume = 40"), &after).unwrap();
        let text = fs::read_to_string(&file.0).unwrap();
        assert!(text.starts_with("# Mine\nvolume = 55 # quiet\nshake = 0\n"), "{text}");
        assert!(text.contains("[controls.altair.pad]\nrush = [\"PadEast\"]"), "{text}");
        assert_eq!(file.read().unwrap().name, after.name);
        file.update(&after, &Settings::default()).unwrap();
        assert_eq!(file.read().unwrap(), settings("shake = 0"));
    }

    #[test]
    fn a_broken_file_is_reported_with_its_line_and_never_overwritten() {
        for (text, complaint) in [
            ("name = 'x'\nvolume = 140", "line 2: 140 is not from 0 to 100"),
            ("\n\nvolum = 4", "line 3: unknown field `volum`"),
            ("name = unquoted", "line 1: "),
            ("[controls.cuscuta.whole]\ndodge = ['Spacebar']", "line 2: \"Spacebar\" is not a key"),
            ("[controls.cuscuta.whole]\nroll = ['x']", "line 2: there is no action \"roll\""),
            (
                "\n[controls.cuscuta.whole]\nup = ['x']\nheal = ['X']",
                "line 2: KeyX is bound to both up and heal",
            ),
            (&"#".repeat(LIMIT_BYTES + 1), "over the limit"),
        ] {
            let (file, _folder) = file_of(text);
            let error = file.read().unwrap_err().to_string();
            assert!(error.contains("settings.toml") && error.contains(complaint), "{error}");
            assert!(
                file.create().is_ok() && file.update(&Settings::default(), &settings("shake = 5")).is_err()
            );
            assert_eq!(fs::read_to_string(&file.0).unwrap(), text);
        }
    }
}
