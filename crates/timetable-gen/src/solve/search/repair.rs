//! Mends what is broken, one term at a time, with weights that learn what is hard.
//!
//! A step takes a broken term and makes the lightest move that eases it. That mostly pushes another
//! unit out, so the fault wanders through the timetable until it meets a free place. Where every
//! move would make things worse the term gains weight instead, until one no longer does. What keeps
//! getting stuck thus becomes heavy, and is the last to be disturbed again.

use super::moves::Mover;
use super::random::Random;
use super::state::{Mark, State};
use super::term::{Spot, TermId, UnitId};
use super::weights::{FirstWeights, LESSON};

/// How weights grow and fade, in hundredths of a one-hour lesson's first weight.
#[derive(Clone, Copy)]
pub struct Temper {
    /// A move that adds no more than this counts as a step sideways, and is made.
    pub tolerance: i64,
    /// What a term gains at a step sideways, so that no circle lasts.
    pub sideways: i64,
    /// What it gains where every move is worse.
    pub stuck: i64,
    /// Each time that so much has been gained in all, a fifth of all gains is forgotten.
    pub memory: i64,
}

const HUNDREDTH: i64 = LESSON / 100;
/// Up to so many hundredths are added to each move by chance, so that near ties fall both ways.
const NOISE: i64 = 30;
/// Going back to where a unit was just pushed out of weighs as much as pushing out one more.
const RETURN: i64 = 100;

pub struct Repairer<'m> {
    pub state: State<'m>,
    first: FirstWeights,
    gained: i64,
    /// Where each unit was last put.
    last: Vec<Spot>,
    mover: Mover,
    candidates: Vec<Candidate>,
}

#[derive(Clone, Copy)]
enum Move {
    Push(Spot),
    Exchange(Spot),
}

#[derive(Clone, Copy)]
struct Candidate {
    spot: Spot,
    /// It can weigh no less than this.
    bound: i64,
    /// What is added to its true weight when it is compared.
    bias: i64,
}

/// The lightest move so far.
#[derive(Clone, Copy)]
struct Lightest {
    chosen: Option<Move>,
    change: i64,
    biased: i64,
}

impl Lightest {
    fn offer(&mut self, candidate: Move, change: i64, bias: i64) {
        if change + bias < self.biased {
            *self = Self { chosen: Some(candidate), change, biased: change + bias };
        }
    }
}

/// A unit to be moved for the sake of a term.
#[derive(Clone, Copy)]
struct Errand {
    unit: UnitId,
    term: TermId,
    /// Decides between equal rooms, so that a move is made just as it was tried.
    turn: usize,
}

impl<'m> Repairer<'m> {
    /// A usual wish weighs so many thousandths of a lesson.
    pub fn new(mut state: State<'m>, wish: i64) -> Self {
        let model = state.model;
        let first = FirstWeights::new(model, wish);
        first.reset(&mut state);
        Self {
            state,
            first,
            gained: 0,
            last: vec![Spot::NOWHERE; model.units.len()],
            mover: Mover::new(model),
            candidates: Vec::new(),
        }
    }

    /// How much trouble a term has been of late.
    pub fn trouble(&self, term: TermId) -> i64 {
        self.first.gain(&self.state, term)
    }

    /// Tries once to place each unit that has no place, those with the least freedom first.
    pub fn build(&mut self, temper: Temper, random: &mut Random) {
        let model = self.state.model;
        let mut demand = vec![0; model.lanes];
        for need in model.units.iter().flat_map(|unit| &unit.lanes) {
            demand[need.index as usize] += u64::from(need.duration);
        }
        let mut units: Vec<_> = (0..model.units.len()).collect();
        units.sort_by_cached_key(|&unit| {
            let unit = &model.units[unit];
            let rivals: u64 = unit.lanes.iter().map(|need| demand[need.index as usize]).sum();
            let freedom =
                ((unit.spots.len() as u64) << 20) / (1 + rivals * u64::from(unit.duration));
            (freedom, random.word())
        });
        for unit in units {
            if self.state.spot(unit) == Spot::NOWHERE {
                self.mend(unit, temper, random);
            }
        }
    }

    /// For a timetable that is not valid.
    pub fn step(&mut self, temper: Temper, random: &mut Random) {
        self.mend(random.pick(self.state.broken_musts.terms()), temper, random);
    }

    fn mend(&mut self, term: TermId, temper: Temper, random: &mut Random) {
        self.state.passes += 1;
        let Some(unit) = culprit(&mut self.state, term, random) else { return };
        let errand = Errand { unit, term, turn: random.below(1 << 16) };
        let Lightest { chosen, change, .. } = self.lightest_move(errand, random);
        let is_made = change <= temper.tolerance * HUNDREDTH;
        if let Some(chosen @ (Move::Push(spot) | Move::Exchange(spot))) = chosen
            && is_made
        {
            self.last[unit] = spot;
            self.make(errand, chosen, i64::MAX);
            self.state.keep();
        }
        if change >= 0 {
            self.raise(term, if is_made { temper.sideways } else { temper.stuck }, temper.memory);
        }
    }

    fn raise(&mut self, term: TermId, hundredths: i64, memory: i64) {
        self.state.set_weight(term, self.state.weights()[term] + hundredths * HUNDREDTH);
        self.gained += hundredths;
        if self.gained >= memory {
            self.gained = 0;
            self.first.fade(&mut self.state, 5);
        }
    }

    /// May fail where the move would weigh more than the `limit`.
    fn make(&mut self, Errand { unit, turn, .. }: Errand, chosen: Move, limit: i64) -> bool {
        match chosen {
            Move::Push(spot) => {
                self.state.lift(unit);
                self.mover.push_in(&mut self.state, (unit, spot), turn)
            }
            Move::Exchange(spot) => {
                self.mover.exchange_within(&mut self.state, (unit, spot), limit, turn)
            }
        }
    }

    /// Makes a move, offers it if it serves its errand, and undoes it.
    fn try_move(&mut self, errand: Errand, tried: Move, bias: i64, best: &mut Lightest) {
        let mark = self.state.mark();
        if self.make(errand, tried, best.biased - bias) && self.state.eases(errand.term) {
            best.offer(tried, self.state.weigh(), bias);
        }
        self.state.undo(mark);
    }

    fn lightest_move(&mut self, errand: Errand, random: &mut Random) -> Lightest {
        let Errand { unit, term, .. } = errand;
        let (spots, home) = (&*self.state.model.units[unit].spots, self.state.spot(unit));
        let mut best = Lightest { chosen: None, change: i64::MAX, biased: i64::MAX };
        let noise = NOISE * HUNDREDTH + self.state.weights()[term] / 16;
        self.state.lift(unit);
        // The change if it found a place where it disturbed nothing.
        let ideal = self.state.weigh() - self.state.weights()[unit];
        self.candidates.clear();
        for &spot in spots {
            let back = if spot == self.last[unit] { RETURN * HUNDREDTH } else { 0 };
            let bias = back + random.below(1024) as i64 * noise / 1024;
            let bound = ideal + self.mover.toll(&self.state, unit, spot) + bias;
            self.candidates.push(Candidate { spot, bound, bias });
        }
        while let Some(Candidate { spot, bias, .. }) = self.next_candidate(best.biased) {
            self.try_move(errand, Move::Push(spot), bias, &mut best);
        }
        self.state.undo(Mark::KEPT);
        if home != Spot::NOWHERE {
            let (before, after) = spots.split_at(random.below(spots.len()));
            for &spot in after.iter().chain(before).filter(|&&spot| spot != home) {
                if best.biased <= ideal + noise {
                    break;
                }
                self.try_move(errand, Move::Exchange(spot), noise / 4, &mut best);
            }
        }
        best
    }

    /// The most promising one, if it could still be lighter than the `best`.
    fn next_candidate(&mut self, best: i64) -> Option<Candidate> {
        let (mut found, mut least) = (None, best);
        for (index, candidate) in self.candidates.iter().enumerate() {
            if candidate.bound < least {
                (found, least) = (Some(index), candidate.bound);
            }
        }
        found.map(|index| self.candidates.swap_remove(index))
    }
}

/// One of a term's units, and if chance finds one, one without which it would be less broken.
fn culprit(state: &mut State, term: TermId, random: &mut Random) -> Option<UnitId> {
    let members = &state.model.members[term];
    if members.len() > 2 {
        for _ in 0..2 * members.len() {
            let unit = random.pick(members);
            state.lift(unit);
            let is_culprit = state.eases(term);
            state.undo(Mark::KEPT);
            if is_culprit {
                return Some(unit);
            }
        }
    }
    members.get(random.below(members.len())).copied()
}
