//! From a first timetable to ones that break fewer wishes: rounds of annealing, each longer than
//! the last, so that it needs no clock and may be stopped at any time.

use super::anneal::{Annealer, BATCH, Climate};
use super::best::Best;
use super::model::Model;
use super::random::Random;
use super::state::State;

/// What a usual wish weighs. This, the heats and the gains are in thousandths of a lesson with no
/// place.
const WISH: i64 = 660;
/// Rounds begin at these in turn. A school of many groups and double lessons jams without a hot one.
const HEATS: [i64; 2] = [170, 260];
/// Here hardly a usual wish is broken anew.
const COLD: i64 = 80;
/// After so many thousandths of a round it is cold, and goes on to no heat for the small wishes.
const COOLED: i64 = 900;

/// A must gains this in a batch, divided by the root of the round's batches.
const GAIN: u64 = 400;
/// It gains so many times more once there has been no valid timetable for a whole round.
const URGENCY: u64 = 10;
/// The broken wishes together gain so many times what a must does, which forces out the last few.
const WISHES_GAIN: i64 = 5;
/// After so many hundredths of a round they go back to their prices.
const PRESSED: u64 = 70;
/// What musts weigh at first, in hundredths of the usual. The first round takes the last of these,
/// and so stays valid and gains at once. A round that was valid for a third of its time is followed
/// by a laxer one, and one that found nothing valid by a stricter one.
const STRICTNESS: [i64; 5] = [100, 170, 300, 800, 10_000];

/// Moves for each unit.
const FIRST_ROUND: u64 = 400;
/// Each round has so many hundredths of the last one's moves.
const GROWTH: u64 = 220;
/// The search ends once it has gone without gain for so many moves times the square of the units,
/// and for so many times the moves that it took to reach its best.
const PATIENCE: u64 = 1000;
const PATIENCE_TIMES: u64 = 4;
/// A smaller school gets the patience of this many, so that its weights have time to learn.
const FEWEST_UNITS: u64 = 12;

/// Does nothing unless some thread has a valid timetable.
pub fn improve(
    model: &Model,
    best: &Best,
    thread: usize,
    random: &mut Random,
    goes_on: &mut dyn FnMut() -> bool,
) {
    let Some(mut patience) = best.cost().map(|cost| Patience::new(model, cost)) else { return };
    let mut state = State::new(model);
    best.restore(&mut state);
    let mut annealer = Annealer::new(state, WISH);
    let mut batches = (FIRST_ROUND * model.units.len() as u64).div_ceil(BATCH).max(1);
    let strictest = STRICTNESS.len() - 1;
    let mut strictness = strictest;
    for hot in HEATS.into_iter().cycle().skip(thread) {
        let (round, mut valid) = (Round { hot, batches }, 0);
        annealer.set_strictness(STRICTNESS[strictness]);
        for batch in 0..batches {
            if patience.is_out(best) || !goes_on() {
                return;
            }
            if batch == round.pressed_until() {
                annealer.forget_wishes();
            }
            annealer.batch(round.climate(batch, annealer.invalid_for), random, |valid| {
                best.offer(valid);
            });
            valid += u64::from(annealer.state.is_valid());
        }
        if valid == 0 && strictness < strictest {
            strictness += 1;
            best.restore(&mut annealer.state);
        } else if valid > batches / 3 {
            strictness = strictness.saturating_sub(1);
        }
        batches = (batches * GROWTH).div_ceil(100);
    }
}

struct Round {
    hot: i64,
    batches: u64,
}

impl Round {
    fn pressed_until(&self) -> u64 {
        self.batches * PRESSED / 100
    }

    fn climate(&self, batch: u64, invalid_for: u64) -> Climate {
        let is_pressed = batch < self.pressed_until();
        Climate {
            heat: self.heat((1000 * batch / self.batches) as i64),
            gain: self.gain(invalid_for),
            wishes_gain: if is_pressed { WISHES_GAIN * self.gain(0) } else { 0 },
        }
    }

    /// After so many thousandths of the round. It falls fastest while it is hot.
    fn heat(&self, done: i64) -> i64 {
        if done < COOLED {
            self.hot * COLD * COOLED / (COLD * COOLED + (self.hot - COLD) * done)
        } else {
            COLD * (1000 - done) / (1000 - COOLED)
        }
    }

    /// The slower the weights grow, the better the timetables, as long as some are valid.
    fn gain(&self, invalid_for: u64) -> i64 {
        let hundredths = invalid_for.min(2 * self.batches) * 100 / self.batches;
        let urgency = 10_000 + URGENCY * hundredths * hundredths;
        (GAIN * urgency / (10_000 * self.batches.isqrt())).max(1) as i64
    }
}

/// Tells when no more is to be gained. It counts moves.
struct Patience {
    least: u64,
    unavoidable_cost: i64,
    cost: Option<i64>,
    spent: u64,
    gained_at: u64,
}

impl Patience {
    fn new(model: &Model, cost: i64) -> Self {
        Self {
            least: PATIENCE * (model.units.len() as u64).max(FEWEST_UNITS).pow(2),
            unavoidable_cost: model.unavoidable_cost,
            cost: Some(cost),
            spent: 0,
            gained_at: 0,
        }
    }

    /// Asked before each batch.
    fn is_out(&mut self, best: &Best) -> bool {
        if best.cost() != self.cost {
            (self.cost, self.gained_at) = (best.cost(), self.spent);
        }
        let idle = self.spent - self.gained_at;
        self.spent += BATCH;
        self.cost == Some(self.unavoidable_cost)
            || idle > self.least.max(PATIENCE_TIMES * self.gained_at)
    }
}
