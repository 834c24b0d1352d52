// Both games played through in Firefox. Playwright drives only its own patched Firefox,
// so Puppeteer drives the stock one, over WebDriver BiDi.

import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const test = base.extend({
  firefox: async ({ baseURL }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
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

    await use(page);

    await browser.close();
    expect(faults).toEqual([]);
  },
});

test.skip(!process.env.FIREFOX, "FIREFOX names no browser; scripts/test sets it when one is installed");

const button = (name) => `::-p-aria([name="${name}"][role="button"])`;

async function play(page, points) {
  for (const point of points.split(" ")) {
    await page.locator(`[data-point="${point}"]`).click();
    await page.waitForSelector(`[data-point="${point}"][data-stone]`);
  }
}

async function result(page) {
  const element = await page.waitForSelector("[data-result]");
  return element.evaluate((element) => element.dataset.result);
}

test("tic-tac-toe is played to a win, which survives a reload from the offline copy", async ({ firefox }) => {
  await firefox.locator(button("Sākt spēli")).click();
  await firefox.locator('::-p-aria([name="Spēli sāk"][role="group"]) button').click();
  await play(firefox, "A1 A2 B2 A3 C3");
  expect(await result(firefox)).toBe("x");

  await firefox.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await firefox.reload();
  expect(await result(firefox)).toBe("x");
});

test("Go is played through a capture to two passes and a score", async ({ firefox, baseURL }) => {
  await firefox.goto("about:blank");
  await firefox.goto(`${baseURL}#/go`);
  await firefox.locator(button("Sākt spēli")).click();
  await play(firefox, "A2 A1 B1");
  await firefox.waitForSelector('[data-point="A1"]:not([data-stone])');
  await firefox.locator(button("Izlaist gājienu")).click();
  await firefox.locator(button("Izlaist gājienu")).click();

  // Two stones on the board and one captured, against none.
  expect(await result(firefox)).toBe("B+3");
});
