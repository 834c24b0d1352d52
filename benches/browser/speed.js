// How long the player waits: for the first load, for a tap, for a long record and for a long list.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { asFile, button, field, openRecord, point, savedGames } from "../../tests/e2e/support/play.js";
import { leaveBehind, storedGames } from "../../tests/e2e/support/storage.js";
import { LONG_RECORD, NODES, openAtMove250 } from "./long-game.js";
import { percentile, report, reportTimes } from "./report.js";
import { metrics } from "./site.js";

/** @typedef {import("./site.js").Site} Site */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const SLOW_PROCESSOR = { rate: 4 };
const BUDGET_MILLIS = { splash: 1000, load: 3000, tap: 70, open: 200, step: 16, list: 300 };
const SAMPLES = { load: 5, open: 5, step: 100, key: 60, list: 5 };

const LIST = { games: 10_000, batch: 2000, collections: 10, budgetElements: 20_000 };

/** 60,000 moves with a comment on each. */
const ANNOTATED_RECORD = `(;SZ[19]${Array(12).fill(NODES).flat().map((node) => `${node}C[${"A comment. ".repeat(5)}]`).join("")})`;

/** Runs in the page: gives it `drawn(selector)`, the time when an element has come and its frame is painted. */
function addStopwatch() {
  // A message posted in an animation frame arrives once that frame's layout and paint are done.
  window.afterThisFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  window.drawn = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return window.afterThisFrame();
  };
}

/** @param {Site} site */
async function openTimed(site) {
  const { page, devtools } = await site.open();
  await page.addInitScript(addStopwatch);
  /** @param {() => Promise<number>} action Returns its own time by the clock. */
  const time = async (action) => {
    const before = await metrics(devtools);
    const clock = await action();
    return { clock, processor: ((await metrics(devtools)).TaskDuration - before.TaskDuration) * 1000 };
  };
  return { page, devtools, time };
}

/** @param {Site} site */
export async function load(site) {
  const [times, splashes] = [[], []];
  let bytes = 0;
  while (times.length < SAMPLES.load) {
    const { page, devtools } = await openTimed(site);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);
    bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await page.addInitScript(() => (window.playable = window.drawn("[type=submit]")));
    await page.goto("./", { waitUntil: "commit" });
    const clock = await page.evaluate(() => window.playable);
    times.push({ clock, processor: (await metrics(devtools)).TaskDuration * 1000 });
    splashes.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
  }
  report("Something shows, median", percentile(splashes, 50), "ms", BUDGET_MILLIS.splash);
  reportTimes("Playable", times, 50, BUDGET_MILLIS.load);
  report("Transferred, with headers", bytes / 1000, "kB");
}

/** @param {Site} site */
export async function tap(site) {
  const { page, devtools, time } = await openTimed(site);
  const moves = await openAtMove250(page);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);

  /**
   * @param {import("@playwright/test").Locator} target
   * @param {string} outcome A selector for what the tap brings.
   */
  const timeTap = async (target, outcome) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.evaluate((outcome) => {
      const lifted = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
      const clicked = new Promise((resolve) => addEventListener("click", resolve, { once: true }));
      window.waited = Promise.all([lifted, clicked]).then(async ([{ timeStamp }]) => (await window.drawn(outcome)) - timeStamp);
    }, outcome);
    const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    return time(() => touch().then(() => page.evaluate(() => window.waited)));
  };

  const [previews, plays] = [[], []];
  for (const { name } of moves) {
    previews.push(await timeTap(point(page, name), ".ghost"));
    plays.push(await timeTap(point(page, name), `[data-point=${name}][data-stone]`));
  }
  reportTimes("The tap that previews", previews, 95, BUDGET_MILLIS.tap);
  reportTimes("The tap that plays", plays, 95, BUDGET_MILLIS.tap);

  await page.reload();
  await expect(field(page, "Gājiena numurs")).toHaveValue(String(250 + moves.length));

  // What the browser and this method take by themselves.
  await page.goto('data:text/html,<meta name="viewport" content="width=device-width"><p onclick="this.append(1)">1');
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);
  const bare = [];
  while (bare.length < moves.length) bare.push(await timeTap(page.locator("p"), "p"));
  reportTimes("A tap on a page of one word", bare, 95);
}

/**
 * Runs in the page: picks a file, and returns the time until the board is drawn.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
async function timePicking(input, text) {
  const picked = new DataTransfer();
  picked.items.add(new File([text], "long.sgf"));
  input.files = picked.files;
  const start = performance.now();
  input.dispatchEvent(new Event("change", { bubbles: true }));
  return (await window.drawn("[data-stone]")) - start;
}

/**
 * Runs in the page: clicks as a frame begins, so that the time until it is painted holds no waiting.
 * @param {HTMLElement} control
 */
async function timeClick(control) {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  control.click();
  return (await window.afterThisFrame()) - start;
}

/** @param {Site} site */
export async function record(site) {
  let page, time;
  for (const [name, isChosen] of [
    ["Opening 5,000 moves at once", false],
    ["The same after choosing the file", true],
  ]) {
    const openings = [];
    while (openings.length < SAMPLES.open) {
      ({ page, time } = await openTimed(site));
      await page.goto("./#/go");
      const picker = await field(page, "Atvērt SGF").elementHandle();
      if (isChosen) await Promise.all([page.waitForEvent("filechooser"), page.getByText("Atvērt SGF").click(), page.waitForTimeout(1500)]);
      openings.push(await time(() => picker.evaluate(timePicking, LONG_RECORD)));
    }
    reportTimes(name, openings, 50, BUDGET_MILLIS.open);
  }

  await timeSteps(page, time);

  ({ page, time } = await openTimed(site));
  await openRecord(page, ANNOTATED_RECORD);
  report("An annotated record", ANNOTATED_RECORD.length / 1e6, "MB");
  await timeSteps(page, time);
}

/**
 * Steps back from the end of the record on the screen, and forward again.
 * @param {import("./site.js").Page} page
 * @param {Awaited<ReturnType<typeof openTimed>>["time"]} time
 */
async function timeSteps(page, time) {
  const moves = Number(await field(page, "Gājiena numurs").inputValue());
  for (const [name, label, end] of [
    ["A step back", "Solis atpakaļ", moves - SAMPLES.step],
    ["A step forward", "Solis uz priekšu", moves],
  ]) {
    const control = await button(page, label).elementHandle();
    const steps = [];
    while (steps.length < SAMPLES.step) steps.push(await time(() => control.evaluate(timeClick)));
    await expect(field(page, "Gājiena numurs")).toHaveValue(String(end));
    reportTimes(name, steps, 95, BUDGET_MILLIS.step);
  }
}

/** @param {Site} site */
export async function typing(site) {
  const problem = readFileSync("tests/cases/problems/site-words.sgf", "utf8");
  const medians = [];
  for (const count of [9, 900]) {
    const { page, time } = await openTimed(site);
    await openRecord(page, problem.repeat(count));
    await button(page, "Rediģēt").click();
    const comment = await field(page, "Komentārs").elementHandle();
    const keys = [];
    while (keys.length < SAMPLES.key) keys.push(await time(() => comment.evaluate(timeKey)));
    medians.push(percentile(keys.map((key) => key.processor), 50));
    report(`The processor's time for a key in one problem of ${count}, median`, medians.at(-1), "ms");
  }
  report("  the second as a share of the first", (100 * medians[1]) / medians[0], "%", 100);
}

/** Runs in the page. */
async function timeKey(area) {
  const start = performance.now();
  area.value += "a";
  area.dispatchEvent(new Event("input", { bubbles: true }));
  return (await window.afterThisFrame()) - start;
}

/** @param {Site} site */
export async function list(site) {
  const { page, time } = await openTimed(site);
  await openAtMove250(page);
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  const [[key, text]] = await storedGames(page);
  const migrations = [];
  for (let first = 0; first < LIST.games; first += LIST.batch) {
    const copies = Array.from({ length: LIST.batch }, (_, copy) => [first + copy ? `${key}-${first + copy}` : key, text]);
    await leaveBehind(page, Object.fromEntries(copies));
    await page.goto("./#/", { waitUntil: "commit" });
    migrations.push(await page.evaluate(() => window.drawn("[type=submit]")));
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":game:")));
  }
  report("The first load after an update, with 2,000 games, median", percentile(migrations, 50), "ms");

  for (let number = 0; number < LIST.collections; number += 1) {
    const game = `(;SZ[19]GN[${number}]C[${"A comment. ".repeat(300)}]${NODES.slice(0, 250).join("")})`;
    await page.goto("./#/speles");
    await field(page, "Importēt").setInputFiles(asFile(`${number}.sgf`, game.repeat(Math.floor(5e6 / game.length))));
    await page.getByRole("grid").waitFor();
  }

  const openings = [];
  while (openings.length < SAMPLES.list) {
    await page.goto("./#/");
    await page.reload();
    await button(page, "Sākt spēli").waitFor();
    const show = async () => {
      const start = performance.now();
      location.hash = "#/speles";
      return (await window.drawn(".games li")) - start;
    };
    openings.push(await time(() => page.evaluate(show)));
  }
  await expect(savedGames(page).first()).toContainText("19×19");
  await expect(page.getByText("1. lapa no 401")).toBeVisible();
  reportTimes("Showing 10,000 games and ten collections of 5 MB", openings, 50, BUDGET_MILLIS.list);
  report("Elements", await page.evaluate(() => document.querySelectorAll("*").length), "", LIST.budgetElements);
}
