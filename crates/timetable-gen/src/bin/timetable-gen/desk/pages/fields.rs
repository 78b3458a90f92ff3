//! The settings' fields as markup. Each is sent with what it showed, so only a change is saved.

use maud::{Markup, html};
use timetable_gen::settings::Editor;
use timetable_gen::settings::form::{Field, Shape, Typed};
use timetable_gen::words::{Say, words};

use super::Visit;

/// Begins the name of the hidden twin of a field.
const WAS: &str = "was:";

words! {
    enum Words {
        Save => ["Uložit", "Uložiť", "Save"],
        From => ["Rozvrh platí od", "Rozvrh platí od", "The timetable holds from"],
        FromHint => [
            "Dny před tím zůstanou, jak byly. Den, kterým už nějaký rozvrh začíná, ten rozvrh nahradí.",
            "Dni pred tým zostanú, ako boli. Deň, ktorým sa už nejaký rozvrh začína, ten rozvrh nahradí.",
            "The days before stay as they were. A date on which a timetable already begins replaces that one.",
        ],
        Unsaved => ["Neuložené změny", "Neuložené zmeny", "Unsaved changes"],
    }
}

pub struct Fields<'a> {
    pub visit: &'a Visit,
    pub editor: Editor,
}

/// One field, before it is given a place on the page.
pub struct Control<'a> {
    visit: &'a Visit,
    field: Field<'a>,
    was: String,
    text: String,
    example: String,
    hint: Option<String>,
    choices: Vec<(String, String)>,
}

impl<'a> Fields<'a> {
    /// `None` while the file of settings is no TOML.
    pub fn new(visit: &'a Visit) -> Option<Self> {
        Some(Self { visit, editor: visit.now.editor().ok()? })
    }

    pub fn control<'b>(&'b self, name: &'b str) -> Control<'b> {
        let field = Field::named(name).expect("pages name only known fields");
        let was = field.text(&self.editor, self.visit.lang);
        let (example, choices) = Default::default();
        Control { visit: self.visit, field, text: was.clone(), was, example, hint: None, choices }
    }

    pub fn form(&self, content: Markup) -> Markup {
        html! {
            form.settings method="post" action="settings" {
                input type="hidden" name="back" value=(self.visit.here);
                (content)
                (save_bar(self.visit))
            }
        }
    }
}

impl Control<'_> {
    pub fn example(self, example: impl Say) -> Self {
        Self { example: self.visit.say(example), ..self }
    }

    pub fn hint(self, hint: impl Say) -> Self {
        Self { hint: Some(self.visit.say(hint)), ..self }
    }

    /// Stands in an empty field as if she had typed it, so saving accepts it.
    pub fn offering(self, text: &str) -> Self {
        if self.was.is_empty() { Self { text: text.to_owned(), ..self } } else { self }
    }

    /// Values with their labels. Whatever else the file says stays a choice too.
    pub fn choices<V: ToString>(mut self, choices: impl IntoIterator<Item = (V, String)>) -> Self {
        self.choices.extend(choices.into_iter().map(|(value, label)| (value.to_string(), label)));
        if self.choices.iter().all(|(value, _)| *value != self.was) {
            let label = if self.was.is_empty() { "–" } else { &self.was };
            self.choices.insert(0, (self.was.clone(), label.to_owned()));
        }
        self
    }

    pub fn labelled(&self) -> Markup {
        self.under(&self.visit.say(self.field.label))
    }

    pub fn under(&self, label: &str) -> Markup {
        let hint = html! { @if let Some(hint) = &self.hint { small { (hint) } } };
        html! {
            (self.twin())
            @if let Shape::Switch { .. } = self.field.shape {
                label.check { (self.input(None)) span { (label) (hint) } }
            } @else {
                label.field { (label) (self.input(None)) (hint) }
            }
        }
    }

    /// For a table, whose headings stand for the label. `row` says whose it is.
    pub fn in_row(&self, row: &str) -> Markup {
        let label = format!("{row}: {}", self.visit.say(self.field.label));
        html! { (self.twin()) (self.input(Some(&label))) }
    }

    fn twin(&self) -> Markup {
        html! { input type="hidden" name={ (WAS) (self.field.name) } value=(self.was); }
    }

    fn input(&self, label: Option<&str>) -> Markup {
        let (name, text) = (self.field.name, &self.text);
        let example = (!self.example.is_empty()).then_some(&self.example);
        if !self.choices.is_empty() {
            return html! {
                select name=(name) aria-label=[label] {
                    @for (value, label) in &self.choices { option value=(value) selected[value == text] { (label) } }
                }
            };
        }
        match self.field.shape {
            Shape::Switch { .. } | Shape::Member => {
                html! { input type="checkbox" name=(name) checked[!text.is_empty()] aria-label=[label]; }
            }
            Shape::Color => {
                html! { input type="color" name=(name) value=(text) aria-label=[label]; }
            }
            Shape::Lines | Shape::Bells => {
                html! { textarea name=(name) rows="2" placeholder=[example] aria-label=[label] spellcheck="false" { (text) } }
            }
            Shape::Text | Shape::Dates | Shape::Number | Shape::List | Shape::Subfolder => html! {
                input name=(name) value=(text) placeholder=[example] aria-label=[label] autocomplete="off" spellcheck="false";
            },
        }
    }
}

/// A box that is not ticked is not sent, so the twins say which fields there were.
pub fn typed(form: &[(String, String)]) -> Vec<Typed> {
    let sent: std::collections::HashMap<_, _> =
        form.iter().map(|(name, text)| (name.as_str(), text)).collect();
    let twins = form.iter().filter_map(|(name, was)| Some((name.strip_prefix(WAS)?, was)));
    let typed = twins.map(|(name, was)| Typed {
        name: name.to_owned(),
        was: was.clone(),
        text: sent.get(name).map_or_else(String::new, |text| (*text).clone()),
    });
    typed.collect()
}

/// The date from which a new timetable holds, where she has a choice.
pub fn start_of_timetable(visit: &Visit) -> Markup {
    html! {
        @if let Some(from) = visit.likely_start() {
            label.field.from {
                (visit.say(Words::From))
                input type="date" name="from" value=(from) required;
                small { (visit.say(Words::FromHint)) }
            }
        }
    }
}

/// The foot of a `form.settings`.
pub fn save_bar(visit: &Visit) -> Markup {
    html! {
        div.save {
            small { (visit.say(Words::Unsaved)) }
            button.button.primary { (visit.say(Words::Save)) }
        }
    }
}

pub fn section(heading: &str, hint: Option<String>, content: Markup) -> Markup {
    html! {
        section.card {
            h2 { (heading) }
            @if let Some(hint) = hint { p.hint { (hint) } }
            (content)
        }
    }
}
