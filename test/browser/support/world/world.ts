import { test, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from "@playwright/test";
import { asOldHand } from "./preferences.js";
import { SandboxProcess, type WorldOptions } from "./sandbox-process.js";
import { releaseTab, takeTab } from "./tab-pool.js";

const FOUNDRY_URL = process.env.FOUNDRY_URL?.replace(/\/*$/, "/");

/** Skips the running test on a real Foundry, with the reason. */
export function sandboxOnly(power: string) {
  test.skip(Boolean(FOUNDRY_URL), `Only the sandbox can ${power}.`);
}

interface JoinOptions extends BrowserContextOptions {
  /** Runs before the first page opens: the place for `addInitScript` and `route`. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
  /** Such as "de". It is stored as Foundry stores the setting `core.language`. */
  language?: string;
}

interface Visitor {
  name: string;
  received: Promise<string>[];
}

const ready = (page: Page) => page.waitForFunction(() => (globalThis as any).game?.ready === true);

/** Playwright's own waiting would first compile its large helper script in the page. */
const sandboxReady = (page: Page) => page.evaluate(() => (globalThis as any).sandboxReady);

export class World {
  readonly #browser: Browser;
  readonly #options: WorldOptions;
  readonly #server: SandboxProcess | undefined;
  /** The first tab of each browser context. */
  readonly #tabs: Page[] = [];
  readonly #visitors = new Map<Page, Visitor>();
  #errors: string[] = [];
  #expectedErrors: RegExp[] = [];
  #hasRestarted = false;

  private constructor(browser: Browser, options: WorldOptions, server?: SandboxProcess) {
    this.#browser = browser;
    this.#options = options;
    this.#server = server;
  }

  static async open(browser: Browser, options: WorldOptions = {}) {
    const special = Object.keys(options).filter((option) => option !== "generation");
    if (special.length > 0) sandboxOnly(`set ${special.join(", ")}`);
    return new World(browser, options, FOUNDRY_URL ? undefined : await SandboxProcess.take(options));
  }

  /** Ends in a slash, and includes any route prefix. */
  get url() {
    return this.#server?.url ?? FOUNDRY_URL!;
  }

  /** Logs in from a browser context of its own, and waits for `game.ready`. */
  async join(name: string, options?: JoinOptions) {
    const isOrdinary = !options && !FOUNDRY_URL && !this.#options.moduleDir;
    const page = isOrdinary ? await takeTab(this.#browser) : await this.#newTab(options);
    this.#tabs.push(page);
    await this.#enter(page, name, "join");
    await asOldHand(page);
    const { generation } = this.#options;
    if (FOUNDRY_URL && generation) {
      const actual = await page.evaluate(() => game.release.generation);
      test.skip(actual !== generation, `This Foundry is version ${actual}.`);
    }
    return page;
  }

  /** The same user again, in the same browser, sharing its local storage. */
  async secondTab(page: Page) {
    return this.#enter(await page.context().newPage(), this.#visitors.get(page)!.name, "game");
  }

  async ready(page: Page) {
    await ready(page);
  }

  async reload(page: Page) {
    await page.reload();
    await (FOUNDRY_URL ? ready(page) : sandboxReady(page));
  }

  /** Leaves the game as closing the tab would, and keeps the tab for another test. */
  async leave(page: Page) {
    await page.goto(FOUNDRY_URL ? "about:blank" : `${this.url}blank`);
  }

  async rejoin(page: Page) {
    await page.goto(`${this.url}game`);
    await (FOUNDRY_URL ? ready(page) : sandboxReady(page));
  }

  /** The tab stays offline until `reconnect`. It misses what happens meanwhile, and holds back its own emits. */
  async disconnect(page: Page) {
    await page.evaluate(() => void game.socket.disconnect());
  }

  async reconnect(page: Page) {
    await page.evaluate(() => void game.socket.connect());
    await page.waitForFunction(() => game.socket.connected);
  }

  /** Delays one user's socket traffic each way, from now on. */
  async setDelay(page: Page, milliseconds: number) {
    sandboxOnly("delay one user");
    await this.#server!.setDelay(await page.evaluate(() => game.userId), milliseconds);
  }

  /** Has the server refuse writes to the actor or token of this name, once it has let `after` more through. */
  async refuseWrites(actor: string, { after = 0 } = {}) {
    sandboxOnly("refuse an actor's writes");
    await this.#server!.refuseWrites(actor, after);
    return () => this.#server!.refuseWrites(actor, null);
  }

  /** Stops the server, starts it from the saved world, and waits until the tabs that were online are back. */
  async restart() {
    sandboxOnly("restart its server");
    this.#hasRestarted = true;
    const open = [...this.#visitors.keys()].filter((page) => !page.isClosed());
    const ids = await Promise.all(open.map((page) => page.evaluate(() => game.socket.id)));
    await this.#server!.stop();
    await this.#server!.start();
    for (const [index, page] of open.entries()) {
      if (ids[index]) await page.waitForFunction((old) => game.socket.connected && game.socket.id !== old, ids[index]);
    }
  }

  /** Every socket frame and fetched body that the page has received, across reloads, except the module's own files. */
  received(page: Page) {
    return Promise.all(this.#visitors.get(page)!.received);
  }

  /** Lets matching page errors and console errors pass. The test fails if there is none. */
  expectError(pattern: RegExp) {
    this.#expectedErrors.push(pattern);
  }

  /** Throws if the errors since the last check were not the expected ones. */
  checkErrors() {
    const [errors, expected] = [this.#errors, this.#expectedErrors];
    [this.#errors, this.#expectedErrors] = [[], []];
    const problems = [
      ...errors.filter((error) => !expected.some((pattern) => pattern.test(error))),
      ...expected.filter((pattern) => !errors.some((error) => pattern.test(error))).map((p) => `None matched ${p}`),
    ];
    if (problems.length > 0) throw new Error(`Errors in the browser:\n${problems.join("\n")}`);
  }

  async close() {
    await Promise.all(this.#tabs.map((page) => releaseTab(page, this.url)));
    await this.#server?.release();
  }

  async #newTab({ prepare, language, ...contextOptions }: JoinOptions = {}) {
    const context = await this.#browser.newContext(contextOptions);
    if (language) await context.addInitScript((json) => localStorage.setItem("core.language", json), `"${language}"`);
    await prepare?.(context);
    return context.newPage();
  }

  async #enter(page: Page, name: string, route: "join" | "game") {
    this.#record(page, name);
    if (!FOUNDRY_URL) {
      await page.goto(`${this.url}join?user=${encodeURIComponent(name)}`);
      await sandboxReady(page);
      return page;
    }
    await page.goto(this.url + route);
    // Foundry's login is shared by a browser's tabs, so a second tab gets no form.
    await page.locator("select[name=userid], #players").first().waitFor({ state: "attached" });
    const userChoice = page.locator("select[name=userid]");
    if ((await userChoice.count()) > 0) {
      await userChoice.selectOption({ label: name });
      await page.locator("button[name=join]").click();
    }
    await ready(page);
    return page;
  }

  #record(page: Page, name: string) {
    const received: Promise<string>[] = [];
    this.#visitors.set(page, { name, received });
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => received.push(Promise.resolve(String(payload))));
    });
    page.on("response", (response) => {
      const isData = ["fetch", "xhr"].includes(response.request().resourceType());
      // A body is gone if its page navigates first.
      if (isData && !response.url().includes("/modules/")) received.push(response.text().catch(() => ""));
    });
    page.on("pageerror", (error) => this.#errors.push(`${name}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      const isRetry = this.#hasRestarted && message.text().startsWith("WebSocket connection to");
      if (message.type() !== "error" || isRetry) return;
      this.#errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
  }
}
