// One visit is enough to install the site and to play without a network.

import { beginGame, expectBegunGame, expectWorkersToStart, startButton, visitOnce } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

test("after one visit the game and its workers run offline", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await expectWorkersToStart(page);

  await page.reload();
  await beginGame(page);
  await page.reload();
  await expectBegunGame(page);
  await expectWorkersToStart(page);
});

test("the computer gives a hint offline", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await beginGame(page);
  await page.getByRole("button", { name: "Padoms" }).click();
  await expect(page.getByRole("gridcell", { name: /padoms/ })).toHaveCount(1);
});

test("a record in Shift_JIS opens offline", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await page.goto("./#/go");
  const buffer = Buffer.from("(;CA[Shift_JIS]SZ[9]PB[\x8f\x47\x8d\xf4];B[ee])", "latin1");
  await page.getByLabel("Atvērt SGF").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await expect(page.getByText("秀策").first()).toBeVisible();
});

for (const address of ["index.html", "./?from=chat", "./#/go"]) {
  test(`${address} opens offline`, async ({ page, context }) => {
    await visitOnce(page);
    await context.setOffline(true);
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(startButton(tab)).toBeVisible();
  });
}

test("the first visit neither reloads the page nor offers an update", async ({ page }) => {
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await visitOnce(page);
  await beginGame(page);
  expect(loads).toBe(1);
  await expect(page.locator("html")).not.toHaveAttribute("data-update");
});

test("the manifest is valid, and its icons are as large as it says", async ({ page, context }) => {
  await visitOnce(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const bitmaps = JSON.parse(data).icons.filter((icon) => icon.type === "image/png");
  expect(bitmaps.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of bitmaps) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured).toBe(sizes);
  }
});
