import { localize } from "../../../foundry/text/localize.js";

export function describeOdds(): { text: string; warning: boolean }[] {
  return [{ text: localize("TAVERN.refereed.NoOdds"), warning: false }];
}
