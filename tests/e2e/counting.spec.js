// The end of a game under Japanese and Chinese rules: dead stones, resuming, and the result.

import { INVADED, INVADED_SGF, mark } from "./support/counting.js";
import {
  PHONE, button, expectBoard, expectNoResult, expectResult, finger, keyboard, openRecord, play, point, square, startGo,
  status, tabTo,
} from "./support/play.js";
import { expect, test } from "./support/test.js";
import { holdQuestions } from "./support/worker.js";

const WALLS_ALIVE = { B3: false, C3: false };

const scoreRow = (page, item) => page.getByRole("row", { name: item }).getByRole("cell");

async function chooseJapaneseByKeys(page) {
  await tabTo(page.getByRole("radio", { name: "Vienkāršie" }));
  await page.keyboard.press("ArrowDown");
}

for (const [name, hand, device, chooseJapanese] of [
  ["touch", finger, PHONE, (page) => page.getByRole("radio", { name: "Japāņu" }).tap()],
  ["keyboard", keyboard, {}, chooseJapaneseByKeys],
]) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test("a game with a dead stone is counted, resumed and counted again", async ({ page }) => {
      await page.goto("./#/go");
      await hand.choose(page.getByRole("radio", { name: "5×5" }));
      await chooseJapanese(page);
      await hand.press(button(page, "Sākt spēli"));
      await play(page, INVADED, hand);
      await mark(page, { E3: true, ...WALLS_ALIVE }, hand);
      await expectBoard(page, ".XO.. .XO.. .XO.x .XO.. .XO..");
      await expectResult(page, "W+12.5");
      await expect(scoreRow(page, "Teritorija")).toHaveText(["5", "10"]);
      await expect(scoreRow(page, "mirušie")).toHaveText(["0", "1"]);

      await hand.press(button(page, "Atsākt spēli"));
      await expectNoResult(page);
      await expectBoard(page, ".XO.. .XO.. .XO.X .XO.. .XO..");
      await play(page, "D3 pass E4 pass E2 pass pass", hand);
      await mark(page, { ...WALLS_ALIVE, E4: false, E2: false }, hand);
      await expect(scoreRow(page, "Gūstekņi")).toHaveText(["0", "1"]);
      await hand.press(button(page, "Apstiprināt rezultātu"));
      await expect(status(page)).toContainText("Uzvarēja baltie ar 9,5 punktu pārsvaru");
      await expectResult(page, "W+9.5");
    });
  });
}

test("the Chinese count follows the marks, and undo leads back from the result", async ({ page }) => {
  await startGo(page, { rules: "Ķīniešu", ...square(5) });
  await play(page, INVADED);
  await mark(page, { E3: false, ...WALLS_ALIVE });
  await expectResult(page, "W+1.5");
  await expect(point(page, "D3")).toHaveAccessibleName(/neitrāls/);
  await expect(status(page)).toContainText("robeža ir vaļā");
  await play(page, "E3");
  await expect(point(page, "D3")).toHaveAccessibleName(/balto teritorija/);
  await expect(scoreRow(page, "Kopā")).toHaveText(["10", "22,5"]);

  await button(page, "Apstiprināt rezultātu").click();
  await button(page, "Atsaukt gājienu").click();
  await expect(button(page, "Apstiprināt rezultātu")).toBeVisible();
  await expectResult(page, "W+12.5");
  await button(page, "Atsaukt gājienu").click();
  await expect(button(page, "Izlaist gājienu")).toBeEnabled();
});

test("one Enter too many on passing does not confirm the count", async ({ page }) => {
  await startGo(page, { rules: "Japāņu" });
  await play(page, "pass pass", keyboard);
  await expect(button(page, "Atsākt spēli")).toBeVisible();
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(button(page, "Atsākt spēli")).toBeVisible();
});

test("the marks survive a reload", async ({ page }) => {
  await openRecord(page, INVADED_SGF);
  await mark(page, { E3: false, B3: false, C3: true });
  await page.reload();
  await expectBoard(page, ".Xo.. .Xo.. .Xo.X .Xo.. .Xo..");
});

test("a stone without hope is suggested as dead, and can be corrected", async ({ page }) => {
  // Each wall has two eyes, and Black's stone sits in one of White's.
  await openRecord(page, "(;GM[1]SZ[5]RU[Japanese]AB[ba:be][ac][ea]AW[ca:ce][da:de][ec];B[];W[])");
  await expect(status(page)).toContainText("Atzīmēju mirušos kauliņus (1). Pieskaries grupai, lai labotu.");
  await expectBoard(page, ".XOOx .XOO. XXOOO .XOO. .XOO.");
  await play(page, "E5");
  await expect(point(page, "E5")).not.toHaveAttribute("data-dead");
});

test("a mark made before the suggestion comes stays, and the suggestion is added", async ({ page }) => {
  const questions = await holdQuestions(page);
  await openRecord(page, INVADED_SGF);
  await questions.asked();
  await play(page, "C3");
  await expectBoard(page, ".Xo.. .Xo.. .Xo.X .Xo.. .Xo..");
  await expectNoResult(page);
  await questions.release();
  await expect(status(page)).toContainText("vadībā");
  await expect(point(page, "C3")).toHaveAttribute("data-dead");
  await expect(point(page, "E3")).toHaveAttribute("data-dead");
});

test("no leader is named and no count confirmed while the dead stones are being looked for", async ({ page }) => {
  const questions = await holdQuestions(page);
  await openRecord(page, INVADED_SGF);
  await expect(status(page)).toContainText("Meklēju mirušos kauliņus");
  await expectNoResult(page);
  await expect(button(page, "Apstiprināt rezultātu")).toBeDisabled();
  await questions.release();
  await expect(status(page)).toContainText("vadībā");
  await expect(button(page, "Apstiprināt rezultātu")).toBeEnabled();
});
