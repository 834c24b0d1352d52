//! Legacy encodings. Their tables outweigh the rest of the page, so nothing else may use them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1257,
};

use super::text::{Text, bare_name, declaration};

/// Names that Go programs use and the web's list of labels lacks, without their punctuation.
const ALIASES: [(&[&str], &Encoding); 5] = [
    (&["cp932", "shiftjis"], SHIFT_JIS),
    (&["cp936", "ms936", "gb2312", "gb18030", "euccn"], GBK),
    (&["cp949", "ms949", "uhc", "euckr"], EUC_KR),
    (&["cp950", "ms950", "big5"], BIG5),
    (&["eucjp"], EUC_JP),
];

/// Legacy text spells a valid UTF-8 character by chance less often than once in this many faults.
const CHARACTERS_PER_FAULT: usize = 3;

const LATVIAN_LETTERS: &str = "āčēģīķļņšūž";
const PUNCTUATION: &str = "–—„“”’…«»";

/// Decodes a file that [`plain`](super::plain) could not: as CA says if that fits, else by a guess.
pub fn detect(bytes: &[u8]) -> Text {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    // What follows the last value may be cut inside a character, or be a mail's signature.
    let values = bytes.iter().rposition(|&byte| byte == b']').map_or(bytes, |end| &bytes[..=end]);
    let declared = declared(values).filter(|encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(values).is_some()
    });
    let encoding = declared.unwrap_or_else(|| guess(values));
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    Text::new(text.into_owned(), declared.is_none().then(|| encoding.name().into()))
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = declaration(bytes)?;
    let encoding = Encoding::for_label(label).or_else(|| {
        let name = bare_name(label);
        ALIASES.iter().find(|(names, _)| names.contains(&name.as_str())).map(|&(_, it)| it)
    })?;
    // A label that could be read as ASCII is not written in UTF-16.
    (encoding.is_ascii_compatible() || encoding == ISO_2022_JP).then_some(encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if is_mostly_utf_8(bytes) {
        return UTF_8;
    }
    if is_latvian(bytes) {
        return WINDOWS_1257;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// The detector takes short Latvian texts for Turkish or French, and they are ours to get right.
fn is_latvian(bytes: &[u8]) -> bool {
    let text = WINDOWS_1257.decode_without_bom_handling(bytes).0.to_lowercase();
    let is_foreign =
        |it: char| !it.is_ascii() && !LATVIAN_LETTERS.contains(it) && !PUNCTUATION.contains(it);
    // Its byte is that of ç, which stands before a vowel as ē never does.
    let has_cedilla =
        text.split('ē').skip(1).any(|rest| rest.starts_with(['a', 'e', 'i', 'o', 'u']));
    // One letter alone could as well be the í of García.
    let letters = LATVIAN_LETTERS.chars().filter(|&letter| text.contains(letter)).count();
    letters > 1 && !has_cedilla && !text.contains(is_foreign)
}

/// Servers shorten names and comments by bytes, which leaves half a character here and there.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut characters, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        characters += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    faults > 0 && characters >= faults * CHARACTERS_PER_FAULT
}
