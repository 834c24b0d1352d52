// No game is lost: reloads, two tabs, storage that fails, damaged saves, and the list of games.

import {
  QUICK_WIN, alert, asFile, begin, button, download, expectBoard, expectResult, field, fill, followMenu, play, savedGames,
  square, startGo, startTicTacToe, status,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

const NOT_SAVING = "Spēle netiek saglabāta";

const storedGames = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("laukums:game:")));

async function playBothGames(page) {
  await startTicTacToe(page, { "Spēlētājs X": "Anna" });
  await play(page, QUICK_WIN);
  await startGo(page, { ...square(3), Melnie: "Juris" });
  await play(page, "B2 A1");
}

test("a reload resumes both games, with the tally and what can be redone", async ({ page }) => {
  await playBothGames(page);
  await button(page, "Atsaukt gājienu").click();
  await page.reload();
  await expectBoard(page, "... .X. ...");
  await button(page, "Atkārtot gājienu").click();
  await expectBoard(page, "... .X. O..");

  await page.getByRole("link", { name: "Krustiņi un nullītes" }).click();
  await button(page, "Turpināt").click();
  await play(page, "C3");
  await page.reload();
  await expectBoard(page, "..O ... ...");
  await expect(page.getByText("1 uzvara")).toBeVisible();
});

test("a reload keeps the form as it was typed", async ({ page }) => {
  await page.goto("./#/go");
  await page.getByRole("radio", { name: "Japāņu" }).check();
  await fill(page, { Kolonnas: 99, Komi: "5,5" });
  await page.reload();
  await expect(page.getByRole("radio", { name: "Japāņu" })).toBeChecked();
  await expect(field(page, "Kolonnas")).toHaveValue("99");
  await expect(field(page, "Komi")).toHaveValue("5,5");
});

test("two tabs play one game and see each other's moves", async ({ page, context }) => {
  await startTicTacToe(page);
  await play(page, "A1");
  const tab = await context.newPage();
  await tab.goto("./");
  await play(tab, "B2");
  await expectBoard(page, "... .O. X..");
  await play(page, "C3");
  await expectBoard(tab, "..X .O. X..");
});

test("two tabs with different games each keep their own over a reload", async ({ page, context }) => {
  await startTicTacToe(page);
  await play(page, "A1");
  const tab = await context.newPage();
  await tab.goto("./");
  await button(tab, "Jauna spēle").click();
  await begin(tab);
  await play(tab, "B2");
  await page.reload();
  await expectBoard(page, "... ... X..");
});

test("a tab that has missed a move does not overwrite it", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await startTicTacToe(page);
  const [[key, before]] = await storedGames(page);
  const tab = await context.newPage();
  await tab.goto("./");
  await play(tab, "B2");
  await page.waitForFunction(([key, before]) => localStorage[key] !== before, [key, before]);

  await play(page, "A1");
  await expect(alert(page)).toContainText("citā cilnē");
  await expectBoard(page, "... .X. ...");
});

test("with storage blocked, play goes on and the page says that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await startTicTacToe(page);
  await play(page, QUICK_WIN);
  await expectResult(page, "x");
  await expect(alert(page)).toContainText(NOT_SAVING);
});

test("with storage full, the game is named, leaving asks, and saving resumes when there is room", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    let filler = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {
        // Too long: half as much may fit.
      }
    }
  });
  await fill(page, { "Spēlētājs X": "Anna" });
  await begin(page);
  await play(page, "A1");
  await expect(alert(page)).toContainText(`${NOT_SAVING}: Anna – Nullīte`);
  expect(JSON.parse((await download(page, "Eksportēt")).text).saves).toHaveLength(1);
  await expect(page.getByRole("link", { name: "Dzēst vecās spēles" })).toBeVisible();

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expectBoard(page, "... ... X..");
});

for (const [fault, spoil, message] of [
  ["a damaged save", (text) => text.slice(0, -20), "bojāta"],
  ["a save from a newer version", (text) => JSON.stringify({ ...JSON.parse(text), laukums: 999 }), "jaunāka"],
]) {
  test(`${fault} is reported and kept, and hides no other`, async ({ page }) => {
    await startTicTacToe(page);
    await play(page, "B2");
    const [[key, text]] = await storedGames(page);
    const spoilt = [key, spoil(text)];
    await page.evaluate((entry) => localStorage.setItem(...entry), spoilt);
    await page.reload();
    await expect(alert(page)).toContainText(message);

    await begin(page);
    await play(page, "A1");
    await followMenu(page, "Manas spēles");
    await expect(savedGames(page)).toHaveCount(2);
    await expect(savedGames(page).filter({ hasText: message })).toHaveCount(1);
    expect(await storedGames(page)).toContainEqual(spoilt);
  });
}

test("the list shows players and results, opens a game, and undoes a deletion", async ({ page }) => {
  await playBothGames(page);
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveText([/Juris.*Nav pabeigta.*\d{4}/, /Anna.*1 : 0/]);

  await savedGames(page).first().getByRole("button", { name: "Dzēst" }).click();
  await expect(savedGames(page)).toHaveText([/Anna/]);
  await button(page, "Atsaukt dzēšanu").click();
  await page.reload();
  await page.getByRole("button", { name: /^Juris/ }).click();
  await expectBoard(page, "... .X. O..");
});

test("an export brings every game back, once", async ({ page }) => {
  await playBothGames(page);
  await followMenu(page, "Manas spēles");
  const { name, text } = await download(page, "Eksportēt visas");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(button(page, "Eksportēt visas")).toBeDisabled();

  await field(page, "Importēt").setInputFiles(asFile(name, text));
  await expect(status(page)).toContainText("Importētās spēles: 2");
  await field(page, "Importēt").setInputFiles(asFile(name, text));
  await expect(status(page)).toContainText("Jau bija sarakstā: 2");
  await field(page, "Importēt").setInputFiles(asFile(name, text.slice(0, -9)));
  await expect(alert(page)).toContainText("bojāta");
  await expect(savedGames(page)).toHaveCount(2);
  await page.getByRole("button", { name: /^Anna/ }).click();
  await expectBoard(page, "... OO. XXX");
});

test("a long list shows a page at a time, and is searched by name", async ({ page }) => {
  await startTicTacToe(page, { "Spēlētājs X": "Anna" });
  const [anna] = await storedGames(page);
  await startGo(page, { Melnie: "Juris" });
  await page.evaluate(([key, text]) => {
    for (let copy = 0; copy < 60; copy += 1) localStorage.setItem(`${key}-${copy}`, text);
  }, anna);
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveCount(25);
  await button(page, "Vecākas").click();
  await expect(page.getByText("2. lapa no 3")).toBeVisible();
  await page.getByRole("searchbox").fill("ozols");
  await expect(savedGames(page)).toHaveCount(0);
  await page.getByRole("searchbox").fill("juris");
  await expect(savedGames(page)).toHaveText([/Juris/]);
});
