//! Compiles the catalogues in `locales/` into Rust, and fails where one disagrees with the first.

mod catalogue;
mod plurals;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use catalogue::Catalogue;

/// Each has its file in `locales/`. The first is the default, and the one that others must match.
const LANGUAGES: &[&str] = &["lv", "en"];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
    let (mut catalogues, mut locales) = (Vec::new(), Vec::new());
    for tag in LANGUAGES {
        let (path, rules) = (format!("locales/{tag}.ftl"), plurals::Rules::of(tag)?);
        let read = || {
            let catalogue = Catalogue::parse(&fs::read_to_string(&path)?, &rules)?;
            catalogues.first().map_or(Ok(()), |first| catalogue.compare(first))?;
            Result::Ok(catalogue)
        };
        catalogues.push(read().map_err(|error| format!("{path}: {error}"))?);
        locales.push(format!("Locale {{ tag: {tag:?}, {} }}", rules.tables()?));
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("locales.rs"), format!("&[{}]", locales.join(", ")))?;
    Ok(fs::write(Path::new(&folder).join("keys.rs"), keys(&catalogues)?)?)
}

/// A struct for each key, with a field for each argument, so that the compiler checks every use.
fn keys(catalogues: &[Catalogue]) -> Result<String> {
    let mut code = String::new();
    for (key, entry) in &catalogues[0].entries {
        let fields: String = entry.arguments.iter().map(|it| format!("pub {it}: Text,")).collect();
        let values: String = entry.arguments.iter().map(|it| format!("self.{it},")).collect();
        let patterns: String =
            catalogues.iter().map(|it| format!("{},", it.entries[key].pattern)).collect();
        writeln!(code, "pub struct {key} {{ {fields} }}")?;
        writeln!(code, "impl {key} {{ pub fn text(self) -> Text {{")?;
        writeln!(code, "    static PHRASE: Phrase = Phrase([{patterns}]);")?;
        writeln!(code, "    Text::phrase(&PHRASE, vec![{values}])")?;
        writeln!(code, "}} }}")?;
    }
    Ok(code)
}
