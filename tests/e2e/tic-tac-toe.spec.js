// Two people play tic-tac-toe, by mouse, finger and keyboard.

import {
  PHONE, QUICK_WIN, alert, begin, button, expectBoard, expectNoResult, expectResult, field, fill, finger, keyboard,
  mouse, play, point, showMore, square, startTicTacToe, starters, status, stones,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

for (const [name, hand, device] of [["mouse", mouse, {}], ["touch", finger, PHONE], ["keyboard", keyboard, {}]]) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test("a round is won, the other player begins the next, and the first can be looked at again", async ({ page }) => {
      await page.goto("./");
      await begin(page, hand);
      await play(page, QUICK_WIN, hand);
      await expectBoard(page, "... OO. XXX");
      await expectResult(page, "x");
      await expect(status(page)).toContainText("Uzvarēja Krustiņš");

      await hand.press(button(page, "Turpināt"));
      await expect(page.getByText("2. raunds ·")).toBeVisible();
      await play(page, QUICK_WIN, hand);
      await expectBoard(page, "... XX. OOO");
      await expectResult(page, "o");
      await expect(page.getByText("1 uzvara")).toHaveCount(2);

      await hand.press(button(page, "Iepriekšējais raunds"));
      await expectBoard(page, "... OO. XXX");
    });
  });
}

test("either player may start, and the turn, last move and its time are shown", async ({ page }) => {
  await page.clock.install();
  await page.goto("./");
  await button(page, "Sākt spēli").click();
  await starters(page).last().click();
  await play(page, "B2");
  await expect(status(page)).toContainText("Gājiens: Krustiņš (X)");
  await expect(status(page)).toContainText("Pēdējais gājiens: O, B2");
  await expect(point(page, "B2")).toHaveAccessibleName("B2, O, pēdējais gājiens");

  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText(/ 1\d min$/);
  await play(page, "A1");
  await expect(page.getByRole("timer")).not.toContainText("min");
  await page.clock.fastForward("00:06");
  await expect(page.getByRole("timer")).toHaveText(/ \d+ s$/);
});

test("a taken cell is refused and the turn stays", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, "B2");
  await point(page, "B2").click({ force: true });
  await expect(alert(page)).toContainText("aizņemta");
  await play(page, "A1");
  await expectBoard(page, "... .X. O..");
  await expect(alert(page)).toHaveCount(0);
});

test("undoing a win takes its point back, and redoing returns it", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, QUICK_WIN);
  await button(page, "Atsaukt gājienu").click();
  await expectNoResult(page);
  await expect(page.getByText("0 uzvaru")).toHaveCount(2);
  await button(page, "Atkārtot gājienu").click();
  await expectResult(page, "x");
  await expect(page.getByText("1 uzvara")).toBeVisible();
  await expect(button(page, "Atkārtot gājienu")).toBeDisabled();
});

test("every line that the last move completes is marked", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, "A2 A1 C2 C1 B1 A3 B3 C3 B2");
  await expect(page.getByRole("gridcell", { name: "uzvaras virknē" })).toHaveCount(5);
});

test("a hopeless round ends early, or with that switched off on a full board", async ({ page }) => {
  const hopeless = "B2 A3 C3 A1 A2 C2 B1 B3";
  await startTicTacToe(page);
  await play(page, hopeless);
  await expectResult(page, "draw");
  await expect(status(page)).toContainText("vairs nevar uzvarēt");

  await button(page, "Jauna spēle").click();
  await showMore(page);
  await page.getByLabel("Agrs neizšķirts").uncheck();
  await begin(page);
  await play(page, hopeless);
  await expectNoResult(page);
  await play(page, "C1");
  await expectResult(page, "draw");
  await expect(status(page)).toContainText("laukums ir pilns");
});

test("a new game keeps the form's values and the way back to the unfinished one", async ({ page }) => {
  await startTicTacToe(page, { Kolonnas: 4, "Spēlētājs O": "Ieva" });
  await play(page, "D1");
  await button(page, "Jauna spēle").click();
  await expect(field(page, "Kolonnas")).toHaveValue("4");
  await expect(field(page, "Spēlētājs O")).toHaveValue("Ieva");
  await button(page, "Atgriezties pie spēles").click();
  await expectBoard(page, ".... .... ...X");
});

test("players use marks of their own, a family and a flag counting as one each", async ({ page }) => {
  const [family, flag] = ["👨‍👩‍👧", "🇱🇻"];
  await page.goto("./");
  await showMore(page);
  await fill(page, { "Zīme X vietā": family, "Zīme O vietā": flag });
  await begin(page);
  await play(page, "A1 B2");
  await expect(point(page, "A1")).toHaveText(family);
  await expect(point(page, "B2")).toHaveText(flag);
  await expect(status(page)).toContainText(`Gājiens: Krustiņš (${family})`);
});

test("the mouse shows a ghost over a free cell only", async ({ page }) => {
  await startTicTacToe(page);
  await point(page, "A1").hover();
  // The ghost is hidden from assistive technology, so it has no role to be found by.
  await expect(page.locator(".ghost")).toBeVisible();
  await expect(stones(page)).toHaveCount(0);
  await play(page, "A1");
  await expect(page.locator(".ghost")).toHaveCount(0);
});

test("after a reload the board shows its cursor only once a key is pressed", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, "A1");
  await page.reload();
  await expect(point(page, "B2")).toBeFocused();
  await expect(point(page, "B2")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("Shift");
  await expect(point(page, "B2")).toHaveCSS("outline-style", "solid");
});

test("arrows stop at the edge, and the position can be read out", async ({ page }) => {
  await startTicTacToe(page, square(4));
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
  for (const key of ["Control+Home", "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "End", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await expectBoard(page, "X... ...O .... ....");
  await expect(point(page, "D3")).toBeFocused();

  await page.keyboard.press("?");
  await expect(status(page)).toContainText("Krustiņš (X): A4. Nullīte (O): D3.");
  await keyboard.play(page, "E9");
  await expect(alert(page)).toContainText("nav koordinātu E9");
  await keyboard.press(button(page, "Aizvērt"));
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expectBoard(page, "X... .... .... ....");
});
