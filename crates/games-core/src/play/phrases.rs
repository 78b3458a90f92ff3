//! What line mode itself says, in the three languages.

use super::input::MAX_LINE_BYTES;
use super::message::Message;
use crate::dice::Seed;
use crate::lang::Lang;
use crate::text::quote;

pub fn commands(lang: Lang, has_undo: bool) -> String {
    let undo = if has_undo {
        lang.pick("/undo vrátí tah, ", "/undo vráti ťah, ", "/undo takes a move back, ")
    } else {
        ""
    };
    match lang {
        Lang::Cs => format!(
            "Příkazy: /hint poradí, {undo}/help zopakuje tuto nápovědu, /quit ukončí hru.\n"
        ),
        Lang::Sk => {
            format!("Príkazy: /hint poradí, {undo}/help zopakuje tento návod, /quit ukončí hru.\n")
        }
        Lang::En => {
            format!("Commands: /hint gives advice, {undo}/help repeats this, /quit leaves.\n")
        }
    }
}

pub fn undone(lang: Lang, moves: usize) -> Message {
    let text = match lang {
        Lang::Cs => format!("Zpět o {}.\n", lang.count(moves, ["tah", "tahy", "tahů"])),
        Lang::Sk => format!("Späť o {}.\n", lang.count(moves, ["ťah", "ťahy", "ťahov"])),
        Lang::En => format!("Took back {}.\n", lang.count(moves, ["move", "moves", "moves"])),
    };
    Message::new("undo", text).with("moves", moves)
}

pub fn nothing_to_undo(lang: Lang) -> Message {
    Message::new(
        "nothing_to_undo",
        lang.pick("Není co vrátit.", "Nie je čo vrátiť.", "There is no move to take back."),
    )
}

pub fn unknown_command(lang: Lang, line: &str) -> Message {
    let line = quote(line);
    let text = match lang {
        Lang::Cs => format!("Příkaz {line} v této hře není. Zkuste /help."),
        Lang::Sk => format!("Príkaz {line} v tejto hre nie je. Skúste /help."),
        Lang::En => format!("This game has no command {line}. Try /help."),
    };
    Message::new("unknown_command", text)
}

pub fn unknown_choice(lang: Lang, choices: &[&str]) -> Message {
    let text = lang.pick(
        "Hra skončila. Napište jedno z:",
        "Hra sa skončila. Napíšte jedno z:",
        "The game is over. Type one of:",
    );
    Message::new("unreadable", format!("{text} {}.", choices.join(", ")))
}

pub fn not_started(lang: Lang) -> Message {
    let text = lang.pick(
        "Hra ještě nezačala. Odpovězte na otázku, nebo odejděte příkazem /quit.",
        "Hra sa ešte nezačala. Odpovedzte na otázku alebo odíďte príkazom /quit.",
        "The game has not begun. Answer the question, or leave with /quit.",
    );
    Message::new("unknown_command", text)
}

pub fn garbled(lang: Lang) -> Message {
    let text = lang.pick(
        "Řádek není platný text v UTF-8.",
        "Riadok nie je platný text v UTF-8.",
        "The line is not valid UTF-8.",
    );
    Message::new("invalid_utf8", text)
}

pub fn too_long(lang: Lang) -> Message {
    let text = lang.pick("Řádek je delší než", "Riadok je dlhší ako", "The line is longer than");
    Message::new("line_too_long", format!("{text} {} KiB.", MAX_LINE_BYTES >> 10))
}

pub fn input_ended(lang: Lang) -> &'static str {
    lang.pick(
        "Vstup skončil dřív než hra.",
        "Vstup sa skončil skôr ako hra.",
        "The input ended before the game did.",
    )
}

pub fn repeat_with(lang: Lang, seed: Seed) -> String {
    let text =
        lang.pick("Stejnou hru zopakuje", "Rovnakú hru zopakuje", "To repeat this game, use");
    format!("{text} --seed {seed}")
}

pub fn record_ends(lang: Lang) -> &'static str {
    lang.pick(
        "Zde záznam končí, hra není dohraná.",
        "Tu sa záznam končí, hra nie je dohraná.",
        "The record ends here, with the game unfinished.",
    )
}
