//! Opening a game: one that we saved, or a Piskvork `.psq` record.

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use games_core::dice::Seed;
use games_core::files;
use games_core::play::Series;
use games_core::text::quote;
use gomoku_cli::rules::{Cell, Color, Gomoku, Illegal, Rule, Setup, Size, Stones};

/// The content tells the format, not the name.
pub fn open(path: &Path) -> anyhow::Result<Series<Gomoku>> {
    let text = files::read_text(path)?;
    let is_psq = text
        .trim_start()
        .get(..PSQ_MARK.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(PSQ_MARK));
    let series = if is_psq {
        read_psq(&text)
    } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"))
        && !text.starts_with('{')
    {
        Err(anyhow!("line 1: a .psq record begins like \"Piskvorky 15x15, 8:8, 0\""))
    } else {
        Series::from_json(&text)
    };
    series.with_context(|| path.display().to_string())
}

const PSQ_MARK: &str = "Piskvorky";

/// A heading with the size, a line `x,y,ms` for each move, and then the players' names and codes.
fn read_psq(text: &str) -> anyhow::Result<Series<Gomoku>> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let (number, heading) = lines.next().context("the file is empty")?;
    let size =
        heading.get(PSQ_MARK.len()..).and_then(|rest| rest.split(',').next()).unwrap_or_default();
    let size: Size = size.parse().map_err(|cause| anyhow!("line {number}: {cause}"))?;

    let mut moves = Vec::new();
    let mut first_other_line = None;
    for (number, line) in lines {
        match (psq_move(line), first_other_line) {
            (None, _) => first_other_line = first_other_line.or(Some((number, line))),
            (Some(_), Some((number, line))) => {
                bail!("line {number}: {} stands among the moves, but is not x,y,ms", quote(line))
            }
            (Some((x, y)), None) => {
                let cell = psq_cell(x, y, size)
                    .with_context(|| format!("line {number}: {x},{y} is off the {size} board"))?;
                moves.push((number, cell));
            }
        }
    }
    // A record does not name its rule, but play that goes on after six in a row gives it away.
    play_psq(size, Rule::Freestyle, &moves)
        .or_else(|error| play_psq(size, Rule::Standard, &moves).map_err(|_| error))
}

/// Three whole numbers. A code such as `2,Freestyle15_1` or `1,0` is no move.
fn psq_move(line: &str) -> Option<(i64, i64)> {
    let mut numbers = line.split(',').map(|field| field.trim().parse::<i64>().ok());
    let (x, y, _milliseconds) = (numbers.next()??, numbers.next()??, numbers.next()??);
    Some((x, y))
}

/// Piskvork counts from 1 at the top left.
fn psq_cell(x: i64, y: i64, size: Size) -> Option<Cell> {
    let (x, y) = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
    Some(Cell { column: x.checked_sub(1)?, row: size.height().checked_sub(y)? })
        .filter(|&cell| size.contains(cell))
}

fn play_psq(size: Size, rule: Rule, moves: &[(usize, Cell)]) -> anyhow::Result<Series<Gomoku>> {
    let setup = Setup { size, rule, stones: Stones::default(), turn: Color::Blue, computer: None };
    let mut series = Series::new(Seed::new(0), setup, ())?;
    for &(number, cell) in moves {
        ensure!(!series.is_finished(), "line {number}: a move comes after the end of the game");
        series.play(cell).map_err(|_: Illegal| anyhow!("line {number}: {cell} is played twice"))?;
    }
    Ok(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORD: &str = "Piskvorky 20x15, 11:11, 0\r\n1,1,0\r\n20,15,35\r\none.exe\r\ntwo.zip\r\n-1\r\n2,Freestyle15_1\r\n";

    fn cause(text: &str) -> String {
        format!("{:#}", read_psq(text).err().expect("the record is refused"))
    }

    #[test]
    fn moves_count_from_the_top_left_and_codes_are_no_moves() {
        for line_end in ["\r\n", "\n", "\r"] {
            let series = read_psq(&RECORD.replace("\r\n", line_end)).unwrap();
            assert_eq!(
                series.moves().iter().map(Cell::to_string).collect::<Vec<_>>(),
                ["a15", "t1"]
            );
        }
    }

    #[test]
    fn play_after_six_in_a_row_means_the_standard_rule() {
        let moves: String =
            [1, 2, 3, 5, 6, 4].map(|x| format!("{x},1,0\n{},9,0\n", x * 2)).concat();
        let series = read_psq(&format!("Piskvorky 15x15, 1:1, 0\n{moves}")).unwrap();
        assert_eq!((series.setup().rule, series.moves().len()), (Rule::Standard, 12));
    }

    #[test]
    fn damage_is_named_by_its_line() {
        assert!(cause("Piskvorky 3x3, 1:1, 0").starts_with("line 1: a size is"));
        assert_eq!(cause("Piskvorky 9x9\n\n0,1,0"), "line 3: 0,1 is off the 9x9 board");
        assert_eq!(cause("Piskvorky 9x9\n1,1,0\n1,1,0"), "line 3: a9 is played twice");
        assert!(
            cause("Piskvorky 9x9\n1,1,0\n2;2\n3,3,0")
                .starts_with("line 3: \"2;2\" stands among the moves")
        );
        let five: String = (1..=5).map(|x| format!("{x},1,0\n{x},2,0\n")).collect();
        assert_eq!(
            cause(&format!("Piskvorky 9x9\n{five}")),
            "line 11: a move comes after the end of the game"
        );
    }

    #[test]
    fn fuzzed_records_open_or_name_a_line() {
        test_support::fuzz::run(3000, &[RECORD], |bytes| {
            let text = String::from_utf8_lossy(bytes);
            if let Err(error) = read_psq(&text) {
                assert!(
                    format!("{error:#}").starts_with("line ") || text.trim().is_empty(),
                    "{error:#}"
                );
            }
        });
    }
}
