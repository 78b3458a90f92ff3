//! Terms, of which any is added, removed or drawn in constant time.

use crate::solve::search::term::TermId;

pub struct TermSet {
    terms: Vec<TermId>,
    places: Vec<u32>,
}

impl TermSet {
    pub fn new(all: usize) -> Self {
        Self { terms: Vec::new(), places: vec![0; all] }
    }

    pub fn terms(&self) -> &[TermId] {
        &self.terms
    }

    pub fn insert(&mut self, term: TermId) {
        self.places[term] = self.terms.len() as u32;
        self.terms.push(term);
    }

    pub fn remove(&mut self, term: TermId) {
        let place = self.places[term];
        self.terms.swap_remove(place as usize);
        if let Some(&moved) = self.terms.get(place as usize) {
            self.places[moved] = place;
        }
    }
}
