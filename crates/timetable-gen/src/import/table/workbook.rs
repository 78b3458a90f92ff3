//! The rows of an xlsx workbook's sheets.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use anyhow::{Context, Result, bail, ensure};
use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use games_core::files::MAX_BYTES;
use games_core::text::quote;

use super::{Row, find_head, no_table, read_rows};
use crate::import::hours;
use crate::import::records::Records;
use crate::import::source::Source;
use crate::limits;
use crate::model::{Name, Times};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

const DAMAGED: &str = "this is not an xlsx workbook, or it is damaged";

pub fn read(bytes: &[u8], source: &mut Source) -> Result<Records> {
    ensure!(
        !bytes.starts_with(b"\xd0\xcf"),
        "this is an old .xls workbook; save it as .xlsx or CSV"
    );
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    ensure!(sheets.len() <= limits::SHEETS, "more sheets than the limit of {}", limits::SHEETS);
    let wanted = source.options.format;

    let mut text_read = 0;
    let (mut tables, mut skipped) = (Vec::new(), Vec::new());
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let place = format!("sheet {}", quote(&sheet.name));
        let mut rows = rows(&mut workbook, &sheet.name, Vec::new(), &mut text_read)?.peekable();
        if rows.peek().is_none() {
            continue;
        } else if sheet.visible != SheetVisible::Visible {
            skipped.push(format!("{place} is hidden, so it is not read"));
        } else if find_head(&mut rows, wanted).context(place.clone())?.is_none() {
            skipped.push(format!(
                "{place} has no headings for the day and the hour, so it is not read"
            ));
        } else {
            tables.push((&sheet.name, place));
        }
    }
    if tables.is_empty() {
        return Err(no_table(wanted));
    }
    skipped
        .into_iter()
        .for_each(|warning| source.warn(&warning.clone(), || anyhow::anyhow!(warning)));

    let mut records = Records::default();
    for (sheet, place) in &tables {
        // Of several sheets with no column for the class, each is named after its class.
        let class = Name::new(if tables.len() > 1 { sheet } else { "" })?;
        let merged = workbook.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
        let mut rows = rows(&mut workbook, sheet, merged, &mut text_read)?;
        let mut read = || {
            let head = find_head(&mut rows, wanted)?.ok_or_else(|| no_table(wanted))?;
            read_rows(head, &mut rows, &class, &mut records, source)
        };
        read().context(place.clone())?;
    }
    Ok(records)
}

fn damaged(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("{DAMAGED} ({error})")
}

/// Unpacks everything once without keeping it, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    // The archive's list of parts is loaded whole, so its entries are counted by their signature.
    let parts = bytes.windows(4).filter(|window| window == b"PK\x01\x02").count();
    ensure!(
        parts <= limits::WORKBOOK_PARTS,
        "the workbook has more parts than the limit of {}",
        limits::WORKBOOK_PARTS
    );
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = 0;
    let mut buffer = vec![0; 64 << 10];
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let streamed = part.name_raw().starts_with(b"xl/worksheets/");
        let mut tags = 0;
        loop {
            let count = part.read(&mut buffer).map_err(damaged)?;
            if count == 0 {
                break;
            }
            unpacked += count as u64;
            ensure!(
                unpacked <= limits::UNPACKED_BYTES,
                "the workbook unpacks to more than the limit of {} MiB; save the sheet as CSV",
                limits::UNPACKED_BYTES >> 20
            );
            if !streamed {
                tags += buffer[..count].iter().filter(|&&byte| byte == b'<').count();
            }
        }
        ensure!(
            tags <= limits::WORKBOOK_TAGS,
            "the workbook's strings or styles have more tags than the limit of {}; \
             save the sheet as CSV",
            limits::WORKBOOK_TAGS
        );
    }
    Ok(())
}

/// Streams the cells, because a sheet's full rectangle can be huge with only two of them filled.
fn rows<'a, 'b>(
    workbook: &'a mut Workbook<'b>,
    sheet: &str,
    merged: Vec<Dimensions>,
    text_read: &'a mut usize,
) -> Result<impl Iterator<Item = Result<Row>> + use<'a, 'b>> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let cells = std::iter::from_fn(move || reader.next_cell().map_err(damaged).transpose());
    let mut cells = cells
        .filter(|cell| !cell.as_ref().is_ok_and(|cell| *cell.get_value() == DataRef::Empty))
        .peekable();
    // A day or a class merged down its rows holds for each of them.
    let last_row_of: BTreeMap<(u32, u32), u32> =
        merged.iter().map(|area| (area.start, area.end.0)).collect();
    let mut held: BTreeMap<u32, (u32, String)> = BTreeMap::new();

    // Shared strings and merged cells let a small sheet stand for any amount of text.
    let mut count = move |bytes: usize| {
        *text_read += bytes;
        ensure!(
            *text_read <= MAX_BYTES,
            "the workbook's cells hold more text than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        Ok(())
    };

    let mut next_row = move || {
        let Some(first) = cells.next().transpose()? else { return Ok(None) };
        let row = first.get_position().0;
        let number = row as usize + 1;
        held.retain(|_, (last_row, _)| *last_row >= row);
        let mut next = Some(first);
        while let Some(cell) = next {
            let column = cell.get_position().1;
            if (column as usize) < limits::COLUMNS {
                let text = text(cell.get_value())
                    .with_context(|| format!("row {number}, column {}", column + 1))?;
                let last_row = *last_row_of.get(&(row, column)).unwrap_or(&row);
                if let Some((_, replaced)) = held.insert(column, (last_row, text)) {
                    count(replaced.len())?;
                }
            }
            next = cells
                .next_if(|cell| cell.as_ref().is_ok_and(|cell| cell.get_position().0 == row))
                .transpose()?;
        }
        let width = held.last_key_value().map_or(0, |(column, _)| column + 1);
        let cells: csv::StringRecord =
            (0..width).map(|column| held.get(&column).map_or("", |(_, text)| text)).collect();
        ensure!(
            cells.as_slice().len() <= limits::ROW_BYTES,
            "row {number}: longer than the limit of {} KiB",
            limits::ROW_BYTES >> 10
        );
        count(cells.as_slice().len() + cells.len())?;
        Ok(Some(Row { number, cells }))
    };
    let rows = std::iter::from_fn(move || next_row().transpose());
    Ok(rows.filter(|row| !row.as_ref().is_ok_and(|row| row.filled().next().is_none())))
}

fn text(value: &DataRef) -> Result<String> {
    Ok(match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::SharedString(text) => {
            text[..text.floor_char_boundary(limits::ROW_BYTES + 4)].to_owned()
        }
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::DateTime(time) if (0.0..1.0).contains(&time.as_f64()) => {
            Times { start: hours::time_of_day(time.as_f64()), end: None }.text()
        }
        DataRef::DateTime(date) if (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::DateTime(date) => date.as_f64().to_string(),
        DataRef::Error(error) => bail!("the cell holds the error {error}; mend its formula"),
    })
}
