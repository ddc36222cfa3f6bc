import js from "@eslint/js";
import globals from "globals";

const emscripten = ["Module", "HEAPU8", "addToLibrary", "UTF8ToString", "stringToUTF8"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  // A test runs in Node, and passes functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["src/platform/web/node.js"], languageOptions: { globals: globals.node } },
  {
    files: ["src/platform/web/library.js"],
    languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, "readonly"])) },
  },
];
