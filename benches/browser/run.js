// Runs the browser benchmarks on dist/. docs/figures.md says what each one measures.
// Usage: node benches/browser/run.js [PART]...

import { loadavg } from "node:os";
import { live } from "./live.js";
import { memory } from "./memory.js";
import { move } from "./move.js";
import { rates, tactics, workerMemory } from "./opponents.js";
import { review } from "./review.js";
import { Site } from "./site.js";
import { list, load, record, tap, typing } from "./speed.js";

/** @type {Record<string, (site: Site) => Promise<void>>} */
const PARTS = { load, tap, move, record, typing, list, memory, tactics, rates, "worker-memory": workerMemory, review, live };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`No benchmark is named '${unknown}'. There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const site = await Site.serve("dist");
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    console.log(`${name} (load average ${loadavg()[0].toFixed(1)})`);
    await PARTS[name](site);
    await site.closePages();
  }
} finally {
  await site.close();
}
