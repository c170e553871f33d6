// Paths are from the project's root, where `.ci/check-scripts` runs it.

import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names and answers stay text." }));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-properties": ["error", ...asMarkup] } },
  // What Safari 14 and Chrome 85 can read.
  { files: ["assets/room/*.js"], languageOptions: { ecmaVersion: 2020, globals: globals.browser } },
  { files: ["tests/browser/*.js", "benches/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
