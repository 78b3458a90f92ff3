//! The rows of CSV, whatever its separator.

use anyhow::{Result, bail, ensure};

use super::{Row, find_head, no_table, read_rows};
use crate::import::records::Records;
use crate::import::source::Source;
use crate::limits;
use crate::model::Name;

const SEPARATORS: &[u8] = b";,\t|:^~";

pub fn read(text: String, source: &mut Source) -> Result<Records> {
    let wanted = source.options.format;
    // The right separator is the one under which a table appears.
    let top = &text.as_bytes()[..text.floor_char_boundary(2 * limits::ROW_BYTES)];
    let declared = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.bytes().next())
        .filter(u8::is_ascii_punctuation);
    let separator = declared.into_iter().chain(SEPARATORS.iter().copied()).find(|&separator| {
        let (top, _) = tidy(top.to_vec(), separator);
        matches!(find_head(&mut rows(&top, separator), wanted), Ok(Some(_)))
    });
    let separator = separator.ok_or_else(|| no_table(wanted))?;

    let (text, sound) = tidy(text.into_bytes(), separator);
    sound?;
    let mut rows = rows(&text, separator);
    let head = find_head(&mut rows, wanted)?.ok_or_else(|| no_table(wanted))?;
    // Two stray quotes make one cell of the rows between them.
    let separators = head.row.cells.len() - 1;
    let swallowed = move |cell: &str| {
        cell.contains('\n') && cell.matches(char::from(separator)).count() >= separators
    };
    let rows = rows.map(|row| match row {
        Ok(row) if row.cells.iter().any(swallowed) => bail!("{}: {UNCLOSED}", row.place()),
        row => row,
    });
    let mut records = Records::default();
    read_rows(head, rows, &Name::default(), &mut records, source)?;
    Ok(records)
}

const UNCLOSED: &str = "a quote is opened here and not closed, so it would swallow the rows below";

/// Does what the csv crate does not: drops the spaces before a field, so that a quote after them
/// counts, makes every line end `\n`, and tells of a row that is too long or never ends.
fn tidy(mut text: Vec<u8>, separator: u8) -> (Vec<u8>, Result<()>) {
    #[derive(Clone, Copy, PartialEq)]
    enum At {
        FieldStart,
        Plain,
        Quoted,
        AfterQuote,
    }
    let (mut at, mut after_return) = (At::FieldStart, false);
    let (mut line, mut row, mut row_bytes, mut long_row) = (1, 1, 0, None);
    text.retain_mut(|byte| {
        let second_half = std::mem::replace(&mut after_return, *byte == b'\r') && *byte == b'\n';
        if second_half || *byte == b' ' && at == At::FieldStart {
            return false;
        }
        if *byte == b'\r' {
            *byte = b'\n';
        }
        at = match (at, *byte) {
            (At::FieldStart | At::AfterQuote, b'"') => At::Quoted,
            (At::Quoted, b'"') => At::AfterQuote,
            (At::Quoted, _) => At::Quoted,
            (_, byte) if byte == separator || byte == b'\n' => At::FieldStart,
            _ => At::Plain,
        };
        line += usize::from(*byte == b'\n');
        if *byte == b'\n' && at != At::Quoted {
            (row, row_bytes) = (line, 0);
        } else if row_bytes == limits::ROW_BYTES {
            long_row.get_or_insert(row);
        } else {
            row_bytes += 1;
        }
        true
    });
    let sound = || {
        ensure!(at != At::Quoted, "row {row}: {UNCLOSED}");
        match long_row {
            Some(row) => bail!(
                "row {row}: longer than the limit of {} KiB; is a quote left open?",
                limits::ROW_BYTES >> 10
            ),
            None => Ok(()),
        }
    };
    (text, sound())
}

fn rows(text: &[u8], separator: u8) -> impl Iterator<Item = Result<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text);
    let mut row = Row { number: 0, cells: csv::StringRecord::new() };
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().clone();
            match reader.read_record(&mut row.cells) {
                Err(error) => return Some(Err(error.into())),
                Ok(false) => return None,
                Ok(true) if row.filled().next().is_none() => {}
                Ok(true) => {
                    let empty_lines = text[start.byte() as usize..]
                        .iter()
                        .take_while(|&&byte| byte == b'\n')
                        .count();
                    return Some(Ok(Row {
                        number: start.line() as usize + empty_lines,
                        cells: row.cells.clone(),
                    }));
                }
            }
        }
    })
}
