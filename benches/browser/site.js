// A built site, served with brotli as its host would, and a browser to open it in.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { PHONE } from "../../tests/e2e/support/play.js";

/** @typedef {import("@playwright/test").Page} Page */

/** The level at which Cloudflare is reported to compress on the fly. */
const AS_SERVED = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

export class Site {
  #copy;
  #server;
  #browser;

  /**
   * @param {string} copy
   * @param {import("node:http").Server} server
   * @param {import("@playwright/test").Browser} browser
   */
  constructor(copy, server, browser) {
    this.#copy = copy;
    this.#server = server;
    this.#browser = browser;
  }

  /** @param {string} directory */
  static async serve(directory) {
    const copy = mkdtempSync(join(tmpdir(), "laukums-bench-"));
    cpSync(directory, copy, { recursive: true });
    for (const file of globSync("**/*.{html,css,js,wasm,svg}", { cwd: copy })) {
      writeFileSync(join(copy, `${file}.br`), brotliCompressSync(readFileSync(join(copy, file)), AS_SERVED));
    }
    const server = createServer(sirv(copy, { brotli: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return new Site(copy, server, await chromium.launch({ executablePath, args: ["--disable-gpu"] }));
  }

  /** Like `openAnother`, with no other page left to take the processor. */
  async open() {
    await this.closePages();
    return this.openAnother();
  }

  /**
   * A blank page in a fresh profile, and the DevTools session that controls it.
   * @param {import("@playwright/test").BrowserContextOptions} device
   */
  async openAnother(device = PHONE) {
    const baseURL = `http://127.0.0.1:${this.#server.address().port}/`;
    // The offline copy would be filled in the background, during whatever is measured next.
    const context = await this.#browser.newContext({ ...device, baseURL, serviceWorkers: "block" });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return { page, devtools };
  }

  /** The processor time that the pages and their workers have had. */
  async rendererSeconds() {
    const session = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    await session.detach();
    return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  async closePages() {
    for (const context of this.#browser.contexts()) await context.close();
  }

  async close() {
    await this.#browser.close();
    this.#server.close();
    rmSync(this.#copy, { recursive: true });
  }
}

/**
 * @param {import("@playwright/test").CDPSession} devtools
 * @returns {Promise<Record<string, number>>} Chromium's counters for the page. Durations are processor seconds.
 */
export async function metrics(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/**
 * Clicks points, and buttons or links by the start of their text, far faster than a real pointer could.
 * @param {Page} page
 * @param {string[]} names
 */
export function clickAll(page, names) {
  return page.evaluate(async (names) => {
    for (const name of names) {
      const labelled = () => [...document.querySelectorAll("button, a")].find((it) => it.textContent.trim().startsWith(name));
      (document.querySelector(`[data-point="${name}"]`) ?? labelled()).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, names);
}
