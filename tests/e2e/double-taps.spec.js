// A double tap, a double click and a held key each do one thing.

import {
  DOUBLE_TAP_MILLIS, PHONE, QUICK_WIN, alert, button, expectNoResult, expectResult, field, followMenu, play, point,
  savedGames, square, startGo, startTicTacToe, starters, status, stones,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

async function centre(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The ways to press twice on one spot, whatever is there the second time. */
const TWICE = {
  async "a double tap"(control) {
    const page = control.page();
    const [x, y] = await centre(control);
    await page.waitForTimeout(DOUBLE_TAP_MILLIS);
    // With their own times, so that a busy machine does not make two taps of them.
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [type, after, drift] of [["touchStart", 0, 0], ["touchEnd", 0.04], ["touchStart", 0.15, 3], ["touchEnd", 0.19]]) {
      const touchPoints = drift === undefined ? [] : [{ x: x + drift, y }];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
      await page.waitForTimeout(50);
    }
  },
  async "a double click"(control) {
    await control.page().mouse.dblclick(...(await centre(control)), { delay: 40 });
  },
  async "a held key"(control) {
    const { keyboard } = control.page();
    await control.focus();
    for (let repeats = 0; repeats < 4; repeats += 1) {
      await keyboard.down("Enter");
      await control.page().waitForTimeout(40);
    }
    await keyboard.up("Enter");
  },
};

test.use(PHONE);

for (const [way, twice] of Object.entries(TWICE)) {
  test(`${way} passes once, counts once and starts no rematch`, async ({ page }) => {
    await startGo(page, { rules: "Japāņu", ...square(5) });
    await twice(button(page, "Izlaist gājienu"));
    await expect(status(page)).toContainText("Balto gājiens");
    await twice(button(page, "Izlaist gājienu"));
    await expect(button(page, "Apstiprināt rezultātu")).toBeEnabled();
    await twice(button(page, "Apstiprināt rezultātu"));
    await expectResult(page, "W+6.5");
    await twice(button(page, "Turpināt"));
    await expectNoResult(page);
    await expect(status(page)).toHaveText(/^\s*Melno gājiens\s*$/);
  });

  test(`${way} begins a game with no move, plays one, and continues with no hint`, async ({ page }) => {
    await page.goto("./");
    await twice(button(page, "Sākt spēli"));
    await twice(starters(page).first());
    await expect(page.getByRole("grid")).toBeVisible();
    await expect(stones(page)).toHaveCount(0);
    await twice(point(page, "A1"));
    await expect(alert(page)).toHaveCount(0);
    await play(page, QUICK_WIN.slice(3));
    await twice(button(page, "Turpināt"));
    await expect(status(page)).toHaveText(/^\s*Gājiens: Nullīte \(O\)\s*$/);
  });

  test(`${way} leaves the form as it was, and deletes one game`, async ({ page }) => {
    await startGo(page);
    await startTicTacToe(page, { Kolonnas: 4 });
    await twice(button(page, "Jauna spēle"));
    await expect(field(page, "Kolonnas")).toHaveValue("4");
    await followMenu(page, "Manas spēles");
    await twice(savedGames(page).first().getByRole("button", { name: "Dzēst" }));
    await expect(savedGames(page)).toHaveCount(1);
  });
}

test("a double tap still plays on a small point, and steps twice", async ({ page }) => {
  await startGo(page, square(19));
  await play(page, "A1");
  await TWICE["a double tap"](point(page, "D4"));
  await expect(stones(page)).toHaveCount(2);
  await TWICE["a double tap"](button(page, "Solis atpakaļ"));
  await expect(stones(page)).toHaveCount(0);
});

test("two separate clicks both count, however quick", async ({ page }) => {
  await startGo(page);
  const spot = await centre(button(page, "Izlaist gājienu"));
  await page.mouse.click(...spot);
  await page.mouse.click(...spot);
  await expectResult(page, "0");
});
