//! A match as the fields that `--json` events carry.

use serde_json::{Value, json};

use super::Match;
use crate::rules::position::Action;
use crate::rules::rule_set::RuleSet;

/// Both creatures.
pub fn summary(game: &Match) -> Value {
    json!({ "creatures": [creature(game, 0), creature(game, 1)] })
}

/// Both creatures, and what is offered to the one on turn.
pub fn view(game: &Match) -> Value {
    let mut view = summary(game);
    view["attacks"] = (0..game.attacker().attacks.len()).map(|index| attack(game, index)).collect();
    for (name, action) in [("rest", Action::Rest), ("guard", Action::Guard)] {
        if let Some(number) = game.number_of(action) {
            let allowed = game.arena.allows(game.position, action);
            view[name] = json!({ "number": number, "allowed": allowed });
        }
    }
    view
}

fn attack(game: &Match, index: usize) -> Value {
    let mut object = json!(game.attacker().attacks[index]);
    object["number"] = (index + 1).into();
    object["affordable"] = game.arena.allows(game.position, Action::Attack(index)).into();
    object
}

fn creature(game: &Match, side: usize) -> Value {
    let creature = game.creature(side);
    let mut object = json!({
        "name": creature.name,
        "health": creature.health,
        "max_health": creature.max_health,
        "energy": creature.energy,
        "max_energy": creature.max_energy,
    });
    match game.arena.rules.set {
        RuleSet::Classic => {}
        RuleSet::Tactical => object["guarding"] = creature.is_guarding.into(),
    }
    object
}
