// What one move on a full board costs the main thread, animation included, here and on Sabaki's board.

import { build } from "esbuild";
import { diagram, point } from "../../tests/e2e/support/play.js";
import { openAtMove250 } from "./long-game.js";
import { percentile, report } from "./report.js";
import { metrics } from "./site.js";

/** @typedef {import("./site.js").Site} Site */

/** Longer than either board's animation. */
const SETTLE_MILLIS = 600;
const BUDGET_SHARE = 0.3;

const PLAIN = { vertexSize: 17, showCoordinates: true };
/** Shudan by its own defaults, and as Sabaki sets it up. */
const SHUDANS = { still: PLAIN, animated: { ...PLAIN, fuzzyStonePlacement: true, animateStonePlacement: true } };

/**
 * The main thread's median time from a click until all has come to rest.
 * @param {Awaited<ReturnType<Site["open"]>>} opened
 * @param {import("@playwright/test").Locator[]} targets
 * @param {() => Promise<void>} [after] Runs after each move, and is not counted.
 */
async function medianCost({ page, devtools }, targets, after) {
  const costs = [];
  for (const target of targets) {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.waitForTimeout(SETTLE_MILLIS / 4);
    const before = await metrics(devtools);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(SETTLE_MILLIS);
    costs.push(((await metrics(devtools)).TaskDuration - before.TaskDuration) * 1000);
    await after?.();
  }
  return percentile(costs, 50);
}

/** @param {Site} site */
export async function move(site) {
  const ours = await site.open();
  const moves = await openAtMove250(ours.page);
  const boards = [];
  const keepBoard = async () => {
    const rows = await diagram(ours.page);
    boards.push(rows.map((row) => [...row].map((sign) => ({ X: 1, O: -1 })[sign] ?? 0)));
  };
  await keepBoard();
  const cost = await medianCost(ours, moves.map(({ name }) => point(ours.page, name)), keepBoard);

  report(`A move here, median of ${moves.length}`, cost, "ms");

  const loader = { ".png": "dataurl", ".svg": "dataurl" };
  const entryPoints = ["benches/browser/shudan-page.js"];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false, outdir: "out", loader });
  const [script, style] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
  for (const [name, settings] of Object.entries(SHUDANS)) {
    const theirs = await site.open();
    await theirs.page.setContent('<meta name="viewport" content="width=device-width"><body style="margin: 0">');
    await theirs.page.addStyleTag({ content: style });
    await theirs.page.addScriptTag({ content: script });
    await theirs.page.evaluate((given) => window.showBoards(...given), [boards, settings]);
    const vertices = moves.map(({ column, row }) => theirs.page.locator(`[data-x="${column}"][data-y="${row}"]`));
    const shudansCost = await medianCost(theirs, vertices);
    report(`The same move in Shudan, ${name}`, shudansCost, "ms");
    report("  ours as a share of it", (cost / shudansCost) * 100, "%", BUDGET_SHARE * 100);
  }
}
