import { Backend } from "./backend.js";
import { Tab, type WorldOfTabs } from "./tab.js";

export { crownsAt, DAY, STARTING_CHIPS } from "./backend.js";

/** A Foundry world in memory: one server, and as many tabs as a test opens. */
export class World extends Backend implements WorldOfTabs {
  /** Dead ones included, in the order that they were opened. */
  readonly everyTab: Tab[] = [];

  get tabs(): Tab[] {
    return this.everyTab.filter(({ alive }) => alive);
  }

  get hosting(): Tab[] {
    return this.tabs.filter(({ election }) => election.isHosting);
  }

  get warnings(): string[] {
    return this.everyTab.flatMap((tab) => tab.warningKeys);
  }

  get timers(): number {
    return this.tabs.reduce((count, tab) => count + tab.timers.size, 0);
  }

  /** Opens a tab without letting any time pass. */
  openTab(user: string, browser = "home"): Tab {
    const tab = new Tab(this, user, browser);
    this.everyTab.push(tab);
    return tab;
  }

  async join(user: string, browser = "home"): Promise<Tab> {
    const tab = this.openTab(user, browser);
    await this.pass();
    return tab;
  }

  async untilHosted(): Promise<Tab> {
    await this.time.until(() => this.hosting.length > 0);
    await this.pass();
    return this.hosting[0]!;
  }
}
