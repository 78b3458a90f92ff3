//! What can be wrong in a pattern.

use crate::problem::{Quoted, causes};

causes! {
    pub enum BadPattern {
        NoField => [
            "the pattern has no part such as {{subject}}",
            "ve vzoru není žádná část jako {{subject}}",
            "vo vzore nie je žiadna časť ako {{subject}}",
        ],
        Unknown { name: Quoted } => [
            "{name} is none of subject, teacher, room, group, week and class",
            "{name} není subject, teacher, room, group, week ani class",
            "{name} nie je subject, teacher, room, group, week ani class",
        ],
        Twice { name: &'static str } => [
            "the pattern has {{{name}}} twice",
            "ve vzoru je {{{name}}} dvakrát",
            "vo vzore je {{{name}}} dvakrát",
        ],
        Unclosed => [
            "a brace is opened and not closed",
            "složená závorka není uzavřená",
            "zložená zátvorka nie je uzavretá",
        ],
        Adjacent => [
            "two parts need a space or another separator between them",
            "mezi dvěma částmi musí být mezera nebo jiný oddělovač",
            "medzi dvoma časťami musí byť medzera alebo iný oddeľovač",
        ],
    }
}
