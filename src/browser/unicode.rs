//! Characters as a reader counts them, by the browser's own Unicode tables.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Segmenter;

    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

/// Grapheme clusters; code points in a browser too old to tell them.
pub fn characters(text: &str) -> usize {
    match Segmenter::new() {
        Ok(segmenter) => Array::from(&segmenter.segment(text)).length() as usize,
        Err(_) => text.chars().count(),
    }
}
