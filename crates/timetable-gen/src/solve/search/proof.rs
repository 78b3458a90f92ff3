//! Proves by trying everything that some activities cannot all be placed.

use super::compile::compile;
use super::state::{Mark, State};
use super::term::{Spot, UnitId};
use crate::solve::instance::{ActivityId, Instance};

/// The search ran out of passes.
struct Undecided;

#[derive(Clone, Copy)]
struct Waiting {
    unit: UnitId,
    /// Units of one kind are placed in the order of time, since any other order would be the same.
    earliest: Spot,
}

/// Whether no way to place these `activities` keeps the musts, wherever the others go. No
/// activity may have a choice of rooms. False also where so many `passes` do not settle it.
pub fn is_refuted(instance: &Instance, activities: &[ActivityId], passes: u64) -> bool {
    let model = compile(instance);
    let mut state = State::new(&model);
    if state.broken_musts.terms().iter().any(|&term| term >= model.units.len()) {
        return true;
    }
    let is_wanted =
        |&unit: &UnitId| model.units[unit].activities.iter().any(|id| activities.contains(id));
    let first = Spot { day: 0, hour: 0 };
    let units = (0..model.units.len()).filter(is_wanted);
    let units: Vec<_> = units.map(|unit| Waiting { unit, earliest: first }).collect();
    matches!(can_place(&mut state, &units, passes), Ok(false))
}

/// Takes the unit with the fewest places first.
fn can_place(state: &mut State, units: &[Waiting], passes: u64) -> Result<bool, Undecided> {
    if state.passes > passes {
        return Err(Undecided);
    }
    let model = state.model;
    let kind_of = |unit: UnitId| model.units[unit].kind;
    let kinds = units.chunk_by(|one, next| kind_of(one.unit) == kind_of(next.unit));
    let options = kinds.map(|kind| (kind[0].unit, open_spots(state, kind[0])));
    let Some((unit, spots)) = options.min_by_key(|(_, spots)| spots.len()) else { return Ok(true) };
    let mut rest: Vec<_> = units.iter().copied().filter(|other| other.unit != unit).collect();
    for spot in spots {
        let alike = rest.iter_mut().filter(|other| kind_of(other.unit) == kind_of(unit));
        alike.for_each(|other| other.earliest = spot);
        state.put(unit, spot);
        state.keep();
        if can_place(state, &rest, passes)? {
            return Ok(true);
        }
        state.lift(unit);
        state.keep();
    }
    Ok(false)
}

fn open_spots(state: &mut State, Waiting { unit, earliest }: Waiting) -> Vec<Spot> {
    let mut spots = state.model.units[unit].spots.to_vec();
    spots.retain(|&spot| {
        spot >= earliest && state.is_free(unit, spot) && {
            state.put(unit, spot);
            // Its own term gains one, and any other that is broken further costs at least one.
            let keeps_musts = state.weigh() < 0;
            state.undo(Mark::KEPT);
            keeps_musts
        }
    });
    spots
}
