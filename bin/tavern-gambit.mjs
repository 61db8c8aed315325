#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { install } from "./install.mjs";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const BUILT = resolve(PACKAGE, process.env.BUILD_DIR || "dist");

const USAGE = `Usage:
  tavern-gambit                  Serves the games on an imitation of Foundry. PORT chooses the port, and the
                                 world is saved in .sandbox in the current folder.
  tavern-gambit install FOLDER   Copies the module into Foundry's user data folder, the one that holds Data.
  tavern-gambit --version`;

const [command, ...rest] = process.argv.slice(2);
try {
  if (command === undefined) {
    process.env.MODULE_DIR ||= join(BUILT, "module");
    await import(pathToFileURL(join(BUILT, "sandbox/server/main.mjs")).href);
  } else if (command === "install" && rest.length === 1) {
    console.log(`Installed in ${install(join(BUILT, "module"), resolve(rest[0]))}`);
    console.log("Restart Foundry, and enable Tavern Gambit under Manage Modules in your world.");
  } else if (command === "--version") {
    console.log(JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8")).version);
  } else if (command === "--help" || command === "-h") {
    console.log(USAGE);
  } else {
    throw new Error(USAGE);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
