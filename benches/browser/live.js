// How long a move takes to show on the friend's device, through the relay on loopback.

import { expect } from "@playwright/test";
import { startLive } from "../../tests/e2e/support/live.js";
import { storedGames } from "../../tests/e2e/support/storage.js";
import { inviteFriend, point, pointName, square } from "../../tests/e2e/support/play.js";
import { percentile, report } from "./report.js";

const BUDGET_MILLIS = 150;
const SIDE = 19;
const MOVES = 76;

/** Runs in the page: the time of day when a stone has come to `cell` and its frame is painted. */
async function whenShown(cell) {
  do await new Promise(requestAnimationFrame);
  while (!cell.dataset.stone);
  await new Promise((resolve) => setTimeout(resolve));
  return Date.now();
}

/** @param {import("./site.js").Site} site */
export async function live(site) {
  const servers = await startLive();
  try {
    const pages = [(await site.open()).page, (await site.openAnother()).page];
    await inviteFriend(pages[0], `${servers.url}#/go`, square(SIDE));
    await expect.poll(() => storedGames(pages[0])).toHaveLength(1);
    const [[, save]] = await storedGames(pages[0]);
    await pages[1].goto(`${servers.url}#/s/${JSON.parse(save).friend.letter}`);
    await Promise.all(pages.map((page) => page.getByText("Draugs ir šeit").waitFor()));

    const delays = [];
    for (let move = 0; move < MOVES; move += 1) {
      const name = pointName(move % SIDE, 2 * Math.floor(move / SIDE), SIDE);
      const [mover, friend] = [point(pages[move % 2], name), point(pages[1 - (move % 2)], name)];
      const [shown, clicked] = await Promise.all([
        friend.evaluate(whenShown),
        mover.evaluate((cell) => [Date.now(), cell.click()][0]),
      ]);
      delays.push(shown - clicked);
    }
    report(`A move on the other device, median of ${MOVES}`, percentile(delays, 50), "ms");
    report("  95th percentile", percentile(delays, 95), "ms", BUDGET_MILLIS);
  } finally {
    await site.closePages();
    await servers.stop();
  }
}
