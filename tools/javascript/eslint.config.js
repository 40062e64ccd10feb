import js from "@eslint/js";
import globals from "globals";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML)$/";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-shadow": "error",
      "max-lines": ["error", 400],
      "no-restricted-syntax": [
        "error",
        { selector: `MemberExpression[property.name=${MARKUP}]`, message: "Users' text must stay text. Use dom.js." },
      ],
    },
  },
  { files: ["**/web/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["**/web/**"], languageOptions: { globals: globals.node } },
];
