/** `npm run languages -- de fr` names every fault of those language files, or of all that the manifest lists. */
import manifest from "../../module.json" with { type: "json" };
import { languageFaults, readLanguage } from "./faults.js";

const asked = process.argv.slice(2);

function faultsOf(lang: string): string[] {
  try {
    return languageFaults(lang, readLanguage(`lang/${lang}.json`), readLanguage("lang/en.json"));
  } catch (error) {
    return [`lang/${lang}.json cannot be read: ${(error as Error).message}`];
  }
}

for (const lang of asked.length > 0 ? asked : manifest.languages.map((language) => language.lang)) {
  const faults = faultsOf(lang);
  console.log([...faults, `faults found: ${faults.length}`].map((line) => `${lang}: ${line}`).join("\n"));
  if (faults.length > 0) process.exitCode = 1;
}
