//! `duel new`: asks for a creature, adds it to a roster, and tells how it fares.

mod answers;
mod interview;

use anyhow::{Context, anyhow};
use games_core::play::{Console, Stop};
use games_core::text::json_line;

use self::interview::Interview;
use crate::args::New;
use crate::matchup::{Matchup, mean_of};
use crate::progress::work_out_odds;
use crate::roster::{Roster, RosterFile};
use crate::rules::{Arena, Regen, RuleSet, Rules, Species};
use crate::tables::Tables;

pub fn run(args: &New, tables: Tables) -> anyhow::Result<()> {
    let mut console = Console::for_questions(tables.say.0, tables.say.new_help());
    let ending = match create(args, tables, &mut console) {
        Err(Stop::Quit) => console.say(tables.say.nothing_saved()),
        ending => ending,
    };
    match ending {
        Ok(()) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => {
            Err(anyhow!("the input ended before the creature was complete; nothing is saved"))
        }
    }
}

fn create(args: &New, tables: Tables, console: &mut Console) -> Result<(), Stop> {
    let (say, rules) = (tables.say, args.rules);
    let file = RosterFile { path: &args.file, encoding: args.encoding, rules };
    // Before the first question, so that nobody answers them all for a file that will be refused.
    let (own, built_in) = (file.roster()?, Roster::built_in(rules));

    console.say(say.new_welcome())?;
    let species = Interview { console, say, rules, built_in: &built_in, own: &own }.species()?;
    file.append(&species).with_context(|| {
        format!("this creature is not saved:\n{}the reason", json_line(&species))
    })?;

    console.say(&format!("\n{}", tables.sheet(own.creatures().len() + 1, &species)))?;
    console.say(&say.saved(&args.file.display().to_string()))?;
    let matchups = matchups(&species, &built_in, rules);
    console.say(&format!("\n{}", tables.prospects(built_in.creatures(), &matchups)))?;
    console.say(&say.judgement(mean_of(&matchups)))?;
    let has_twins = own.names().any(|name| built_in.has(name));
    console.say(&say.fight_with(&command_to_fight(args, has_twins)))
}

fn matchups(species: &Species, opponents: &Roster, set: RuleSet) -> Vec<Matchup> {
    let rules = Rules { set, regen: Regen::DEFAULT };
    let mut matchups = Vec::new();
    for opponent in opponents.creatures() {
        let arena = Arena { creatures: [species.clone(), opponent.clone()], rules };
        matchups.push(Matchup::new(&arena, &work_out_odds(&arena)));
    }
    matchups
}

/// A file that has creatures named like the built-in ones can only be used instead of them.
fn command_to_fight(args: &New, has_twins: bool) -> String {
    let rules = match args.rules {
        RuleSet::Classic => "",
        RuleSet::Tactical => " --rules tactical",
    };
    let flag = if has_twins { "--roster" } else { "--add" };
    let file = args.file.display().to_string();
    let quote = if file.contains(' ') { "\"" } else { "" };
    format!("duel{rules} {flag} {quote}{file}{quote}")
}
