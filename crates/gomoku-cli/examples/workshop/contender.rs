//! The engine with given weights and parameters.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Error, Result};
use gomoku_cli::engine::network::Network;
use gomoku_cli::engine::{Analysis, Engine, Limits, Params};
use gomoku_cli::rules::{Board, Cell, Color};

/// Enough table for the searches of several moves.
const BYTES_PER_NODE: usize = 40;

/// Written as `nodes=5000,weights=FILE,reduction=40`. What is left out is as shipped.
#[derive(Clone)]
pub struct Contender {
    network: Arc<Network>,
    pub params: Params,
    pub nodes: u64,
}

impl Contender {
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { nodes, ..self.clone() }
    }

    pub fn player(&self) -> Player {
        let memory = self.nodes as usize * BYTES_PER_NODE;
        Player {
            engine: Engine::custom(memory, Arc::clone(&self.network), self.params),
            limits: Limits::nodes(self.nodes),
        }
    }
}

impl FromStr for Contender {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut contender =
            Self { network: Network::embedded(), params: Params::default(), nodes: 5_000 };
        for setting in text.split_terminator(',') {
            match setting.split_once('=').with_context(|| format!("{setting} is not NAME=VALUE"))? {
                ("nodes", nodes) => contender.nodes = nodes.parse()?,
                ("weights", path) => {
                    contender.network =
                        Arc::new(read_weights(Path::new(path), Network::from_bytes)?);
                }
                (name, value) => {
                    let knob = contender.params.knobs().into_iter().find(|knob| knob.0 == name);
                    *knob.with_context(|| format!("there is no parameter {name}"))?.1 =
                        value.parse()?;
                }
            }
        }
        Ok(contender)
    }
}

pub fn read_weights<T>(path: &Path, parse: fn(&[u8]) -> Result<T>) -> Result<T> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

pub struct Player {
    engine: Engine,
    limits: Limits,
}

impl Player {
    /// `None` on a full board.
    pub fn think(&mut self, board: &Board, mover: Color) -> Option<Analysis> {
        self.engine.play(board, mover, &self.limits, &AtomicBool::new(false))
    }

    /// Also gives some of the lines that the search tried.
    pub fn explore(&mut self, board: &Board, mover: Color) -> Option<(Analysis, Vec<Vec<Cell>>)> {
        self.engine.explore(board, mover, &self.limits)
    }

    /// Keeps what it has found so far.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { limits: Limits::nodes(nodes), ..self }
    }
}
