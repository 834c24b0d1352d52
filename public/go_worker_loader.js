// Starts the Go worker. Trunk's own loader would leave the page waiting after a failed download.
importScripts("./go_worker.js");
wasm_bindgen({ module_or_path: "./go_worker_bg.wasm" }).catch(reportError);
