//! Writes a draft into the text that it was read from, and changes only what has to change.

use std::mem;

use anyhow::{Context, Result, ensure};
use tandem_sim::altair::Map;
use tandem_sim::altair::editing::{Draft, DraftWave, PERCENT_KEYS, WAVE_KEYS};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};

use crate::settings::in_the_form_of;

const BLANK: &str = "name = \"\"\nbriefing = \"\"\n\nhull = ''\n\nwaves = [\n]\n";
const NEW_LINE: &str = "\n    ";

/// The text of a draft that was read from none.
pub(super) fn new(draft: &Draft) -> Result<String> {
    edited(BLANK, draft)
}

pub(super) fn edited(original: &str, draft: &Draft) -> Result<String> {
    let (before, mut document) = (Draft::parse("the map", original)?, original.parse::<DocumentMut>()?);
    let root = document.as_table_mut();
    for (key, old, new) in
        [("name", &before.name, &draft.name), ("briefing", &before.briefing, &draft.briefing)]
    {
        (old != new).then(|| set(root, key, new.into()));
    }
    if before.rows() != draft.rows() {
        let drawn = root.get("hull").and_then(Item::as_str).unwrap_or_default();
        let hull = hull(drawn, draft)?;
        set(root, "hull", hull);
    }
    let mut orphans = String::new();
    for (((key, _), old), new) in PERCENT_KEYS.into_iter().zip(before.percents).zip(draft.percents) {
        orphans += &set_number(root, key, old, new);
    }
    if before.waves != draft.waves {
        match root.get_mut("waves") {
            Some(Item::ArrayOfTables(tables)) => edit_tables(tables, &before.waves, &draft.waves),
            list => edit_list(
                list.and_then(Item::as_array_mut).context("it has no waves")?,
                &before.waves,
                &draft.waves,
            ),
        }
    }
    document.set_trailing(format!("{}{orphans}", raw(Some(document.trailing()))));
    let text = in_the_form_of(original, &document.to_string());
    // Whatever is written has to open again.
    ensure!(text.len() <= Map::LIMIT_BYTES, "the file would be over {} KiB", Map::LIMIT_BYTES >> 10);
    Draft::parse("the map", &text)?;
    Ok(text)
}

/// As far indented as it was `drawn`.
fn hull(drawn: &str, draft: &Draft) -> Result<Value> {
    let rows = drawn.lines().filter(|row| !row.trim().is_empty());
    let margin = " ".repeat(rows.map(|row| row.len() - row.trim_start_matches(' ').len()).min().unwrap_or(0));
    let rows = String::from_iter(draft.rows().iter().map(|row| format!("{margin}{row}\n")));
    Ok(format!("'''\n{rows}'''").parse()?)
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, Item::Value(value))),
    }
}

/// Returns the comments of a key that has gone, a line each, for the caller to keep.
fn set_number(table: &mut dyn TableLike, key: &str, old: Option<u32>, new: Option<u32>) -> String {
    match new {
        _ if old == new => {}
        Some(number) => set(table, key, i64::from(number).into()),
        None => {
            let above = raw(table.key(key).and_then(|key| key.leaf_decor().prefix())).to_owned();
            let removed = table.remove(key).unwrap_or_default();
            let beside = raw(removed.as_value().and_then(|value| value.decor().suffix()));
            let comments = above.lines().chain(beside.lines()).map(str::trim).filter(|line| !line.is_empty());
            return comments.map(|line| format!("{line}\n")).collect();
        }
    }
    String::new()
}

/// Returns the comments of the keys that have gone.
fn edit_wave(table: &mut dyn TableLike, old: Option<&DraftWave>, new: &DraftWave) -> String {
    if old.map(DraftWave::kind) != Some(new.kind()) {
        set(table, "alien", new.label().to_lowercase().into());
    }
    let numbers = WAVE_KEYS.into_iter().zip(old.map_or([None; 5], |old| old.numbers)).zip(new.numbers);
    numbers.map(|(((key, _), old), new)| set_number(table, key, old, new)).collect()
}

/// Waves that are written as `[[waves]]`. Each table holds the comments above it and in it.
fn edit_tables(tables: &mut ArrayOfTables, before: &[DraftWave], after: &[DraftWave]) {
    let old = mem::take(tables);
    for wave in after {
        let mut table = wave.origin.and_then(|origin| old.get(origin)).cloned().unwrap_or_else(Table::new);
        let orphans = edit_wave(&mut table, wave.origin.and_then(|origin| before.get(origin)), wave);
        if !orphans.is_empty() {
            let above = format!("{}{orphans}", raw(table.decor().prefix()));
            table.decor_mut().set_prefix(above);
        }
        table.set_position(None);
        tables.push(table);
    }
}

/// Waves that are written as a list. The parser gives a comment at the end of a wave's line to whatever comes next,
/// so each gap is split at its first line break: before that is a remark on the last wave, and after it the lead of
/// the next.
fn edit_list(list: &mut Array, before: &[DraftWave], after: &[DraftWave]) {
    let mut old = Vec::from_iter(list.iter().cloned());
    let mut end = raw(Some(list.trailing())).to_owned();
    if let Some(last) = old.last_mut().filter(|_| !list.trailing_comma()) {
        end.insert_str(0, raw(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    let gaps = old.iter().map(|wave| raw(wave.decor().prefix())).chain([&*end]);
    let (remarks, leads): (Vec<&str>, Vec<&str>) =
        gaps.map(|gap| gap.split_at(gap.find('\n').unwrap_or(0))).unzip();
    let last_lead = old.len().checked_sub(1).map_or(NEW_LINE, |last| leads[last]);
    let usual_lead = last_lead.rfind('\n').map_or(" ", |start| &last_lead[start..]);
    // A comment runs to the end of its line.
    let gap = |remark: &str, lead: &str| match remark.contains('#') && !lead.starts_with('\n') {
        true => format!("{remark}{NEW_LINE}{}", lead.trim_start()),
        false => format!("{remark}{lead}"),
    };

    list.set_trailing_comma(list.trailing_comma() || old.is_empty());
    list.clear();
    let mut remark = remarks[0];
    for wave in after {
        let origin = wave.origin.filter(|&origin| origin < old.len());
        let (mut table, orphans) = edited_inline(origin.map(|origin| (&old[origin], &before[origin])), wave);
        let mut lead = origin.map_or(usual_lead, |origin| leads[origin]).to_owned();
        orphans.lines().for_each(|comment| lead += &format!("{comment}{NEW_LINE}"));
        let suffix = origin.map_or("", |origin| raw(old[origin].decor().suffix()));
        table.decor_mut().set_prefix(gap(remark, &lead));
        table.decor_mut().set_suffix(suffix);
        list.push_formatted(table.into());
        remark = origin.map_or("", |origin| remarks[origin + 1]);
    }
    list.set_trailing(gap(remark, leads[old.len()]));
}

fn edited_inline(old: Option<(&Value, &DraftWave)>, wave: &DraftWave) -> (InlineTable, String) {
    let mut table = old.and_then(|old| old.0.as_inline_table()).cloned().unwrap_or_default();
    let old = old.map(|old| old.1).filter(|_| !table.is_empty());
    table.decor_mut().clear();
    let orphans = edit_wave(&mut table, old, wave);
    // The space before the closing brace belongs to the key that was last.
    let keys = |wave: &DraftWave| wave.numbers.map(|number| number.is_some());
    if old.map(keys) != Some(keys(wave)) && !table.to_string().contains('\n') {
        table.fmt();
        table.set_trailing("");
    }
    (table, orphans)
}

#[cfg(test)]
mod tests;
