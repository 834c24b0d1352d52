// Prints the brotli size of a built site beside its budgets, and fails when it has outgrown one.
// Usage: node scripts/sizes.js DIRECTORY

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const KILOBYTE = 1000;

const SMALLEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } };

/** Files known to load later or never. Any other file counts against the first move. */
const NOT_AT_FIRST = /^(app-\w+\/.*\.wasm$|(go_)?worker[._]|decoder[._]|network_loader\.js$|networks\/|learn\/|icons\/icon-512|404\.|cover\.css$|_headers$)/;

/** @type {{ name: string, kilobytes: number, counts: (path: string) => boolean }[]} */
const BUDGETS = [
  { name: "Before the first move", kilobytes: 350, counts: (path) => !NOT_AT_FIRST.test(path) },
  { name: "The line games' worker", kilobytes: 250, counts: (path) => /^worker[._]/.test(path) },
  { name: "The Go worker", kilobytes: 450, counts: (path) => /^go_worker[._]/.test(path) },
  { name: "Lessons and problems", kilobytes: 150, counts: (path) => path.startsWith("learn/") },
  { name: "The strong network", kilobytes: 3200, counts: (path) => path.startsWith("networks/") },
  { name: "The whole site without it", kilobytes: 2000, counts: (path) => !path.startsWith("networks/") },
];

/**
 * @param {string} name
 * @param {number} bytes
 */
function row(name, bytes) {
  return `${name.padEnd(44)}${(bytes / KILOBYTE).toFixed(1).padStart(7)} kB`;
}

const site = process.argv[2] ?? "dist";
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(site, path)).isFile())
  .map((path) => ({ path, bytes: brotliCompressSync(readFileSync(join(site, path)), SMALLEST).length }))
  .sort((a, b) => b.bytes - a.bytes);

for (const { path, bytes } of files) console.log(row(path, bytes));
console.log();
for (const { name, kilobytes, counts } of BUDGETS) {
  const bytes = files.filter(({ path }) => counts(path)).reduce((sum, file) => sum + file.bytes, 0);
  const fault = bytes === 0 ? "no such files" : bytes > kilobytes * KILOBYTE ? "over the budget" : undefined;
  console.log(`${row(name, bytes)} of ${kilobytes} kB: ${fault ?? "ok"}`);
  if (fault) process.exitCode = 1;
}
