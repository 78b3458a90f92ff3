//! The real `duel`, driven through pipes and a pseudo-terminal.

mod computer;
mod conventions;
mod new_creature;
mod roster;
mod rounds;
mod rules;
mod tactical;
#[cfg(unix)]
mod terminal;
mod transcripts;

use test_support::{Call, Folder, Program, Value, json};

const DUEL: Program = Program::new(env!("CARGO_BIN_EXE_duel"));

/// A seeded match that Pikachu begins against Voldemort; the answers are the words of `answers`.
fn classic(rolls: &str, answers: &str) -> Call {
    let flags =
        ["--seed", "1", "--creatures", "Pikachu,Voldemort", "--first", "1", "--rolls", rolls];
    DUEL.call(flags).stdin(answers.replace(' ', "\n"))
}

/// Each attack is its strength, energy and possibility.
fn creature(name: &str, health: u32, energy: u32, attacks: &[(u32, u32, f64)]) -> Value {
    let attack = |(number, (strength, energy, possibility)): (u32, &(u32, u32, f64))| {
        let name = format!("Jab {number}");
        json!({ "name": name, "strength": strength, "energy": energy, "possibility": possibility })
    };
    let attacks: Value = (1..).zip(attacks).map(attack).collect();
    json!({ "name": name, "health": health, "energy": energy, "attacks": attacks })
}

/// A call with `--roster`, whose file lasts as long as the folder.
fn with_roster(folder: &Folder, roster: &Value, args: &[&str]) -> Call {
    folder.write("roster.json", roster.to_string());
    DUEL.call(args).args(["--roster", "roster.json"]).within(folder)
}
