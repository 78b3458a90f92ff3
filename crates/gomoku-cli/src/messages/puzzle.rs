//! The words of `puzzle`.

use games_core::lang::Lang;
use gomoku_cli::rules::{Cell, Color};

use super::screen::KeyList;
use super::{Messages, spaced};

impl Messages {
    pub fn puzzle_title(self, id: u32, level: u8) -> String {
        match self.0 {
            Lang::Cs | Lang::Sk => format!("Úloha {id}, úroveň {level}"),
            Lang::En => format!("Puzzle {id}, level {level}"),
        }
    }

    pub fn puzzle_task(self, attacker: Color) -> String {
        let task = self.0.pick("táhne a vyhraje.", "ťahá a vyhrá.", "moves and wins.");
        format!("{} {task}", self.stone(attacker))
    }

    pub fn puzzle_goal(self) -> &'static str {
        self.0.pick(
            "Najděte vynucenou výhru. Správný je každý tah, po kterém výhra trvá.",
            "Nájdite vynútenú výhru. Správny je každý ťah, po ktorom výhra trvá.",
            "Find the forced win. Any move that keeps the win is right.",
        )
    }

    pub fn puzzle_commands(self) -> &'static str {
        self.0.pick(
            "/resign úlohu vzdá a ukáže řešení.",
            "/resign úlohu vzdá a ukáže riešenie.",
            "/resign gives the puzzle up and shows the solution.",
        )
    }

    pub fn right(self, defender: Color, defence: Cell) -> String {
        let (right, defender) =
            (self.0.pick("Správně.", "Správne.", "Right."), self.color(defender));
        format!("{right} {defender} {} {defence}.", self.0.pick("hraje", "hrá", "answers"))
    }

    pub fn wrong(self, cell: Cell, defender: Color, refutation: &[Cell]) -> String {
        let (defender, line) = (self.color(defender), spaced(refutation));
        match self.0 {
            Lang::Cs => format!("Tah {cell} výhru nevynutí. {defender} odpoví: {line}."),
            Lang::Sk => format!("Ťah {cell} výhru nevynúti. {defender} odpovie: {line}."),
            Lang::En => format!("{cell} does not force a win. {defender} answers: {line}."),
        }
    }

    pub fn solution(self, line: &[Cell]) -> String {
        format!("{}: {}", self.0.pick("Řešení", "Riešenie", "Solution"), spaced(line))
    }

    pub fn solved(self) -> &'static str {
        self.0.pick("Vyřešeno!", "Vyriešené!", "Solved!")
    }

    pub fn puzzles_solved(self, solved: u64, of: u64) -> String {
        match self.0 {
            Lang::Cs => format!("Vyřešené úlohy: {solved}/{of}"),
            Lang::Sk => format!("Vyriešené úlohy: {solved}/{of}"),
            Lang::En => format!("Puzzles solved: {solved}/{of}"),
        }
    }

    pub fn what_after_puzzle(self) -> &'static str {
        self.0.pick(
            "Co dál? next (další úloha), quit (konec): ",
            "Čo ďalej? next (ďalšia úloha), quit (koniec): ",
            "What next? next or quit: ",
        )
    }

    pub fn checking(self) -> &'static str {
        self.0.pick("Ověřuji…", "Overujem…", "Checking…")
    }

    pub fn try_again_button(self) -> &'static str {
        self.0.pick("Zkusit znovu", "Skúsiť znova", "Try again")
    }

    pub fn next_puzzle_button(self) -> &'static str {
        self.0.pick("Další úloha", "Ďalšia úloha", "Next puzzle")
    }

    pub fn solution_action(self) -> &'static str {
        self.0.pick("řešení", "riešenie", "solution")
    }

    pub fn puzzle_keys(self) -> KeyList {
        let mut keys = self.placing_keys();
        keys.extend([
            ("?", self.0.pick("poradí", "poradí", "get a hint")),
            (
                "x",
                self.0.pick(
                    "vzdá úlohu a ukáže řešení",
                    "vzdá úlohu a ukáže riešenie",
                    "give up and see the solution",
                ),
            ),
            (
                "n  v",
                self.0.pick(
                    "po konci: další úloha, rozbor",
                    "po konci: ďalšia úloha, rozbor",
                    "after the end: next puzzle, review",
                ),
            ),
            self.leaving_key(),
        ]);
        keys
    }
}
