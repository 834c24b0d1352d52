// Clocks, with the browser's time in the test's hands.

import { button, download, expectResult, play, startGo, startTicTacToe, status, stones, switchOn } from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const FISCHER = "1 min + 2 s par gājienu (Fišera)";
const BYO_YOMI = "1 min, tad 3 × 20 s (bjojomi)";

const clocks = (page) => page.getByRole("timer", { name: "Pulkstenis" });

test.beforeEach(({ page }) => page.clock.install());

test("byo-yomi warns, survives a reload, and loses on time", async ({ page }) => {
  await startGo(page, { Pulkstenis: BYO_YOMI });
  await play(page, "E5");
  await page.clock.fastForward(61_000);
  await expect(status(page)).toContainText("3 periodi");
  await page.reload();
  await expect(clocks(page).last()).toContainText("×3");
  await expectAccessible(page);
  await page.clock.fastForward(60_000);
  await expectResult(page, "B+T");
  expect((await download(page, "Saglabāt SGF")).text).toMatch(/RE\[B\+T\].*TM\[60\]OT\[3x20 byo-yomi\]\s*;B\[ee\]BL\[\d+\]/s);
});

test("a paused clock keeps its time and lets the screen sleep", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => ((globalThis.locks += 1), { release: async () => (globalThis.locks -= 1) });
  });
  const locks = () => page.evaluate(() => globalThis.locks);
  await startTicTacToe(page, { Pulkstenis: FISCHER });
  await expect.poll(locks).toBe(1);
  await button(page, "Apturēt pulksteni").click();
  await expect.poll(locks).toBe(0);
  await page.clock.fastForward(600_000);
  await button(page, "Palaist pulksteni").click();
  await page.clock.fastForward(61_000);
  await expectResult(page, "o");
});

test("a tab that is closed pauses the clock, and the game goes on the next day", async ({ page, context }) => {
  await startGo(page, { Pulkstenis: FISCHER });
  await play(page, "E5");
  await page.goto("about:blank");
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  const next = await context.newPage();
  await next.goto("./#/go");
  await button(next, "Palaist pulksteni").click();
  await play(next, "D4");
  await expect(stones(next)).toHaveCount(2);
});

test("the computer plays on the clock", async ({ page }) => {
  await startTicTacToe(page, { computer: "Viegls", Pulkstenis: FISCHER });
  await play(page, "B2");
  await expect(stones(page)).toHaveCount(2);
  await expect(clocks(page).last()).toHaveText(/^(0:5\d|1:0[0-2])$/);
});

test("on a tablet the far player's card can face them", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await startGo(page, { Pulkstenis: FISCHER });
  await switchOn(page, "Otrs spēlētājs sēž pretī");
  await expect(page.locator(".card").last()).toHaveCSS("rotate", "180deg");
});
