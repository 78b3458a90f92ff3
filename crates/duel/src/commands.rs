//! `list`, `solve` and `simulate`. Each gives the text to print.

use anyhow::ensure;
use games_core::cli;
use games_core::dice::Seed;
use games_core::simulate::Progress;
use games_core::text::json_line;
use serde_json::json;

use crate::args::{List, Simulation, Solve};
use crate::bot::Bot;
use crate::matchup::Matchup;
use crate::progress::work_out_odds;
use crate::rules::{Arena, Level, Rules, Species};
use crate::simulate;
use crate::tables::Tables;

/// The table grows with the square of this, and each entry may take a second.
const MAX_IN_TABLE: usize = 100;

pub fn list(args: &List, tables: Tables) -> anyhow::Result<String> {
    let roster = args.roster.open()?;
    Ok(if args.json { json_line(&roster.creatures()) } else { tables.roster(roster.creatures()) })
}

pub fn solve(args: &Solve, tables: Tables) -> anyhow::Result<String> {
    let (roster, rules) = (args.arena.roster.open()?, args.arena.rules());
    if let (Some(one), Some(other)) = (&args.a, &args.b) {
        let arena = Arena { creatures: roster.pair([one, other])?, rules };
        let matchup = Matchup::new(&arena, &work_out_odds(&arena));
        return Ok(if args.json { json_line(&matchup) } else { tables.matchup(&arena, &matchup) });
    }
    let rows = all_pairs(roster.creatures(), rules)?;
    if args.json {
        return Ok(json_line(&json!({ "pairs": rows.concat() })));
    }
    Ok(tables.pairs(roster.creatures(), &rows))
}

/// Every creature against every other: a row for each, in the roster's order.
fn all_pairs(creatures: &[Species], rules: Rules) -> anyhow::Result<Vec<Vec<Matchup>>> {
    let count = creatures.len();
    ensure!(
        (2..=MAX_IN_TABLE).contains(&count),
        "the table of all pairs takes 2 to {MAX_IN_TABLE} creatures, and the roster has {count}; \
         name two of them"
    );
    // One pair at a time, so that the limit on memory holds.
    let progress = Progress::new("Solving", (count * (count - 1) / 2) as u64);
    let mut rows = vec![Vec::new(); count];
    for one in 0..count {
        for other in one + 1..count {
            let arena = Arena { creatures: [one, other].map(|it| creatures[it].clone()), rules };
            let matchup = Matchup::new(&arena, &work_out_odds(&arena));
            rows[other].push(matchup.reversed());
            rows[one].push(matchup);
            progress.advance(1);
        }
    }
    Ok(rows)
}

pub fn simulate(args: &Simulation, tables: Tables) -> anyhow::Result<String> {
    let creatures = args.arena.roster.open()?.pair([&args.a, &args.b])?;
    let bot = Bot::new(Arena { creatures, rules: args.arena.rules() }, work_out_odds);
    if args.levels.contains(&Level::Perfect) && !bot.odds().is_exact() {
        cli::warn("this pair is too large to solve, so each move is an estimate, which is slow");
    }
    let seed = args.run.seed.unwrap_or_else(Seed::draw);
    let tally = simulate::run(&bot, args.levels, args.matches, seed, args.run.threads)?;
    Ok(if args.run.json { json_line(&tally) } else { tables.tally(bot.arena(), &tally) })
}
