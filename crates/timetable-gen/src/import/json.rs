//! JSON as a tree whose nodes know where they are, for the two JSON formats.

use std::borrow::Cow;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use games_core::files::parse_json;
use games_core::text::quote;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::limits;

/// Unlike `serde_json::Value` it keeps repeated keys, and its borrowed text tells the line.
enum Value<'a> {
    Null,
    Bool,
    /// A string or a number: users mix them up, and mean the same.
    Text(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    Object(Box<[(Value<'a>, Value<'a>)]>),
}

pub struct Document<'a> {
    text: &'a str,
    root: Value<'a>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    value: &'a Value<'a>,
    text: &'a str,
    parent: Option<(&'a Node<'a>, Step<'a>)>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        check_size(text)?;
        Ok(Self { text, root: parse_json(text)? })
    }

    pub fn root(&self) -> Node<'_> {
        Node { value: &self.root, text: self.text, parent: None }
    }
}

/// Counts before anything is built, so that refusing a huge file takes no memory.
fn check_size(text: &str) -> Result<()> {
    let (mut values, mut depth, mut in_string) = (1, 0usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b',' => values += 1,
            b'[' | b'{' => {
                (values, depth) = (values + 1, depth + 1);
                ensure!(
                    depth <= limits::NESTING,
                    "nested deeper than the limit of {} levels",
                    limits::NESTING
                );
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    ensure!(values <= limits::NODES, "more JSON values than the limit of {}", limits::NODES);
    Ok(())
}

impl<'a> Node<'a> {
    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    /// The items of a list. An absent list is empty.
    pub fn items(&self) -> Result<impl Iterator<Item = Node<'_>>> {
        let items = match self.value {
            Value::List(items) => &items[..],
            Value::Null => &[],
            _ => return Err(self.unexpected("a list")),
        };
        Ok(items.iter().enumerate().map(|(index, item)| self.child(Step::Index(index), item)))
    }

    /// The keys and values of an object. An absent object is empty.
    pub fn fields(&self) -> Result<impl Iterator<Item = (&str, Node<'_>)>> {
        let fields = match self.value {
            Value::Object(fields) => &fields[..],
            Value::Null => &[],
            _ => return Err(self.unexpected("an object")),
        };
        Ok(fields.iter().filter_map(|(key, value)| match key {
            Value::Text(key) => Some((key.trim(), self.child(Step::Key(key), value))),
            _ => None,
        }))
    }

    /// A field, whatever the case of its key. A missing one reads as `null`.
    pub fn get<'s>(&'s self, key: &'s str) -> Result<Node<'s>> {
        let mut found = self.fields()?.filter(|(name, _)| name.eq_ignore_ascii_case(key));
        match (found.next(), found.next()) {
            (_, Some((_, again))) => bail!("{}: this key comes twice; remove one", again.place()),
            (Some((_, node)), None) => Ok(node),
            (None, None) => Ok(self.child(Step::Key(key), &Value::Null)),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// A string or a number as trimmed text; an absent one is empty.
    pub fn text(&self) -> Result<&'a str> {
        self.id().map(str::trim)
    }

    /// The text with its spaces, which tell one id from another.
    pub fn id(&self) -> Result<&'a str> {
        match self.value {
            Value::Text(text) => Ok(text),
            Value::Null => Ok(""),
            _ => Err(self.unexpected("text or a number")),
        }
    }

    /// The text as `parse` reads it, with this node's place on an error.
    pub fn parse<T>(&self, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        parse(self.text()?).with_context(|| self.place())
    }

    /// Such as `line 12, at days[0].lessons[3].hour`.
    pub fn place(&self) -> String {
        let mut steps: Vec<Step> = Vec::new();
        let mut node = self;
        while let Some((parent, step)) = node.parent {
            steps.push(step);
            node = parent;
        }
        let line = self.line().map_or(String::new(), |line| format!("line {line}, "));
        let path = steps.iter().rev().map(|step| match step {
            Step::Key(key)
                if key.len() < 30 && key.bytes().all(|byte| byte.is_ascii_alphabetic()) =>
            {
                format!(".{key}")
            }
            Step::Key(key) => format!("[{}]", quote(key)),
            Step::Index(index) => format!("[{index}]"),
        });
        match path.collect::<String>().trim_start_matches('.') {
            "" => format!("{line}at the top"),
            path => format!("{line}at {path}"),
        }
    }

    /// A key with no escapes is a slice of the source, so its address gives the line.
    fn line(&self) -> Option<usize> {
        let line_of = |key: &str| {
            let offset = key.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
            Some(self.text.get(..offset)?.matches('\n').count() + 1)
        };
        let own_key = match self.parent {
            Some((_, Step::Key(key))) => line_of(key),
            _ => None,
        };
        own_key
            .or_else(|| {
                matches!(self.value, Value::Object(_))
                    .then(|| line_of(self.fields().ok()?.next()?.0))?
            })
            .or_else(|| self.parent?.0.line())
    }

    fn child<'s>(&'s self, step: Step<'s>, value: &'s Value<'s>) -> Node<'s> {
        Node { value, text: self.text, parent: Some((self, step)) }
    }

    fn unexpected(&self, expected: &str) -> anyhow::Error {
        let found = match self.value {
            Value::Null => "null".to_owned(),
            Value::Bool => "true or false".to_owned(),
            Value::Text(text) => quote(text),
            Value::List(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
        };
        anyhow!("{}: expected {expected}, found {found}", self.place())
    }
}

impl<'de> Deserialize<'de> for Value<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Value::Bool)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        // The debug form writes 1e300 in five characters rather than three hundred.
        self.visit_str(format!("{number:?}").trim_end_matches(".0"))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Value::Text(Cow::Owned(text.to_owned())))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Value::Text(Cow::Borrowed(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Object)
    }
}
