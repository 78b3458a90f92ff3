//! A safe file name for every class, teacher and room.

use std::collections::HashMap;

use games_core::text::fold;

use crate::digest::digest;
use crate::model::{Kind, Name};
use crate::render::table::Links;
use crate::view::View;

/// File names without their extensions. They are lower-case ASCII, so that they differ on any file
/// system and need no escaping in a link.
pub struct Addresses<'a> {
    /// One for each view, in their order.
    pub stems: Vec<String>,
    pub links: Links<'a>,
}

impl<'a> Addresses<'a> {
    pub fn new(views: &[View<'a>]) -> Self {
        let mut stems: Vec<_> = views.iter().map(|view| slug(view.kind, view.name)).collect();
        let mut uses: HashMap<String, usize> = HashMap::new();
        stems.iter().for_each(|stem| *uses.entry(stem.clone()).or_default() += 1);
        let mut taken: HashMap<String, usize> = HashMap::new();
        let mut links = Links::new();
        for (view, stem) in views.iter().zip(&mut stems) {
            // By the name and not by the order, so that a bookmark survives the next export.
            // No slug has an underscore, so these collide with none.
            if uses[stem.as_str()] > 1 || stem == view.kind.word() {
                *stem += &format!("_{:06x}", digest([view.name.as_str()]) & 0xff_ffff);
                let nth = taken.entry(stem.clone()).and_modify(|nth| *nth += 1).or_insert(1);
                if *nth > 1 {
                    *stem += &format!("_{nth}");
                }
            }
            links.insert((view.kind, view.name), stem.clone());
        }
        Self { stems, links }
    }
}

fn slug(kind: Kind, name: &Name) -> String {
    const LONGEST: usize = 40;
    let folded = fold(name.as_str());
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = std::iter::once(kind.word()).chain(words).collect::<Vec<_>>().join("-");
    slug.truncate(LONGEST);
    slug.trim_end_matches('-').to_owned()
}
