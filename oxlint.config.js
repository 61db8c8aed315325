import { defineConfig } from "oxlint";

const mayNotImport = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const layers = (...names) => ({
  regex: `^(\\.\\./)+(${names.join("|")})(/|\\.js$)`,
  message: "This layer may not depend on that one: see docs/developers/architecture.md.",
});
const singleGames = { regex: "/games/", message: "This layer knows no single game: use the registry." };
const siblingGames = (depth) => ({ regex: `^(\\.\\./){${depth}}[a-z-]+/`, message: "No game imports another." });
const fullState = { regex: "/(host|engine/match)(/|\\.js$)", message: "Windows see views, never a match." };
const hostExtensions = {
  regex: "^(\\.\\./)+(host/)?(roleplay|competitions)/",
  message: "Roleplay and competitions hook into play: see src/host/extension.ts.",
};
const impure = ["table", "host", "foundry", "ui", "api"];

/** ESLint's "recommended" and typescript-eslint's "strict" presets, which Oxlint has no names for. */
const STRICT = `
  constructor-super for-direction getter-return no-array-constructor no-async-promise-executor no-case-declarations
  no-class-assign no-compare-neg-zero no-cond-assign no-const-assign no-constant-binary-expression no-constant-condition
  no-control-regex no-debugger no-delete-var no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-case
  no-empty no-empty-character-class no-empty-pattern no-empty-static-block no-ex-assign no-extra-boolean-cast
  no-fallthrough no-func-assign no-global-assign no-import-assign no-invalid-regexp no-irregular-whitespace
  no-loss-of-precision no-misleading-character-class no-new-native-nonconstructor no-nonoctal-decimal-escape
  no-obj-calls no-prototype-builtins no-regex-spaces no-self-assign no-setter-return no-shadow-restricted-names
  no-sparse-arrays no-this-before-super no-unassigned-vars no-unexpected-multiline no-unreachable no-unsafe-finally
  no-unsafe-negation no-unsafe-optional-chaining no-unused-expressions no-unused-labels no-unused-private-class-members
  no-useless-assignment no-useless-backreference no-useless-catch no-useless-constructor no-useless-escape no-var
  no-with prefer-const prefer-rest-params prefer-spread preserve-caught-error require-yield use-isnan valid-typeof
  typescript/no-duplicate-enum-values typescript/no-dynamic-delete typescript/no-empty-object-type
  typescript/no-explicit-any typescript/no-extra-non-null-assertion typescript/no-extraneous-class
  typescript/no-invalid-void-type typescript/no-misused-new typescript/no-namespace
  typescript/no-non-null-asserted-nullish-coalescing typescript/no-non-null-asserted-optional-chain
  typescript/no-non-null-assertion typescript/no-require-imports typescript/no-this-alias
  typescript/no-unnecessary-type-constraint typescript/no-unsafe-declaration-merging typescript/no-unsafe-function-type
  typescript/no-wrapper-object-types typescript/prefer-as-const typescript/prefer-literal-enum-member
  typescript/prefer-namespace-keyword typescript/triple-slash-reference typescript/unified-signatures
`;

export default defineConfig({
  plugins: ["typescript", "import", "oxc"],
  jsPlugins: ["./tools/scripts/lib/lint-rules.mjs"],
  options: { typeAware: true, reportUnusedDisableDirectives: "error" },
  categories: { correctness: "off" },
  env: { builtin: true },
  rules: {
    ...Object.fromEntries(STRICT.match(/\S+/g).map((name) => [name, "error"])),
    "no-unused-vars": ["error", { args: "after-used" }],
    "typescript/ban-ts-comment": ["error", { minimumDescriptionLength: 10 }],
    "import/no-cycle": ["error", { ignoreTypes: false }],
  },
  overrides: [
    {
      files: ["**/*.{js,mjs}"],
      globals: { process: "readonly", console: "readonly", URL: "readonly", Buffer: "readonly" },
      rules: { "no-undef": "error", "no-redeclare": "error" },
    },
    { files: ["test/browser/package/high-roll-module/*.js"], globals: { Hooks: "readonly" } },
    {
      files: ["{src,tools/sandbox,tools/arena,tools/audit}/**/*.ts"],
      rules: {
        "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
        "typescript/consistent-type-imports": "error",
        "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
        eqeqeq: "error",
      },
    },
    {
      files: ["src/**/*.ts"],
      rules: {
        "typescript/no-floating-promises": "error",
        "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
        "typescript/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      },
    },
    {
      files: ["src/{engine,games,npc,money,competition,table/model,table/roleplay}/**/*.ts", "src/core.ts"],
      excludeFiles: ["src/games/*/ui/**"],
      rules: {
        "no-restricted-globals": ["error", "Date", "Promise"],
        "no-restricted-properties": ["error", { object: "Math", property: "random" }],
        "oxc/no-async-await": "error",
      },
    },
    {
      files: ["src/{api,ui,foundry}/**/*.ts", "src/games/*/ui/*.ts"],
      excludeFiles: ["src/foundry/text/**"],
      rules: { "tavern/use-localize": "error" },
    },
    {
      files: ["src/util/**/*.ts"],
      rules: mayNotImport(layers("engine", "games", "npc", "money", "competition", ...impure)),
    },
    { files: ["src/{engine,npc,money}/**/*.ts"], rules: mayNotImport(layers("games", "competition", ...impure)) },
    { files: ["src/competition/**/*.ts"], rules: mayNotImport(layers(...impure)) },
    { files: ["src/games/*/*.ts"], rules: mayNotImport(layers("competition", ...impure), siblingGames(1)) },
    { files: ["src/games/*/npc/*.ts"], rules: mayNotImport(layers("competition", ...impure), siblingGames(2)) },
    { files: ["src/games/*/ui/*.ts"], rules: mayNotImport(fullState, siblingGames(2)) },
    { files: ["src/table/**/*.ts"], rules: mayNotImport(layers("foundry", "ui", "api"), singleGames) },
    { files: ["src/host/**/*.ts"], rules: mayNotImport(layers("foundry", "ui", "api"), singleGames) },
    {
      files: ["src/host/{play,money,storage,lifecycle}/**/*.ts"],
      rules: mayNotImport(layers("foundry", "ui", "api"), singleGames, hostExtensions),
    },
    { files: ["src/foundry/**/*.ts"], rules: mayNotImport(layers("ui", "api"), singleGames) },
    { files: ["src/ui/**/*.ts"], rules: mayNotImport(fullState) },
    {
      files: ["{test,tools/screenshots}/**/*.ts"],
      rules: { "typescript/no-explicit-any": "off", "typescript/no-non-null-assertion": "off" },
    },
  ],
});
