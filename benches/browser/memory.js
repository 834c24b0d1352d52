// Whether the page's memory grows as game follows game.

import { expect } from "@playwright/test";
import { QUICK_WIN, button, followMenu } from "../../tests/e2e/support/play.js";
import { MEGABYTE, report } from "./report.js";
import { clickAll, metrics } from "./site.js";

const GAMES = 100;
const GAMES_A_SAMPLE = 20;
/** Each growth is allowed this share, between the first sample and the last. */
const BUDGET_PERCENT = 10;

const GO_MOVES = "A2 A1 B1 E5 C3 G7 C7 G3 D5 E6 D6 E4 D4 E3 D2 E2 D8 E8 Izlaist Izlaist".split(" ");

/** A game of each kind, from its form to its result and back, and the game that follows it. */
const TWO_GAMES = [
  { clicks: ["Sākt spēli", "Krustiņš", ...QUICK_WIN.split(" "), "Jauna spēle"], next: "Go" },
  { clicks: ["Sākt spēli", ...GO_MOVES, "Jauna spēle"], next: "Krustiņi un nullītes" },
];

/** Runs in the page: the size of the app's WebAssembly memory, which never shrinks. */
async function wasmBytes() {
  const app = await import(document.getElementById("app-script").href);
  return (await app.default()).memory.buffer.byteLength;
}

/** @param {import("./site.js").Site} site */
export async function memory(site) {
  const { page, devtools } = await site.open();
  await page.goto("./");
  await button(page, "Sākt spēli").waitFor();

  const samples = [];
  for (let played = 1; played <= GAMES; played += 1) {
    const { clicks, next } = TWO_GAMES[(played - 1) % TWO_GAMES.length];
    await clickAll(page, [...clicks, next]);
    await page.getByRole("heading", { name: next, exact: true }).waitFor();
    if (played % GAMES_A_SAMPLE !== 0) continue;

    await devtools.send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(devtools);
    const wasm = await page.evaluate(wasmBytes);
    samples.push({
      "JavaScript heap, MB": JSHeapUsedSize / MEGABYTE,
      "WebAssembly, MB": wasm / MEGABYTE,
      Nodes,
      Listeners: JSEventListeners,
    });
  }

  for (const name of Object.keys(samples[0])) {
    const values = samples.map((sample) => sample[name]);
    console.log(`  ${name}, every ${GAMES_A_SAMPLE} games: ${values.map((value) => Number(value.toFixed(2))).join(", ")}`);
    report("  growth", (values.at(-1) / values[0] - 1) * 100, "%", BUDGET_PERCENT);
  }
  await followMenu(page, "Manas spēles");
  await expect(page.getByText("1. lapa no 4")).toBeVisible();
}
