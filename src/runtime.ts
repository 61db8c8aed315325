/** What runs in the background once a table is in use. `main.ts` loads it on the first activity. */
import { startHooks } from "./api/hooks.js";
import { startCheatNotices } from "./ui/notifications/cheat-notices.js";
import { startDealNotices } from "./ui/notifications/deal-notices.js";
import { startNotices } from "./ui/notifications/notices.js";
import { reopenTableWindows } from "./ui/shared/open-tables.js";

/** @param sinceLoading the activity began after this page loaded, so the user has yet to hear of it */
export function startRuntime(sinceLoading: boolean): void {
  reopenTableWindows();
  startCheatNotices();
  startDealNotices(sinceLoading);
  startNotices();
  startHooks(sinceLoading);
}
