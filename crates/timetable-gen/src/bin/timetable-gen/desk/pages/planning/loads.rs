//! The teachers' loads, a class at a time, as a table to type in.

use axum::Form;
use axum::response::Response;
use indexmap::IndexSet;
use maud::{Markup, html};
use serde::Deserialize;
use timetable_gen::folder::{Cells, Column, Part, Table};
use timetable_gen::model::{JOINER, Kind, Word, natural_key};
use timetable_gen::problem::{Place, Result, causes, require};
use timetable_gen::solve::board::Board;
use timetable_gen::solve::{File, rows};
use timetable_gen::words::words;

use super::frame::{self, Sent, Stage};
use super::owners::{Owner, address, find};
use super::{Visit, loads_file};
use crate::desk::pages::fields::save_bar;
use crate::desk::pages::frame::warnings;

/// The script adds more as they are filled.
const BLANK_ROWS: usize = 2;
const ROWS_OF_A_NEW_CLASS: usize = 6;

causes! {
    enum BadRows {
        NoName => ["Vyplňte název třídy.", "Vyplňte názov triedy.", "Fill in the name of the class."],
    }
}

words! {
    enum Words {
        Warnings => ["Upozornění", "Upozornenia", "Warnings"],
        NewClass => ["Nová třída", "Nová trieda", "A new class"],
        ClassName => ["Název třídy", "Názov triedy", "The name of the class"],
        Copy => ["Nová třída podle této", "Nová trieda podľa tejto", "A new class like this one"],
        NoClass => ["Bez třídy", "Bez triedy", "No class"],
        Hours { hours: String } => ["{hours} h", "{hours} h", "{hours} h"],
        Row { number: usize } => ["Řádek {number}", "Riadok {number}", "Row {number}"],
        Remove => ["Smazat", "Zmazať", "Delete"],
        Every => ["každý", "každý", "every"],
        Odd => ["lichý", "nepárny", "odd"],
        Even => ["sudý", "párny", "even"],
        Help => ["Jak co zapsat", "Ako čo zapísať", "How to write what"],
        Groups => [
            "Dělená třída: řádek pro každou skupinu, třeba Aj se skupinami A1 a A2.",
            "Delená trieda: riadok pre každú skupinu, napríklad Aj so skupinami A1 a A2.",
            "A divided class: a row for each group, such as English with the groups A1 and A2.",
        ],
        Shared => [
            "Spojené třídy nebo dva učitelé: 6.A + 6.B, NOV + DVO. Porada má místo třídy pomlčku.",
            "Spojené triedy alebo dvaja učitelia: 6.A + 6.B, NOV + DVO. Porada má namiesto triedy pomlčku.",
            "Joined classes or two teachers: 6.A + 6.B, NOV + DVO. A meeting has a dash for its class.",
        ],
        Rooms => [
            "Učebna může zůstat prázdná. Jaz / PC dává programu na výběr.",
            "Učebňa môže zostať prázdna. Jaz / PC dáva programu na výber.",
            "The room may stay empty. Lab / Hall gives the program a choice.",
        ],
        Blocks => [
            "Bloky 2+1 jsou dvouhodinovka a jedna hodina. Půlka z 1,5 hodiny se učí ob týden.",
            "Bloky 2+1 sú dvojhodinovka a jedna hodina. Polovica z 1,5 hodiny sa učí každý druhý týždeň.",
            "Blocks of 2+1 are a double lesson and a single one. The half of 1.5 hours is held every other week.",
        ],
        OfTeachers => ["Hodiny učitelů", "Hodiny učiteľov", "Teachers' hours"],
        Next => ["Dál: podmínky", "Ďalej: podmienky", "Next: the rules"],
        Saved { class: String } => ["Úvazky: {class}", "Úväzky: {class}", "Loads: {class}"],
    }
}

#[derive(Deserialize)]
pub struct Asked {
    class: Option<String>,
    /// The class that a new one begins as a copy of, or nothing.
    new: Option<String>,
}

/// A row of the form, with its number if the table has it.
type Row = (Option<usize>, Cells);

pub async fn page(visit: Visit, Form(asked): Form<Asked>) -> Response {
    let Ok(table) = visit.now.planning.table(Part::Loads) else {
        return frame::page(&visit, Stage::Loads, html! {});
    };
    let all: Vec<_> = table.rows().filter(|(_, row)| *row != Cells::default()).collect();
    let board = visit.now.planning.board().ok().flatten();
    let classes = names_in(&all, Column::Class);
    let shown = match (&asked.new, &asked.class) {
        (Some(_), _) => None,
        (_, Some(class)) if classes.contains(&&**class) => Some(&**class),
        _ => classes.first().copied(),
    };
    let rows = match shown {
        Some(class) => rows_of(&all, class),
        None => rows_like(&all, asked.new.as_deref().unwrap_or("")),
    };
    let content = html! {
        @if let Some(board) = board { (doubts(&visit, board)) }
        @if all.is_empty() { (loads_file::offer(&visit)) }
        div.planning {
            div {
                @if !all.is_empty() { (chooser(&visit, board, &classes, shown)) }
                (form(&visit, shown, &rows))
                @for column in [Column::Subject, Column::Teacher, Column::Group, Column::Room] {
                    datalist id={ "known-" (column as usize) } { @for name in names_in(&all, column) { option value=(name) {} } }
                }
            }
            div {
                @if let Some(board) = board { (teachers(&visit, board)) }
                (help(&visit, all.is_empty()))
                @if !all.is_empty() { (loads_file::offer(&visit)) }
            }
        }
    };
    frame::page(&visit, Stage::Loads, content)
}

/// What is doubtful in the loads. She sees no numbers of rows, so each is named by what it has.
pub fn doubts(visit: &Visit, board: &Board) -> Markup {
    let table = visit.now.planning.table(Part::Loads).ok();
    let named = |places: &[Place]| match places.first()? {
        Place::Row(number) => Some(vec![place_of(&table.as_ref()?.row(*number)?)]),
        _ => Some(Vec::new()),
    };
    let lines = board.warnings.iter().map(|it| visit.now.explain(&it.clone().relocated(named)));
    warnings(&visit.say(Words::Warnings), &Vec::from_iter(lines))
}

/// As `6.A Aj A1`.
fn place_of(row: &Cells) -> Place {
    let name = [Column::Class, Column::Subject, Column::Group].map(|it| row.get(it)).join(" ");
    Place::Shown(name.trim().to_owned())
}

/// Each once, in the order of the alphabet, but for the dash of no class.
fn names_in(all: &[(usize, Cells)], column: Column) -> Vec<&str> {
    let names = all.iter().flat_map(|(_, row)| row.get(column).split(JOINER));
    let mut names = Vec::from_iter(names.collect::<IndexSet<_>>());
    // A row that has lost its class in Excel must be within reach, to be mended.
    names.retain(|name| !name.is_empty() || column == Column::Class);
    names.sort_by_cached_key(|&name| (name == rows::NO_CLASS, natural_key(name)));
    names
}

fn rows_of(all: &[(usize, Cells)], class: &str) -> Vec<Row> {
    let own =
        all.iter().filter(|(_, row)| row.get(Column::Class).split(JOINER).any(|it| it == class));
    let blank = (None, Cells::default());
    own.map(|(number, row)| (Some(*number), row.clone())).chain(vec![blank; BLANK_ROWS]).collect()
}

/// For a new class. A lesson that the `model` shares with another class is not copied.
fn rows_like(all: &[(usize, Cells)], model: &str) -> Vec<Row> {
    let own = all.iter().filter(|(_, row)| row.get(Column::Class) == model);
    let mut rows: Vec<_> =
        own.map(|(_, row)| (None, row.clone().with(Column::Class, ""))).collect();
    rows.resize(ROWS_OF_A_NEW_CLASS.max(rows.len() + BLANK_ROWS), (None, Cells::default()));
    rows
}

fn class_title(visit: &Visit, class: &str) -> String {
    if class.is_empty() || class == rows::NO_CLASS {
        visit.say(Words::NoClass)
    } else {
        class.to_owned()
    }
}

fn hours(visit: &Visit, board: &Board, Owner { kind, name }: Owner) -> String {
    visit
        .say(Words::Hours { hours: rows::hours_in_words(board.half_hours(kind, name), visit.lang) })
}

fn chooser(visit: &Visit, board: Option<&Board>, classes: &[&str], shown: Option<&str>) -> Markup {
    let total = |class| Some(hours(visit, board?, find(board?, Kind::Class, class)?));
    html! {
        nav.owners aria-label=(visit.say(Word::Classes)) {
            @for &class in classes {
                a.tab href=(address("loads", "class", class)) aria-current=[(shown == Some(class)).then_some("true")] {
                    (class_title(visit, class))
                    @if let Some(total) = total(class) { small { (total) } }
                }
            }
            a.tab href="loads?new=" aria-current=[shown.is_none().then_some("true")] { "+ " (visit.say(Words::NewClass)) }
        }
    }
}

fn form(visit: &Visit, shown: Option<&str>, rows: &[Row]) -> Markup {
    html! {
        form.settings method="post" action="loads" {
            (frame::seen(visit, &[Part::Loads]))
            section.card {
                @if let Some(class) = shown {
                    input type="hidden" name="of" value=(class);
                    div.heading {
                        h2.name { (class_title(visit, class)) }
                        a.button.quiet href=(address("loads", "new", class)) { (visit.say(Words::Copy)) }
                    }
                } @else {
                    div.heading {
                        h2.name { (visit.say(Words::NewClass)) }
                        label.field.inline { (visit.say(Words::ClassName)) input name="of" placeholder="6.A" autocomplete="off" required; }
                    }
                }
                table.entries.loads {
                    thead {
                        tr {
                            @for &column in Part::Loads.columns() { th scope="col" { (visit.say(column)) } }
                            th scope="col" { (visit.say(Words::Remove)) }
                        }
                    }
                    tbody { @for (nth, row) in (1..).zip(rows) { (typed_row(visit, nth, row, shown.unwrap_or(""))) } }
                }
            }
            (save_bar(visit))
        }
    }
}

/// Its fields are told from the next row's by their order: each row begins with `row`.
fn typed_row(visit: &Visit, nth: usize, (number, cells): &Row, class: &str) -> Markup {
    let row = visit.say(Words::Row { number: nth });
    let label = |column: Column| format!("{row}: {}", visit.say(column));
    html! {
        tr {
            @for &column in Part::Loads.columns() {
                td data-label=(visit.say(column)) {
                    @match column {
                        Column::Class => {
                            input type="hidden" name="row" value=[number];
                            input name="cell" value=(cells.get(column)) placeholder=(class) aria-label=(label(column)) autocomplete="off";
                        },
                        Column::Week => (week(visit, cells.get(column), &label(column))),
                        Column::Hours | Column::Blocks => {
                            input name="cell" value=(cells.get(column)) aria-label=(label(column)) autocomplete="off";
                        },
                        _ => {
                            input name="cell" value=(cells.get(column)) list={ "known-" (column as usize) }
                                aria-label=(label(column)) autocomplete="off" spellcheck="false";
                        },
                    }
                }
            }
            td.tick data-label=(visit.say(Words::Remove)) {
                input type="checkbox" name="gone" aria-label={ (row) ": " (visit.say(Words::Remove)) };
            }
        }
    }
}

fn week(visit: &Visit, own: &str, label: &str) -> Markup {
    let [odd, even] = rows::week_labels(visit.lang);
    let usual = [("", Words::Every), (odd, Words::Odd), (even, Words::Even)];
    html! {
        select name="cell" aria-label=(label) {
            @if usual.iter().all(|(value, _)| *value != own) { option selected { (own) } }
            @for (value, words) in usual { option value=(value) selected[value == own] { (visit.say(words)) } }
        }
    }
}

fn help(visit: &Visit, is_open: bool) -> Markup {
    html! {
        details.card #help open[is_open] {
            summary { h2 { (visit.say(Words::Help)) } }
            ul.remarks {
                @for words in [Words::Groups, Words::Shared, Words::Rooms, Words::Blocks] { li { (visit.say(words)) } }
            }
        }
    }
}

/// To hold against their contracts.
fn teachers(visit: &Visit, board: &Board) -> Markup {
    html! {
        section.card.stack {
            h2 { (visit.say(Words::OfTeachers)) }
            ul.totals {
                @for name in board.owners(Kind::Teacher) {
                    li { (name) " " b { (hours(visit, board, Owner { kind: Kind::Teacher, name })) } }
                }
            }
            a.button href="rules" { (visit.say(Words::Next)) }
        }
    }
}

pub async fn save(visit: Visit, Form(sent): Form<Sent>) -> Response {
    let class = Cells::default().with(Column::Class, sent.get("of"));
    let class = class.get(Column::Class);
    let then = address("loads", "class", class);
    frame::typed_step(&visit, (Part::Loads, sent.get("seen")), &then, |draft| {
        let rows = typed_rows(&sent, class);
        rows.iter().try_for_each(|(_, row)| check(&visit, row))?;
        draft.edit_loads(|table| write(table, rows, &visit))?;
        Ok(visit.say(Words::Saved { class: class_title(&visit, class) }))
    })
}

/// One that is deleted or left blank has no cells.
fn typed_rows(sent: &Sent, class: &str) -> Vec<Row> {
    let row = |fields: &[(String, String)]| {
        let texts = fields.iter().filter(|(name, _)| name == "cell").map(|(_, text)| text);
        let typed = Part::Loads.columns().iter().zip(texts);
        let cells = typed.fold(Cells::default(), |cells, (&column, text)| cells.with(column, text));
        let is_blank = cells.iter().all(|(column, _)| column == Column::Class);
        let cells = match cells.get(Column::Class) {
            _ if is_blank || fields.iter().any(|(name, _)| name == "gone") => Cells::default(),
            "" if class != "-" => cells.with(Column::Class, class),
            "" | "-" => cells.with(Column::Class, rows::NO_CLASS),
            _ => cells,
        };
        (fields[0].1.parse().ok(), cells)
    };
    let rows = sent.0.chunk_by(|_, (next, _)| next != "row");
    rows.filter(|fields| fields[0].0 == "row").map(row).collect()
}

/// Reads the row as a table of its own, so that a fault is named by what she sees.
fn check(visit: &Visit, row: &Cells) -> Result<()> {
    if *row == Cells::default() {
        return Ok(());
    }
    require!(!row.get(Column::Class).is_empty(), BadRows::NoName);
    let mut table = Part::Loads.blank(visit.lang);
    table.append(std::slice::from_ref(row), visit.lang)?;
    let file = File { name: String::new(), bytes: table.text().into() };
    let place = place_of(row);
    let read = rows::read(file, visit.lang, &mut Vec::new());
    read.map(drop).map_err(|problem| problem.relocated(|_| Some(vec![place.clone()])))
}

/// Rows that are as they were keep their text.
fn write(table: &mut Table, rows: Vec<Row>, visit: &Visit) -> Result<()> {
    let (columns, mut gone, mut new) = (Part::Loads.columns(), Vec::new(), Vec::new());
    for (number, row) in rows {
        let is_same = |old: Cells| columns.iter().all(|&it| old.get(it) == row.get(it));
        match number {
            Some(number) if row == Cells::default() => gone.push(number),
            Some(number) if table.row(number).is_some_and(is_same) => {}
            Some(number) => table.replace(number, columns, &row, visit.lang)?,
            None if row == Cells::default() => {}
            None => new.push(row),
        }
    }
    table.remove(&gone);
    if new.is_empty() { Ok(()) } else { table.append(&new, visit.lang) }
}
