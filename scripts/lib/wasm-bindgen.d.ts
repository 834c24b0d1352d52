/** What the script that wasm-bindgen generates for a worker defines. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
