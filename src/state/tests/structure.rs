//! No feature reaches into another, so that each can be read and downloaded by itself.

use std::fs;
use std::path::{Path, PathBuf};

/// The folders of `state` and `ui` that are no feature.
const SHARED: [&str; 6] = ["shared", "tests", "board", "widgets", "panels", "runtime"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).iter().flat_map(|it| files(it)).collect()
    } else {
        vec![path.into()]
    }
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

#[test]
fn a_folder_uses_no_feature_but_its_own() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = |layer| entries(&source.join(layer)).into_iter().filter(|path| path.is_dir());
    let features: Vec<_> = folders("state").filter(|it| !SHARED.contains(&name(it))).collect();
    assert!(features.len() >= 10);
    for folder in folders("state").chain(folders("ui")).filter(|it| name(it) != "tests") {
        for file in files(&folder) {
            let code = fs::read_to_string(&file).unwrap();
            let is_root = file == folder.join("mod.rs");
            for other in features.iter().map(|it| name(it)).filter(|it| *it != name(&folder)) {
                let parents =
                    ["state", "ui", "super::super"].into_iter().chain(is_root.then_some("super"));
                for path in parents.map(|parent| format!("{parent}::{other}")) {
                    let mut uses =
                        code.match_indices(&path).map(|(at, _)| &code[at + path.len()..]);
                    assert!(!uses.any(|rest| rest.starts_with([':', ';'])), "{file:?} uses {path}");
                }
            }
        }
    }
}
