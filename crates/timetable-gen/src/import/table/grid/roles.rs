//! What each row and each column of a grid's headings stands for.

use super::causes::BadGrid;
use super::{Axis, Ruler};
use crate::import::cell_pattern::Field;
use crate::import::table::headings::{Column, field_headed};
use crate::import::table::period::{Period, is_break};
use crate::import::table::sheet::Cell;
use crate::import::table::title::{is_class, is_parity};
use crate::import::table::weekdays::Weekdays;
use crate::problem::{Cause, Result, require};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Day,
    /// Under the heading `den`, with names that are no weekdays.
    OwnDay,
    Hour,
    Field(Field),
    /// Says which of an hour's lines has the subject, which the teacher, and so on.
    Part,
    /// Dates, or the numbers of rows.
    Ignored,
    Unknown,
}

impl Role {
    /// Whether it says whose the lessons are.
    pub fn is_owner(self) -> bool {
        matches!(self, Self::Field(Field::Class | Field::Teacher | Field::Room))
    }
}

/// What a cell looks like by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Day,
    Date,
    /// It may be an hour, a class or a day.
    Number,
    Hour,
    Break,
    Part,
    Parity,
    Class,
    Text,
}

impl Look {
    pub fn of(text: &str, weekdays: &Weekdays) -> Self {
        if is_date(text) {
            Self::Date
        } else if weekdays.named(text).is_some() {
            Self::Day
        } else if let Some(period) = Period::parse(text) {
            if period.is_bare { Self::Number } else { Self::Hour }
        } else if is_break(text) {
            Self::Break
        } else if field_headed(text).is_some() {
            Self::Part
        } else if is_parity(text) {
            Self::Parity
        } else if is_class(text) {
            Self::Class
        } else {
            Self::Text
        }
    }

    pub fn is_hour(self) -> bool {
        matches!(self, Self::Number | Self::Hour)
    }
}

/// `2026-09-01`, `1. 9. 2026`, `1.10.` or `9/1`; but not the time `1.10`.
pub fn is_date(text: &str) -> bool {
    let figures: Vec<_> =
        text.split(['.', '/', '-', ' ']).filter(|part| !part.is_empty()).collect();
    let are_numbers = figures.iter().all(|figure| figure.bytes().all(|byte| byte.is_ascii_digit()));
    are_numbers
        && match figures[..] {
            [first, _, last] => first.len() == 4 || last.len() == 4 || text.contains('/'),
            [_, _] => !text.contains('-') && (text.ends_with('.') || text.contains('/')),
            _ => false,
        }
}

/// A column to the left of the lessons.
pub struct Edge<'a> {
    pub column: usize,
    pub heading: &'a str,
    pub first: Cell<'a>,
    /// Of most of its first cells.
    pub look: Look,
    /// Where its first labels begin, without repeats.
    rows: Vec<usize>,
}

impl<'a> Edge<'a> {
    pub fn new(heading: &'a str, cells: &[Cell<'a>], weekdays: &Weekdays) -> Option<Self> {
        let first = *cells.first()?;
        let mut looks: Vec<_> = cells.iter().map(|cell| Look::of(cell.text, weekdays)).collect();
        // A day's date may stand under it, and a break between hours.
        if looks.iter().any(|look| !matches!(look, Look::Date | Look::Break)) {
            looks.retain(|look| !matches!(look, Look::Date | Look::Break));
        }
        let look =
            *looks.iter().rev().max_by_key(|&&look| (votes(look, &looks), look != Look::Text))?;
        let rows =
            cells.chunk_by(|cell, next| cell.text == next.text).map(|same| same[0].row).collect();
        Some(Self { column: first.column, heading, first, look, rows })
    }

    fn heads_hours(&self) -> bool {
        Column::headed(self.heading).is_some_and(Column::tells_hour)
    }
}

fn votes(look: Look, all: &[Look]) -> usize {
    all.iter().filter(|&&other| other == look || other.is_hour() && look.is_hour()).count()
}

/// Whether bare numbers across are classes, since the hours run down.
pub fn hours_run_down(edges: &[Edge]) -> bool {
    let has_days = edges.iter().any(|edge| edge.look == Look::Day);
    edges.iter().any(|edge| {
        edge.look == Look::Hour || edge.look == Look::Number && has_days && edge.heads_hours()
    })
}

/// The roles of the columns to the left, given those of the rows `across` the top.
pub fn of_edges(edges: &[Edge], across: &Axis) -> Result<Vec<Ruler>> {
    let mut rulers: Vec<Ruler> = Vec::new();
    for edge in edges {
        let role = evident_role(edge, edges, across)
            .unwrap_or_else(|| free_role(edge, edges, across, &rulers));
        rulers.push(Ruler { at: edge.column, role });
    }
    let has_owners = rulers.iter().any(|ruler| ruler.role.is_owner());
    for (edge, ruler) in edges.iter().zip(&mut rulers) {
        if edge.look == Look::Number && ruler.role == Role::Unknown {
            require!(has_owners, BadGrid::NumbersBothWays.at(edge.first.place()));
            ruler.role = Role::Ignored;
        }
    }
    Ok(rulers)
}

/// From what is in the column, or else from its heading. That comes second, since the corner of a
/// grid heads its row as often as its column.
fn evident_role(edge: &Edge, edges: &[Edge], across: &Axis) -> Option<Role> {
    let field = field_headed(edge.heading).filter(|&field| field != Field::Subject);
    let field = field.filter(|&field| !across.has(Role::Field(field)));
    let has_days = across.has(Role::Day) || edges.iter().any(|edge| edge.look == Look::Day);
    match edge.look {
        Look::Day => Some(Role::Day),
        Look::Part => Some(Role::Part),
        Look::Date | Look::Break => Some(Role::Ignored),
        Look::Hour if !across.has(Role::Hour) => Some(Role::Hour),
        _ if field.is_some() && (edge.look != Look::Number || across.has(Role::Hour)) => {
            field.map(Role::Field)
        }
        _ if !has_days && Column::headed(edge.heading) == Some(Column::Day) => Some(Role::OwnDay),
        Look::Number if !across.has(Role::Hour) => Some(Role::Hour),
        Look::Parity => Some(Role::Field(Field::Week)),
        Look::Number | Look::Hour => Some(Role::Unknown),
        Look::Class | Look::Text => None,
    }
}

/// For names under no known heading: they are classes, and any right after those their groups.
fn free_role(edge: &Edge, edges: &[Edge], across: &Axis, outer: &[Ruler]) -> Role {
    let class = Role::Field(Field::Class);
    if outer.last().is_some_and(|ruler| ruler.role == class) {
        return Role::Field(Field::Group);
    }
    let is_owned = across.has(class) || outer.iter().any(|ruler| ruler.role.is_owner());
    let is_class = match edge.look {
        Look::Class => divides_outer_labels(edge, edges),
        // Any name will do where nothing else labels the rows.
        _ => edges.iter().all(|other| match other.look {
            Look::Text | Look::Date | Look::Part => true,
            look => look == Look::Number && across.has(Role::Hour),
        }),
    };
    if is_class && !is_owned { class } else { Role::Unknown }
}

/// Classes within days have several rows to a day. Codes that have one are more likely rooms.
fn divides_outer_labels(edge: &Edge, edges: &[Edge]) -> bool {
    let mut days =
        edges.iter().filter(|other| other.look == Look::Day && other.column < edge.column);
    days.all(|day| day.rows.len() < 2 || edge.rows.len() < 2 || edge.rows[1] < day.rows[1])
}

/// The role of a row of `looks` under the first headings, if it is one of them rather than lessons.
/// `is_finer` says that it has more cells than those.
pub fn of_subheadings(looks: &[Look], is_finer: bool, across: &Axis) -> Option<Role> {
    let all = |wanted: Look| looks.iter().all(|&look| look == wanted);
    let hours = looks.iter().filter(|look| look.is_hour()).count();
    let others = looks.iter().filter(|&&look| !look.is_hour() && look != Look::Break).count();
    let has_classes = across.has(Role::Field(Field::Class));
    let is_lone_day = across.has(Role::Day) && !across.has(Role::Hour) && !is_finer;
    if all(Look::Date) {
        Some(Role::Ignored)
    } else if hours > 3 * others && !has_classes {
        Some(if is_lone_day { Role::Ignored } else { Role::Hour })
    } else if all(Look::Part) {
        Some(Role::Part)
    } else if all(Look::Parity) && is_finer {
        Some(Role::Field(Field::Week))
    } else if has_classes {
        Some(if is_finer { Role::Field(Field::Group) } else { Role::Ignored })
    } else {
        (all(Look::Class) && is_finer).then_some(Role::Field(Field::Class))
    }
}
