//! One thing to say, in words for a person and in fields for a program.

use serde::Serialize;
use serde_json::{Map, Value};

/// A question, a refusal or a remark, ready for both prose and `--json`.
///
/// ```
/// # use games_core::play::Message;
/// let hint = Message::new("hint", "Try E.\n").with("letter", 'e');
/// assert_eq!(hint.text(), "Try E.\n");
/// ```
#[derive(Clone, Debug)]
pub struct Message {
    name: String,
    text: String,
    fields: Map<String, Value>,
}

impl Message {
    /// `name` is what `--json` calls it in every language: the `ask` of a prompt, the `reason` of a
    /// refusal, or the `event` of a remark. Users' text in `text` must be sanitized.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        Self { name: name.to_owned(), text: text.into(), fields: Map::new() }
    }

    /// Adds a field to the JSON event.
    #[must_use]
    pub fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.fields.insert(field.to_owned(), to_value(value));
        self
    }

    /// The words for a person.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Words for a value that serializes as an object, named by its field `tag`.
    pub(super) fn tagged(tag: &str, value: impl Serialize, text: String) -> Self {
        let mut message = Self::new("", text).with_all(to_value(value));
        if let Some(Value::String(name)) = message.fields.shift_remove(tag) {
            message.name = name;
        }
        message
    }

    pub(super) fn with_all(mut self, object: Value) -> Self {
        if let Value::Object(fields) = object {
            self.fields.extend(fields);
        }
        self
    }

    /// The same message as another event, with its name moved to the field `tag`.
    pub(super) fn into_event(self, event: &str, tag: &str) -> Self {
        Self::new(event, self.text).with(tag, self.name).with_all(Value::Object(self.fields))
    }

    pub(super) fn to_json_line(&self) -> String {
        let mut object = Map::from_iter([("event".to_owned(), Value::from(self.name.as_str()))]);
        object.extend(self.fields.clone());
        crate::text::json_line(&object)
    }
}

fn to_value(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types serialize as JSON")
}
