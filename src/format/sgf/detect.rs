//! Legacy encodings. Their tables outweigh the rest of the page, so nothing else may use them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP};

use super::text::{Text, declaration};

/// The detector's locale hint. Without it, short Latvian texts are taken for Turkish or French.
const TOP_LEVEL_DOMAIN: &[u8] = b"lv";

/// Decodes a file that [`plain`](super::plain) could not: as CA says if that fits, else by a guess.
pub fn detect(bytes: &[u8]) -> Text {
    let declared = declared(bytes);
    // A byte order mark overrules both.
    let (text, encoding, _) = declared.unwrap_or_else(|| guess(bytes)).decode(bytes);
    Text::new(text.into_owned(), (declared != Some(encoding)).then(|| encoding.name().into()))
}

/// The encoding that CA names, if the file decodes by it without a fault.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let encoding = Encoding::for_label(declaration(bytes)?)?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    // A label that could be read as ASCII is not written in UTF-16.
    (encoding.is_ascii_compatible() || encoding == ISO_2022_JP).then_some(encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    // Not marked as the end of the text, for the file may be cut inside a character.
    detector.feed(bytes, false);
    detector.guess(Some(TOP_LEVEL_DOMAIN), Utf8Detection::Allow)
}
