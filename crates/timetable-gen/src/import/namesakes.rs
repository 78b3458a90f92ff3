//! Keeps apart the things that an export gives one short name.

use std::collections::HashMap;

use crate::model::Name;
use crate::problem::Result;

/// The classes, the teachers or the rooms of one file. Each has a page and can be asked for by
/// name, so a namesake is called by its full name, or else gets a number.
#[derive(Default)]
pub struct Owners {
    by_identity: HashMap<(Name, String), Name>,
    uses: HashMap<Name, usize>,
}

impl Owners {
    /// The name of the one that the export knows by this `id`.
    pub fn name(&mut self, id: &str, name: Name) -> Result<Name> {
        let identity = (name, id.to_owned());
        if let Some(known) = self.by_identity.get(&identity) {
            return Ok(known.clone());
        }
        let unused = self.unused(&identity.0)?;
        self.by_identity.insert(identity, unused.clone());
        Ok(unused)
    }

    /// For an export whose ids may repeat a person: only another full name makes another one.
    pub fn by_full_name(&mut self, name: Name) -> Result<Name> {
        match name.full().map(str::to_owned) {
            Some(full) => self.name(&full, name),
            None => Ok(name),
        }
    }

    fn unused(&mut self, name: &Name) -> Result<Name> {
        let mut name = name.clone();
        if self.uses.contains_key(&name) {
            name = Name::new(name.full().unwrap_or(name.as_str()))?;
        }
        let uses = self.uses.entry(name.clone()).or_default();
        *uses += 1;
        if *uses == 1 { Ok(name) } else { Name::new(&format!("{name} ({uses})")) }
    }
}

/// The subjects of one file. Namesakes keep their short name, and differ in their full one.
#[derive(Default)]
pub struct Subjects {
    by_names: HashMap<(Name, String), Name>,
    uses: HashMap<Name, usize>,
}

impl Subjects {
    pub fn name(&mut self, name: Name) -> Name {
        let full = name.full().unwrap_or(name.as_str()).to_owned();
        let subject = self.by_names.entry((name.clone(), full)).or_insert_with(|| {
            let uses = self.uses.entry(name.clone()).or_default();
            *uses += 1;
            name.namesake(*uses - 1)
        });
        subject.clone()
    }
}
