// The main paths in Firefox. Playwright drives only its own patched Firefox,
// so Puppeteer drives the stock one, over WebDriver BiDi.

import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const button = (name) => `::-p-aria([name="${name}"][role="button"])`;

function findFirefox() {
  const found = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox || true"], { encoding: "utf8" }).trim();
  if (!found) throw new Error("Firefox is not installed; scripts/test installs it");
  return found;
}

const test = base.extend({
  firefox: async ({ baseURL }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findFirefox(),
      defaultViewport: { width: 1366, height: 768 },
      timeout: 90_000,
    });
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.evaluateOnNewDocument(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`policy violation: ${event.blockedURI}`));
    });
    await page.goto(baseURL);
    await page.waitForSelector(button("Sākt spēli"));

    await use(page);

    await browser.close();
    expect(faults).toEqual([]);
  },
});

async function play(page, points) {
  for (const point of points.split(" ")) {
    await page.locator(`[data-point="${point}"]`).click();
    await page.waitForSelector(`[data-point="${point}"][data-stone]`);
  }
}

/** Loads the page afresh at `route`. */
async function visit(page, route) {
  const address = new URL(route, page.url());
  await page.goto("about:blank");
  await page.goto(address.href);
}

const press = (page, name) => page.locator(button(name)).click();

const choose = (page, name) => page.locator(`label::-p-text(${name})`).click();

async function result(page) {
  const element = await page.waitForSelector("[data-result]");
  return element.evaluate((element) => element.dataset.result);
}

test("tic-tac-toe is played to a win, which survives a reload from the offline copy", async ({ firefox }) => {
  await press(firefox, "Sākt spēli");
  await firefox.locator('::-p-aria([name="Spēli sāk"][role="group"]) button').click();
  await play(firefox, "A1 A2 B2 A3 C3");
  expect(await result(firefox)).toBe("x");

  await firefox.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await firefox.reload();
  expect(await result(firefox)).toBe("x");
});

test("Go is played through a capture to two passes and a score", async ({ firefox }) => {
  await visit(firefox, "#/go");
  await press(firefox, "Sākt spēli");
  await play(firefox, "A2 A1 B1");
  await firefox.waitForSelector('[data-point="A1"]:not([data-stone])');
  await press(firefox, "Izlaist gājienu");
  await press(firefox, "Izlaist gājienu");

  // Two stones on the board and one captured, against none.
  expect(await result(firefox)).toBe("B+3");
});

test("the Go computer answers, and a review finds the moves in the corners", async ({ firefox }) => {
  await visit(firefox, "#/go");
  await choose(firefox, "Pret datoru");
  await choose(firefox, "Ķīniešu");
  await press(firefox, "Sākt spēli");
  for (const [index, corner] of ["A1", "J9", "A9"].entries()) {
    await play(firefox, corner);
    await firefox.waitForFunction((count) => document.querySelectorAll("[data-stone=white]").length > count, {}, index);
  }
  await press(firefox, "Padoties");
  expect(await result(firefox)).toBe("W+R");
  await press(firefox, "Analizēt spēli");
  await firefox.waitForSelector("[data-mistake]", { timeout: 90_000 });
});

test("a first lesson is solved", async ({ firefox }) => {
  await visit(firefox, "#/macies");
  await press(firefox, "Sākt mācīties");
  await play(firefox, "D3");
  await firefox.waitForSelector('[data-verdict="right"]');
});

test("a position and its comment survive a reload", async ({ firefox }) => {
  await visit(firefox, "#/go");
  await press(firefox, "Izveidot pozīciju");
  await play(firefox, "C3 D4");
  await firefox.locator('::-p-aria([name="Komentārs"][role="textbox"])').fill("Kur spēlēt?");
  await press(firefox, "Gatavs");
  await firefox.reload();
  await firefox.waitForSelector('[data-point="D4"][data-stone="black"]');
  await firefox.waitForSelector("::-p-text(Kur spēlēt?)");
});

test("a friend on another device answers by link", async ({ firefox }) => {
  const friend = await (await firefox.browser().createBrowserContext()).newPage();
  async function send(from, to) {
    await from.bringToFront();
    await from.evaluate(() => (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)));
    await press(from, "Nosūtīt gājienu");
    const link = await from.waitForFunction(() => globalThis.copied);
    await to.bringToFront();
    await to.goto("about:blank");
    await to.goto(await link.jsonValue());
  }
  await firefox.bringToFront();
  await choose(firefox, "Ar draugu");
  await press(firefox, "Sākt spēli");
  await play(firefox, "B2");
  await send(firefox, friend);
  await play(friend, "A1");
  await send(friend, firefox);
  await firefox.waitForSelector('[data-point="A1"][data-stone="o"]');
});
