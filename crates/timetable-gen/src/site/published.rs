//! What an earlier build has left in a site's folder.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use html_escape::decode_html_entities;

use super::file::{MARK, OWNER, owner_mark};
use crate::model::Name;

/// The marks and the title lie within this many bytes.
const TOP: u64 = 1024;

/// By default, an empty folder.
#[derive(Default)]
pub struct Published {
    folder: PathBuf,
    names: HashSet<String>,
}

impl Published {
    /// A folder that does not exist is empty.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut published = Self { folder: folder.to_owned(), names: HashSet::new() };
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(published),
            entries => entries?,
        };
        for entry in entries {
            published.names.extend(entry?.file_name().into_string());
        }
        Ok(published)
    }

    pub fn names(&self) -> &HashSet<String> {
        &self.names
    }

    pub fn is_ours(&self, name: &str) -> bool {
        let mark = format!("{MARK}:{name}");
        self.top(name).is_some_and(|top| top.split_whitespace().any(|word| word == mark))
    }

    /// Whether this is a file that a build was killed in the middle of writing.
    pub fn is_draft(&self, name: &str) -> bool {
        let is_named_so = name.strip_prefix(".tmp").is_some_and(|random| {
            random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
        });
        is_named_so && self.top(name).is_some_and(|top| top.is_empty() || top.contains(MARK))
    }

    /// Whether the page at this address is the `owner`'s.
    pub fn is_page_of(&self, stem: &str, owner: &Name) -> bool {
        let name = format!("{stem}.html");
        let Some(top) = self.names.contains(&name).then(|| self.top(&name)).flatten() else {
            return false;
        };
        match top.split_whitespace().find(|word| word.starts_with(OWNER)) {
            Some(mark) => mark == owner_mark(owner),
            None => is_titled_for(&top, owner),
        }
    }

    fn top(&self, name: &str) -> Option<String> {
        let path = Some(self.folder.join(name)).filter(|path| path.is_file())?;
        let mut top = Vec::new();
        fs::File::open(path).ok()?.take(TOP).read_to_end(&mut top).ok()?;
        Some(String::from_utf8_lossy(&top).into_owned())
    }
}

/// A page with no owner's mark has a title such as `Rozvrh Ša – Eva Šašková | ZŠ Lipová`.
fn is_titled_for(top: &str, owner: &Name) -> bool {
    let title = top.split_once("<title>").and_then(|(_, rest)| rest.split('<').next());
    let title = decode_html_entities(title.unwrap_or(""));
    let named = title.split_once(' ').map_or("", |(_, named)| named);
    [owner.as_str(), &owner.title()].iter().filter_map(|name| named.strip_prefix(name)).any(
        |rest| rest.is_empty() || [" – ", ", ", " | "].iter().any(|next| rest.starts_with(next)),
    )
}
