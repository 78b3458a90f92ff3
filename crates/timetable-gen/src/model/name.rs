//! Users' text, cleaned once on the way in.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use anyhow::{Result, ensure};
use games_core::text::{compose, fold, quote, sanitize};

use crate::limits;

/// Joins several teachers or rooms in JSON and CSV. A comma would split `Novák, Ph.D.`.
pub const JOINER: &str = " + ";

/// One trimmed line in composed form, with no control characters.
///
/// The short form, which a cell shows, is its identity. Some exports give a full form too.
#[derive(Clone, Debug, Default)]
pub struct Name {
    short: Arc<str>,
    full: Option<Arc<str>>,
}

impl Name {
    pub fn new(text: &str) -> Result<Self> {
        Ok(Self { short: clean(text)?, full: None })
    }

    /// A group, which is empty if the text means the whole class.
    pub fn group(self) -> Self {
        const WHOLE: [&str; 9] = [
            "cela",
            "cela trida",
            "cela trieda",
            "vsichni",
            "vsetci",
            "vse",
            "all",
            "whole class",
            "entire class",
        ];
        let is_whole = !self.is_empty() && WHOLE.contains(&fold(&self.short).as_str());
        if is_whole { Self::default() } else { self }
    }

    /// Where the short form is missing, the full one stands in.
    pub fn with_full(short: &str, full: &str) -> Result<Self> {
        let (short, full) = (clean(short)?, clean(full)?);
        if short.is_empty() || short == full {
            return Ok(Self { short: full, full: None });
        }
        Ok(Self { short, full: Some(full).filter(|full| !full.is_empty()) })
    }

    pub fn as_str(&self) -> &str {
        &self.short
    }

    pub fn full(&self) -> Option<&str> {
        self.full.as_deref()
    }

    pub fn is_empty(&self) -> bool {
        self.short.is_empty()
    }

    pub fn has_digit(&self) -> bool {
        self.short.contains(|c: char| c.is_ascii_digit())
    }

    /// A no-break space is shown as one, but nobody can see that it makes another name.
    fn identity(&self) -> Cow<'_, str> {
        if self.short.is_ascii() || !self.short.contains('\u{a0}') {
            return Cow::Borrowed(&self.short);
        }
        Cow::Owned(self.short.replace('\u{a0}', " "))
    }

    /// Both forms, unless the full one only spells the short one out, as `X. A` does `X.A`.
    pub fn title(&self) -> String {
        let squeeze = |text: &str| fold(text).replace(' ', "");
        match self.full() {
            Some(full) if squeeze(full) == squeeze(&self.short) => full.to_owned(),
            Some(full) => format!("{self} – {full}"),
            None => self.to_string(),
        }
    }
}

fn clean(text: &str) -> Result<Arc<str>> {
    let text = text.trim();
    ensure!(
        text.len() <= limits::TEXT || text.chars().nth(limits::TEXT).is_none(),
        "{} is longer than the limit of {} characters",
        quote(text),
        limits::TEXT
    );
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("  ") {
        return Ok(text.into());
    }
    // HTML allows no noncharacters, and a byte order mark is invisible but would tell names apart.
    let unwanted =
        |c| matches!(c, '\u{feff}' | '\u{fdd0}'..='\u{fdef}') || c as u32 & 0xfffe == 0xfffe;
    let text = compose(&sanitize(text).replace(unwanted, ""));
    let words: Vec<_> = text.trim().split(' ').filter(|word| !word.is_empty()).collect();
    Ok(words.join(" ").into())
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.short)
    }
}

/// A few names, none empty and none twice. They keep their order, but it makes no difference.
#[derive(Clone, Debug, Default, Eq)]
pub struct Names(Arc<[Name]>);

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
            || self.len() == other.len() && self.iter().all(|name| other.contains(name))
    }
}

impl Hash for Names {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &**self {
            [] => {}
            [name] => name.hash(state),
            names => {
                let mut sorted: Vec<_> = names.iter().map(Name::identity).collect();
                sorted.sort();
                sorted.hash(state);
            }
        }
    }
}

impl Names {
    pub fn new(names: impl IntoIterator<Item = Result<Name>>) -> Result<Self> {
        let mut distinct = Vec::new();
        for (count, name) in names.into_iter().enumerate() {
            ensure!(count < limits::NAMES, "more names than the limit of {}", limits::NAMES);
            let name = name?;
            if !name.is_empty() && !distinct.contains(&name) {
                distinct.push(name);
            }
        }
        Ok(Self(distinct.into()))
    }

    pub fn sorted(names: impl Iterator<Item = Name>) -> Result<Self> {
        let mut names: Vec<_> = names.take(limits::NAMES + 1).collect();
        names.sort_by_cached_key(|name| natural_key(name.as_str()));
        Self::new(names.into_iter().map(Ok))
    }

    pub fn split(text: &str, joiner: &str) -> Result<Self> {
        Self::new(text.split(joiner).map(Name::new))
    }

    pub fn filter(&self, keep: impl Fn(&Name) -> bool) -> Self {
        Self(self.iter().filter(|name| keep(name)).cloned().collect())
    }

    pub fn join(&self, joiner: &str) -> String {
        self.iter().map(Name::as_str).collect::<Vec<_>>().join(joiner)
    }
}

impl Deref for Names {
    type Target = [Name];

    fn deref(&self) -> &[Name] {
        &self.0
    }
}

/// Sorts as people do: `2.A` before `10.A`, and `Čech` after `Cyril` but before `David`.
pub fn natural_key(text: &str) -> String {
    let mut key = String::new();
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let run = String::from_iter(run);
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            key += &format!("{run:0>12}");
        } else if run.is_ascii() {
            key += &run;
        } else {
            key += &fold(&run);
            if "čřšž".contains(&run) {
                key.push('~');
            }
        }
    }
    // Names that differ only in case or accents still need an order.
    key + "\0" + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_people_sort_them() {
        let sorted =
            ["2.A", "2.B", "10.A", "Ábel", "Adam", "Cyril", "Čech", "david", "Zeman", "Žák"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, sorted);
    }

    #[test]
    fn text_becomes_one_clean_line() {
        let name = Name::new("\u{feff} C\u{30c}j \t\n x\u{1b}\u{ffff}\u{a0}").unwrap();
        assert_eq!(name.as_str(), "Čj x\u{fffd}");
    }
}
