import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const UNCHECKED = readFileSync(new URL("tools/check_javascript.skip", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ignores: [...UNCHECKED, "**/.venv/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["worldhost/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["worldhost/**"], languageOptions: { globals: globals.node } },
];
