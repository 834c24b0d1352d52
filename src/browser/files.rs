//! Reading the files that the player picks or the site serves, and handing files back.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Response, Url, window};

/// At most the first `limit` bytes, so that a film picked by mistake is refused at once.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    Some(Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}

/// The text of one of the site's own files.
pub async fn fetch(path: &str) -> Option<String> {
    let response: Response = window()?.fetch_with_str(path).await.ok()?.unchecked_into();
    Some(response).filter(Response::ok)?.text().ok()?.await.ok()?.as_string()
}

pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
    download_blob(name, &blob)
}

pub fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let link: HtmlAnchorElement = window()?.document()?.create_element("a").ok()?.unchecked_into();
    // The address is never revoked: Safari reads it only once the player has agreed to download.
    link.set_href(&Url::create_object_url_with_blob(blob).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}
