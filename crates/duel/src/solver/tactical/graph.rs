//! A tactical match without its health: the situations that can occur, and the turns between them.

use crate::rules::{Action, Arena, Position};
use crate::solver::limits::{Unsolved, reachable};

/// This keeps a graph and its working values under 64 MiB.
const MAX_EDGES: usize = 400_000;

pub struct Graph {
    /// Rising, each as [`without_health`] gives it.
    situations: Vec<Position>,
    /// The actions of every situation, one situation after another.
    pub edges: Vec<Edge>,
    /// How many actions each situation has.
    pub degrees: Vec<usize>,
    /// Each different thing that a hit can do to health.
    pub blows: Vec<Blow>,
}

/// An action in a situation.
pub struct Edge {
    /// The situation that follows unless it is an attack that hits.
    pub next: u32,
    /// The chance of that.
    pub next_chance: f32,
    pub hit: Option<Hit>,
}

pub struct Hit {
    pub chance: f32,
    /// The situation that follows.
    pub next: u32,
    /// Its place in [`Graph::blows`].
    pub blow: u16,
}

/// What a hit does to health, where neither 0 nor the maximum cuts that short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blow {
    pub attacker: usize,
    pub damage: u32,
    pub healed: u32,
    /// A situation and an action that deal it.
    from: (Position, Action),
}

impl Blow {
    /// Both creatures' health after it.
    pub fn apply(&self, arena: &Arena, health: [u32; 2]) -> [u32; 2] {
        let (situation, action) = self.from;
        arena.turn(Position { health, ..situation }, action, true).next.health
    }

    fn has_result_of(&self, other: &Self) -> bool {
        (self.attacker, self.damage, self.healed) == (other.attacker, other.damage, other.healed)
    }
}

impl Graph {
    pub fn new(arena: &Arena) -> Result<Self, Unsolved> {
        let starts = [0, 1].map(|side| without_health(arena.start(side)));
        let most_offers = arena.offers(0).count().max(arena.offers(1).count());
        let situations =
            reachable(&starts, MAX_EDGES / most_offers, |from| successors(arena, from))?;
        let mut graph =
            Self { situations, edges: Vec::new(), degrees: Vec::new(), blows: Vec::new() };
        for index in 0..graph.len() {
            let at = with_room_for_blows(arena, graph.situations[index]);
            for action in arena.actions(at) {
                graph.add_edge(arena, at, action);
            }
            graph.degrees.push(arena.actions(at).count());
        }
        Ok(graph)
    }

    /// The number of situations.
    pub fn len(&self) -> usize {
        self.situations.len()
    }

    /// The number of the situation in a position that can occur.
    pub fn situation_of(&self, at: Position) -> usize {
        self.situations.binary_search(&without_health(at)).expect("this situation can occur")
    }

    fn add_edge(&mut self, arena: &Arena, at: Position, action: Action) {
        let next = self.situation_of(arena.turn(at, action, false).next) as u32;
        let Some(attack) = arena.attack(at.turn, action) else {
            return self.edges.push(Edge { next, next_chance: 1.0, hit: None });
        };
        let turn = arena.turn(at, action, true);
        let (damage, healed) = (turn.damage, turn.effects.healed);
        let hit = Hit {
            chance: attack.possibility as f32,
            next: self.situation_of(turn.next) as u32,
            blow: self.number_blow(Blow { attacker: at.turn, damage, healed, from: (at, action) }),
        };
        self.edges.push(Edge { next, next_chance: 1.0 - hit.chance, hit: Some(hit) });
    }

    fn number_blow(&mut self, blow: Blow) -> u16 {
        let known = self.blows.iter().position(|known| known.has_result_of(&blow));
        if known.is_none() {
            self.blows.push(blow);
        }
        known.unwrap_or(self.blows.len() - 1) as u16
    }
}

fn without_health(at: Position) -> Position {
    Position { health: [0; 2], ..at }
}

/// A position with this situation in which a hit shows all that it can do: the mover has the most
/// to heal, and the other the most to lose.
fn with_room_for_blows(arena: &Arena, situation: Position) -> Position {
    let mut health = arena.start(situation.turn).health;
    health[situation.turn] = 1;
    Position { health, ..situation }
}

fn successors(arena: &Arena, situation: Position) -> Vec<Position> {
    let at = with_room_for_blows(arena, situation);
    let turns = arena.actions(at).flat_map(|action| [(action, false), (action, true)]);
    turns.map(|(action, is_hit)| without_health(arena.turn(at, action, is_hit).next)).collect()
}
