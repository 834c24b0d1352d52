// The list of games: opening, searching, deleting, exporting and importing.

import {
  QUICK_WIN, alert, asFile, button, download, expectBoard, field, fill, followMenu, openRecord, play, savedGames, square, startGo,
  startTicTacToe, status,
} from "./support/play.js";
import { leaveBehind, storedGames } from "./support/storage.js";
import { expect, expectAccessible, test } from "./support/test.js";

const DAY = 24 * 60 * 60 * 1000;

async function playBothGames(page) {
  await startTicTacToe(page, { "Spēlētājs X": "Anna" });
  await play(page, QUICK_WIN);
  await startGo(page, { ...square(3), Melnie: "Juris" });
  await play(page, "B2 A1");
}

test("the list shows players and results, opens a game, and undoes a deletion", async ({ page }) => {
  await playBothGames(page);
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveText([/Juris.*Nav pabeigta.*\d{4}/, /Anna.*1 : 0/]);

  await savedGames(page).first().getByRole("button", { name: "Dzēst" }).click();
  await expect(savedGames(page)).toHaveText([/Anna/]);
  await button(page, "Atsaukt dzēšanu").click();
  await expect(savedGames(page)).toHaveCount(2);
  await page.reload();
  await page.getByRole("button", { name: /^Juris/ }).click();
  await expectBoard(page, "... .X. O..");
});

test("a deleted game can be restored 29 days later, and is gone after 30", async ({ page }) => {
  await playBothGames(page);
  await followMenu(page, "Manas spēles");
  for (const left of [1, 0]) {
    await savedGames(page).first().getByRole("button", { name: "Dzēst" }).click();
    await expect(savedGames(page)).toHaveCount(left);
    await expect(button(page, "Atsaukt dzēšanu")).toBeFocused();
    await page.waitForTimeout(500);
  }
  await page.clock.setFixedTime(Date.now() + 29 * DAY);
  await page.reload();
  await page.getByText("Dzēstās spēles").click();
  await expect(page.getByRole("button", { name: /^Atjaunot/ })).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Atjaunot: Juris/ }).click();
  await expect(page.getByRole("button", { name: /^Juris/ })).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 31 * DAY);
  await page.reload();
  await expect(savedGames(page)).toHaveText([/Juris/]);
  await expect(page.getByText("Dzēstās spēles")).toHaveCount(0);
  await expect.poll(() => storedGames(page)).toHaveLength(1);
});

test("an export brings every game back, once", async ({ page: first, newDevice }) => {
  await playBothGames(first);
  await followMenu(first, "Manas spēles");
  const { name, text } = await download(first, "Eksportēt visas");
  const page = await newDevice();
  await page.goto("./#/speles");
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

test("a corrected comment replaces the old one, and two corrections are both kept", async ({ page, newDevice }) => {
  const other = await newDevice();
  const send = async (from, to) => {
    await Promise.all([from, to].map((it) => it.goto("./#/speles")));
    await field(to, "Importēt").setInputFiles(asFile("a.json", (await download(from, "Eksportēt visas")).text));
  };
  const correct = async (it, before, Komentārs) => {
    await savedGames(it).getByRole("button").first().click();
    await button(it, "Rediģēt").click();
    await expect(field(it, "Komentārs")).toHaveValue(before);
    await fill(it, { Komentārs });
  };
  await openRecord(page, "(;SZ[5]PB[Ieva];B[cc]C[Slikts])");
  await send(page, other);
  await correct(other, "Slikts", "Labs");
  await send(other, page);
  await expect(status(page)).toContainText("Atjauninātas: 1");

  await correct(page, "Labs", "Ļoti labs");
  await correct(other, "Labs", "Teicams");
  await send(other, page);
  await expect(status(page)).toContainText("paturētas abas");
  await expect(savedGames(page)).toHaveCount(2);
});

test("a long list shows a page at a time, is searched, and is the same on going back", async ({ page, newDevice }) => {
  const first = await newDevice();
  await startTicTacToe(first, { "Spēlētājs X": "Anna" });
  await expect.poll(() => storedGames(first)).toHaveLength(1);
  const [[key, text]] = await storedGames(first);
  await leaveBehind(page, Object.fromEntries(Array.from({ length: 60 }, (_, copy) => [`${key}-${copy}`, text])));
  await startGo(page, { Melnie: "Juris", computer: "3. Viegls" });
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveCount(25);
  await page.getByRole("searchbox").fill("ozols");
  await expect(savedGames(page)).toHaveCount(0);
  await page.getByRole("searchbox").fill("9x9 3. līmenis");
  await expect(savedGames(page)).toHaveText([/Juris.*Go 9×9 · 3. līmenis/]);

  await page.getByRole("searchbox").fill("anna");
  await button(page, "Vecākas").click();
  const game = savedGames(page).nth(20).getByRole("button").first();
  await game.click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("2. lapa no 3")).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("anna");
  await expect(game).toBeFocused();
  await expect(game).toBeInViewport();
});
