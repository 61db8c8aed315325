import { attempt } from "./lib/run.mjs";

const tool = (name, args, env) => attempt(process.execPath, [`node_modules/${name}/bin/${name}`, ...args], env);

// The rules that need types run in Go, where each further thread would work out Foundry's types again.
const linted = tool("oxlint", ["--config", "oxlint.config.js", ...process.argv.slice(2)], {
  GOMAXPROCS: "1",
  GOGC: "400",
});
const formatted = tool("oxfmt", ["--check"]);
process.exitCode = linted || formatted;
