//! From bytes to text.

use anyhow::{Context, bail, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1250};

/// The dashes, quotes, ellipsis, bullet and no-break space of windows-1250.
const PUNCTUATION: &[u8] = b"\x82\x84\x85\x8b\x91\x92\x93\x94\x95\x96\x97\x9b\xa0\xab\xbb";

/// The text in UTF-8, UTF-16 with a byte order mark, or windows-1250, without that mark.
///
/// Bytes that are not valid UTF-8 are windows-1250 throughout, unless every stray byte is
/// windows-1250 punctuation pasted into UTF-8. Mending byte by byte would garble `déšť`, whose
/// windows-1250 bytes pass for UTF-8.
///
/// ```
/// # use games_core::files::decode;
/// assert_eq!(decode(b"t\xf8\xedda")?, "třída");
/// assert_eq!(decode(b"\xc3\x9at 8 \x96 9")?, "Út 8 – 9");
/// # anyhow::Ok(())
/// ```
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => match mend_utf8(&bytes[mark..]) {
            Ok(text) => text,
            Err(line) => {
                bail!("line {line}: the file is marked as UTF-8, but a character is damaged")
            }
        },
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .context("the file is marked as UTF-16, but is damaged or cut short")?
            .into_owned(),
        None => mend_utf8(bytes).unwrap_or_else(|_| windows_1250(bytes)),
    };
    ensure!(!text.contains('\0'), "this is not a text file; save it as UTF-8");
    Ok(text)
}

/// UTF-8 with stray punctuation, or else the line of the first byte that is neither.
fn mend_utf8(bytes: &[u8]) -> Result<String, usize> {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().iter().all(|byte| PUNCTUATION.contains(byte)) {
            return Err(text.matches('\n').count() + 1);
        }
        text.push_str(&windows_1250(chunk.invalid()));
    }
    Ok(text)
}

fn windows_1250(bytes: &[u8]) -> String {
    WINDOWS_1250.decode_without_bom_handling(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "déšť, TĚŠ – žába";
        let marked = || std::iter::once(0xfeff).chain(text.encode_utf16());
        let encodings: [Vec<u8>; 5] = [
            text.into(),
            format!("\u{feff}{text}").into(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
            WINDOWS_1250.encode(text).0.into(),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn what_is_no_text_is_refused() {
        let cause = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(cause(b"\xff\xfea\0b").contains("UTF-16"));
        assert!(cause(b"\xef\xbb\xbfa\n\xc5").starts_with("line 2"));
        assert!(cause(b"\x89PNG\0\0").contains("not a text file"));
    }
}
