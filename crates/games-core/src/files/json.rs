//! JSON, with errors that say where.

use anyhow::{anyhow, ensure};
use serde::Deserialize;
use serde_json::error::Category;

/// A value from JSON text. An error names the line, the column and the path to the value.
///
/// ```
/// # use std::collections::HashMap;
/// let error = games_core::files::parse_json::<HashMap<String, Vec<u8>>>(r#"{"a": [1, true]}"#);
/// assert_eq!(
///     error.unwrap_err().to_string(),
///     "line 1, column 14, at a[1]: invalid type: boolean `true`, expected u8",
/// );
/// ```
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> anyhow::Result<T> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut parser)
        .map_err(|error| explain(error.inner(), &error.path().to_string()))?;
    parser.end().map_err(|error| explain(&error, "."))?;
    Ok(value)
}

fn explain(error: &serde_json::Error, path: &str) -> anyhow::Error {
    let (line, column) = (error.line(), error.column());
    let text = error.to_string();
    let cause = shorten(text.trim_end_matches(&format!(" at line {line} column {column}")));
    let place = format!("line {line}, column {column}");
    match error.classify() {
        Category::Eof => {
            anyhow!("{place}: the JSON ends too early; the file seems to be cut short")
        }
        Category::Data if path != "." => anyhow!("{place}, at {}: {cause}", shorten(path)),
        Category::Data => anyhow!("{place}: {cause}"),
        Category::Syntax | Category::Io => anyhow!("{place}: this is not valid JSON: {cause}"),
    }
}

/// serde cites a wrong value in full, however long it is, and says what it expected at the end.
fn shorten(text: &str) -> String {
    const KEPT: usize = 150;
    let head = text.char_indices().nth(KEPT);
    match head.zip(text.char_indices().nth_back(KEPT)) {
        Some(((head, _), (tail, _))) if head < tail => {
            format!("{}…{}", &text[..head], &text[tail..])
        }
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(text: &str) -> String {
        parse_json::<Vec<u8>>(text).unwrap_err().to_string()
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        assert_eq!(cause(" \n"), "the file is empty");
        assert!(cause("[1,\n2").contains("cut short"));
        assert_eq!(cause("[1] x"), "line 1, column 5: this is not valid JSON: trailing characters");
    }

    #[test]
    fn a_long_value_is_not_cited_in_full() {
        let cause = cause(&format!("[\"{}\"]", "ž".repeat(10_000)));
        assert!(cause.chars().count() < 400 && cause.ends_with("expected u8"), "{cause}");
    }
}
