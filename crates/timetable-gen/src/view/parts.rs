//! The text of a lesson's box: `S: Ch H2O (Lab) [SkA]`.

use games_core::lang::Lang;

use super::entry::Entry;
use crate::model::{Kind, Name, listed, several};
use crate::words::Say;

/// A longer list of classes, teachers or rooms is summed up.
pub const MOST_NAMES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Week,
    Subject,
    Of(Kind),
    Group,
}

impl Field {
    /// Its class in CSS.
    pub fn word(self) -> &'static str {
        match self {
            Self::Week => "week",
            Self::Subject => "subject",
            Self::Of(kind) => kind.word(),
            Self::Group => "group",
        }
    }

    /// What stands for this many names, if they are too many to list.
    pub fn sum(self, count: usize, lang: Lang) -> Option<String> {
        match self {
            Self::Of(kind) if count > MOST_NAMES => Some(several(kind, count).say(lang)),
            _ => None,
        }
    }
}

/// A field's names with the punctuation around them.
pub struct Part<'a> {
    pub field: Field,
    pub items: Vec<Item<'a>>,
    pub before: &'static str,
    pub after: &'static str,
}

pub struct Item<'a> {
    pub name: &'a Name,
    /// A class's own groups, where the classes of a shared lesson differ in theirs.
    pub groups: Vec<&'a Name>,
}

impl<'a> Entry<'a> {
    /// Those that are not empty, with the classes in place of the page's own teacher or room.
    pub fn parts(&self) -> impl Iterator<Item = Part<'a>> {
        self.all_parts().into_iter().filter(|part| !part.items.is_empty())
    }

    /// The same as a site has them: the subject, when and for whom, then by whom and where.
    pub fn parts_by_subject(&self) -> impl Iterator<Item = Part<'a>> {
        let [week, subject, teachers, rooms, groups] = self.all_parts();
        [subject, week, groups, teachers, rooms].into_iter().filter(|part| !part.items.is_empty())
    }

    fn all_parts(&self) -> [Part<'a>; 5] {
        let (classes, groups) = self.classes_and_groups();
        let mut teachers = (Field::Of(Kind::Teacher), items(&self.teachers));
        let mut rooms = (Field::Of(Kind::Room), items(&self.rooms));
        match self.page {
            Kind::Class => {}
            Kind::Teacher => teachers = (Field::Of(Kind::Class), classes),
            Kind::Room => rooms = (Field::Of(Kind::Class), classes),
        }
        let part = |before, (field, items), after| Part { field, items, before, after };
        [
            part("", (Field::Week, items(&self.weeks)), ":"),
            part("", (Field::Subject, items(&self.subjects)), ""),
            part("", teachers, ""),
            part("(", rooms, ")"),
            part("[", (Field::Group, groups), "]"),
        ]
    }

    /// Groups that all classes have stand once, at the end. Otherwise each class keeps its own.
    fn classes_and_groups(&self) -> (Vec<Item<'a>>, Vec<Item<'a>>) {
        let mut classes = Vec::new();
        for of_class in self.pupils.chunk_by(|a, b| a.class == b.class) {
            let Some(name) = of_class[0].class.as_ref().filter(|it| !it.is_empty()) else {
                continue;
            };
            let mut groups = Vec::new();
            if of_class.iter().all(|pupils| !pupils.groups.is_empty()) {
                groups.extend(of_class.iter().flat_map(|pupils| &*pupils.groups));
            }
            classes.push(Item { name, groups });
        }
        if classes.iter().any(|class| class.groups != classes[0].groups) {
            return (classes, Vec::new());
        }
        (items(&self.classes()), items(&self.groups()))
    }

    pub fn text(&self, lang: Lang) -> String {
        self.parts().map(|part| part.text(lang)).collect::<Vec<_>>().join(" ")
    }
}

fn items<'a>(names: &[&'a Name]) -> Vec<Item<'a>> {
    names.iter().map(|name| Item { name, groups: Vec::new() }).collect()
}

impl<'a> Part<'a> {
    pub fn names(&self) -> Vec<&'a Name> {
        self.items.iter().map(|item| item.name).collect()
    }

    /// Such as `158 učitelů`, if the list is too long to show.
    pub fn sum(&self, lang: Lang) -> Option<String> {
        self.field.sum(self.items.len(), lang)
    }

    /// Every name, however many.
    pub fn list(&self) -> String {
        let texts = self.items.iter().map(|Item { name, groups }| {
            if groups.is_empty() {
                name.to_string()
            } else {
                format!("{name} [{}]", listed(groups))
            }
        });
        texts.collect::<Vec<_>>().join(", ")
    }

    /// The names or their sum, without the punctuation.
    pub fn brief(&self, lang: Lang) -> String {
        self.sum(lang).unwrap_or_else(|| self.list())
    }

    pub fn text(&self, lang: Lang) -> String {
        [self.before, &self.brief(lang), self.after].concat()
    }
}
