//! From a terminal's cells to a page, and from a page to a picture.

use std::os::unix::fs::MetadataExt;

use test_support::palette::fixed_color;
use test_support::vt100::{Cell, Color, Screen};
use test_support::{Call, Folder, repository};

const CELL: (u32, u32) = (9, 17);
const PADDING: u32 = 12;
const INK: &str = "#ddd";
const PAPER: &str = "#0c0c0c";
/// The terminal's own black, red, green, yellow, blue, magenta, cyan and white.
const THEME: [&str; 8] =
    ["#000", "#f44747", "#4ec96b", "#e5c04b", "#5b9bff", "#d670d6", "#3cc5d8", "#ddd"];

pub fn take_terminal(name: &str, screen: &Screen) {
    let (rows, columns) = screen.size();
    let cells = (0..rows).flat_map(|y| (0..columns).filter_map(move |x| screen.cell(y, x)));
    let (width, height) = CELL;
    let page = format!(
        "<meta charset=utf-8><body style=\"margin:{PADDING}px;background:{PAPER};font:15px/{height}px 'DejaVu Sans Mono';\
         display:grid;grid:auto-flow {height}px/repeat({columns},{width}px)\">{}",
        cells.map(span).collect::<String>()
    );
    take_page(
        name,
        &page,
        (u32::from(columns) * width + 2 * PADDING, u32::from(rows) * height + 2 * PADDING),
    );
}

fn span(cell: &Cell) -> String {
    let (ink, paper) = (css(cell.fgcolor(), INK), css(cell.bgcolor(), "none"));
    let (ink, paper) =
        if cell.inverse() { (css(cell.bgcolor(), PAPER), ink) } else { (ink, paper) };
    let mut style = format!("color:{ink};background:{paper}");
    for (is_set, emphasis) in [
        (cell.bold(), ";font-weight:700"),
        (cell.dim(), ";opacity:.6"),
        (cell.underline(), ";text-decoration:underline"),
    ] {
        if is_set {
            style += emphasis;
        }
    }
    if let Some(stops) = block_gradient(cell.contents()) {
        return format!(
            "<span style=\"{style};background-image:linear-gradient({stops})\"></span>"
        );
    }
    let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    format!("<span style=\"{style}\">{text}</span>")
}

/// Terminals fill the cell with blocks, while a font leaves gaps between the rows.
fn block_gradient(glyph: &str) -> Option<String> {
    let (direction, eighths) = match glyph.parse().ok()? {
        '▀' => ("bottom", 4),
        '▐' => ("left", 4),
        block @ '▁'..='█' => ("top", 1 + u32::from(block) - u32::from('▁')),
        block @ '▉'..='▏' => ("right", 1 + u32::from('▏') - u32::from(block)),
        _ => return None,
    };
    let edge = 12.5 * f64::from(eighths);
    Some(format!("to {direction},currentcolor {edge}%,transparent {edge}%"))
}

fn css(color: Color, default: &str) -> String {
    let [red, green, blue] = match color {
        Color::Idx(index) => match fixed_color(index) {
            Some(fixed) => fixed,
            None => return THEME[usize::from(index % 8)].to_owned(),
        },
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Default => return default.to_owned(),
    };
    format!("rgb({red},{green},{blue})")
}

pub fn take_page(name: &str, page: &str, (width, height): (u32, u32)) {
    let folder = Folder::new();
    let page = folder.write("page.html", page);
    let is_root = page.metadata().is_ok_and(|file| file.uid() == 0);
    let picture = repository("docs/pictures").join(name);
    Call::of(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args([
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
        ])
        .args(["--hide-scrollbars", &format!("--window-size={width},{height}")])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.path().display()))
        .arg(format!("--screenshot={}", picture.display()))
        .arg(page)
        .run()
        .success();
}
