// Plays in many rooms of a local relay at once, and fails if a message is lost. See docs/figures.md.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startLive } from "../tests/e2e/support/live.js";
import { Client, randomId, standInSite } from "../tests/relay/client.js";
import { percentile, report } from "./browser/report.js";

const DATA_BYTES = 750;

const option = (fallback) => ({ type: "string", default: fallback });
const { values } = parseArgs({ options: { rooms: option("200"), moves: option("30"), pause: option("1000") } });
const [rooms, moves, pause] = [values.rooms, values.moves, values.pause].map(Number);
if (![rooms, moves, pause].every(Number.isInteger) || rooms < 1 || moves < 1 || pause < 0) {
  console.error("--rooms and --moves take a positive whole number, and --pause whole milliseconds.");
  process.exit(2);
}

async function openRoom(url) {
  const name = randomId();
  return { name, players: [await Client.join(url, name, 0), await Client.join(url, name, 1)], latest: [null, null] };
}

/** Adds to `times` how long each move took to reach the opponent. Throws on one that is missing or wrong. */
async function play({ players, latest }, times) {
  for (let move = 0; move < moves; move++) {
    await sleep(2 * pause * Math.random());
    const seat = move % 2;
    const data = randomBytes(DATA_BYTES).toString("base64url");
    const start = performance.now();
    players[seat].post(data);
    assert.deepEqual(await players[1 - seat].nextNews(), { type: "message", seat, data });
    const time = performance.now() - start;
    assert.deepEqual(await players[seat].nextNews(), { type: "message", seat, data });
    times.push(time);
    latest[seat] = data;
  }
}

async function isKept(url, { name, latest }) {
  const watcher = await Client.join(url, name, 0);
  watcher.close();
  return watcher.welcome.seat === null && latest.every((data, seat) => watcher.welcome.messages[seat] === data);
}

console.log(`${rooms} rooms of ${moves} moves, ${pause} ms apart on average (load average ${loadavg()[0].toFixed(1)})`);
const live = await startLive(standInSite());
try {
  const games = await Promise.all(Array.from({ length: rooms }, () => openRoom(live.url)));
  const times = [];
  const outcomes = await Promise.allSettled(games.map((game) => play(game, times)));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure !== undefined) console.error(failure.reason);
  report(`Moves lost, of ${rooms * moves}`, rooms * moves - times.length, "moves", 0);

  await live.stopRelay();
  await live.startRelay();
  const kept = await Promise.all(games.map((game) => isKept(live.url, game)));
  report("Rooms that differ after a restart", kept.filter((isSame) => !isSame).length, "rooms", 0);

  for (const percent of times.length > 0 ? [50, 95, 99] : []) {
    report(`From a post to the opponent, ${percent}th percentile`, percentile(times, percent), "ms");
  }
} finally {
  await live.stop();
}
