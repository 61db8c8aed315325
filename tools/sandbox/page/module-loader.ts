/** Loads the files that the modules' manifests name. */
import type { ModuleManifest } from "../shared/protocol.js";
import { FALLBACK_LANGUAGE, i18n, loadTranslations } from "./api/i18n.js";
import { getRoute } from "./api/utils.js";
import { element } from "./ui/dom.js";

const fileOf = ({ id }: ModuleManifest, path: string): string => getRoute(`modules/${id}/${path}`);

/** The browser reports a missing file on the console, and the game starts without it. */
function addToHead(tag: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    tag.onload = tag.onerror = resolve;
    document.head.append(tag);
  });
}

export async function loadStyles(manifests: ModuleManifest[]): Promise<void> {
  const imports = manifests.flatMap((manifest) =>
    manifest.styles.map(
      ({ src, layer = "modules" }) => `@import "${fileOf(manifest, src)}"${layer === null ? "" : ` layer(${layer})`};`,
    ),
  );
  if (imports.length > 0) await addToHead(element("style", {}, imports.join("\n")));
}

/** Classic scripts run before every ES module, as they do when a page has a tag for each. */
export async function loadScripts(manifests: ModuleManifest[]): Promise<void> {
  const files = (kind: "scripts" | "esmodules"): string[] =>
    manifests.flatMap((manifest) => manifest[kind].map((path) => fileOf(manifest, path)));
  for (const src of files("scripts")) await addToHead(element("script", { src }));
  for (const src of files("esmodules")) await import(/* @vite-ignore */ src).catch(reportError);
}

export async function loadLanguages(manifests: ModuleManifest[]): Promise<void> {
  for (const manifest of manifests) {
    const files = manifest.languages.filter(({ lang }) => lang === i18n.lang || lang === FALLBACK_LANGUAGE);
    for (const { path, lang } of files) await loadTranslations(fileOf(manifest, path), lang).catch(reportError);
  }
}
