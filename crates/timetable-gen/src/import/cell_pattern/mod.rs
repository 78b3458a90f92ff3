//! `--cell`: how the text of a grid's cell reads.

mod causes;
mod fields;
mod guess;

use std::str::FromStr;

use games_core::text::fold;

use crate::problem::{Problem, Result, require};
use causes::BadPattern;
pub use fields::{Field, Fields};
pub use guess::likely_pattern;

/// Each with its names in English, and in Czech and Slovak as `fold` leaves them.
const FIELDS: [(&[&str], Field); 6] = [
    (&["subject", "predmet"], Field::Subject),
    (&["teacher", "ucitel"], Field::Teacher),
    (&["room", "ucebna"], Field::Room),
    (&["group", "skupina"], Field::Group),
    (&["week", "tyden", "tyzden"], Field::Week),
    (&["class", "trida", "trieda"], Field::Class),
];

/// Such as `{subject} / {teacher}`.
#[derive(Clone, Debug)]
pub struct CellPattern(Vec<LinePattern>);

#[derive(Clone, Debug)]
struct LinePattern {
    opening: String,
    /// Each field with the text that follows it.
    parts: Vec<(Field, String)>,
}

/// A lesson that a pattern has read.
pub struct Fit {
    pub fields: Fields,
    /// How many lines it took.
    pub lines: usize,
    /// Nothing but one field was there, which any text can be.
    is_trivial: bool,
}

impl FromStr for CellPattern {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace("\\n", "\n");
        let lines = text.trim().lines().map(LinePattern::parse).collect::<Result<Vec<_>>>()?;
        let fields: Vec<_> = lines.iter().flat_map(|line| &line.parts).map(|part| part.0).collect();
        require!(!fields.is_empty(), BadPattern::NoField);
        for (names, field) in FIELDS {
            let count = fields.iter().filter(|&&other| other == field).count();
            require!(count <= 1, BadPattern::Twice { name: names[0] });
        }
        Ok(Self(lines))
    }
}

/// The lesson that these lines begin with, by the first pattern that fits. One that finds only its
/// first part gives way to one that finds more.
pub fn first_fit(patterns: &[CellPattern], lines: &[&str]) -> Option<Fit> {
    let mut fits = patterns.iter().filter_map(|pattern| pattern.fit(lines));
    let first = fits.next()?;
    if first.is_trivial { fits.find(|fit| !fit.is_trivial).or(Some(first)) } else { Some(first) }
}

/// Whether a text has a pattern's separator with other spaces round it, as `M/Nov` has.
pub fn nearly_fits(patterns: &[CellPattern], fit: &Fit, text: &str) -> bool {
    let mut separators = patterns.iter().filter_map(|pattern| pattern.0[0].parts.first());
    fit.is_trivial
        && separators.any(|(_, after)| !after.trim().is_empty() && text.contains(after.trim()))
}

impl CellPattern {
    pub fn has(&self, field: Field) -> bool {
        self.0.iter().flat_map(|line| &line.parts).any(|part| part.0 == field)
    }

    pub fn has_several_lines(&self) -> bool {
        self.0.len() > 1
    }

    fn fit(&self, lines: &[&str]) -> Option<Fit> {
        let (own, rest) = lines.split_at(self.0.len().min(lines.len()));
        // Lines left over must make another lesson, or a room would become a subject.
        if rest.iter().any(|line| !line.is_empty()) && rest.len() < self.0.len() {
            return None;
        }
        let mut fields = Fields::default();
        let mut found = 0;
        for (pattern, line) in self.0.iter().zip(own).filter(|(_, line)| !line.is_empty()) {
            found += pattern.fit(&single_spaced(line), &mut fields)?;
        }
        let lacks_subject = self.has(Field::Subject) && fields[Field::Subject].is_empty();
        (!lacks_subject).then_some(Fit { fields, lines: own.len(), is_trivial: found <= 1 })
    }
}

impl LinePattern {
    fn parse(text: &str) -> Result<Self> {
        let text = single_spaced(text);
        let mut pieces = text.split('{');
        let opening = pieces.next().unwrap_or_default().to_owned();
        let mut parts: Vec<(Field, String)> = Vec::new();
        for piece in pieces {
            let (name, after) = piece.split_once('}').ok_or(BadPattern::Unclosed)?;
            let known = FIELDS.iter().find(|(names, _)| names.contains(&fold(name).as_str()));
            let field = known.map(|&(_, field)| field);

            require!(parts.last().is_none_or(|(_, after)| !after.is_empty()), BadPattern::Adjacent);
            parts.push((
                field.ok_or_else(|| BadPattern::Unknown { name: name.into() })?,
                after.to_owned(),
            ));
        }
        Ok(Self { opening, parts })
    }

    /// Fills in the fields, and counts those and the fixed texts that it has found.
    fn fit(&self, line: &str, fields: &mut Fields) -> Option<usize> {
        let mut rest = line.strip_prefix(self.opening.trim())?.trim_start();
        let mut found = usize::from(!self.opening.is_empty());
        let mut before = self.opening.as_str();
        for (index, (field, after)) in self.parts.iter().enumerate() {
            let is_last = index + 1 == self.parts.len();
            let (value, next) = match split(rest, after) {
                Some((value, next)) if !is_last || next.is_empty() => (value, Some(next)),
                None if !is_last || after.is_empty() => {
                    (without_closing(rest, before, after), None)
                }
                _ => return None,
            };
            // A part too many must not pass for the end of the last one.
            if next.is_none() && !before.trim().is_empty() && split(value, before).is_some() {
                return None;
            }
            value.clone_into(&mut fields[*field]);
            found += 1 + usize::from(next.is_some());
            match next {
                Some(next) if !next.is_empty() => (rest, before) = (next, after),
                _ => return Some(found),
            }
        }
        rest.is_empty().then_some(found)
    }
}

/// Of `M (12)` under `{subject} ({room}) {teacher}`, which ends half way through a fixed text.
fn without_closing<'a>(value: &'a str, before: &str, after: &str) -> &'a str {
    let closing = after.chars().next().filter(|c| ")]".contains(*c) && !before.is_empty());
    closing.and_then(|closing| value.strip_suffix(closing)).unwrap_or(value).trim_end()
}

/// What is before a separator and what is after it. Its spaces may fall off the ends of the text.
fn split<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let core = separator.trim();
    if core.is_empty() {
        return if separator.is_empty() { None } else { text.split_once(' ') };
    }
    let mut places =
        text.match_indices(core).map(|(at, _)| (&text[..at], &text[at + core.len()..]));
    let (before, after) = places.find(|(before, after)| {
        (!separator.starts_with(' ') || before.is_empty() || before.ends_with(' '))
            && (!separator.ends_with(' ') || after.is_empty() || after.starts_with(' '))
    })?;
    Some((before.trim_end(), after.trim_start()))
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a subject looks as if it had a teacher or a room in it. `Cizí jazyk` does not.
pub fn seems_to_hold_more(text: &str) -> bool {
    let later_words: Vec<_> = text.split_whitespace().skip(1).collect();
    let is_code = |word: &&str| word.len() > 2 && !word.contains(char::is_lowercase);
    text.contains(['/', '(', '[', ',', ':', ';', '|', '@'])
        || later_words.iter().any(|word| is_code(word) || ["-", "–"].contains(word))
        || later_words.iter().filter(|word| !word.starts_with(char::is_lowercase)).count() >= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The subject, teacher, room, group and week, or `None` where nothing fits.
    fn read(patterns: &[&str], text: &str) -> Option<String> {
        let patterns: Vec<CellPattern> =
            patterns.iter().map(|text| text.parse().unwrap()).collect();
        let fit = first_fit(&patterns, &text.lines().collect::<Vec<_>>())?;
        let parts: Vec<_> = FIELDS.iter().map(|&(_, field)| fit.fields[field].as_str()).collect();
        Some(parts.join("|").trim_end_matches('|').to_owned())
    }

    #[test]
    fn parts_at_the_end_may_be_missing() {
        let slashes = "{subject} / {teacher} / {room}";
        let brackets = "{subject} ({room}) [{group}]";
        for (pattern, text, expected) in [
            (slashes, "Aj/Nj / Nov  /\u{a0}211/1", "Aj/Nj|Nov|211/1"),
            (slashes, "M / Nov", "M|Nov"),
            (slashes, "M /", "M"),
            (slashes, "M / / 12", "M||12"),
            (brackets, "Tv (Hala) [Dív]", "Tv||Hala|Dív"),
            (brackets, "Tv (Hala)", "Tv||Hala"),
            (brackets, "Tv", "Tv"),
            ("{předmět} {Učiteľ} {učebna}", "M Nov 12", "M|Nov|12"),
            ("{subject} {teacher} {room}", "SP Uh Velká hala", "SP|Uh|Velká hala"),
            ("{week}: {subject}\\n{teacher}, {room}", "L: M\nNov", "M|Nov|||L"),
        ] {
            assert_eq!(read(&[pattern], text).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn text_that_is_left_over_does_not_fit() {
        for (pattern, text) in [
            ("{subject} / {teacher}", "M / Nov / 12"),
            ("{subject} ({room})", "M (12) Nov"),
            ("{week}: {subject}", "M"),
            ("[{group}] {subject}", "M"),
            ("{subject}\\n{teacher}", "M\nNov\n12"),
        ] {
            assert_eq!(read(&[pattern], text), None, "{text}");
        }
    }

    #[test]
    fn the_first_pattern_that_finds_its_separator_wins() {
        let patterns =
            ["{subject} / {teacher} / {room}", "{subject} / {group}", "{subject} ({room})"];
        assert_eq!(read(&patterns, "M / Nov").unwrap(), "M|Nov");
        assert_eq!(read(&patterns, "M (12)").unwrap(), "M||12");
        assert_eq!(read(&patterns, "M").unwrap(), "M");
    }
}
