//! What can be wrong in a pattern.

use crate::problem::causes;
use crate::words::Quoted;

causes! {
    pub enum BadPattern {
        NoField => [
            "ve vzoru není žádná část jako {{předmět}}",
            "vo vzore nie je žiadna časť ako {{predmet}}",
            "the pattern has no part such as {{subject}}",
        ],
        Unknown { name: Quoted } => [
            "{name} není předmět, učitel, učebna, skupina, týden ani třída",
            "{name} nie je predmet, učiteľ, učebňa, skupina, týždeň ani trieda",
            "{name} is none of subject, teacher, room, group, week and class",
        ],
        Twice { name: &'static str } => [
            "ve vzoru je {{{name}}} dvakrát",
            "vo vzore je {{{name}}} dvakrát",
            "the pattern has {{{name}}} twice",
        ],
        Unclosed => [
            "složená závorka není uzavřená",
            "zložená zátvorka nie je uzavretá",
            "a brace is opened and not closed",
        ],
        Adjacent => [
            "mezi dvěma částmi musí být mezera nebo jiný oddělovač",
            "medzi dvoma časťami musí byť medzera alebo iný oddeľovač",
            "two parts need a space or another separator between them",
        ],
    }
}
