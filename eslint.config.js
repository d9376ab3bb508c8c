import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and send functions to the browser.
  { languageOptions: { globals: { ...globals.node, ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["web/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/check.js"], languageOptions: { ecmaVersion: 5, globals: globals.es2015 } },
];
