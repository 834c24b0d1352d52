// How long a review takes, from the click, in a worker that has yet to load.

import { readFileSync } from "node:fs";
import { button, openRecord, status } from "../../tests/e2e/support/play.js";
import { report } from "./report.js";

const GAMES = [
  { name: "9x9", budgetSeconds: 10 },
  { name: "19x19", budgetSeconds: 60, sketchSeconds: 5 },
];
const PATIENCE = { timeout: 600_000 };

/** @param {import("./site.js").Site} site */
export async function review(site) {
  for (const { name, budgetSeconds, sketchSeconds } of GAMES) {
    const { page } = await site.open();
    await openRecord(page, readFileSync(`benches/browser/games/${name}.sgf`, "utf8"));
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    await button(page, "Analizēt spēli").click();
    await page.waitForFunction(() => document.querySelector(".graph .unknown")?.getAttribute("d") === "", null, PATIENCE);
    report(`${name}: the whole graph sketched`, seconds(), "s", sketchSeconds);
    await status(page).filter({ hasText: /atradu/i }).waitFor(PATIENCE);
    report(`${name}: the whole review`, seconds(), "s", budgetSeconds);
  }
}
