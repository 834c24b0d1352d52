// The board, the status and the main buttons are in sight without scrolling.

import { mark } from "./support/counting.js";
import { button, finger, mouse, openRecord, play, point, square, startGo, startTicTacToe, status } from "./support/play.js";
import { expect, test } from "./support/test.js";

const LONG_NAME = "Maksimiliāns Aleksandrs Bērziņš-Ozoliņš";
const HISTORY = ["Atsaukt gājienu", "Atkārtot gājienu"];
const RESULT = ["Analizēt spēli", "Jauna spēle", "Turpināt"];
const FINGERTIP = 44;

async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
}

async function expectInSight(page, buttons) {
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [page.getByRole("grid"), status(page), ...buttons.map((name) => button(page, name))]) {
    // Fractions of a pixel keep the ratio just under 1.
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const isCut = (element) => [element, ...element.children].some((it) => it.scrollHeight > it.clientHeight + 2 && it.clientHeight > 1);
  expect(await status(page).evaluate(isCut), "the status is whole").toBe(false);
  for (const name of buttons) {
    const overflow = await button(page, name).evaluate((element) => element.scrollWidth - element.clientWidth);
    expect(overflow, `the text of ${name} fits`).toBe(0);
  }
  await expectNoSidewaysScroll(page);
}

for (const [width, height, hasTouch] of [[360, 640, true], [640, 360, true], [1366, 768, false]]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    for (const [Kolonnas, Rindas] of [[3, 3], [10, 10], [2, 10], [10, 2]]) {
      test(`tic-tac-toe on ${Kolonnas}×${Rindas} fits, and the board stays put`, async ({ page }) => {
        await startTicTacToe(page, { Kolonnas, Rindas, "Uzvaras virknes garums": 2, "Spēlētājs X": LONG_NAME });
        await expectInSight(page, [...HISTORY, "Padoms", "Izvēlne"]);
        const board = await page.getByRole("grid").boundingBox();
        await play(page, "A1 B1 A2");
        await expectInSight(page, RESULT);
        expect(await page.getByRole("grid").boundingBox()).toEqual(board);
      });
    }

    test("Go on 19×19 fits while playing, counting and at the result", async ({ page }) => {
      await startGo(page, { rules: "Japāņu", ...square(19), Baltie: LONG_NAME });
      await expectInSight(page, [...HISTORY, "Padoms", "Izlaist gājienu", "Izvēlne"]);
      const board = await page.getByRole("grid").boundingBox();
      await (hasTouch ? finger : mouse).play(page, "D4");
      if (hasTouch) {
        await expectInSight(page, ["Apstiprināt gājienu"]);
        await point(page, "D4").tap();
      }
      await play(page, "pass pass");
      await mark(page, { D4: true });
      await expectInSight(page, [...HISTORY, "Atsākt spēli", "Apstiprināt rezultātu"]);
      await button(page, "Apstiprināt rezultātu").click();
      await expectInSight(page, RESULT);
      expect(await page.getByRole("grid").boundingBox()).toEqual(board);
    });

    test("stepping past a long comment moves nothing", async ({ page }) => {
      await openRecord(page, `(;SZ[9];B[aa];W[bb]C[${"Garš komentārs. ".repeat(200)}])`);
      const back = button(page, "Solis atpakaļ");
      await back.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const before = await back.boundingBox();
      await back.click();
      await expect(status(page)).toContainText("Atskats: 1. gājiens");
      expect(await back.boundingBox()).toEqual(before);
    });

    if (height >= 640) {
      test("both forms can be started without scrolling, against the computer too", async ({ page }) => {
        for (const route of ["#/", "#/go"]) {
          await page.goto(`./${route}`);
          for (const opponent of ["Divatā", "Pret datoru"]) {
            await page.getByRole("radio", { name: opponent }).check();
            await expect(button(page, "Sākt spēli")).toBeInViewport({ ratio: 0.99 });
          }
        }
      });
    }

    test("no other screen scrolls sideways", async ({ page }) => {
      for (const [route, heading] of [
        ["#/", /^Krustiņi un nullītes$/],
        ["#/go", /^Go$/],
        ["#/noteikumi", /nullītes: noteikumi/],
        ["#/go/noteikumi", /Go: noteikumi/],
        ["#/speles", /Manas spēles/],
      ]) {
        await page.goto(`./${route}`);
        await expect(page.getByRole("heading", { level: 2, name: heading })).toBeVisible();
        await expectNoSidewaysScroll(page);
      }
    });

    if (hasTouch) {
      test("every button of a game is large enough for a finger", async ({ page }) => {
        await startGo(page);
        const sizes = await page.getByRole("button").evaluateAll((buttons) =>
          buttons
            // A file input is pressed through its label.
            .map((button) => button.closest("label") ?? button)
            .map((target) => ({ name: target.textContent, side: Math.min(target.offsetWidth, target.offsetHeight) })),
        );
        expect(sizes).not.toEqual([]);
        expect(sizes.filter(({ side }) => side < FINGERTIP)).toEqual([]);
      });
    }
  });
}
