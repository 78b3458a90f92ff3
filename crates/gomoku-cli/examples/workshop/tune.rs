//! Simultaneous perturbation (SPSA): all parameters are nudged one way for one player and the other
//! way for the other, and then move towards the winner of the pair.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use games_core::dice::Seed;

use crate::contender::Contender;
use crate::pool;
use crate::spar::Series;

const REPORT_EVERY: u64 = 500;

#[derive(clap::Args)]
pub struct Args {
    /// Where to start: settings such as nodes=20000,reduction=40
    #[arg(long, default_value = "")]
    engine: Contender,
    /// The part of its nudge by which a won game moves a parameter at first
    #[arg(long, default_value_t = 0.008)]
    rate: f64,
    /// How many of its steps each parameter is nudged by
    #[arg(long, default_value_t = 1.5)]
    nudge: f64,
    #[command(flatten)]
    series: Series,
}

/// How many steps each parameter has moved.
struct Drift(Mutex<Vec<f64>>);

impl Drift {
    fn steps(&self) -> MutexGuard<'_, Vec<f64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A pair of games between the parameters nudged one way and the other.
struct Trial {
    /// Up or down for each parameter, in its steps.
    nudges: Vec<f64>,
    /// By how many games the first way won.
    lead: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let series = &args.series;
    let drift = Drift(Mutex::new(vec![0.0; args.engine.clone().params.knobs().len()]));
    let mut played = 0;
    pool::run(
        series.pairs,
        series.threads,
        |number| Ok(trial(args, &drift, number)),
        |trial| {
            played += 1;
            let rate = args.rate * (1.0 - 0.8 * played as f64 / series.pairs as f64);
            for (steps, nudge) in drift.steps().iter_mut().zip(trial.nudges) {
                *steps += rate * trial.lead * nudge;
            }
            if played % REPORT_EVERY == 0 || played == series.pairs {
                let tuned = moved(&args.engine, drift.steps().iter().copied());
                writeln!(io::stdout(), "{played}: {}", settings(tuned))?;
            }
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn trial(args: &Args, drift: &Drift, number: u64) -> Trial {
    let mut dice = Seed::new(args.series.seed).dice("tune", number, 0);
    let steps = drift.steps().clone();
    let mut nudges = vec![0.0; steps.len()];
    nudges.fill_with(|| if dice.chance(0.5) { args.nudge } else { -args.nudge });
    let [ahead, behind] = [1.0, -1.0].map(|sign| {
        moved(&args.engine, steps.iter().zip(&nudges).map(|(steps, nudge)| steps + sign * nudge))
    });
    let [as_blue, as_red] = args.series.play_pair(number, &ahead, &behind);
    Trial { nudges, lead: 2.0 * (as_blue + as_red - 1.0) }
}

/// The parameters as `--engine` takes them.
fn settings(mut contender: Contender) -> String {
    let knobs = contender.params.knobs();
    knobs.iter().map(|(name, value, _)| format!("{name}={value}")).collect::<Vec<_>>().join(",")
}

fn moved(start: &Contender, steps: impl Iterator<Item = f64>) -> Contender {
    let mut contender = start.clone();
    for ((_, value, step), steps) in contender.params.knobs().into_iter().zip(steps) {
        *value += (f64::from(step) * steps).round() as i32;
    }
    contender
}
