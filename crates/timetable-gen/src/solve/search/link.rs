//! Finishes a compiled model: tells each unit and track its terms, and works out the totals.

use std::collections::HashMap;

use super::model::{Model, Sibling};
use super::term::{Term, TermId};

pub fn link(model: &mut Model) {
    for term in 0..model.terms.len() {
        hand_out(model, term);
        add_siblings(model, term);
    }
    sort_into_kinds(model);
    model.unavoidable_cost = unavoidable_cost(model);
    model.usual_price = usual_price(model);
}

fn hand_out(model: &mut Model, term: TermId) {
    let is_tie = match model.terms[term] {
        Term::Placed(_) => false,
        Term::Limit { track, .. } if !model.tracks[track].may_overlap => {
            model.tracks[track].limits.push(term);
            false
        }
        _ => true,
    };
    for &unit in &model.members[term] {
        model.units[unit].terms.push(term as u32);
        if is_tie {
            model.units[unit].ties.push(term as u32);
        }
    }
}

/// Where some must share a day anyway, meeting one more need not weigh anything.
fn add_siblings(model: &mut Model, term: TermId) {
    let Term::Spread { parts, apart: 1.., unavoidable: 0 } = &model.terms[term] else { return };
    for own in parts {
        let others = parts.iter().filter(|part| part.unit != own.unit);
        let siblings = others.map(|&part| Sibling { part, term: term as u32 });
        model.units[own.unit as usize].siblings.extend(siblings);
    }
}

fn sort_into_kinds(model: &mut Model) {
    let mut kinds = HashMap::new();
    for (id, unit) in model.units.iter_mut().enumerate() {
        // Its own term comes first. A pair's term tells its two units apart.
        let shared = &unit.terms[1..];
        let is_paired =
            shared.iter().any(|&term| matches!(model.terms[term as usize], Term::Pair(..)));
        unit.kind = if unit.activities.len() > 1 || !unit.seats.is_empty() || is_paired {
            id
        } else {
            *kinds.entry((unit.duration, &unit.starts, &unit.lanes, shared)).or_insert(id)
        };
    }
}

fn unavoidable_cost(model: &Model) -> i64 {
    let cost = |(term, price): (&Term, &i64)| match *term {
        Term::Spread { unavoidable, .. } => price * i64::from(unavoidable),
        _ => 0,
    };
    model.terms.iter().zip(&model.prices).map(cost).sum()
}

/// A mean weighted by the prices themselves, which a crowd of trifles does not pull down.
fn usual_price(model: &Model) -> i64 {
    let prices = model.prices.iter().map(|&price| i128::from(price));
    let squares: i128 = prices.clone().map(|price| price * price).sum();
    (squares / prices.sum::<i128>().max(1)).max(1) as i64
}
