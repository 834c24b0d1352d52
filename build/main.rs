//! Compiles the catalogues in `locales/` into Rust, and fails where one disagrees with the first.

mod catalogue;
mod phrase;
mod plurals;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use catalogue::Catalogue;
use phrase::Phrase;
use plurals::Rules;

/// Each has its file in `locales/`. The first is the default, and the one that others must match.
const LANGUAGES: &[&str] = &["lv", "en"];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Language<'a> {
    path: &'a str,
    catalogue: Catalogue<'a>,
    rules: Rules,
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = compile() {
        println!("cargo::error={error}");
    }
    prepare_split();
}

/// `scripts/build` asks for a page that `scripts/split` can cut into parts, and that runs only then.
fn prepare_split() {
    println!("cargo::rerun-if-env-changed=LAUKUMS_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var_os("LAUKUMS_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}

fn compile() -> Result<()> {
    let paths: Vec<_> = LANGUAGES.iter().map(|tag| format!("locales/{tag}.ftl")).collect();
    let read = |path| fs::read_to_string(path).map_err(|error| format!("{path}: {error}").into());
    let sources = paths.iter().map(read).collect::<Result<Vec<_>>>()?;

    let (mut languages, mut locales) = (Vec::<Language>::new(), Vec::new());
    for ((tag, path), source) in LANGUAGES.iter().zip(&paths).zip(&sources) {
        let blame = |error| format!("{path}: {error}");
        let (catalogue, rules) = (Catalogue::parse(source).map_err(blame)?, Rules::of(tag)?);
        if let Some(first) = languages.first() {
            catalogue.compare(&first.catalogue).map_err(blame)?;
        }
        locales.push(format!("Locale {{ tag: {tag:?}, {} }}", rules.tables()?));
        languages.push(Language { path, catalogue, rules });
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("locales.rs"), format!("&[{}]", locales.join(", ")))?;
    Ok(fs::write(Path::new(&folder).join("keys.rs"), keys(&languages)?)?)
}

/// A struct for each key, with a field for each argument, so that the compiler checks every use.
fn keys(languages: &[Language]) -> Result<String> {
    let mut code = String::new();
    for (key, pattern) in &languages[0].catalogue.0 {
        let arguments = catalogue::arguments(pattern);
        let mut phrase = Phrase::new(&arguments);
        for Language { path, catalogue, rules } in languages {
            phrase
                .add(&catalogue.0[key], rules)
                .map_err(|error| format!("{path}: {key}: {error}"))?;
        }
        let fields: String = arguments.iter().map(|it| format!("pub {it}: Text,")).collect();
        let values: String = arguments.iter().map(|it| format!("self.{it},")).collect();
        writeln!(code, "pub struct {key} {{ {fields} }}")?;
        writeln!(code, "impl {key} {{ pub fn text(self) -> Text {{")?;
        writeln!(code, "    static PHRASE: Phrase = {};", phrase.code())?;
        writeln!(code, "    Text::phrase(&PHRASE, [{values}])")?;
        writeln!(code, "}} }}")?;
    }
    Ok(code)
}
