//! The dialog that sets up a new game.

use clap::ValueEnum;
use games_core::screen::Key;
use games_core::text::align_left;
use gomoku_cli::rules::{Color, Computer, Opening, Rule, Setup, Side, Size, Stones, TimeControl};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use crate::looks::{BOLD, FAINT};
use crate::messages::Messages;
use crate::screen::dialog::{self, Answer};
use crate::screen::grid::board_filling_window;
use crate::screen::status::ALARM;
use crate::screen::window::{Intent, Sheet, Target};

const NAME_COLUMNS: usize = 11;
const VALUE_COLUMNS: usize = 27;

const OPPONENTS: [Option<Side>; 4] = [None, Some(Side::Red), Some(Side::Blue), Some(Side::Both)];
const CLOCKS: [TimeControl; 6] = [
    TimeControl::new(1, 1),
    TimeControl::new(3, 2),
    TimeControl::new(5, 3),
    TimeControl::new(10, 5),
    TimeControl::new(15, 10),
    TimeControl::new(30, 30),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Opponent,
    Level,
    Rule,
    Start,
    Clock,
    Board,
}

const ROWS: [Row; 6] = [Row::Opponent, Row::Level, Row::Rule, Row::Start, Row::Clock, Row::Board];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Usual,
    Empty,
    Swap2,
    /// The position that the running game began with.
    Given,
}

#[derive(Clone, Copy)]
enum Direction {
    Back,
    Forth,
}

pub struct Options {
    running: Setup,
    row: Row,
    /// By colour, whatever the opening: blue stands for swap2's first player.
    opponent: Option<Side>,
    /// `None` keeps the running computer's strength, which may be a time.
    level: Option<u8>,
    rule: Rule,
    start: Start,
    clock: Option<TimeControl>,
    /// `None` follows the other options, as it does on the command line.
    size: Option<Size>,
}

impl Options {
    pub fn of(running: &Setup) -> Self {
        let start = Start::of(running);
        let opponent = running.computer.map(|computer| match computer.plays {
            Side::First => Side::Blue,
            Side::Second => Side::Red,
            side => side,
        });
        let is_size_chosen = start == Start::Given || running.size != natural_size(running);
        Self {
            running: running.clone(),
            row: Row::Opponent,
            opponent,
            level: None,
            rule: running.rule,
            start,
            clock: running.clock,
            size: is_size_chosen.then_some(running.size),
        }
    }

    pub fn follow(&mut self, intent: &Intent) -> Answer<Setup> {
        match *intent {
            Intent::Key(Key::Esc | Key::Tab | Key::Char('q')) => return Answer::Cancelled,
            Intent::Key(Key::Enter) if self.setup().position().is_ok() => {
                return Answer::Given(self.setup());
            }
            Intent::Key(Key::Up) => self.row = cycle(&ROWS, self.row, Direction::Back),
            Intent::Key(Key::Down) => self.row = cycle(&ROWS, self.row, Direction::Forth),
            Intent::Key(Key::Left) => self.change(Direction::Back),
            Intent::Key(Key::Right | Key::Char(' ')) => self.change(Direction::Forth),
            Intent::Key(Key::Char(digit @ '1'..='9')) => self.set_level(digit as u8 - b'0'),
            Intent::Pick(item) => {
                self.row = ROWS[item / 2];
                self.change([Direction::Back, Direction::Forth][item % 2]);
            }
            _ => {}
        }
        Answer::Pending
    }

    fn change(&mut self, direction: Direction) {
        match self.row {
            Row::Opponent => self.opponent = cycle(&OPPONENTS, self.opponent, direction),
            Row::Level => {
                let levels: Vec<u8> = Computer::LEVELS.collect();
                self.set_level(cycle(&levels, self.computer(Side::Red).level, direction));
            }
            Row::Rule => self.rule = cycle(Rule::value_variants(), self.rule, direction),
            Row::Start => {
                let starts = [Start::Usual, Start::Empty, Start::Swap2];
                self.start =
                    cycle(&including(&starts, Start::of(&self.running)), self.start, direction);
            }
            Row::Clock => {
                let clocks = [&[None][..], &CLOCKS.map(Some)].concat();
                self.clock = cycle(&including(&clocks, self.running.clock), self.clock, direction);
            }
            Row::Board => {
                let mut sizes = [15, 19, 20].map(|side| Size::new(side, side)).to_vec();
                sizes = including(&sizes, board_filling_window().or(Some(Size::STANDARD)));
                sizes = including(&sizes, Some(self.running.size));
                self.size = cycle(&sizes, Some(self.setup().size), direction);
            }
        }
    }

    /// Choosing a level asks for the computer.
    fn set_level(&mut self, level: u8) {
        self.level = Some(level);
        self.opponent = self.opponent.or(Some(Side::Red));
    }

    fn computer(&self, side: Side) -> Computer {
        let plays = match (self.start, side) {
            (Start::Swap2, Side::Blue) => Side::First,
            (Start::Swap2, Side::Red) => Side::Second,
            _ => side,
        };
        match (self.level, self.running.computer) {
            (None, Some(running)) => Computer { plays, ..running },
            (level, _) => Computer {
                plays,
                level: level.unwrap_or(Computer::DEFAULT_LEVEL),
                think_time: None,
            },
        }
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup {
            computer: self.opponent.map(|side| self.computer(side)),
            opening: (self.start == Start::Swap2).then_some(Opening::Swap2),
            clock: self.clock,
            ..Setup::empty(Size::STANDARD, self.rule)
        };
        setup.size = self.size.unwrap_or_else(|| natural_size(&setup));
        match self.start {
            Start::Usual => setup.stones = Stones::usual(setup.size),
            Start::Given => {
                (setup.stones, setup.turn) = (self.running.stones.clone(), self.running.turn)
            }
            Start::Empty | Start::Swap2 => {}
        }
        setup
    }

    pub fn paint(&self, sheet: &mut Sheet) {
        let words = sheet.looks.words;
        let mut text: Text = ROWS.into_iter().map(|row| self.line(row, words)).collect();
        if let Some(obstacle) = self.obstacle(words) {
            text.extend([Line::default(), Span::styled(obstacle, ALARM).into()]);
        }
        let inner = dialog::paint(sheet, words.new_game_button(), text, words.options_keys());
        for (index, row) in inner.rows().take(ROWS.len()).enumerate() {
            sheet.on_click(row, Target::Item(2 * index + 1));
            sheet.on_click(Rect { width: NAME_COLUMNS as u16 + 2, ..row }, Target::Item(2 * index));
        }
        sheet.on_click(Rect { y: inner.bottom() + 1, height: 1, ..inner }, Target::Key(Key::Enter));
    }

    /// Why no game can begin with these options.
    fn obstacle(&self, words: Messages) -> Option<String> {
        let setup = self.setup();
        if setup.computer.is_some() && Computer::check_size(setup.size).is_err() {
            return Some(words.too_large_for_computer());
        }
        setup.position().is_err().then(|| words.given_start_does_not_fit().to_owned())
    }

    fn line(&self, row: Row, words: Messages) -> Line<'static> {
        let name = align_left(words.option_names()[row as usize], NAME_COLUMNS);
        let value = format!("‹ {} ›", align_left(&self.value(row, words), VALUE_COLUMNS));
        let style = match row {
            _ if row == self.row => BOLD.reversed(),
            Row::Level if self.opponent.is_none() => FAINT,
            _ => BOLD,
        };
        Line::from(vec![name.into(), Span::styled(value, style)])
    }

    fn value(&self, row: Row, words: Messages) -> String {
        match row {
            Row::Opponent => {
                let is_red_first = self.start == Start::Given && self.running.turn == Color::Red;
                words.opponent(self.opponent, is_red_first).to_owned()
            }
            Row::Level => match self.computer(Side::Red) {
                Computer { think_time: None, level, .. } => words.level(level),
                timed => words.strength(timed),
            },
            Row::Rule => words.rule_name(self.rule).to_owned(),
            Row::Start => self.start.name(words).to_owned(),
            Row::Clock => words.time_control(self.clock),
            Row::Board => Messages::size(self.setup().size),
        }
    }
}

impl Start {
    fn of(setup: &Setup) -> Self {
        match setup.opening {
            Some(Opening::Swap2) => Self::Swap2,
            None if setup.turn == Color::Red => Self::Given,
            None if setup.stones.is_empty() => Self::Empty,
            None if setup.stones == Stones::usual(setup.size) => Self::Usual,
            None => Self::Given,
        }
    }

    fn name(self, words: Messages) -> &'static str {
        match self {
            Self::Usual => words.usual_start(),
            Self::Empty => words.empty_start(),
            Self::Swap2 => words.swap2_start(),
            Self::Given => words.given_start(),
        }
    }
}

/// The size that a game gets unless one is chosen.
fn natural_size(setup: &Setup) -> Size {
    board_filling_window().filter(|_| setup.is_casual()).unwrap_or(Size::STANDARD)
}

/// The value before or after `current`, going round.
fn cycle<T: Copy + PartialEq>(values: &[T], current: T, direction: Direction) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    let step = match direction {
        Direction::Back => values.len() - 1,
        Direction::Forth => 1,
    };
    values[(index + step) % values.len()]
}

/// The values, and one more unless it is among them.
fn including<T: Copy + PartialEq>(values: &[T], extra: T) -> Vec<T> {
    values.iter().copied().chain(Some(extra).filter(|extra| !values.contains(extra))).collect()
}
