// Starts the line games' worker. Trunk's own loader would leave the page waiting after a failed download.
importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch(reportError);
