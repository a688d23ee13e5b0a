import js from "@eslint/js";
import globals from "globals";
import scripts from "./.ci/floor/scripts.js";

const catalogue = { gettext: "readonly", ngettext: "readonly", pgettext: "readonly", interpolate: "readonly" };

export default [
  { ignores: [".venv/", "config/bundles/", "**/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...catalogue } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // Players' text must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  {
    // The browser floor, which `browserslist` in package.json names.
    files: ["*/static/**/*.js"],
    // Its browsers read all the syntax of this edition.
    languageOptions: { ecmaVersion: 2023 },
    plugins: { floor: { rules: { scripts } } },
    rules: {
      // The list is of what the pages use only where they find it.
      "floor/scripts": ["error", ["share"]],
      "no-restricted-syntax": [
        "error",
        ...["Literal[value", "TemplateElement[value.raw"].map((text) => ({
          selector: `${text}=/:(has\\(|popover-open)|^(popover|inert)$/]`,
          message: "This selector or attribute is newer than the browser floor.",
        })),
      ],
    },
  },
  { files: ["**/old_browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["benchmarks/**", ".ci/**", "tests/**"], languageOptions: { globals: globals.node } },
];
