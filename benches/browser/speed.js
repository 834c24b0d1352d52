// How long the player waits: for the first load, for a tap, and for a long record.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, field, openRecord, point, pointName } from "../../tests/e2e/support/play.js";
import { report, reportTimes } from "./report.js";
import { metrics } from "./site.js";

/** @typedef {import("./site.js").Site} Site */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const SLOW_PROCESSOR = { rate: 4 };
const BUDGET_MILLIS = { load: 2500, tap: 50, open: 200, step: 16 };
const SAMPLES = { load: 5, tap: 40, open: 5, step: 100 };

/** A legal game of 5,000 moves on 19×19. */
const LONG_RECORD = readFileSync("tests/cases/sgf/03-nested-5000.sgf", "utf8");
const LONG_RECORD_MOVES = 5000;
const SIDE = 19;
const TAPS_FROM_MOVE = 250;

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
  const times = [];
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
  }
  reportTimes("Playable", times, 50, BUDGET_MILLIS.load);
  report("Transferred, with headers", bytes / 1000, "kB");
}

/** @param {Site} site */
export async function tap(site) {
  const { page, devtools, time } = await openTimed(site);
  const moves = [...LONG_RECORD.matchAll(/;[BW]\[(\w*)\]/g)];
  await openRecord(page, `(;GM[1]SZ[${SIDE}]${moves.slice(0, TAPS_FROM_MOVE).map(([node]) => node).join("")})`);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);

  const [previews, plays] = [[], []];
  for (const [, letters] of moves.slice(TAPS_FROM_MOVE, TAPS_FROM_MOVE + SAMPLES.tap)) {
    const [column, row] = [...letters].map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0));
    const name = pointName(column, row, SIDE);
    const { x, y, width, height } = await point(page, name).boundingBox();
    for (const [times, outcome] of [[previews, ".ghost"], [plays, `[data-point=${name}][data-stone]`]]) {
      await page.evaluate((outcome) => {
        const lifted = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
        window.waited = lifted.then(async ({ timeStamp }) => (await window.drawn(outcome)) - timeStamp);
      }, outcome);
      const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      times.push(await time(() => touch().then(() => page.evaluate(() => window.waited))));
    }
  }
  reportTimes("The tap that previews", previews, 95, BUDGET_MILLIS.tap);
  reportTimes("The tap that plays", plays, 95, BUDGET_MILLIS.tap);

  await page.reload();
  await expect(field(page, "Gājiena numurs")).toHaveValue(String(TAPS_FROM_MOVE + SAMPLES.tap));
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
  const openings = [];
  let page, time;
  while (openings.length < SAMPLES.open) {
    ({ page, time } = await openTimed(site));
    await page.goto("./#/go");
    const picker = await field(page, "Atvērt SGF").elementHandle();
    openings.push(await time(() => picker.evaluate(timePicking, LONG_RECORD)));
  }
  reportTimes("Opening 5,000 moves", openings, 50, BUDGET_MILLIS.open);

  for (const [name, label, end] of [
    ["A step back", "Solis atpakaļ", LONG_RECORD_MOVES - SAMPLES.step],
    ["A step forward", "Solis uz priekšu", LONG_RECORD_MOVES],
  ]) {
    const control = await button(page, label).elementHandle();
    const steps = [];
    while (steps.length < SAMPLES.step) steps.push(await time(() => control.evaluate(timeClick)));
    await expect(field(page, "Gājiena numurs")).toHaveValue(String(end));
    reportTimes(name, steps, 95, BUDGET_MILLIS.step);
  }
}
