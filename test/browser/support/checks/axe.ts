import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
export const WINDOWS = ".tavern-gambit .window-content";
export const CARDS = "#chat .tg";

/** Runs in the page. */
async function findViolations(selector: string) {
  const { axe } = window as any;
  const roots = [...document.querySelectorAll(selector)];
  const elements = roots.flatMap((root) => [root, ...root.querySelectorAll("*")]);

  // axe gives no verdict on contrast over a gradient, so the grain and shading come off their plain colours.
  const textured = [...document.querySelectorAll(".tg, .tg *")].filter((element) => {
    const { backgroundImage, backgroundColor } = getComputedStyle(element);
    return backgroundImage !== "none" && backgroundColor.startsWith("rgb(");
  });
  // By animation, which leaves the markup as it is.
  const plain = textured.map((element) => element.animate({ backgroundImage: "none" }, { fill: "forwards" }));
  for (const cloth of document.querySelectorAll(".tg-play-area"))
    plain.push(cloth.animate({ backgroundImage: "none" }, { fill: "forwards", pseudoElement: "::before" }));

  // axe measures the whole page, of which the sidebar and its chat are often the larger part.
  const sidebar = document.querySelector("#sidebar")!;
  const gap = new Comment();
  if (!roots.some((root) => sidebar.contains(root))) sidebar.replaceWith(gap);

  /** The colours behind an element, as far as the first that hides the rest. */
  const backdrop = (element: Element | null): string => {
    if (!element) return "";
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor + (backgroundColor.startsWith("rgb(") ? "" : backdrop(element.parentElement));
  };
  const coloursOf = (element: Element) => {
    const { color, backgroundColor, backgroundImage, opacity, textShadow, textDecoration, font } =
      getComputedStyle(element);
    const hasText =
      element.matches("input, select, textarea") ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [
      hasText && [color, textShadow, textDecoration, font, backdrop(element)],
      backgroundColor,
      backgroundImage,
      opacity,
    ];
  };
  const layoutOf = (element: Element) => [
    element.getBoundingClientRect(),
    element.checkVisibility({ visibilityProperty: true }),
  ];
  const useTheme = (theme: string) => {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${theme}`);
    return { layout: JSON.stringify(elements.map(layoutOf)), colours: JSON.stringify(elements.map(coloursOf)) };
  };

  const lines: string[] = [];
  const run = async (theme: string, options = {}) => {
    const { violations } = await axe.run(selector, { resultTypes: ["violations"], ...options });
    for (const { id, nodes } of violations)
      lines.push(...nodes.map(({ html }: any) => `${theme} ${id}: ${html.slice(0, 160)}`));
  };
  const light = useTheme("light");
  await run("light");
  // The markup is the same in both themes, so a rule can reach another verdict only where the look differs.
  const dark = useTheme("dark");
  if (dark.layout !== light.layout) await run("dark");
  else if (dark.colours !== light.colours) await run("dark", { runOnly: ["color-contrast", "link-in-text-block"] });

  gap.replaceWith(sidebar);
  for (const animation of plain) animation.cancel();
  return lines;
}

/** The frames and the page around them are Foundry's, so only what we draw is checked. */
export async function expectNoViolations(page: Page, selector: string) {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  expect.soft(await page.evaluate(findViolations, selector)).toEqual([]);
}
