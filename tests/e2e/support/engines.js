// Firefox and WebKit as they are installed. Playwright drives only its own patched builds, so
// Puppeteer drives the one and Selenium the other. Each gives a tab the same few means.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_MILLIS = 90_000;
const WINDOW = { width: 1366, height: 900 };

const shell = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

export async function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? shell("command -v firefox-esr || command -v firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: WINDOW, timeout: START_MILLIS });

  async function open(faults) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.evaluateOnNewDocument(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`policy violation: ${event.blockedURI}`));
    });
    async function element(...finder) {
      await page.bringToFront();
      return page.evaluateHandle(...finder);
    }
    return {
      goto: (address) => page.goto(address),
      evaluate: (...call) => page.evaluate(...call),
      click: async (...finder) => (await element(...finder)).click(),
      type: async (text, ...finder) => (await element(...finder)).type(text),
      upload: async (path, ...finder) => (await element(...finder)).uploadFile(path),
      close: () => profile.close(),
    };
  }
  return { open, close: () => browser.close() };
}

/** Runs in a page that has loaded, since WebKit's driver does not pass the console on. */
function noteFaults() {
  const note = (fault) => (globalThis.faults ??= []).push(String(fault));
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`policy violation: ${event.blockedURI}`));
}

/** A driver serves one profile at a time, so each tab has its own, on a screen that they share. */
export async function launchWebKit() {
  const binary = process.env.WEBKIT ?? shell("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -1");
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${WINDOW.width}x${WINDOW.height}x24`]);
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

  async function open(faults) {
    const port = await findFreePort("127.0.0.1");
    const server = `http://127.0.0.1:${port}`;
    const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    await waitForServer(server, START_MILLIS);
    const args = ["--automation", `--geometry=${WINDOW.width}x${WINDOW.height}`];
    const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary, args } };
    const session = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    async function goto(address) {
      faults.push(...(await session.executeScript(() => globalThis.faults?.splice(0) ?? [])));
      await session.get(address);
      await session.executeScript(noteFaults);
    }
    const sendKeys = async (text, ...finder) => (await session.executeScript(...finder)).sendKeys(text);
    return {
      goto,
      evaluate: (...call) => session.executeScript(...call),
      click: async (...finder) => (await session.executeScript(...finder)).click(),
      type: sendKeys,
      upload: sendKeys,
      close: () => session.quit().finally(() => driver.kill()),
    };
  }
  return { open, close: () => screen.kill() };
}
