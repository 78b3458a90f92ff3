//! XML within limits, for the two XML formats.

use anyhow::{Result, anyhow, ensure};
use encoding_rs::Encoding;
use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::limits;

/// The text of XML that declares a one-byte code page, unless it has been saved as UTF-8 since.
pub fn decode_as_declared(bytes: &[u8]) -> Option<String> {
    let head =
        String::from_utf8_lossy(bytes.strip_prefix(b"<?xml")?.get(..100.min(bytes.len() - 5))?);
    let label = head.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    let encoding =
        Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_single_byte())?;
    str::from_utf8(bytes)
        .is_err()
        .then(|| encoding.decode_without_bom_handling(bytes).0.into_owned())
}

pub fn parse(text: &str) -> Result<Document<'_>> {
    check_attributes(text)?;
    let options = ParsingOptions { nodes_limit: limits::NODES as u32, ..ParsingOptions::default() };
    // Space before the declaration is an error to XML, but harms nothing.
    let document =
        Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
            Error::DtdDetected => anyhow!(
                "the XML has a DOCTYPE, whose entities could expand without limit; remove it"
            ),
            Error::NodesLimitReached => {
                anyhow!("more XML nodes than the limit of {}", limits::NODES)
            }
            Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
                anyhow!(
                    "line {}: the XML ends too early; the file seems to be cut short",
                    text.lines().count()
                )
            }
            other => anyhow!("this is not valid XML: {other}"),
        })?;
    let too_deep =
        |node: Node| node.is_element() && node.ancestors().nth(limits::NESTING + 1).is_some();
    ensure!(
        !document.descendants().any(too_deep),
        "nested deeper than the limit of {} levels",
        limits::NESTING
    );
    Ok(document)
}

/// The parser has no limit of its own on these, and takes quadratic time for one element's.
fn check_attributes(text: &str) -> Result<()> {
    let (mut in_all, mut in_tag) = (0, 0);
    for byte in text.bytes() {
        if byte == b'<' {
            in_tag = 0;
        } else if byte == b'=' {
            (in_all, in_tag) = (in_all + 1, in_tag + 1);
            ensure!(
                in_tag <= limits::ATTRIBUTES,
                "an element has more attributes than the limit of {}",
                limits::ATTRIBUTES
            );
        }
    }
    ensure!(in_all <= limits::NODES, "more XML attributes than the limit of {}", limits::NODES);
    Ok(())
}

pub fn children<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

/// The `item`s in a node's `list`.
pub fn items<'a>(
    node: Node<'a, 'a>,
    list: &'a str,
    item: &'a str,
) -> impl Iterator<Item = Node<'a, 'a>> {
    children(node, list).flat_map(move |list| children(list, item))
}

/// The trimmed text of a child; empty if there is none.
pub fn text<'a>(node: Node<'a, 'a>, child: &'a str) -> &'a str {
    children(node, child).next().and_then(|child| child.text()).unwrap_or("").trim()
}

/// A trimmed attribute; empty if there is none.
pub fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or("").trim()
}

pub fn place(node: Node) -> String {
    format!("line {}", node.document().text_pos_at(node.range().start).row)
}
