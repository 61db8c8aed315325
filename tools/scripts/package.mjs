// Makes a release's files, for Foundry's installer and for unpacking by hand: npm run package [-- ADDRESS]
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { BUILD_DIR, buildModule } from "./lib/build.mjs";
import { ensureDependencies } from "./lib/dependencies.mjs";
import { filesIn, missingFiles, releasedManifest, sourcesIn } from "./lib/release.mjs";
import { ROOT } from "./lib/run.mjs";

const readJson = (name) => JSON.parse(readFileSync(resolve(ROOT, name), "utf8"));

async function pack(address) {
  const manifest = readJson("module.json");
  if (manifest.version !== readJson("package.json").version) {
    throw new Error("module.json and package.json must have the same version.");
  }
  const released = `${JSON.stringify(releasedManifest(manifest, address), null, 2)}\n`;

  ensureDependencies();
  buildModule();
  const { unzipSync, zipSync } = await import("fflate");
  const built = filesIn(resolve(process.env.MODULE_DIR || resolve(BUILD_DIR, "module")));
  const files = { ...built, "module.json": Buffer.from(released) };
  const zip = zipSync(files, { level: 9 });
  const missing = missingFiles(unzipSync(zip), sourcesIn(resolve(ROOT, "src")));
  if (missing.length > 0) throw new Error(`The zip lacks: ${missing.join(", ")}`);

  const folder = resolve(process.env.RELEASE_DIR || resolve(BUILD_DIR, "release"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(resolve(folder, "module.zip"), zip);
  writeFileSync(resolve(folder, "module.json"), released);
  // Foundry finds a module only in a folder that is named after its id.
  writeFileSync(resolve(folder, `${manifest.id}.zip`), zipSync({ [manifest.id]: files }, { level: 9 }));
  console.log(`Version ${manifest.version} is in ${folder}, and each zip is about ${Math.ceil(zip.length / 1000)} kB.`);
  console.log(`To install it by hand, unpack ${manifest.id}.zip into Foundry's Data/modules folder.`);
  console.log(
    address === undefined
      ? "Foundry's installer needs an address as well: npm run package -- https://github.com/OWNER/REPOSITORY"
      : "For Foundry's installer, publish module.json and module.zip.",
  );
}

await pack(process.argv[2]).catch(({ message }) => {
  console.error(message);
  process.exitCode = 1;
});
