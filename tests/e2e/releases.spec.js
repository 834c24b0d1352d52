// The site on a plain static server under a sub-path, while releases come and the server goes.

import { appendFileSync, rmSync } from "node:fs";
import { test } from "./support/host.js";
import { beginGame, expectBegunGame, expectWorkersToStart, panic, reloadButton, updateButton, visitOnce } from "./support/site.js";
import { expect } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Which deployment the running page is from, and which one a new worker would be from. */
function deployments(page) {
  return page.evaluate(async () => {
    const loader = await (await fetch("worker_loader.js")).text();
    return { page: globalThis.deployed, worker: loader.match(/deployed = "(\w+)";$/)[1] };
  });
}

test("the site plays under a sub-path, and asks for nothing outside it", async ({ page, context, host }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await visitOnce(page);
  await beginGame(page);
  await expectWorkersToStart(page);
  expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test("release B is offered, waits to be asked, keeps the game, and then works offline", async ({ page, host }) => {
  host.deploy("A");
  await visitOnce(page);
  await beginGame(page);

  const releaseB = host.deploy("B");
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  expect(await deployments(page)).toEqual({ page: "A", worker: "A" });

  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  expect(await deployments(page)).toEqual({ page: "A", worker: "A" });

  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expectBegunGame(page);
  await expect(updateButton(page)).toBeHidden();
  expect(await deployments(page)).toEqual({ page: "B", worker: "B" });
  expect(await cacheNames(page)).toEqual([expect.stringContaining(releaseB)]);

  host.stop();
  await page.reload();
  await expectBegunGame(page);
  await expectWorkersToStart(page);
  expect(await deployments(page)).toEqual({ page: "B", worker: "B" });
});

test("a switch in one tab takes the other tabs along", async ({ page, context, host }) => {
  host.deploy("A");
  await visitOnce(page);
  host.deploy("B");
  const other = await context.newPage();
  await other.goto("./");
  await expect(updateButton(page)).toBeVisible();

  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), updateButton(other).click()]);
  for (const tab of [page, other]) expect(await deployments(tab)).toEqual({ page: "B", worker: "B" });
});

test("a tab that holds an unsaved game is not taken along", async ({ page, context, host }) => {
  host.deploy("A");
  await visitOnce(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await beginGame(page);
  const releaseB = host.deploy("B");
  const other = await context.newPage();
  await other.goto("./");
  await Promise.all([other.waitForEvent("load"), updateButton(other).click()]);
  await expect.poll(() => cacheNames(other)).toEqual([expect.stringContaining(releaseB)]);

  expect(await deployments(page)).toEqual({ page: "A", worker: "B" });
  await expectBegunGame(page);
});

test("a page left open finds a release when the player returns to it", async ({ page, host }) => {
  await visitOnce(page);
  host.deploy("B");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(updateButton(page)).toBeVisible();
});

test("the reload button after a panic moves to a waiting release", async ({ page, host, faults }) => {
  await visitOnce(page);
  host.deploy("B");
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  await panic(page, faults);

  await Promise.all([page.waitForEvent("load"), reloadButton(page).click()]);
  expect(await deployments(page)).toEqual({ page: "B", worker: "B" });
});

for (const [fault, spoil] of Object.entries({
  "a missing file": (path) => rmSync(path),
  "a file from another release": (path) => appendFileSync(path, "other"),
})) {
  test(`a release with ${fault} is refused whole`, async ({ page, host, faults }) => {
    faults.allow(/decoder_bg\.wasm/);
    const releaseA = host.deploy("A");
    await visitOnce(page);
    host.deploy("B");
    spoil(host.file("decoder_bg.wasm"));

    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
    expect(outcome).toBe("redundant");
    await expect(updateButton(page)).toBeHidden();
    expect(await cacheNames(page)).toEqual([expect.stringContaining(releaseA)]);

    host.stop();
    await page.reload();
    await expectWorkersToStart(page);
    expect(await deployments(page)).toEqual({ page: "A", worker: "A" });
  });
}
