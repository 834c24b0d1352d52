import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", ".wrangler"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["public/**"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node and hand functions to the page.
  { files: ["public/boot.js", "public/404.js", "tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["public/*_loader.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
