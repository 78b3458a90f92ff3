//! What `categories` and `solve` print.

use games_core::lang::Lang;
use games_core::text::{align_left, json_line, width};
use serde_json::json;

use crate::args::SolveArgs;
use crate::messages::Messages;
use crate::rules::Category;
use crate::{solver, words};

pub fn categories(lang: Lang) -> String {
    table(&Category::ALL.map(|category| {
        let size = words::built_in(lang, Some(category)).len();
        (category.name(lang), Messages(lang).word_count(size))
    }))
}

pub fn solve(args: &SolveArgs, lang: Lang) -> anyhow::Result<String> {
    let lives = usize::from(args.lives);
    let survey = solver::survey(&words::all(&args.source(lang)?), lives, args.alphabet(lang));
    if !args.json {
        return Ok(table(&Messages(lang).survey(survey, lives)));
    }
    Ok(json_line(&json!({
        "words": survey.words,
        "won": survey.won,
        "lost": survey.lost(),
        "lives": lives,
        "win_rate": survey.win_rate(),
        "mean_mistakes": survey.mean_mistakes(),
    })))
}

fn table(rows: &[(&str, String)]) -> String {
    let widest = rows.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{}  {value}\n", align_left(label, widest))).collect()
}
