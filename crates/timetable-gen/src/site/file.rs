//! A file of a site.
//!
//! Each carries a mark with its own name near its top. Only a marked file is ever replaced or
//! removed; a copy under another name is somebody's own.

use crate::digest::digest;
use crate::model::Name;

pub struct File {
    pub name: String,
    pub text: String,
}

/// The name of the mark, which suits a calendar's property as well as a comment.
pub const MARK: &str = "X-TIMETABLE-GEN";
/// Follows the mark on a class's, teacher's or room's page, and says whose page it is.
pub const OWNER: &str = "owner:";

impl File {
    /// An HTML document, marked under its doctype.
    pub fn page(name: String, html: &str) -> Self {
        Self::marked_page(name, html, "")
    }

    /// A page whose address a rebuild keeps for its `owner`.
    pub fn page_of(owner: &Name, name: String, html: &str) -> Self {
        Self::marked_page(name, html, &format!("{} ", owner_mark(owner)))
    }

    fn marked_page(name: String, html: &str, more: &str) -> Self {
        let (doctype, rest) = html.split_once('\n').unwrap_or((html, ""));
        Self { text: format!("{doctype}\n<!-- {MARK}:{name} {more}-->\n{rest}"), name }
    }

    /// A style sheet or a script.
    pub fn style_sheet(name: &str, css: &str) -> Self {
        Self { text: format!("/* {MARK}:{name} */\n{css}"), name: name.to_owned() }
    }
}

/// A digest, since a name could end the comment.
pub fn owner_mark(owner: &Name) -> String {
    format!("{OWNER}{:012x}", digest([owner.as_str()]) & 0xffff_ffff_ffff)
}
