import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  {
    files: ["static/theme.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, NUMERALS: "readonly" } },
  },
  {
    files: ["static/boot.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, OPENING_WORDS: "readonly", storedSetting: "readonly", loadNumerals: "readonly" },
    },
  },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["static/coach.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  {
    files: ["crates/room-pages/static/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, wasm_bindgen: "readonly", copies: "readonly", loadNumerals: "readonly" },
    },
  },
  { files: ["crates/server/src/**/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
