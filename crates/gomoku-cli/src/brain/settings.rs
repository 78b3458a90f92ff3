//! What the manager's `INFO` lines allow.

use std::time::Duration;

use crate::engine::Limits;
use crate::rules::Rule;

const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// Kept back from a move, since a busy scheduler can hold a process up for over 10 ms. A short move
/// keeps back a quarter instead, and every move a fiftieth besides.
const RESERVE: Duration = Duration::from_millis(15);
/// A move gets this part of what is left of the match.
const MOVES_TO_GO: u32 = 16;
/// Even a move made at once is charged for its way through the pipes. So a [`RESERVE`] is set aside
/// for each move that the game could still have, but in all no more than this part of the match.
const LARGEST_SET_ASIDE: u32 = 20;

/// Yixin-Board's number for renju, which to other managers means a continuous game.
const YIXIN_RENJU: i64 = 2;

const MIB: u64 = 1 << 20;
/// All but the table: the program and its network, and each thread's stack and board.
const BASE_MEMORY: u64 = 10 * MIB;
const THREAD_MEMORY: u64 = 3 * MIB;
/// Room for the searches of two or three moves. A larger table is slower to clear and to reach.
const TABLE_BYTES_PER_MILLISECOND: u64 = 64 << 10;
const MAX_TABLE: u64 = 256 * MIB;

pub struct Settings {
    turn: Duration,
    whole_match: Option<Duration>,
    /// The manager's word if it gave one for this game, else our own count.
    left: Option<Duration>,
    /// The manager gave `left` after our last move, so it is meant for the next, even in a new game.
    left_is_news: bool,
    match_is_unlimited: bool,
    memory: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    threads: u64,
    rule_number: i64,
    manager_is_yixin: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turn: DEFAULT_TURN,
            whole_match: None,
            left: None,
            left_is_news: false,
            match_is_unlimited: false,
            memory: None,
            nodes: None,
            depth: None,
            threads: 1,
            rule_number: 0,
            manager_is_yixin: false,
        }
    }
}

impl Settings {
    /// Unknown keys are ignored, and so are values that are not numbers.
    pub fn set(&mut self, key: &str, value: Option<i64>) {
        // But no game is played under a rule that could not be read.
        let Some(value) = value.or((key == "rule").then_some(-1)) else { return };
        let amount = value.max(0).unsigned_abs();
        let limit = (amount > 0).then_some(amount);
        match key {
            "timeout_turn" => self.turn = Duration::from_millis(amount),
            "timeout_match" => {
                self.whole_match = limit.map(Duration::from_millis);
                self.match_is_unlimited = limit.is_none();
            }
            "time_left" => {
                self.left = Some(Duration::from_millis(amount));
                self.left_is_news = true;
            }
            "max_memory" => self.memory = limit,
            "max_node" => self.nodes = limit,
            "max_depth" => self.depth = limit.and_then(|depth| depth.try_into().ok()),
            "thread_num" => self.threads = amount.max(1),
            "rule" => self.rule_number = value,
            _ => {}
        }
    }

    pub fn meet_yixin_board(&mut self) {
        self.manager_is_yixin = true;
    }

    pub fn start_game(&mut self) {
        if !self.left_is_news {
            self.left = None;
        }
    }

    /// Counts the match's time down, for a manager that does not.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.time_left().map(|left| left.saturating_sub(time));
        self.left_is_news = false;
    }

    pub fn rule(&self) -> Result<Rule, String> {
        if self.manager_is_yixin && self.rule_number == YIXIN_RENJU {
            return Ok(Rule::Renju);
        }
        Rule::from_number(self.rule_number).ok_or_else(|| {
            "only rules 0 (five or more), 1 (exactly five), 4 (renju), 8 and 9 (caro) are supported"
                .into()
        })
    }

    /// The limits of a search for a move that was asked for `elapsed` ago.
    pub fn limits(&self, elapsed: Duration, empty_cells: usize) -> Limits {
        let time = self.time_for_move(empty_cells);
        let time = time.saturating_sub(RESERVE.min(time / 4) + time / 50 + elapsed);
        Limits {
            nodes: self.nodes,
            time: Some(time),
            depth: self.depth,
            threads: self.threads() as usize,
        }
    }

    /// The most that the table may take.
    pub fn table_allowance(&self) -> usize {
        let others = BASE_MEMORY + self.threads().saturating_mul(THREAD_MEMORY);
        self.memory.map_or(MAX_TABLE, |memory| memory.saturating_sub(others)).min(MAX_TABLE)
            as usize
    }

    /// The size of table that suits the time.
    pub fn table_bytes(&self) -> usize {
        let milliseconds = self.time_for_move(0).as_millis().min(u32::MAX.into()) as u64;
        self.table_allowance()
            .min((milliseconds * TABLE_BYTES_PER_MILLISECOND).min(MAX_TABLE) as usize)
    }

    /// Threads may take up to half of the memory.
    fn threads(&self) -> u64 {
        let affordable = self.memory.map_or(u16::MAX.into(), |memory| memory / 2 / THREAD_MEMORY);
        self.threads.min(affordable).min(u16::MAX.into()).max(1)
    }

    fn time_left(&self) -> Option<Duration> {
        if self.match_is_unlimited { None } else { self.left.or(self.whole_match) }
    }

    fn time_for_move(&self, empty_cells: usize) -> Duration {
        let Some(left) = self.time_left() else { return self.turn };
        let largest = self.whole_match.unwrap_or(left) / LARGEST_SET_ASIDE;
        let set_aside = largest.min(RESERVE * (empty_cells / 2) as u32);
        self.turn.min(left.saturating_sub(set_aside) / MOVES_TO_GO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(info: &[(&str, i64)]) -> Settings {
        let mut settings = Settings::default();
        info.iter().for_each(|&(key, value)| settings.set(key, Some(value)));
        settings
    }

    fn milliseconds(settings: &Settings) -> u128 {
        settings.limits(Duration::ZERO, 0).time.unwrap().as_millis()
    }

    #[test]
    fn a_move_keeps_within_the_turn_and_the_match() {
        assert_eq!(milliseconds(&given(&[("timeout_turn", 100)])), 83);
        assert_eq!(milliseconds(&given(&[("timeout_turn", 20)])), 14);
        assert_eq!(milliseconds(&given(&[("timeout_turn", 0)])), 0);
        assert_eq!(milliseconds(&given(&[("timeout_match", 1_600)])), 83);
        assert_eq!(milliseconds(&given(&[("timeout_match", 90_000), ("time_left", -7)])), 0);
        assert_eq!(milliseconds(&given(&[("timeout_match", 0), ("time_left", 0)])), 4_885);
    }

    #[test]
    fn the_match_clock_runs_without_the_manager_and_restarts_with_the_game() {
        let mut settings = given(&[("timeout_match", 3_200)]);
        settings.spend(Duration::from_millis(1_600));
        assert_eq!(milliseconds(&settings), 83);
        settings.start_game();
        assert_eq!(milliseconds(&settings), 181);
    }

    #[test]
    fn two_minutes_go_mostly_to_the_first_forty_moves_and_last_until_the_board_is_full() {
        const DELAY: Duration = Duration::from_millis(12);
        let mut settings = given(&[("timeout_turn", 5_000), ("timeout_match", 120_000)]);
        let mut spent = Vec::new();
        for empty_cells in (1..=20 * 20).rev().step_by(2) {
            spent.push(settings.limits(Duration::ZERO, empty_cells).time.unwrap() + DELAY);
            settings.spend(spent[spent.len() - 1]);
        }
        assert!(spent[..40].iter().sum::<Duration>() > Duration::from_secs(100));
        assert!(spent.iter().sum::<Duration>() < Duration::from_secs(120));
    }

    #[test]
    fn time_left_before_the_start_counts_for_that_game_only() {
        let mut settings = given(&[("timeout_match", 3_200), ("time_left", 1_600)]);
        settings.start_game();
        assert_eq!(milliseconds(&settings), 83);
        settings.spend(Duration::from_millis(83));
        settings.start_game();
        assert_eq!(milliseconds(&settings), 181);
    }

    #[test]
    fn the_table_and_the_threads_share_the_memory() {
        let settings = given(&[("max_memory", 30 << 20), ("thread_num", i64::MAX)]);
        assert_eq!((settings.threads(), settings.table_bytes()), (5, 5 << 20));
        assert_eq!(given(&[("max_memory", 1)]).table_bytes(), 0);
        assert_eq!(
            given(&[("max_memory", 0), ("timeout_turn", 900)]).table_bytes(),
            (900 * 64) << 10
        );
        assert_eq!(given(&[("timeout_turn", 30_000)]).table_bytes(), 256 << 20);
    }
}
