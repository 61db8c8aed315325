/** The GM's list of taverns. */
import { store } from "../../../foundry/ports/store.js";
import { session } from "../../../foundry/session.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { stakesText } from "../../../foundry/text/tavern-text.js";
import { phaseOf } from "../../../table/model/table.js";
import { readTaverns } from "../../../table/taverns/tavern-slots.js";
import { isSameName, type Tavern } from "../../../table/taverns/tavern.js";
import { summaryOf } from "../../framework/forms.js";
import { readyTaverns } from "./ready-taverns.js";

interface TavernRow extends Pick<Tavern, "id" | "name" | "img" | "open"> {
  summary: string;
  /** Its rarer actions are in sight. */
  expanded: boolean;
}

interface ReadyCard extends Pick<Tavern, "id" | "name" | "img" | "description"> {
  stakes: string;
  /** The world has a tavern of this name already. */
  isAdded: boolean;
}

export interface TavernsContext {
  taverns: TavernRow[];
  ready: ReadyCard[];
}

function summaryLine(tavern: Tavern): string {
  const tables = session().client.tables.filter((table) => table.tavern?.id === tavern.id && phaseOf(table) !== "over");
  return summaryOf([
    stakesText(tavern),
    formatCount("TAVERN.Tavern.List.Regulars", tavern.regulars.length),
    ...(tables.length > 0 ? [formatCount("TAVERN.Tavern.List.Tables", tables.length)] : []),
  ]);
}

/** Sorted by name alone, so that a tavern does not move under the pointer when it opens or closes. */
export function describeTaverns(expanded: string | undefined): TavernsContext {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const taverns = readTaverns(store).sort((a, b) => compare(a.name, b.name));
  return {
    taverns: taverns.map((tavern) => {
      const { id, name, img, open } = tavern;
      return { id, name, img, open, summary: summaryLine(tavern), expanded: id === expanded };
    }),
    ready: [...readyTaverns()].map(([id, { name, img, description, stakes, money }]) => ({
      id,
      name,
      img,
      description,
      stakes: stakesText({ stakes, money, coinage: null }),
      isAdded: taverns.some((tavern) => isSameName(tavern.name, name)),
    })),
  };
}
