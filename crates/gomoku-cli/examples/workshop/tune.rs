//! Simultaneous perturbation (SPSA): all parameters are nudged one way for one player and the other
//! way for the other, and then move towards the winner of the pair.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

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
    /// The part of its step by which a won game moves a parameter at first
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[command(flatten)]
    series: Series,
}

pub fn run(args: &Args) -> Result<()> {
    let series = &args.series;
    let count = args.engine.clone().params.knobs().len();
    // How many steps each parameter has moved.
    let drift = Mutex::new(vec![0.0; count]);
    let lock = || drift.lock().unwrap_or_else(PoisonError::into_inner);

    let pair = |number| {
        let mut dice = Seed::new(series.seed).dice("tune", number, 0);
        let nudges: Vec<f64> =
            (0..count).map(|_| if dice.chance(0.5) { 1.0 } else { -1.0 }).collect();
        let [ahead, behind] = [1.0, -1.0].map(|sign| {
            moved(
                &args.engine,
                lock().iter().zip(&nudges).map(|(drift, nudge)| drift + sign * nudge),
            )
        });
        let [as_blue, as_red] = series.play_pair(number, &ahead, &behind)?;
        Ok((nudges, 2.0 * (as_blue + as_red - 1.0)))
    };
    let mut played = 0;
    pool::run(series.pairs, series.threads, pair, |(nudges, lead)| {
        played += 1;
        let rate = args.rate * (1.0 - 0.8 * played as f64 / series.pairs as f64);
        lock().iter_mut().zip(nudges).for_each(|(drift, nudge)| *drift += rate * lead * nudge);
        if played % REPORT_EVERY == 0 || played == series.pairs {
            let mut params = moved(&args.engine, lock().iter().copied()).params;
            let settings: Vec<String> =
                params.knobs().iter().map(|(name, value, _)| format!("{name}={value}")).collect();
            writeln!(io::stdout(), "{played}: {}", settings.join(","))?;
        }
        Ok(ControlFlow::Continue(()))
    })
}

fn moved(start: &Contender, steps: impl Iterator<Item = f64>) -> Contender {
    let mut contender = start.clone();
    for ((_, value, step), steps) in contender.params.knobs().into_iter().zip(steps) {
        *value += (f64::from(step) * steps).round() as i32;
    }
    contender
}
