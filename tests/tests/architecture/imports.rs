//! Which of a crate's top-level modules import which, read from its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Stands for whatever a crate's root file defines itself.
const ROOT: &str = "lib";

/// For each module, the others that it imports, each with a file that does so.
pub(crate) type Imports = BTreeMap<String, BTreeMap<String, PathBuf>>;

/// Each file under `folder` that is not a test's, with its code as far as its tests and without its comments.
pub(crate) fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_for_tests = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        name.ends_with("tests") || name == "testing"
    };
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        vec![(path, code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"))]
    };
    paths.filter(|path| !is_for_tests(path)).flat_map(read).collect()
}

pub(crate) fn of(src: &Path) -> Imports {
    let files = sources(src);
    let module_of = |file: &Path| {
        let top = Path::new(file.strip_prefix(src).unwrap().iter().next().unwrap());
        top.file_stem().unwrap().to_str().unwrap().to_owned()
    };
    let modules: BTreeSet<_> = files.iter().map(|(file, _)| module_of(file)).collect();
    let root = &files.iter().find(|(file, _)| module_of(file) == ROOT).unwrap().1;
    let mut homes: BTreeMap<&str, &str> = modules.iter().map(|module| (&**module, &**module)).collect();
    for statement in root.split("use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        for branch in branches(statement.trim_start_matches("self::")) {
            let home = words(branch).next().filter(|home| modules.contains(*home));
            words(branch).for_each(|name| _ = homes.entry(name).or_insert(home.unwrap_or("")));
        }
    }
    let mut imports = Imports::new();
    for (file, code) in &files {
        let from = module_of(file);
        let depth = file.strip_prefix(src).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
        let names = ["crate::", &"super::".repeat(depth)]
            .map(|prefix| code.split(prefix).skip(1).collect::<Vec<_>>());
        let used =
            names.into_iter().flatten().flat_map(branches).map(|branch| words(branch).next().unwrap_or("*"));
        let mut targets: Vec<_> = used.map(|name| *homes.get(name).unwrap_or(&ROOT)).collect();
        if from == ROOT {
            targets = modules.iter().map(String::as_str).collect();
        }
        let others = targets.into_iter().filter(|to| !to.is_empty() && *to != from);
        imports.entry(from.clone()).or_default().extend(others.map(|to| (to.to_owned(), file.clone())));
    }
    imports
}

/// The shortest way from each module back to itself, in words.
pub(crate) fn cycles(imports: &Imports) -> Vec<String> {
    let cycle_through = |start: &String| {
        let (mut paths, mut seen) = (vec![(start, start.clone())], BTreeSet::new());
        while !paths.is_empty() {
            let (module, path) = paths.remove(0);
            for (next, file) in imports.get(module).into_iter().flatten() {
                let path = format!("{path} -> {next} (in {})", file.file_name().unwrap().display());
                if next == start {
                    return Some(path);
                }
                paths.extend(seen.insert(next).then_some((next, path)));
            }
        }
        None
    };
    imports.keys().filter_map(cycle_through).collect()
}

/// The paths in the braces with which `text` begins, or else the one path.
fn branches(text: &str) -> Vec<&str> {
    let Some(inside) = text.strip_prefix('{') else { return vec![text.split([';', '(']).next().unwrap()] };
    let (mut branches, mut depth, mut start) = (Vec::new(), 0, 0);
    for (at, sign) in inside.char_indices() {
        if depth == 0 && matches!(sign, ',' | '}') {
            branches.extend(Some(inside[start..at].trim()).filter(|branch| !branch.is_empty()));
            start = at + 1;
        }
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        if depth < 0 {
            break;
        }
    }
    branches
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|word| !word.is_empty())
}
