import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";

/** By path, with forward slashes as a zip has them. Source maps stay behind. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".map"))
    .sort();
  return Object.fromEntries(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]));
}

/** Where Foundry finds the newest manifest and this version's zip: GitHub's releases, or else a plain folder. */
export function releaseLinks(address, version) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new Error(`"${address}" is not the web address of a repository or a folder.`);
  }
  const base = url.href.replace(/\/+$/, "");
  const repository = /^(https:\/\/github\.com\/[^/]+\/[^/]+?)(?:\.git|\/releases.*)?$/.exec(base)?.[1];
  if (!repository) return { manifest: `${base}/module.json`, download: `${base}/module.zip` };
  return {
    url: repository,
    readme: `${repository}/blob/v${version}/README.md`,
    bugs: `${repository}/issues`,
    changelog: `${repository}/releases`,
    manifest: `${repository}/releases/latest/download/module.json`,
    download: `${repository}/releases/download/v${version}/module.zip`,
  };
}

/** In the repository. A package browser shows them before the module is installed, so they need web addresses. */
export const PICTURES = [
  { type: "cover", path: "docs/images/table.jpg", caption: "A game of Liar's Dice" },
  { type: "screenshot", path: "docs/images/lobby.jpg", caption: "The lobby" },
  { type: "screenshot", path: "docs/images/tavern.jpg", caption: "A tavern" },
  { type: "screenshot", path: "docs/images/crown-and-anchor.jpg", caption: "Crown and Anchor" },
  { type: "screenshot", path: "docs/images/cutpurses-hand.jpg", caption: "Cutpurse's Hand" },
];

/** The manifest as it is published. With no address it has no links, and Foundry cannot update the module. */
export function releasedManifest(manifest, address) {
  if (address === undefined) return manifest;
  const links = releaseLinks(address, manifest.version);
  const pictures = links.url
    ? PICTURES.map(({ path, ...picture }) => ({ ...picture, url: `${links.url}/raw/v${manifest.version}/${path}` }))
    : [];
  return { ...manifest, ...links, media: [...manifest.media, ...pictures] };
}

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Every file that the manifest, the scripts, the templates and the language file name. */
function namedFiles(files, sources) {
  const text = (path) => Buffer.from(files[path] ?? "").toString();
  const matching = (pattern) => Object.keys(files).filter((path) => pattern.test(path));
  const manifest = JSON.parse(text("module.json"));
  const words = JSON.parse(text(manifest.languages[0].path) || "{}").TAVERN ?? {};
  const allTemplates = matching(/\.hbs$/)
    .map(text)
    .join("");
  return [
    manifest.license,
    ...manifest.media.flatMap(({ url }) => captures(url, /^modules\/[^/]+\/(.+)/g)),
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...matching(/\.js$/).flatMap((script) =>
      captures(text(script), /["'`](\.\/[\w-]+\.js)["'`]/g).map((chunk) => posix.join(posix.dirname(script), chunk)),
    ),
    ...captures(sources, /(?:templatePath|renderTemplate)\("([\w/-]+)"/g).map((name) => `templates/${name}.hbs`),
    ...captures(sources, /playSound\("(\w+)"/g).map((name) => `assets/sounds/${name}.wav`),
    ...captures(sources, /postCard\("(\w+)"/g).map((name) => `templates/chat/${name}.hbs`),
    ...captures(allTemplates, /\{\{#?> tg-([\w-]+)/g).map((name) => ({ partial: name })),
    ...Object.keys(words).flatMap((key) => (words[key].Cheat?.Noticed ? `templates/games/${key}.hbs` : [])),
    ...Object.keys(words.Regular ?? {}).map((regular) => `assets/regulars/${regular}.svg`),
  ];
}

/** @param sources the module's TypeScript, in which templates are named */
export function missingFiles(files, sources) {
  const hasPartial = (name) => Object.keys(files).some((path) => path.endsWith(`/${name}.hbs`));
  const missing = namedFiles(files, sources).flatMap((named) => {
    if (typeof named === "string") return named in files ? [] : named;
    return hasPartial(named.partial) ? [] : `templates/partials/${named.partial}.hbs`;
  });
  return [...new Set(missing)];
}

export function sourcesIn(folder) {
  return Object.values(filesIn(folder)).join("\n");
}
