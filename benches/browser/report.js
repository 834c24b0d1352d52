// Figures, and whether they meet their budgets.

export const MEGABYTE = 1e6;

/**
 * The nearest-rank percentile.
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/**
 * Prints a figure. One over its budget makes the run fail.
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} [budget]
 */
export function report(name, value, unit, budget) {
  const figure = value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
  const isMet = budget === undefined || value <= budget;
  const verdict = budget === undefined ? "" : ` (budget ${budget}: ${isMet ? "ok" : "over"})`;
  console.log(`  ${name.padEnd(48)}${figure.padStart(10)} ${unit}${verdict}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * Prints a percentile of times by the clock, and of processor times, which other programs disturb less.
 * @param {string} name
 * @param {{ clock: number, processor: number }[]} times In milliseconds.
 * @param {number} percent
 * @param {number} [budget]
 */
export function reportTimes(name, times, percent, budget) {
  const rank = percent === 50 ? "median" : `${percent}th percentile`;
  report(`${name}, ${rank} of ${times.length}`, percentile(times.map((time) => time.clock), percent), "ms", budget);
  report("  processor time", percentile(times.map((time) => time.processor), percent), "ms");
}
