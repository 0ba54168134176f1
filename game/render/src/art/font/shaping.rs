//! Shapes a line: splits it into graphemes, joins its Arabic letters, and puts them in the order that they are seen.

use std::collections::BTreeMap;
use std::iter;
use std::sync::LazyLock;

use icu_properties::props::{
    BidiMirroringGlyph, BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, JoiningType,
};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;
use unicode_segmentation::UnicodeSegmentation;

/// The forms of each letter and ligature: alone, last, and if it has them, first and between two others.
///
/// Unicode lists them in that order, and each decomposes to what it is a form of.
static FORMS: LazyLock<BTreeMap<String, Vec<char>>> = LazyLock::new(|| {
    let mut forms = BTreeMap::<_, Vec<_>>::new();
    for form in ('\u{fe80}'..='\u{fefc}').chain('\u{fb50}'..='\u{fbff}') {
        forms.entry(iter::once(form).nfkc().collect()).or_default().push(form);
    }
    forms
});
const LAM: char = '\u{644}';

/// One grapheme, or the two of a ligature.
pub(super) struct Cluster<'a> {
    /// In bytes from the start of the text.
    pub(super) start: usize,
    pub(super) base: char,
    /// Its marks, and the further letters of a conjunct.
    pub(super) rest: &'a str,
}

impl Cluster<'_> {
    /// Those that can be seen.
    pub(super) fn characters(&self) -> impl Iterator<Item = char> {
        iter::once(self.base).chain(self.rest.chars()).filter(|&it| !DefaultIgnorableCodePoint::for_char(it))
    }

    pub(super) fn is_invisible(&self) -> bool {
        self.characters().next().is_none()
    }
}

pub(super) fn clusters(text: &str) -> impl Iterator<Item = Cluster<'_>> {
    let (mut start, mut is_joined) = (0, false);
    iter::from_fn(move || {
        let (mut cluster, mut end) = grapheme_at(text, start)?;
        let joins_before = std::mem::take(&mut is_joined);
        if let Some(mut forms) = forms_of(&[cluster.base]) {
            let next = grapheme_at(text, end);
            let ligature = next
                .as_ref()
                .filter(|_| cluster.base == LAM)
                .and_then(|(alef, after)| Some((forms_of(&[LAM, alef.base])?, alef.rest, *after)));
            if let Some((ligature, marks, after)) = ligature {
                (forms, end) = (ligature, after);
                cluster.rest = if cluster.rest.is_empty() { marks } else { cluster.rest };
            } else {
                is_joined = joins_onwards(&cluster) && next.is_some_and(|(next, _)| joins_backwards(&next));
            }
            let form = [2 * usize::from(is_joined), 0].map(|onwards| onwards + usize::from(joins_before));
            cluster.base = form.into_iter().find_map(|index| forms.get(index).copied()).unwrap_or(forms[0]);
        } else if !cluster.base.is_ascii() {
            is_joined = joins_onwards(&cluster);
        }
        start = end;
        Some(cluster)
    })
}

/// The grapheme that starts at that byte, and where it ends.
fn grapheme_at(text: &str, start: usize) -> Option<(Cluster<'_>, usize)> {
    let rest = &text[start..];
    // Nearly all that is ever drawn takes the first way.
    let is_plain = rest.bytes().take(2).all(|byte| byte.is_ascii());
    let grapheme = if is_plain { rest.get(..1)? } else { rest.graphemes(true).next()? };
    let mut characters = grapheme.chars();
    let mut base = characters.next().map(|base| if base.is_whitespace() { ' ' } else { base })?;
    // An alef and a hamza that were written apart have the forms of the one letter that they make.
    if let Some(composed) = characters.clone().next().and_then(|mark| compose(base, mark)) {
        base = composed;
        characters.next();
    }
    Some((Cluster { start, base, rest: characters.as_str() }, start + grapheme.len()))
}

fn forms_of(letters: &[char]) -> Option<&'static [char]> {
    let is_arabic = ('\u{600}'..='\u{6ff}').contains(&letters[0]);
    is_arabic.then(|| FORMS.get(&String::from_iter(letters)))?.map(Vec::as_slice)
}

fn joins_onwards(cluster: &Cluster) -> bool {
    // Persian parts the letters within a word by a zero-width non-joiner.
    matches!(JoiningType::for_char(cluster.base), JoiningType::DualJoining | JoiningType::JoinCausing)
        && !cluster.rest.contains('\u{200c}')
}

fn joins_backwards(cluster: &Cluster) -> bool {
    matches!(
        JoiningType::for_char(cluster.base),
        JoiningType::DualJoining | JoiningType::RightJoining | JoiningType::JoinCausing
    )
}

/// Whether the whole line reads from the right. An English sentence does not, even if it begins with a Hebrew name.
pub fn is_right_to_left(text: &str) -> bool {
    let classes = || text.chars().map(bidi_class);
    classes().all(|class| class != BidiClass::L)
        && classes().any(|class| matches!(class, BidiClass::R | BidiClass::AL))
}

/// The clusters of `text` by the bidirectional algorithm, with the brackets of what reads from the right turned round.
pub(super) fn from_the_left(text: &str) -> Vec<Cluster<'_>> {
    let clusters: Vec<_> = clusters(text).collect();
    if text.is_ascii() {
        return clusters;
    }
    let direction = if is_right_to_left(text) { Level::rtl() } else { Level::ltr() };
    let of_bytes = ParagraphBidiInfo::new(text, Some(direction)).reordered_levels(0..text.len());
    let levels: Vec<_> = clusters.iter().map(|cluster| of_bytes[cluster.start]).collect();
    let seen = |index: usize| {
        let Cluster { start, base, rest } = clusters[index];
        let mirrored = BidiMirroringGlyph::for_char(base).mirroring_glyph.filter(|_| levels[index].is_rtl());
        Cluster { start, base: mirrored.unwrap_or(base), rest }
    };
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(seen).collect()
}
