//! Many rounds between strategies, to see how often each wins.

use std::fmt;
use std::num::NonZeroU16;
use std::ops::Range;
use std::str::FromStr;

use games_core::dice::{Dice, Seed};
use games_core::simulate;
use games_core::text::quote;
use serde::{Serialize, Serializer};

use crate::bot;
use crate::rules::{Card, CardTable, Move, TARGET, decks_for};

pub const MAX_SIMULATED_ROUNDS: u64 = 1_000_000_000_000;

/// A whole win, in parts that up to 16 winners can split evenly.
const WIN: u64 = 720_720;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Smart,
    StandOn(u8),
}

impl Strategy {
    fn choose(self, table: &CardTable) -> Move {
        match self {
            Self::Smart => bot::choose(table),
            Self::StandOn(total) if table.hand().total < total => Move::Hit,
            Self::StandOn(_) => Move::Stand,
        }
    }
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_lowercase();
        let mut all = (0..=TARGET).map(Self::StandOn).chain([Self::Smart]);
        all.find(|strategy| strategy.to_string() == name).ok_or_else(|| {
            format!(
                "{} is no strategy; use smart, or stand-on-N with N up to {TARGET}",
                quote(text)
            )
        })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Smart => write!(f, "smart"),
            Self::StandOn(total) => write!(f, "stand-on-{total}"),
        }
    }
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub rounds: u64,
    pub seed: Seed,
    pub players: Vec<Tally>,
    /// The share of rounds in which everyone went bust.
    pub no_winner_rate: f64,
}

#[derive(Debug, Serialize)]
pub struct Tally {
    pub strategy: Strategy,
    pub win_rate: f64,
    /// Where the true rate lies, with 95% confidence.
    pub interval: [f64; 2],
}

pub fn run(
    strategies: &[Strategy],
    rounds: u64,
    seed: Seed,
    threads: Option<NonZeroU16>,
) -> anyhow::Result<Report> {
    let parts =
        simulate::run(rounds, seed, threads, |rounds, dice| play(strategies, rounds, dice))?;
    let mut players = Vec::new();
    for (&strategy, &parts) in strategies.iter().zip(&parts) {
        let win_rate = rate(parts, rounds);
        players.push(Tally { strategy, win_rate, interval: wilson_interval(win_rate, rounds) });
    }
    Ok(Report { rounds, seed, players, no_winner_rate: rate(parts[strategies.len()], rounds) })
}

fn rate(parts: u64, rounds: u64) -> f64 {
    parts as f64 / (rounds * WIN) as f64
}

/// The parts of a [`WIN`] that each player got, and last those that nobody did.
fn play(strategies: &[Strategy], rounds: Range<u64>, dice: &mut Dice) -> Vec<u64> {
    let players = strategies.len();
    let mut parts = vec![0; players + 1];
    let mut shoe: Vec<u8> = Card::decks(decks_for(players)).map(Card::value).collect();
    let mut table = CardTable::new(players, 0);
    for round in rounds {
        table.reset(players, round);
        play_round(strategies, &mut table, &mut shoe, dice);
        let winners = table.leaders();
        match WIN.checked_div(winners.clone().count() as u64) {
            Some(share) => winners.for_each(|winner| parts[winner] += share),
            None => parts[players] += WIN,
        }
    }
    parts
}

/// A card is drawn at random and put behind the rest, which spares shuffling the whole shoe.
fn play_round(strategies: &[Strategy], table: &mut CardTable, shoe: &mut [u8], dice: &mut Dice) {
    let mut left = shoe.len();
    while !table.is_over() {
        match strategies[table.turn()].choose(table) {
            Move::Hit => {
                shoe.swap(dice.below(left), left - 1);
                left -= 1;
                table.hit(shoe[left]);
            }
            Move::Stand => table.stand(),
        }
    }
}

/// Wilson's interval holds for few rounds and rates near 0 too. Shared wins only narrow the true one.
fn wilson_interval(rate: f64, rounds: u64) -> [f64; 2] {
    const Z_95: f64 = 1.959_964;
    let k = Z_95 * Z_95 / rounds as f64;
    let reach = (k * rate * (1.0 - rate) + k * k / 4.0).sqrt();
    [-reach, reach].map(|reach| ((rate + k / 2.0 + reach) / (1.0 + k)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use games_core::play::{Game, Round, Status};

    use super::*;
    use crate::rules::{Blackjack, Setup, seat_players};

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = wilson_interval(0.5, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert!((wilson_interval(0.0, 10)[1] - 0.2775).abs() < 1e-4);
    }

    #[test]
    fn drawing_on_demand_gives_the_rates_of_the_real_game() {
        const ROUNDS: u64 = 6000;
        let strategies = [Strategy::StandOn(12), Strategy::StandOn(20), Strategy::Smart];
        let setup =
            Setup { players: seat_players(Vec::new(), 3).unwrap(), rounds: 1, deck: Vec::new() };
        let mut wins = [0.0; 3];
        for round in 0..ROUNDS {
            let round = Round::new(Seed::new(1), round);
            let (mut game, _) = Blackjack::start(&setup, &(), round).unwrap();
            while let Status::Turn(player) = game.status() {
                game.play(&strategies[player].choose(game.table())).unwrap();
            }
            let winners: Vec<usize> = game.table().leaders().collect();
            winners.iter().for_each(|&winner| wins[winner] += 1.0 / winners.len() as f64);
        }
        let report = run(&strategies, 30_000, Seed::new(2), None).unwrap();
        for (tally, wins) in report.players.iter().zip(wins) {
            assert!((tally.win_rate - wins / ROUNDS as f64).abs() < 0.02, "{tally:?}, {wins}");
        }
    }
}
