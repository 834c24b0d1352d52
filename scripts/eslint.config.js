// Paths are from the project's root, where scripts/lint runs ESLint.

import { stripTypeScriptTypes } from "node:module";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "**/.wrangler"] },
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
  // typescript-eslint cannot use TypeScript 7, so the types are blanked out, and tsc checks the names.
  {
    files: ["relay/**/*.ts"],
    processor: { preprocess: (text) => [stripTypeScriptTypes(text)], postprocess: (messages) => messages.flat() },
    rules: { "no-undef": "off", "no-unused-vars": "off" },
  },
];
