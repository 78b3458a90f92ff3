//! Changes the text of a file of rules, and keeps its comments and whatever was typed by hand.

use games_core::lang::Lang;
use games_core::text::fold;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::causes::Asked;
use super::rules::{DEMANDS, SUBJECTS};
use crate::model::{Kind, Name};
use crate::problem::Result;
use crate::settings::value::Document;
use crate::words::{Given, Say, words};

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Strength {
        Must => ["nutnost", "nutnosť", "must"],
        Wish => ["přání", "želanie", "wish"],
    }
}

/// One class, teacher or room.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    kind: Kind,
    name: &'a str,
    /// Another's name differs only in case or accents.
    has_lookalike: bool,
}

pub struct RuleBook {
    document: DocumentMut,
    has_crlf: bool,
}

/// A rule or a division.
pub struct Entry {
    /// None for a division.
    pub strength: Option<Strength>,
    nth: usize,
    pub words: String,
}

impl<'a> Owner<'a> {
    /// `all` are those of its kind.
    pub fn among(kind: Kind, name: &'a Name, all: &[&Name]) -> Self {
        let folded = fold(name.as_str());
        let has_lookalike = all.iter().any(|&it| it != name && fold(it.as_str()) == folded);
        Self { kind, name: name.as_str(), has_lookalike }
    }

    /// As rules are read: a name may be in another case, or lack its accents, where that leaves only one.
    fn is_called(&self, written: &str) -> bool {
        Name::new(written).is_ok_and(|it| {
            it.as_str() == self.name || !self.has_lookalike && fold(it.as_str()) == fold(self.name)
        })
    }
}

impl Strength {
    pub const ALL: [Self; 2] = [Self::Must, Self::Wish];

    /// That of its rules' tables.
    pub fn key(self) -> &'static str {
        match self {
            Self::Must => "must",
            Self::Wish => "wish",
        }
    }
}

impl RuleBook {
    pub fn new(text: &str) -> Result<Self> {
        // For its message, which names the line.
        Document::parse(text)?;
        let mut document: DocumentMut =
            text.replace("\r\n", "\n").parse().expect("both crates share one parser");
        for strength in Strength::ALL {
            if let Some(rules) = document.get_mut(strength.key()) {
                *rules = as_tables(std::mem::take(rules));
            }
        }
        Ok(Self { document, has_crlf: text.contains("\r\n") })
    }

    pub fn text(&self) -> String {
        let text = self.document.to_string();
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    /// A key at the top, such as `lunch`.
    pub fn get(&self, key: &str) -> Vec<String> {
        texts(self.document.get(key))
    }

    /// No values remove it.
    pub fn set(&mut self, key: &str, values: &[String]) {
        set(self.document.as_table_mut(), key, values);
    }

    /// A key of the rules that are about all lessons of one owner.
    pub fn own(&self, owner: Owner, strength: Strength, key: &str) -> Vec<String> {
        let own = self.rules(strength).filter(|rule| is_of(rule, owner));
        own.flat_map(|rule| texts(rule.get(key))).collect()
    }

    pub fn set_own(&mut self, owner: Owner, strength: Strength, key: &str, values: &[String]) {
        let rules = self.rules_mut(strength);
        let mut own: Vec<_> = rules.iter_mut().filter(|rule| is_of(rule, owner)).collect();
        // The one that has the key keeps it, along with its weight.
        own.sort_by_key(|rule| !rule.contains_key(key));
        let is_new = own.is_empty();
        for (nth, rule) in own.into_iter().enumerate() {
            set(rule, key, if nth == 0 { values } else { &[] });
        }
        rules.retain(|rule| !is_of(rule, owner) || DEMANDS.iter().any(|it| rule.contains_key(it)));
        if is_new && !values.is_empty() {
            self.add(
                strength,
                &[(owner.kind.word(), vec![owner.name.to_owned()]), (key, values.to_vec())],
            );
        }
    }

    /// A new rule with those of these keys that have values.
    pub fn add(&mut self, strength: Strength, keys: &[(&str, Vec<String>)]) {
        let mut rule = Table::new();
        keys.iter().for_each(|(key, values)| set(&mut rule, key, values));
        self.rules_mut(strength).push(rule);
    }

    /// Each rule of that strength in words, as `NOV: nemůže Pá; hodin denně nejvýš 5`.
    pub fn list(&self, strength: Strength, lang: Lang) -> Vec<String> {
        let in_words = |rule: &Table| {
            let about = SUBJECTS.iter().flat_map(|key| texts(rule.get(key)));
            let each = lang.pick("každý", "každý", "each");
            let about: Vec<_> =
                about.map(|it| if it == "*" { each.to_owned() } else { it }).collect();
            let keys = DEMANDS.into_iter().filter(|key| rule.contains_key(key));
            let asked = keys.map(|key| Asked { key, values: texts(rule.get(key)) });
            let asked: Vec<_> = asked.map(|it| it.say_for(Given::Fields, lang)).collect();
            let colon = if about.is_empty() { "" } else { ": " };
            format!("{}{colon}{}", about.join(", "), asked.join("; "))
        };
        self.rules(strength).map(in_words).collect()
    }

    /// The musts, the wishes and the divisions.
    pub fn entries(&self, lang: Lang) -> Vec<Entry> {
        let divisions = self.document.get("divisions").and_then(Item::as_array);
        let divisions = divisions.into_iter().flatten().map(|groups| listed(groups).join(" | "));
        let lists = Strength::ALL.map(|strength| (Some(strength), self.list(strength, lang)));
        let entries =
            lists.into_iter().chain([(None, divisions.collect())]).flat_map(|(strength, list)| {
                list.into_iter().enumerate().map(move |(nth, words)| Entry { strength, nth, words })
            });
        entries.collect()
    }

    /// One that `entries` has given since the last change.
    pub fn remove(&mut self, entry: &Entry) {
        match entry.strength {
            Some(strength) => drop(self.rules_mut(strength).remove(entry.nth)),
            None => drop(self.divisions_mut().remove(entry.nth)),
        }
    }

    pub fn add_division(&mut self, groups: &[String]) {
        self.divisions_mut().push(Array::from_iter(groups));
    }

    fn divisions_mut(&mut self) -> &mut Array {
        let divisions = &mut self.document["divisions"];
        if !divisions.is_array() {
            *divisions = Item::Value(Array::new().into());
        }
        divisions.as_array_mut().expect("it was just made so")
    }

    fn rules(&self, strength: Strength) -> impl Iterator<Item = &Table> {
        self.document.get(strength.key()).and_then(Item::as_array_of_tables).into_iter().flatten()
    }

    fn rules_mut(&mut self, strength: Strength) -> &mut ArrayOfTables {
        let rules = &mut self.document[strength.key()];
        if !rules.is_array_of_tables() {
            *rules = Item::ArrayOfTables(ArrayOfTables::new());
        }
        rules.as_array_of_tables_mut().expect("it was just made so")
    }
}

/// Rules may also be written as one `[must]`, or inline.
fn as_tables(rules: Item) -> Item {
    match rules.into_array_of_tables().map_err(Item::into_table) {
        Ok(tables) => Item::ArrayOfTables(tables),
        Err(Ok(only)) => Item::ArrayOfTables(ArrayOfTables::from_iter([only])),
        Err(Err(other)) => other,
    }
}

fn is_of(rule: &Table, owner: Owner) -> bool {
    SUBJECTS.iter().all(|&key| {
        if key == owner.kind.word() {
            matches!(&texts(rule.get(key))[..], [only] if owner.is_called(only))
        } else {
            !rule.contains_key(key)
        }
    })
}

fn texts(item: Option<&Item>) -> Vec<String> {
    item.and_then(Item::as_value).map(listed).unwrap_or_default()
}

fn listed(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(listed).collect(),
        Value::String(text) => vec![text.value().clone()],
        Value::Integer(number) => vec![number.value().to_string()],
        _ => Vec::new(),
    }
}

fn set(table: &mut Table, key: &str, values: &[String]) {
    let mut value = match values {
        [] => return drop(table.remove(key)),
        _ if ["last", "together", "in_a_row"].contains(&key) => Value::from(true),
        [only] => match only.parse::<i64>() {
            Ok(number) if key.starts_with("max_") => number.into(),
            _ => only.into(),
        },
        several => several.iter().collect(),
    };
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    table[key] = Item::Value(value);
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOV: Owner = Owner { kind: Kind::Teacher, name: "NOV", has_lookalike: false };

    #[test]
    fn a_rule_stays_with_a_name_whose_accents_are_corrected() {
        let mut book = RuleBook::new("[[must]]\nteacher = 'Horak'\nnot_at = 'Pá'\n").unwrap();
        let [plain, accented] = ["Horak", "Horák"].map(|name| Name::new(name).unwrap());
        let one_of_two = Owner::among(Kind::Teacher, &accented, &[&plain, &accented]);
        assert!(book.own(one_of_two, Strength::Must, "not_at").is_empty());
        let only = Owner::among(Kind::Teacher, &accented, &[&accented]);
        assert_eq!(book.own(only, Strength::Must, "not_at"), ["Pá"]);
        book.set_own(only, Strength::Must, "not_at", &[]);
        assert_eq!(book.text(), "");
    }

    #[test]
    fn only_an_owners_own_rule_changes() {
        let others = "# ours\n[[must]]\nteacher = 'NOV'\nsubject = 'M'\nnot_at = 'Po'\n";
        let mut book = RuleBook::new(others).unwrap();
        book.set_own(NOV, Strength::Must, "not_at", &["Pá".to_owned(), "St 1".to_owned()]);
        book.set_own(NOV, Strength::Must, "max_days", &["3".to_owned()]);
        let own = "\n[[must]]\nteacher = \"NOV\"\nnot_at = [\"Pá\", \"St 1\"]\nmax_days = 3\n";
        assert_eq!(book.text(), format!("{others}{own}"));
        assert_eq!(
            book.list(Strength::Must, Lang::En)[1],
            "NOV: not at Pá, St 1; days a week at most 3"
        );
        ["not_at", "max_days"].iter().for_each(|key| book.set_own(NOV, Strength::Must, key, &[]));
        assert_eq!(book.text(), others);
    }

    #[test]
    fn rules_that_are_written_inline_are_kept() {
        for text in
            ["wish = [{ teacher = 'NOV', max_days = 4 }]", "[wish]\nteacher = 'NOV'\nmax_days = 4"]
        {
            let mut book = RuleBook::new(text).unwrap();
            book.add(Strength::Wish, &[("last", vec![String::new()])]);
            let book = RuleBook::new(&book.text()).unwrap();
            assert_eq!(book.own(NOV, Strength::Wish, "max_days"), ["4"]);
            assert_eq!(book.list(Strength::Wish, Lang::En).len(), 2);
        }
    }
}
