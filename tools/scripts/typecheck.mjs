import { run } from "./lib/run.mjs";

// The compiler's garbage collector runs less often with this.
process.env.GOGC ??= "400";

// Each further thread would work out Foundry's types again.
const check = (project) =>
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--singleThreaded", "-p", project]);

check("tsconfig.check.json");
// This shows that the pure layers compile with no DOM, Node or Foundry types in scope.
check("tsconfig.core.json");
// Building the package checks the audit and the exported types.
run("npm", ["run", "--silent", "build:core"]);
