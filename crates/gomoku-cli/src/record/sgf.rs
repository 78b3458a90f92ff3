//! SGF, FF[4] GM[4]. Black is blue, and `aa` is the top left cell.

use anyhow::{Context, anyhow, bail, ensure};
use games_core::text::quote;
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode};

use super::{Place, Reading, Record, named_rule, rule_name};
use crate::rules::{Cell, Color, Concession, Outcome, Rule, Setup, Size};

type Node = SgfNode<Prop>;

const GOMOKU: i64 = 4;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The parser nests each node in the one before it, and frees them by recursion.
const MAX_NODES: usize = 20_000;

/// The main line as far as it has been read.
struct MainLine {
    setup: Setup,
    moves: Vec<(Place, Cell)>,
}

pub fn read(text: &str, given_rule: Option<Rule>) -> anyhow::Result<Reading> {
    ensure!(
        text.matches(';').count() <= MAX_NODES,
        "the SGF is larger than the limit of {MAX_NODES} nodes"
    );
    let games = sgf_parse::parse(text)
        .map_err(|cause| anyhow!("the SGF is damaged: {}", cause.to_string().to_lowercase()))?;
    let root = match games.first() {
        Some(GameTree::Unknown(root)) if root.get_property("GM") == Some(&Prop::GM(GOMOKU)) => root,
        _ => bail!("this SGF is of another game: gomoku and renju have GM[{GOMOKU}]"),
    };
    let mut warnings = Vec::new();
    if games.len() > 1 {
        warnings.push(format!("only the first of {} games is read", games.len()));
    }
    if root.main_variation().any(|node| node.children.len() > 1) {
        warnings.push("only the main line is read, and not its variations".to_owned());
    }
    let rule = match (given_rule, root.get_property("RU")) {
        (None, Some(Prop::RU(name))) => read_rule(&name.text, &mut warnings)?,
        _ => given_rule,
    };

    let setup = Setup::empty(read_size(root)?, Rule::default());
    let mut line = MainLine { setup, moves: Vec::new() };
    for property in root.main_variation().flat_map(Node::properties) {
        let place = Place::Move(line.moves.len() + 1);
        line.add(property, place).context(place)?;
    }
    let mut record = Record::judged(line.setup, rule, &line.moves)?;
    record.concession = read_concession(root, &record);
    Ok(Reading { record, warnings })
}

fn read_rule(name: &str, warnings: &mut Vec<String>) -> anyhow::Result<Option<Rule>> {
    let rule = named_rule(name).context("RU")?;
    if rule.is_none() {
        warnings.push(format!("RU: {} names no rule that gomoku-cli knows", quote(name)));
    }
    Ok(rule)
}

fn read_size(root: &Node) -> anyhow::Result<Size> {
    let size = match root.get_property("SZ") {
        None => Some(Size::STANDARD),
        Some(&Prop::SZ((width, height))) => Size::new(width.into(), height.into()),
        Some(_) => None,
    };
    size.filter(|&size| fits(size)).context("SZ: a size is N or W:H, each side from 5 to 52")
}

fn fits(size: Size) -> bool {
    usize::from(size.width().max(size.height())) <= LETTERS.len()
}

/// A result such as `W+R` counts if the board has decided nothing and the loser is on turn.
fn read_concession(root: &Node, record: &Record) -> Option<Concession> {
    let Some(Prop::RE(result)) = root.get_property("RE") else {
        return None;
    };
    let end = record.end();
    let (winner, way) = result.text.trim().split_once('+')?;
    match way {
        _ if end.is_over() || winner != letter(end.turn().other()) => None,
        "R" | "Resign" => Some(Concession::Resignation),
        "T" | "Time" => Some(Concession::Timeout),
        _ => None,
    }
}

impl MainLine {
    fn add(&mut self, property: &Prop, place: Place) -> anyhow::Result<()> {
        match property {
            Prop::B(point) => self.add_move(Color::Blue, point, place),
            Prop::W(point) => self.add_move(Color::Red, point, place),
            Prop::AB(points) => self.add_stones(Color::Blue, points),
            Prop::AW(points) => self.add_stones(Color::Red, points),
            Prop::AE(_) => bail!("AE takes stones off the board, which no game does"),
            Prop::PL(color) if self.moves.is_empty() => {
                let is_black = *color == sgf_parse::Color::Black;
                self.setup.turn = if is_black { Color::Blue } else { Color::Red };
                Ok(())
            }
            Prop::Invalid(name, values) | Prop::Unknown(name, values) => {
                ensure!(
                    !is_damaged_stone(name, values),
                    "{} is damaged; a move is written like ;B[hh]",
                    quote(&property.to_string())
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn add_move(&mut self, color: Color, point: &str, place: Place) -> anyhow::Result<()> {
        if self.moves.is_empty() {
            self.setup.turn = color;
        }
        let is_first_colors_turn = self.moves.len().is_multiple_of(2);
        ensure!(
            (color == self.setup.turn) == is_first_colors_turn,
            "{} moves twice in a row",
            letter(color)
        );
        ensure!(!point.trim().is_empty(), "{} passes, and gomoku-cli has no passes", letter(color));
        self.moves.push((place, read_point(point, self.setup.size)?));
        Ok(())
    }

    fn add_stones<'a>(
        &mut self,
        color: Color,
        points: impl IntoIterator<Item = &'a String>,
    ) -> anyhow::Result<()> {
        ensure!(self.moves.is_empty(), "stones are set up after the first move");
        let mut cells = Vec::new();
        for point in points {
            cells.extend(read_rectangle(point, self.setup.size)?);
            let stones = cells.len() + self.setup.stones.iter().count();
            ensure!(
                stones <= self.setup.size.area(),
                "more stones are set up than the board holds"
            );
        }
        cells.sort();
        self.setup.stones.extend(cells.into_iter().map(|cell| (cell, color)));
        Ok(())
    }
}

/// The parser takes any stray text for part of the next property's name, so a damaged move looks
/// like a property that nobody knows, with a point for its value.
fn is_damaged_stone(name: &str, values: &[String]) -> bool {
    let has_point = values
        .iter()
        .any(|value| value.len() == 2 && value.bytes().all(|letter| letter.is_ascii_lowercase()));
    // Go's territory marks, which some editors leave in.
    let is_markup = matches!(name, "TB" | "TW");
    matches!(name, "B" | "W" | "AB" | "AW" | "AE") || has_point && !is_markup
}

/// One point, or all those between two corners, as in `aa:cc`.
fn read_rectangle(text: &str, size: Size) -> anyhow::Result<Vec<Cell>> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (read_point(from, size)?, read_point(to, size)?);
    let columns = from.column.min(to.column)..=from.column.max(to.column);
    let rows = from.row.min(to.row)..=from.row.max(to.row);
    Ok(rows.flat_map(|row| columns.clone().map(move |column| Cell { column, row })).collect())
}

fn read_point(text: &str, size: Size) -> anyhow::Result<Cell> {
    let places: Option<Vec<usize>> = text.trim().chars().map(|c| LETTERS.find(c)).collect();
    match places.as_deref() {
        Some(&[x, y]) if x < size.width().into() && y < size.height().into() => {
            Ok(Cell { column: x as u16, row: size.height() - 1 - y as u16 })
        }
        _ => bail!("{} is no point of the {size} board", quote(text)),
    }
}

pub fn write(record: &Record) -> anyhow::Result<String> {
    let &Setup { size, rule, ref stones, turn, .. } = record.setup();
    ensure!(fits(size), "SGF holds boards of up to 52x52, and this one is {size}");
    let mut text = format!("(;FF[4]GM[{GOMOKU}]SZ[{}", size.width());
    if size.height() != size.width() {
        text += &format!(":{}", size.height());
    }
    text += &format!("]RU[{}]", rule_name(rule));
    if let Some(result) = write_result(record) {
        text += &format!("RE[{result}]");
    }
    for (name, cells) in [("AB", &stones.blue), ("AW", &stones.red)] {
        if !cells.is_empty() {
            text += name;
            text.extend(cells.iter().map(|&cell| write_point(cell, size)));
        }
    }
    if !stones.is_empty() || turn == Color::Red {
        text += &format!("PL[{}]", letter(turn));
    }
    for (&cell, color) in record.moves().iter().zip([turn, turn.other()].into_iter().cycle()) {
        text += &format!(";{}{}", letter(color), write_point(cell, size));
    }
    Ok(text + ")\n")
}

fn write_result(record: &Record) -> Option<String> {
    let end = record.end();
    let (winner, way) = match (end.outcome(), record.concession()) {
        (Some(Outcome::Drawn), _) => return Some("0".to_owned()),
        (Some(Outcome::Won { color, .. }), _) => (*color, ""),
        (Some(Outcome::Fouled { .. }), _) => (Color::Red, "F"),
        (None, Some(Concession::Resignation)) => (end.turn().other(), "R"),
        (None, Some(Concession::Timeout)) => (end.turn().other(), "T"),
        (None, None) => return None,
    };
    Some(format!("{}+{way}", letter(winner)))
}

fn write_point(cell: Cell, size: Size) -> String {
    let places = [cell.column, size.height() - 1 - cell.row];
    let [x, y] = places.map(|place| char::from(LETTERS.as_bytes()[usize::from(place)]));
    format!("[{x}{y}]")
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Blue => "B",
        Color::Red => "W",
    }
}
