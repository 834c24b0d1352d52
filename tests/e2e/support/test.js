// The `test` that every spec uses. It fails on anything a clean page never does: a console error,
// an uncaught error, a content security policy violation, or a request to another origin.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

async function watch(context, baseURL, seen) {
  const home = new URL(baseURL).origin;
  context.on("console", (message) => {
    // Chromium may still ask for our icon from the blank page that a test leaves to, and be refused.
    if (message.page()?.url() === "about:blank") return;
    if (message.type() === "error") seen.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => seen.push(`uncaught error: ${error.error()}`));
  context.on("request", (request) => {
    const { protocol, origin, href } = new URL(request.url());
    if (protocol !== "data:" && origin !== home) seen.push(`request to another origin: ${href}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`policy violation: ${event.effectiveDirective} ${event.blockedURI}`);
    });
  });
}

export const test = base.extend({
  // A test that provokes a fault on purpose names it first: `faults.allow(/Failed to load/)`.
  faults: [
    async ({ context, baseURL }, use) => {
      const seen = [];
      const allowed = [];
      await watch(context, baseURL, seen);

      await use({ seen, allow: (...patterns) => allowed.push(...patterns) });

      expect(seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],

  // Opens a page in a browser profile of its own, which is watched likewise.
  async newDevice({ browser, baseURL, faults }, use) {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, permissions: ["clipboard-read", "clipboard-write"], ...options });
      contexts.push(context);
      await watch(context, options.baseURL ?? baseURL, faults.seen);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Fails if axe-core finds any violation on the page as it stands. */
export async function expectAccessible(page) {
  // Text that is fading in has not yet got its contrast.
  await page.evaluate(() => {
    const isFinite = (it) => it.effect.getComputedTiming().endTime < 2000;
    return Promise.allSettled(document.getAnimations().filter(isFinite).map((it) => it.finished));
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(found).toEqual([]);
}
