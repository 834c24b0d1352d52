//! Keeps the screen on. `web-sys` has this interface only behind a compiler flag.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::page;

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method, catch)]
    fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

/// The screen stays on until this is dropped, or the page is hidden.
pub struct Awake(Sentinel);

impl Awake {
    pub async fn request() -> Option<Self> {
        let lock = Reflect::get(&web_sys::window()?.navigator(), &"wakeLock".into()).ok()?;
        let sentinel = lock.unchecked_into::<WakeLock>().request("screen").ok()?.await.ok()?;
        Some(Self(sentinel.unchecked_into()))
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        page::ignore(self.0.release());
    }
}
