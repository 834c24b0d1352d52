// The opponents in their worker: right in time, how fast, and how large.

import { readFileSync } from "node:fs";
import { begin, button, field, fill, openRecord, pointName, showMore, square, startFive, startGo, startTicTacToe } from "../../tests/e2e/support/play.js";
import { MEGABYTE, percentile, report } from "./report.js";
import { clickAll } from "./site.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./site.js").Page} Page */

const BUDGET = { answerMillis: 1000, workerMegabytes: 128, strongWorkerMegabytes: 200 };
const RATE_MILLIS = 3000;
const LONGEST_THINKING_MILLIS = 10_000;

/** The grade that plays at full strength in every game. */
const HIGHEST = 14;

/** @type {[name: string, unit: string, setUp: (page: Page) => Promise<void>, isStrong?: boolean][]} */
const OPENINGS = [
  ["10×10, five in a row", "nodes", openInTheCentre],
  ["15×15, five in a row", "nodes", (page) => startFive(page).then(() => clickAll(page, ["D12", "E14", "I14"]))],
  ["Go 9×9", "visits", (page) => startGo(page, { rules: "Ķīniešu", ...square(9) })],
  ["Go 19×19", "visits", (page) => startGo(page, { rules: "Ķīniešu", ...square(19) })],
  ["Go 9×9, KataGo's network", "visits", (page) => startWithStrongNetwork(page, 9), true],
  ["Go 19×19, KataGo's network", "visits", (page) => startWithStrongNetwork(page, 19), true],
];

/**
 * The suggestions of a record bring the network, which a hint then uses.
 * @param {Page} page
 * @param {number} side
 */
async function startWithStrongNetwork(page, side) {
  await openRecord(page, `(;SZ[${side}]RU[Chinese]KM[7.5];B[cc])`);
  await field(page, "Datora ieteikumi").check();
  await page.getByText("Dators domā ar KataGo tīklu.").waitFor();
  await page.getByRole("button", { name: /labākais$/ }).waitFor();
  await field(page, "Datora ieteikumi").uncheck();
  // A move that the suggestions have not looked into, so that nothing comes from the cache.
  await clickAll(page, ["A1"]);
  await page.waitForTimeout(1000);
}

/** @param {Page} page */
async function openInTheCentre(page) {
  await startTicTacToe(page, { ...square(10), "Uzvaras virknes garums": 5 });
  await clickAll(page, ["F5"]);
}

/**
 * Asks for a hint, and turns the question on its way into one for the strongest move (src/format/worker.rs has the messages).
 * @param {Page} page
 * @param {number} [millis] The time to think, if not the page's own.
 * @returns {Promise<{ work: number, move?: number[], waited: number, thought: number }>}
 *   `waited` runs from the click, and so includes starting the worker; `thought` runs from the question.
 */
async function askHard(page, millis) {
  const { reply, waited, thought } = await button(page, "Padoms").evaluate(
    (hint, [millis, grade]) =>
      new Promise((resolve) => {
        const post = Worker.prototype.postMessage;
        const clicked = performance.now();
        Worker.prototype.postMessage = function (question) {
          // The page may first look for the strong network, and hand it to the worker.
          if (typeof question !== "string") return post.call(this, question);
          Worker.prototype.postMessage = post;
          const request = JSON.parse(question);
          const asked = performance.now();
          this.addEventListener("message", ({ data }) => {
            if (typeof data !== "string") return;
            resolve({ reply: data, waited: performance.now() - clicked, thought: performance.now() - asked });
          });
          post.call(this, JSON.stringify({ ...request, task: { Move: grade }, millis: millis ?? request.millis }));
        };
        hint.click();
      }),
    [millis, HIGHEST],
  );
  const { work, answer } = JSON.parse(reply);
  return { work, move: answer.Move, waited, thought };
}

/**
 * Moves that lead to a position, X first.
 * @param {string[]} board
 */
function movesTo(board) {
  /** @param {string} mark */
  const cellsOf = (mark) =>
    board.flatMap((line, row) => [...line].flatMap((it, column) => (it === mark ? [pointName(column, row, board.length)] : [])));
  const noughts = cellsOf("O");
  return cellsOf("X").flatMap((cross, index) => [cross, ...noughts.slice(index, index + 1)]);
}

/** @param {Site} site */
export async function tactics(site) {
  const { positions } = JSON.parse(readFileSync("tests/cases/mnk-tactics.json", "utf8"));
  const { page } = await site.open();
  await page.goto("./");
  await showMore(page);
  await page.getByLabel("Agrs neizšķirts").uncheck();

  const waits = [];
  let wrong = 0;
  for (const { id, columns, rows, k, board, best_moves: best } of positions) {
    await fill(page, { Kolonnas: columns, Rindas: rows, "Uzvaras virknes garums": k });
    await begin(page);
    await clickAll(page, movesTo(board));
    const { move, waited } = await askHard(page);
    waits.push(waited);
    if (!best.some(([column, row]) => column === move[0] && row === move[1])) {
      console.log(`  ${id}: ${pointName(...move, rows)} gives away the value`);
      wrong += 1;
    }
    await clickAll(page, ["Jauna spēle"]);
    // The next position gets a worker that remembers nothing.
    await page.reload();
  }
  report(`Wrong answers of ${positions.length}`, wrong, "moves", 0);
  report("Median wait", percentile(waits, 50), "ms");
  report("Longest wait", Math.max(...waits), "ms", BUDGET.answerMillis);
}

/** @param {Site} site */
export async function rates(site) {
  for (const [name, unit, setUp] of OPENINGS) {
    const { page } = await site.open();
    await setUp(page);
    const before = await site.rendererSeconds();
    const { work, thought } = await askHard(page, RATE_MILLIS);
    const processorSeconds = (await site.rendererSeconds()) - before;
    report(name, work / (thought / 1000), `${unit} a second`);
    report("  by processor time", work / processorSeconds, `${unit} a second`);
  }
}

/** @param {Site} site */
export async function workerMemory(site) {
  for (const [name, , setUp, isStrong] of OPENINGS) {
    const { page } = await site.open();
    await setUp(page);
    await askHard(page, LONGEST_THINKING_MILLIS);
    const worker = page.workers().findLast((it) => it.url().includes("worker_loader"));
    // Once the worker's module has started, initSync only returns its exports.
    const bytes = await worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
    report(name, bytes / MEGABYTE, "MB", isStrong ? BUDGET.strongWorkerMegabytes : BUDGET.workerMegabytes);
  }
}
