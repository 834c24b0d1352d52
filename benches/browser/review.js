// How long a review takes, from the click, in workers that have yet to load and with the network yet to come.

import { readFileSync } from "node:fs";
import { button, openRecord, status } from "../../tests/e2e/support/play.js";
import { report } from "./report.js";

const GAMES = [
  { name: "9x9", budgetSeconds: 10 },
  { name: "19x19", budgetSeconds: 30, sketchSeconds: 5, percentOfOneCore: 65 },
];
const PATIENCE = { timeout: 600_000 };

/**
 * @param {import("./site.js").Site} site
 * @param {string} name
 * @param {number} cores
 */
async function timeReview(site, name, cores) {
  const { page } = await site.open();
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await openRecord(page, readFileSync(`benches/browser/games/${name}.sgf`, "utf8"));
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await button(page, "Analizēt spēli").click();
  await page.waitForFunction(() => document.querySelector(".graph .first")?.getAttribute("d"), null, PATIENCE);
  const sketched = seconds();
  await status(page).filter({ hasText: /atradu/i }).waitFor(PATIENCE);
  const whole = seconds();
  await page.getByText("Vērtē KataGo tīkls").waitFor();
  return { sketched, whole, found: await page.locator(".notes").innerText() };
}

/** @param {import("./site.js").Site} site */
export async function review(site) {
  for (const { name, budgetSeconds, sketchSeconds, percentOfOneCore } of GAMES) {
    const [two, one] = [await timeReview(site, name, 2), await timeReview(site, name, 1)];
    report(`${name}: the whole graph sketched`, two.sketched, "s", sketchSeconds);
    report(`${name}: the whole review on two cores`, two.whole, "s", budgetSeconds);
    report("  as a share of its time on one", (100 * two.whole) / one.whole, "%", percentOfOneCore);
    report("  results that differ", Number(two.found !== one.found), "", 0);
  }
}
