//! What line mode itself says, in the three languages.

use std::path::Path;

use super::input::MAX_LINE_BYTES;
use super::message::Message;
use crate::dice::Seed;
use crate::lang::Lang;
use crate::text::{quote, sanitize, without_accents};

#[derive(Clone, Copy)]
pub struct Phrases {
    pub lang: Lang,
    pub accented_czech: bool,
    pub prompt_prefix: &'static str,
}

impl Phrases {
    pub fn new(lang: Lang) -> Self {
        Self { lang, accented_czech: true, prompt_prefix: "" }
    }

    fn pick(self, cs: &str, sk: &str, en: &str) -> String {
        match self.lang {
            Lang::Cs if !self.accented_czech => without_accents(cs).collect(),
            lang => lang.pick(cs, sk, en).to_owned(),
        }
    }

    pub fn commands(self, has_undo: bool) -> String {
        let hint = self.pick(
            "Příkazy: /hint poradí",
            "Príkazy: /hint poradí",
            "Commands: /hint gives advice",
        );
        let undo = if has_undo {
            self.pick(", /undo vrátí tah", ", /undo vráti ťah", ", /undo takes a move back")
        } else {
            String::new()
        };
        let rest = self.pick(
            "/help ukáže nápovědu, /quit ukončí hru",
            "/help ukáže návod, /quit ukončí hru",
            "/help repeats this, /quit leaves",
        );
        format!("{hint}{undo}, {rest}.\n")
    }

    /// A second line of [`commands`](Self::commands), for a person. A script's help never changes.
    pub fn further_commands(self, has_undo: bool) -> String {
        let save = self.pick(
            "/save SOUBOR hru uloží",
            "/save SÚBOR hru uloží",
            "/save FILE saves the game",
        );
        let redo = self.pick(
            "/redo zahraje vrácený tah znovu",
            "/redo zahrá vrátený ťah znova",
            "/redo puts a move back",
        );
        if has_undo { format!("{redo}, {save}.\n") } else { format!("{save}.\n") }
    }

    pub fn undone(self, moves: usize) -> Message {
        let text =
            format!("{} {}.\n", self.pick("Zpět o", "Späť o", "Took back"), self.moves(moves));
        Message::new("undo", text).with("moves", moves)
    }

    pub fn redone(self, moves: usize) -> Message {
        let text =
            format!("{} {}.\n", self.pick("Vpřed o", "Dopredu o", "Put back"), self.moves(moves));
        Message::new("redo", text).with("moves", moves)
    }

    fn moves(self, count: usize) -> String {
        let forms = self.lang.pick(
            ["tah", "tahy", "tahů"],
            ["ťah", "ťahy", "ťahov"],
            ["move", "moves", "moves"],
        );
        self.lang.count(count, forms)
    }

    pub fn nothing_to_redo(self) -> Message {
        let text = self.pick(
            "Žádný tah nebyl vrácen.",
            "Žiadny ťah nebol vrátený.",
            "No move has been taken back.",
        );
        Message::new("nothing_to_redo", text)
    }

    pub fn nothing_to_undo(self) -> Message {
        Message::new(
            "nothing_to_undo",
            self.pick("Není co vrátit.", "Nie je čo vrátiť.", "There is no move to take back."),
        )
    }

    pub fn unknown_command(self, line: &str) -> Message {
        let none = self.pick(
            "Tato hra nezná příkaz",
            "Táto hra nepozná príkaz",
            "This game has no command",
        );
        let advice = self.pick("Zkuste", "Skúste", "Try");
        Message::new("unknown_command", format!("{none} {}. {advice} /help.", quote(line)))
    }

    pub fn choices(self, choices: &[&str]) -> String {
        let text = self.pick(
            "Hra skončila. Na výběr je:",
            "Hra sa skončila. Na výber je:",
            "The game is over. Type one of:",
        );
        format!("{text} {}.", choices.join(", "))
    }

    pub fn answer_or_leave(self) -> String {
        self.pick(
            "Odpovězte na otázku, nebo odejděte příkazem /quit.",
            "Odpovedzte na otázku alebo odíďte príkazom /quit.",
            "Answer the question, or leave with /quit.",
        )
    }

    pub fn no_command_here(self) -> Message {
        let text = self.pick(
            "Tady fungují jen příkazy /help a /quit.",
            "Tu fungujú len príkazy /help a /quit.",
            "Only /help and /quit work at this question.",
        );
        Message::new("unknown_command", text)
    }

    pub fn next_round(self) -> Message {
        let text = self.pick(
            "Další kolo spustíte klávesou Enter. ",
            "Ďalšie kolo spustíte klávesom Enter. ",
            "Press Enter for the next round. ",
        );
        Message::new("next_round", self.prompt_prefix.to_owned() + &text)
    }

    pub fn only_enter(self) -> Message {
        let text = self.pick(
            "Kolo už skončilo. Stiskněte jen Enter, nebo odejděte příkazem /quit.",
            "Kolo sa už skončilo. Stlačte len Enter alebo odíďte príkazom /quit.",
            "The round is over. Press Enter alone, or leave with /quit.",
        );
        Message::new("unreadable", text)
    }

    pub fn play_again(self) -> Message {
        let text = self.pick("Hrát znovu? [A/n] ", "Hrať znova? [A/n] ", "Play again? [Y/n] ");
        Message::new("again", self.prompt_prefix.to_owned() + &text)
    }

    pub fn yes_or_no(self) -> Message {
        let text = self.pick(
            "Napište a (ano), nebo n (ne).",
            "Napíšte a (áno) alebo n (nie).",
            "Type y (yes) or n (no).",
        );
        Message::new("unreadable", text)
    }

    pub fn saved(self, path: &Path) -> Message {
        let file = path.display().to_string();
        let text = self.pick("Hra se ukládá do", "Hra sa ukladá do", "The game is being saved to");
        Message::new("saved", format!("{text} {}.\n", sanitize(&file))).with("file", file)
    }

    pub fn name_a_file(self) -> Message {
        let text = self.pick(
            "Napište i název souboru, třeba /save hra.json",
            "Napíšte aj názov súboru, napríklad /save hra.json",
            "Name the file too, as in /save game.json",
        );
        Message::new("not_saved", text)
    }

    /// `command` starts the game.
    pub fn reminder(self, command: &str, has_older: bool) -> String {
        let text = self.pick("Rozehraná hra:", "Rozohraná hra:", "Unfinished game:");
        let older = self.pick("starší", "staršia", "older");
        let older = if has_older { format!(" ({older}: --continue 2)") } else { String::new() };
        format!("{text} {command} --continue{older}")
    }

    pub fn go_on(self) -> Message {
        let text = self.pick(
            "Pokračovat v rozehrané hře? [A/n] ",
            "Pokračovať v rozohranej hre? [A/n] ",
            "Go on with the unfinished game? [Y/n] ",
        );
        Message::new("continue", self.prompt_prefix.to_owned() + &text)
    }

    pub fn offered_next_time(self) -> String {
        self.pick(
            "Příště můžete v této hře pokračovat.",
            "Nabudúce môžete v tejto hre pokračovať.",
            "You can go on with this game next time.",
        )
    }

    pub fn how_to_continue(self, command: &str) -> String {
        let text = self.pick(
            "Ve hře můžete pokračovat:",
            "V hre môžete pokračovať:",
            "To go on with this game:",
        );
        format!("{text} {command} --continue")
    }

    pub fn not_kept(self, cause: &str) -> String {
        let text = self.pick(
            "Hru se nepodařilo uchovat na příště:",
            "Hru sa nepodarilo uchovať nabudúce:",
            "The game could not be kept for later:",
        );
        format!("{text} {}", sanitize(cause))
    }

    pub fn garbled(self) -> Message {
        let text = self.pick(
            "Řádek není platný text v UTF-8.",
            "Riadok nie je platný text v UTF-8.",
            "The line is not valid UTF-8.",
        );
        Message::new("invalid_utf8", text)
    }

    pub fn too_long(self) -> Message {
        let text =
            self.pick("Řádek je delší než", "Riadok je dlhší ako", "The line is longer than");
        Message::new("line_too_long", format!("{text} {} KiB.", MAX_LINE_BYTES >> 10))
    }

    pub fn input_ended(self) -> String {
        self.pick(
            "Vstup skončil dřív než hra.",
            "Vstup sa skončil skôr ako hra.",
            "The input ended before the game did.",
        )
    }

    pub fn record_ends(self) -> String {
        self.pick(
            "Zde záznam končí, hra není dohraná.",
            "Tu sa záznam končí, hra nie je dohraná.",
            "The record ends here, with the game unfinished.",
        )
    }

    pub fn repeat_with(self, seed: Seed) -> String {
        let text = self.pick(
            "Stejnou hru zopakujete s",
            "Rovnakú hru zopakujete s",
            "To repeat this game, use",
        );
        format!("{text} --seed {seed}")
    }
}
