//! Turning a drawing into PNG, for a file or for the clipboard.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, CanvasRenderingContext2d, ClipboardItem, HtmlCanvasElement, HtmlImageElement, window,
};

/// Sharp enough for a slide or a printed page.
const SCALE: u32 = 2;

/// The drawing must state its width and its height.
pub async fn png(svg: &str) -> Option<Blob> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    image.decode().await.ok()?;
    let canvas: HtmlCanvasElement =
        window()?.document()?.create_element("canvas").ok()?.unchecked_into();
    let (width, height) = (image.natural_width() * SCALE, image.natural_height() * SCALE);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )
        .ok()?;
    let blob = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            drop(reject.call1(&JsValue::NULL, &error));
        }
    });
    blob.await.ok()?.dyn_into().ok()
}

/// Safari takes a picture only while the tap is fresh, so the clipboard is given a promise of one.
pub fn copy(png: &Promise) -> Option<Promise> {
    let (window, formats) = (window()?, Object::new());
    Reflect::has(&window, &"ClipboardItem".into()).ok().filter(|&is_known| is_known)?;
    Reflect::set(&formats, &"image/png".into(), png).ok()?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&formats).ok()?;
    Some(window.navigator().clipboard().write(&Array::of1(&item)))
}
