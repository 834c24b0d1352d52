// Starts the text decoder's worker. Trunk's own loader would leave the page waiting after a failed download.
importScripts("./decoder.js");
wasm_bindgen({ module_or_path: "./decoder_bg.wasm" }).catch(reportError);
