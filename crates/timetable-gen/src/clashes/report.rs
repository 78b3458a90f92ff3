//! The list of clashes that `check` prints.

use std::io::{self, Write};

use games_core::lang::Lang;
use games_core::text::sanitize;
use owo_colors::OwoColorize;

use super::{Clash, Clashes, On};
use crate::messages::Messages;
use crate::problem::Say;

pub fn report(out: &mut impl Write, found: &Clashes, lang: Lang) -> io::Result<()> {
    let words = Messages::of(lang);
    if found.count == 0 {
        return writeln!(out, "{}", words.no_clashes);
    }
    for of_one in found.listed.chunk_by(|a, b| (a.kind, a.name) == (b.kind, b.name)) {
        let Clash { kind, name, .. } = of_one[0];
        writeln!(out, "{}", format_args!("{} {}", words.kind(kind), name.title()).bold())?;
        of_one.iter().try_for_each(|clash| write_clash(out, clash, lang))?;
    }
    write_more(out, "", found.count - found.listed.len(), lang)
}

fn write_clash(out: &mut impl Write, clash: &Clash, lang: Lang) -> io::Result<()> {
    let words = Messages::of(lang);
    let when = clash.when.say(lang);
    match clash.on {
        On::Day(day) => writeln!(out, "  {}, {when}", words.day(&day.name))?,
        On::Date(date, origin) => {
            writeln!(out, "  {}, {when} ({})", date.say(lang), sanitize(&origin.say(lang)))?;
        }
    }
    for lesson in &clash.lessons {
        writeln!(out, "    {}", lesson.text(lang))?;
    }
    write_more(out, "    ", clash.more_lessons, lang)
}

fn write_more(out: &mut impl Write, indent: &str, more: usize, lang: Lang) -> io::Result<()> {
    match (more, lang) {
        (0, _) => Ok(()),
        (_, Lang::En) => writeln!(out, "{indent}… and {more} more"),
        (_, Lang::Cs) => writeln!(out, "{indent}… a další ({more})"),
        (_, Lang::Sk) => writeln!(out, "{indent}… a ďalšie ({more})"),
    }
}
