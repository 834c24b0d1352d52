//! From bytes to text.

use encoding_rs::{
    BIG5, EUC_KR, GBK, ISO_2022_JP, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};

use crate::format::sgf::{Error, MAX_BYTES, Text, detect, plain};

fn text(text: &str, guessed: Option<&str>) -> Text {
    Text::new(text.into(), guessed.map(String::from))
}

#[test]
fn unicode_needs_no_tables() {
    let file = "(;CA[GBK]PB[Ābele 🐱])";
    assert_eq!(plain(format!("\u{FEFF}{file}").as_bytes()), Ok(Some(text(file, None))));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked: Vec<_> = format!("\u{FEFF}{file}").encode_utf16().flat_map(order).collect();
        assert_eq!(plain(&marked), Ok(Some(text(file, None))));
    }
}

#[test]
fn valid_utf_8_overrules_a_declaration_and_says_so_where_it_matters() {
    for (file, guessed) in [
        ("(;CA[gb2312]PB[青松])", Some("UTF-8")),
        ("(;CA[gb2312]PB[Pine])", None),
        ("(;CA[utf8]PB[青松])", None),
    ] {
        assert_eq!(plain(file.as_bytes()), Ok(Some(text(file, guessed))));
    }
}

#[test]
fn utf_8_cut_inside_its_last_character_is_still_utf_8() {
    let file = "(;PB[Ābele]C[ā".as_bytes();
    let cut = &file[..file.len() - 1];
    assert_eq!(plain(cut), Ok(None));
    assert_eq!(detect(cut), text("(;PB[Ābele]C[\u{FFFD}", Some("UTF-8")));
}

#[test]
fn a_byte_order_mark_holds_in_spite_of_a_broken_character() {
    let file =
        ["\u{FEFF}(;CA[latin1]PB[青松]PW[".as_bytes(), &"山".as_bytes()[..2], b"])"].concat();
    assert_eq!(plain(&file), Ok(None));
    assert_eq!(detect(&file), text("(;CA[latin1]PB[青松]PW[\u{FFFD}])", Some("UTF-8")));
}

#[test]
fn a_declared_encoding_is_believed_under_any_of_its_names() {
    for (encoding, label, name) in [
        (SHIFT_JIS, "ms932", "ソ"),
        (EUC_KR, "ks_c_5601-1987", "솔"),
        (GBK, " gb2312 ", "松"),
        (BIG5, "Big5", "許功蓋"),
        (ISO_2022_JP, "ISO-2022-JP", "さくら"),
        (KOI8_R, "koi8-r", "Ель"),
    ] {
        let file = format!("(;PB[{name}]CA [{label}])");
        let bytes = encoding.encode(&file).0;
        assert_eq!(plain(&bytes), Ok(None), "{label}");
        assert_eq!(detect(&bytes), text(&file, None));
    }
}

#[test]
fn an_encoding_declared_wrongly_or_not_at_all_is_guessed() {
    for (encoding, comment) in [
        (WINDOWS_1257, "Melnie sāk cīņu stūrī, un balto grupa izdzīvo."),
        (WINDOWS_1257, "Kalniņš – Liepa"),
        (WINDOWS_1257, "Jānis"),
        (WINDOWS_1252, "García"),
        (WINDOWS_1252, "François, frère de Benoît"),
        (WINDOWS_1251, "Чёрные начинают борьбу в углу."),
        (BIG5, "黑棋先行，雙方在角上展開戰鬥。"),
    ] {
        for declaration in ["", "CA[UTF-8]", "CA[UTF-16]", "CA[unheard of]"] {
            let file = format!("(;{declaration}C[{comment}])");
            assert_eq!(detect(&encoding.encode(&file).0), text(&file, Some(encoding.name())));
        }
    }
}

#[test]
fn a_file_past_the_limit_is_refused_undecoded() {
    assert_eq!(plain(&vec![0xFF; MAX_BYTES]), Ok(None));
    assert_eq!(plain(&vec![0xFF; MAX_BYTES + 1]), Err(Error::TooLarge));
}
