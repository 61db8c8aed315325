import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** On Windows npm is a batch file. */
const needsShell = (program) => program === "npm" && process.platform === "win32";

/** Runs a program in the project's folder with its output shown, and returns its exit status. */
export function attempt(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: "inherit",
    shell: needsShell(program),
  });
  if (error) console.error(error.message);
  return status ?? 1;
}

/** Like `attempt`, but a failure ends this script with the same status. */
export function run(program, args, env) {
  const status = attempt(program, args, env);
  if (status !== 0) process.exit(status);
}

/** Runs npm scripts at once and shows each one's output when it ends. If any fails, this script fails after the last. */
export async function runSideBySide(scripts) {
  const outcomes = scripts.map(async (script) => {
    const child = spawn("npm", ["run", script], {
      cwd: ROOT,
      stdio: ["ignore", "pipe", "pipe"],
      shell: needsShell("npm"),
    });
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
    const [status] = await once(child, "close");
    await new Promise((written) => process.stdout.write(Buffer.concat(output), written));
    return status === 0 ? [] : script;
  });
  console.log(`Running ${scripts.join(", ")}...`);
  const failed = (await Promise.all(outcomes)).flat();
  if (failed.length === 0) return;
  console.error(`Failed: ${failed.join(", ")}`);
  process.exit(1);
}
