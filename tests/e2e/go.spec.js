// Two people play Go: captures, refusals, the ways a game ends, and the learning aids.

import {
  PHONE, alert, button, expectBoard, expectNoResult, expectResult, finger, keyboard, mouse, play, point, square, startGo,
  status, stones, switchOn,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

/** On 4×3, Black's last move takes a ko at B2. */
const KO = "B3 C3 A2 D2 B1 C1 pass B2 C2";

for (const [name, hand, device] of [["mouse", mouse, {}], ["touch", finger, PHONE], ["keyboard", keyboard, {}]]) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test("a game with a capture ends on two passes, with its count itemised", async ({ page }) => {
      await page.goto("./#/go");
      await hand.choose(page.getByRole("radio", { name: "5×5" }));
      await hand.press(button(page, "Sākt spēli"));
      await play(page, "A2 A1 B1", hand);
      await expect(status(page)).toContainText("Sagūstīts 1 kauliņš");
      await play(page, "D4 pass", hand);
      await expect(status(page)).toContainText("Melnie izlaida gājienu. Vēl viens izlaists gājiens beigs spēli.");
      await play(page, "pass", hand);

      await expectBoard(page, "..... ...O. ..... X.... .X...");
      await expectResult(page, "B+2");
      await expect(page.getByRole("table").getByRole("row")).toContainText([/Punkti/, /Kauliņi\s*2\s*1/, /Gūstekņi\s*1\s*0/, /Kopā\s*3\s*1/]);
    });
  });
}

test.describe("on points too small for a finger", () => {
  test.use(PHONE);

  test("a tap previews, and a second tap or the button plays", async ({ page }) => {
    await startGo(page, square(19));
    await play(page, "D4", finger);
    await expect(status(page)).toContainText("D4? Pieskaries vēlreiz.");
    await play(page, "E4", finger);
    await expect(status(page)).toContainText("E4? Pieskaries vēlreiz.");
    await expect(stones(page)).toHaveCount(0);
    await play(page, "E4 Q16", finger);
    await expect(point(page, "E4")).toHaveAttribute("data-stone", "black");
    await finger.press(button(page, "Apstiprināt gājienu"));
    await expect(point(page, "Q16")).toHaveAttribute("data-stone", "white");
    await play(page, "pass pass", finger);
    await expectResult(page, "0");
  });

  test("the button that confirms covers no point, and a mouse needs no preview", async ({ page }) => {
    await startGo(page, square(19));
    await play(page, "K1", finger);
    const board = await page.getByRole("grid").boundingBox();
    const confirm = await button(page, "Apstiprināt gājienu").boundingBox();
    expect(confirm.y).toBeGreaterThanOrEqual(board.y + board.height);
    await play(page, "K10", mouse);
    await expect(point(page, "K10")).toHaveAttribute("data-stone", "black");
  });
});

test("an occupied point, suicide and retaking a ko are refused with the reason", async ({ page }) => {
  await startGo(page, { Kolonnas: 4, Rindas: 3 });
  await play(page, KO);
  for (const [name, reason] of [["C2", "aizņemts"], ["A1", "nevienas elpas"], ["B2", "“Ko” noteikums"]]) {
    await point(page, name).click({ force: true });
    await expect(alert(page)).toContainText(reason);
    await expect(status(page)).toContainText("Balto gājiens");
  }
  await expectBoard(page, ".XO. X.XO .XO.");
});

test("undo and redo restore the captures and the ko ban", async ({ page }) => {
  await startGo(page, { Kolonnas: 4, Rindas: 3 });
  await play(page, KO);
  await button(page, "Atsaukt gājienu").click();
  await expectBoard(page, ".XO. XO.O .XO.");
  await expect(page.getByText("0 gūstekņu")).toHaveCount(2);
  await button(page, "Atkārtot gājienu").click();
  await expect(page.getByText("1 gūsteknis")).toBeVisible();
  await expect(point(page, "B2")).toHaveAccessibleName(/“ko” noteikum/);
});

test("resigning can be undone, and a rematch swaps the colours", async ({ page }) => {
  await startGo(page, { Melnie: "Anna", Baltie: "Juris" });
  await play(page, "E5");
  await button(page, "Padoties").click();
  await expectResult(page, "B+R");
  await button(page, "Atsaukt gājienu").click();
  await expectNoResult(page);
  await button(page, "Padoties").click();
  await button(page, "Turpināt").click();
  await expect(status(page)).toContainText("Gājiens: Juris (melnie)");
  await expect(stones(page)).toHaveCount(0);
});

test("the first capture wins Capture Go", async ({ page }) => {
  await startGo(page, { rules: "Atari go", ...square(5) });
  await play(page, "A1 A2 E5 B1");
  await expectResult(page, /^W\+/);
  await expect(point(page, "A1")).toHaveAccessibleName("A1, tukšs, te sagūstīts kauliņš");
  await expect(button(page, "Turpināt")).toHaveAccessibleDescription("jauna spēle, krāsas mainās");
});

test("the learning aids are off until chosen", async ({ page }) => {
  await startGo(page, square(5));
  await play(page, "A1 A2");
  await expect(point(page, "A1")).toHaveAccessibleName("A1, melns kauliņš");
  await switchOn(page, "Elpu skaits", "Grupas ar vienu elpu (atari)", "Gājienu numuri");
  await expect(point(page, "A1")).toHaveAccessibleName("A1, melns kauliņš, atari, 1 elpa, 1. gājiens");
});

test("figures in a cell are hidden from the accessibility tree", async ({ page }) => {
  await startGo(page, square(2));
  await switchOn(page, "Elpu skaits", "Gājienu numuri");
  await play(page, "A1");
  await expect(point(page, "A1")).toHaveText("1");
  expect(await point(page, "A1").ariaSnapshot()).not.toMatch(/\]: /);
});

test("a stone sounds until the sounds are switched off", async ({ page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  await startGo(page);
  await play(page, "A1");
  await page.waitForFunction(() => window.tones === 1);
  await button(page, "Izvēlne").click();
  await page.getByLabel("Skaņas").uncheck();
  await page.reload();
  await play(page, "B1");
  await expect(stones(page)).toHaveCount(2);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.tones)).toBe(0);
});
