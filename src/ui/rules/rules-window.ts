import { MODULE_ID } from "../../foundry/module.js";
import { gameName } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import type { ShownUnit } from "../../foundry/text/money.js";
import { templatePath } from "../../foundry/text/templates.js";
import { detachedView } from "../framework/detached.js";
import { showWindow } from "../framework/show-window.js";
import { detachedInUse } from "../framework/window-in-use.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { describeRules, type RulesContext, type RulesTerms } from "./rules-text.js";

const WIDTH_PX = 370;
const HEIGHT_PX = 560;

type Position = foundry.applications.api.ApplicationV2.Position;

const rulesWindowId = (gameId: string): string => `${MODULE_ID}-rules-${gameId}`;

/** On the left of another window if there is room, and otherwise on its right, with their bottom edges level. */
function beside({ left, top, width, height }: Position): Partial<Position> {
  const roomOnRight = innerWidth - left - Number(width);
  return {
    left: left >= Math.min(WIDTH_PX, roomOnRight) ? Math.max(0, left - WIDTH_PX) : left + Number(width),
    top: Math.max(0, top + Number(height) - HEIGHT_PX),
  };
}

/** A detached window has no room beside its opener, so there the rules lie along its right edge. */
function positionFor(opener: Position): Partial<Position> {
  const asking = detachedInUse();
  const view = asking && detachedView(asking);
  if (!view) return beside(opener);
  return { left: Math.max(0, view.innerWidth - WIDTH_PX), top: 0, height: Math.min(HEIGHT_PX, view.innerHeight) };
}

/** How to play one game, on one table's terms or in general. */
export class RulesWindow extends TavernWindow<RulesContext> {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: WIDTH_PX, height: HEIGHT_PX } };
  static override PARTS = { main: { template: templatePath("rules/rules") } };

  #terms: RulesTerms & ShownUnit;

  constructor(terms: RulesTerms & ShownUnit, opener: Position) {
    super({ id: rulesWindowId(terms.game), position: positionFor(opener) });
    this.#terms = terms;
  }

  static async open(terms: RulesTerms & ShownUnit, opener: Position): Promise<void> {
    const id = rulesWindowId(terms.game);
    const open = foundry.applications.instances.get(id);
    if (open instanceof RulesWindow) open.#terms = terms;
    await showWindow(id, () => new RulesWindow(terms, opener), { joinsDetached: true });
  }

  override get title(): string {
    return localize("TAVERN.Rules.Title", { game: gameName(this.#terms) });
  }

  protected override tablesChanged(): void {
    // A match's terms never change.
  }

  protected describe(): RulesContext {
    return describeRules(this.#terms, this.#terms);
  }
}
