//! What `categories` and `solve` print.

use games_core::lang::Lang;
use games_core::text::{align_left, json_line, width};
use serde_json::json;

use crate::args::SolveArgs;
use crate::messages::Messages;
use crate::solver;
use crate::words::{Category, built_in};

pub fn categories(lang: Lang) -> String {
    let size = |category| Messages(lang).word_count(built_in(lang, Some(category)).len());
    table(&Category::ALL.map(|category| (category.name(lang), size(category))))
}

pub fn solve(args: &SolveArgs, lang: Lang) -> anyhow::Result<String> {
    let lives = usize::from(args.lives);
    let survey = solver::survey(&args.source(lang)?.words(), lives, args.accents());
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
