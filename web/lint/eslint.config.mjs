import js from "@eslint/js";
import typescript from "typescript-eslint";

const asMarkup = "Users' text must stay text: build elements with el().";

export default typescript.config(
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: "web/tsconfig.json", tsconfigRootDir: process.cwd() },
    },
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 90],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asMarkup,
        })),
      ],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-shadow": "error",
    },
  },
);
