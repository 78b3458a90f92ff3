//! Piskvork's records: a heading with the size, a line `x,y,ms` for each move, and then the
//! players' names and codes.

use anyhow::{Context, anyhow, bail};
use games_core::text::quote;

use super::{Place, Reading, Record, named_rule, rule_name};
use crate::rules::{Cell, Rule, Setup, Size};

const MARK: &str = "Piskvorky";

/// What a line after the heading is.
#[derive(Clone, Copy)]
enum Line<'a> {
    Move {
        x: i64,
        y: i64,
    },
    /// A program's name, or a number that tells how the game ended.
    Remark,
    /// Gomocup's last line, `1,Standard2`: the winner and the league.
    League(&'a str),
    Damaged,
}

pub fn has_heading(text: &str) -> bool {
    text.get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

pub fn read(text: &str, given_rule: Option<Rule>) -> anyhow::Result<Reading> {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let (number, heading) = lines.find(|(_, line)| !line.is_empty()).unwrap_or((1, ""));
    let size = read_heading(heading).with_context(|| Place::Line(number))?;

    let (mut moves, mut rule, mut warnings) = (Vec::new(), given_rule, Vec::new());
    let mut first_remark = None;
    let mut follows_code = false;
    for (number, text) in lines.filter(|(_, line)| !line.is_empty()) {
        let place = Place::Line(number);
        let line = match classify(text, follows_code) {
            Line::Remark if first_remark.is_none() && is_cut_move(text) => Line::Damaged,
            line => line,
        };
        match (line, first_remark) {
            (Line::Damaged, _) => return Err(not_a_move(place, text)),
            (Line::Move { .. }, Some((place, remark))) => return Err(not_a_move(place, remark)),
            (Line::Move { x, y }, None) => moves.push((place, cell(x, y, size).context(place)?)),
            (Line::Remark | Line::League(_), _) => {
                first_remark = first_remark.or(Some((place, text)))
            }
        }
        if let (Line::League(league), None) = (line, rule) {
            rule = named_rule(league).context(place)?;
            if rule.is_none() {
                warnings.push(format!("{place}: the league {} names no rule", quote(league)));
            }
        }
        follows_code = text.parse::<i64>().is_ok();
    }
    let record = Record::judged(Setup::empty(size, Rule::default()), rule, &moves)?;
    Ok(Reading { record, warnings })
}

pub fn write(record: &Record) -> anyhow::Result<String> {
    let Setup { size, rule, .. } = *record.setup();
    let centre = size.centre();
    let mut text = format!("{MARK} {size}, {}:{}, 0\n", centre.column + 1, centre.row + 1);
    for cell in record.moves_from_empty()? {
        text += &format!("{},{},0\n", cell.column + 1, size.height() - cell.row);
    }
    let winner = record.winner().map_or(0, |color| color as u8 + 1);
    Ok(text + &format!("blue\nred\n-1\n{winner},{}\n", rule_name(rule)))
}

fn read_heading(line: &str) -> anyhow::Result<Size> {
    if !has_heading(line) {
        bail!("a .psq record begins like \"Piskvorky 15x15, 8:8, 0\"");
    }
    let size = line[MARK.len()..].split(',').next().unwrap_or_default();
    size.parse().map_err(anyhow::Error::msg)
}

/// The time is optional, so the last code, such as `1,0`, can look like a move. It begins with the
/// winner, 0 to 2, and is either no cell or follows the code that stands alone.
fn classify(line: &str, follows_code: bool) -> Line<'_> {
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    let numbers: Vec<Option<i64>> = fields.iter().map(|field| field.parse().ok()).collect();
    match numbers[..] {
        [Some(winner @ 0..=2), Some(code)] if follows_code || winner == 0 || code <= 0 => {
            Line::Remark
        }
        [Some(x), Some(y)] | [Some(x), Some(y), Some(_), ..] => Line::Move { x, y },
        [Some(-1..=2), None] if fields[1].starts_with(char::is_alphabetic) => {
            Line::League(fields[1])
        }
        [Some(_)] => Line::Remark,
        _ if numbers.iter().any(Option::is_some) => Line::Damaged,
        _ if line.contains(char::is_numeric) && !line.contains(char::is_alphabetic) => {
            Line::Damaged
        }
        _ => Line::Remark,
    }
}

/// Right after the moves, a number too large for a code is the beginning of a move.
fn is_cut_move(line: &str) -> bool {
    line.parse::<i64>().is_ok_and(|number| number > 2)
}

fn not_a_move(place: Place, line: &str) -> anyhow::Error {
    anyhow!("{place}: {} stands among the moves, but is not x,y or x,y,ms", quote(line))
}

/// Piskvork counts from 1 at the top left.
fn cell(x: i64, y: i64, size: Size) -> anyhow::Result<Cell> {
    let column = u16::try_from(x).ok().and_then(|x| x.checked_sub(1));
    let row = u16::try_from(y).ok().and_then(|y| size.height().checked_sub(y));
    let cell = column.zip(row).map(|(column, row)| Cell { column, row });
    cell.filter(|&cell| size.contains(cell))
        .with_context(|| format!("{x},{y} is off the {size} board"))
}
