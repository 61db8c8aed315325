import { ensureDependencies } from "./lib/dependencies.mjs";
import { run, runSideBySide } from "./lib/run.mjs";

ensureDependencies();
await runSideBySide(["lint", "typecheck", "build:core", "test:unit"]);
// Alone, because they wait on real clocks.
run("npm", ["run", "test:browser"]);
