// axe-core finds nothing on any screen, in either theme.

import { INVADED_SGF, mark } from "./support/counting.js";
import {
  PHONE, QUICK_WIN, alert, asFile, button, fill, finger, followMenu, notices, openRecord, pickSgf, play, point, savedGames,
  showMore, square, startGo, startTicTacToe, starters, status, switchOn,
} from "./support/play.js";
import { block, leaveBehind } from "./support/storage.js";
import { expect, expectAccessible, test } from "./support/test.js";

/** Two games, the first with a comment, markup and a fork. */
const COLLECTION = "(;GM[1]SZ[5]C[Sākums]LB[aa:A]TR[bb](;B[cc])(;B[dd]))(;GM[1]SZ[5])";

/** Checks the page once `landmark` shows that the screen has come. */
async function check(page, landmark) {
  await expect(landmark.first()).toBeVisible();
  await expectAccessible(page);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    // Contrast cannot be judged halfway through a fade.
    test.use({ colorScheme, reducedMotion: "reduce" });

    test("the forms, their errors and the choice of starter", async ({ page }) => {
      await page.goto("./#/go");
      await showMore(page);
      await check(page, button(page, "Atvērt ielīmēto"));
      await page.getByRole("link", { name: "Krustiņi un nullītes" }).click();
      await fill(page, { "Uzvaras virknes garums": 9 });
      await showMore(page);
      await check(page, alert(page));
      await button(page, "Atiestatīt").click();
      await button(page, "Sākt spēli").click();
      await check(page, starters(page));
    });

    test("tic-tac-toe with a refusal, won, and in English", async ({ page }) => {
      await startTicTacToe(page);
      await play(page, QUICK_WIN.slice(0, -3));
      await point(page, "A1").click({ force: true });
      await check(page, alert(page));
      await play(page, "C1");
      await page.getByRole("button", { name: "English" }).click();
      await check(page, button(page, "Continue"));
    });

    test("Go with its aids and a pass, and the menu", async ({ page }) => {
      await startGo(page, square(5));
      await switchOn(page, "Elpu skaits", "Grupas ar vienu elpu (atari)", "Gājienu numuri");
      await play(page, "A1 A2 pass");
      await check(page, status(page).getByText("izlaida"));
      await button(page, "Izvēlne").click();
      await check(page, page.getByRole("dialog"));
    });

    test("counting, the result, and a record with notices and variations", async ({ page }) => {
      await openRecord(page, INVADED_SGF);
      await mark(page, { E3: false, B3: true, C3: false });
      await check(page, page.getByRole("table"));
      await button(page, "Apstiprināt rezultātu").click();
      await check(page, button(page, "Turpināt"));
      await pickSgf(page, asFile("games.sgf", COLLECTION));
      await expect(notices(page)).toHaveCount(1);
      await button(page, "Uz sākumu").click();
      await check(page, page.getByRole("group", { name: "Varianti" }));
    });

    test("the rules, and the list empty and with games", async ({ page }) => {
      await page.goto("./#/speles");
      await check(page, button(page, "Eksportēt visas"));
      await page.goto("./#/noteikumi");
      await check(page, page.getByRole("heading", { name: "nullītes: noteikumi" }));
      await page.goto("./#/go/noteikumi");
      await check(page, page.getByRole("heading", { name: "Go: noteikumi" }));

      await leaveBehind(page, { "laukums:game:0": "damaged" });
      await startTicTacToe(page);
      await startGo(page);
      await followMenu(page, "Manas spēles");
      await savedGames(page).filter({ hasText: "Nullīte" }).getByRole("button", { name: "Dzēst" }).click();
      await check(page, button(page, "Atsaukt dzēšanu"));
    });

    test.describe("on a phone", () => {
      test.use(PHONE);

      test("a previewed move, under the warning that nothing is saved", async ({ page }) => {
        await block(page);
        await startGo(page, square(13));
        await play(page, "D4", finger);
        await expect(alert(page)).toContainText("netiek saglabāta");
        await check(page, button(page, "Apstiprināt gājienu"));
      });
    });
  });
}
