// No game is lost: reloads, killed tabs, two tabs, storage that fails, and damaged saves.

import {
  QUICK_WIN, alert, asFile, begin, button, download, expectBoard, expectResult, field, fill, followMenu, openRecord, play, savedGames,
  square, startGo, startTicTacToe,
} from "./support/play.js";
import { allowFilling, block, leaveBehind, setFull, stallDatabase, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const NOT_SAVING = "Spēle netiek saglabāta";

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

test("a move that has been drawn outlasts a tab that is killed before the database has it", async ({ page, context }) => {
  await startTicTacToe(page);
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  await stallDatabase(page);
  await play(page, "A1 B2");
  await expectBoard(page, "... .O. X..");
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = await context.newPage();
  await next.goto("./");
  await expectBoard(next, "... .O. X..");
});

test("the move that loses a race with another tab is told so", async ({ page, context }) => {
  await page.addInitScript(() => {
    delete window.BroadcastChannel;
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
  });
  await startTicTacToe(page);
  const tab = await context.newPage();
  await tab.goto("./");
  await play(tab, "B2");

  await play(page, "A1");
  await expect(alert(page)).toContainText("citā cilnē");
  await expectBoard(page, "... .X. ...");
  expect(await storedGames(page)).toHaveLength(1);
});

test("choosing a problem in one tab leaves the other's editor where it is", async ({ page, context }) => {
  await openRecord(page, "(;SZ[2]GN[Viens]C[a])(;SZ[2]GN[Divi]C[b])");
  await button(page, "Rediģēt").click();
  await expect(field(page, "Komentārs")).toHaveValue("a");
  const tab = await context.newPage();
  await tab.goto("./#/go");
  await tab.getByRole("combobox").first().selectOption({ index: 1 });
  await expect(field(tab, "Komentārs")).toHaveValue("b");
  await fill(tab, { Komentārs: "otrais" });
  await tab.getByText("Nosaukumi un ziņas par partiju").click();
  await fill(tab, { "Pieraksta virsraksts": "Otrā" });

  // The new name shows that the first tab has caught up. Words typed before that make a second copy.
  await expect(page.getByRole("combobox").first()).toContainText("Otrā");
  await expect(field(page, "Komentārs")).toHaveValue("a");
  await fill(page, { Komentārs: "pirmais" });
  await expect.poll(async () => (await storedGames(page))[0][1]).toMatch(/pirmais.*otrais/);
  await tab.reload();
  await expect(field(tab, "Komentārs")).toHaveValue("otrais");
});

test("with storage blocked, play and lessons go on, and the page says what is not saved", async ({ page }) => {
  await block(page);
  await startTicTacToe(page);
  await play(page, QUICK_WIN);
  await expectResult(page, "x");
  await expect(alert(page)).toContainText(NOT_SAVING);
  await page.getByRole("link", { name: "Mācies" }).click();
  await button(page, "Sākt mācīties").click();
  await play(page, "D3");
  await expect(alert(page)).toContainText("Mācībās paveiktais netiek saglabāts");
});

test("with storage full, the game is named, leaving asks, and saving resumes when there is room", async ({ page }) => {
  await allowFilling(page);
  await page.goto("./");
  await setFull(page, true);
  await fill(page, { "Spēlētājs X": "Anna" });
  await begin(page);
  await play(page, "A1");
  await expect(alert(page)).toContainText(`${NOT_SAVING}: Anna – Nullīte`);
  expect(JSON.parse((await download(page, "Eksportēt")).text).saves).toHaveLength(1);
  await expect(page.getByRole("link", { name: "Dzēst vecās spēles" })).toBeVisible();

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await setFull(page, false);
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expectBoard(page, "... ... X..");
});

test("an import that outgrows the browser's real quota says how many games were stored", async ({ page, context, baseURL }) => {
  const comment = () => Array.from({ length: 40_000 }, () => Math.random().toString(36).slice(2)).join("");
  await openRecord(page, "(;SZ[2]C[x])");
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  const [[, text]] = await storedGames(page);
  const save = (author) => JSON.stringify({ ...JSON.parse(text), notes: [[0, "C", [comment()]]], ancestry: [[author, [0, 1]]] });
  const file = asFile("a.json", JSON.stringify({ laukums: 2, saves: [1, 2, 3, 4, 5, 6].map(save) }));

  const device = await context.browser().newPage({ baseURL, serviceWorkers: "block" });
  const devtools = await device.context().newCDPSession(device);
  await device.goto("./404.html");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1_500_000 });
  await device.goto("./#/speles");
  await field(device, "Importēt").setInputFiles(file);
  await expect(alert(device)).toContainText(/Importētās spēles: [1-5]\..*Nav saglabātas/);
  const imported = Number((await alert(device).textContent()).match(/\d/)[0]);
  await device.reload();
  await expect(savedGames(device)).toHaveCount(imported);
  await device.close();
});

test("eight records of 0.9 MB are all there after a reload", async ({ page }) => {
  for (let number = 0; number < 8; number += 1) {
    await page.goto("./#/speles");
    await field(page, "Importēt").setInputFiles(asFile("a.sgf", `(;SZ[9]GN[${number}];B[aa]C[${"garš ".repeat(150_000)}];W[bb])`));
    await expect(page.getByRole("grid")).toBeVisible();
  }
  await page.reload();
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveCount(8);
});

for (const [fault, text, message] of [
  ["a damaged save", '{"laukums":2,"created":1,"upd', "bojāta"],
  ["a save from a newer version", '{"laukums":999}', "jaunāka"],
]) {
  test(`${fault} is reported and kept, and hides no other`, async ({ page }) => {
    const spoilt = ["laukums:game:0123456789ab", text];
    await leaveBehind(page, Object.fromEntries([spoilt]), { "mnk.game": spoilt[0], "mnk.stage": "game" });
    await page.goto("./");
    await expect(alert(page)).toContainText(message);

    await begin(page);
    await play(page, "A1");
    await followMenu(page, "Manas spēles");
    await expect(savedGames(page)).toHaveCount(2);
    await expect(savedGames(page).filter({ hasText: message })).toHaveCount(1);
    expect(await storedGames(page)).toContainEqual(spoilt);
  });
}

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1" });

  test("the way to keep one's games is offered once there is one, and only once", async ({ page }) => {
    const advice = page.getByText("sākuma ekrānam");
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
    await startTicTacToe(page);
    expect(await page.evaluate(() => window.hasAsked)).toBe(undefined);
    await play(page, QUICK_WIN);
    await button(page, "Jauna spēle").click();
    await expect(advice).toBeVisible();
    expect(await page.evaluate(() => window.hasAsked)).toBe(true);
    expect(JSON.parse((await download(page, "Eksportēt")).text).saves).toHaveLength(1);
    await button(page, "Sapratu").click();
    await page.reload();
    await expect(button(page, "Sākt spēli")).toBeVisible();
    await expect(advice).toHaveCount(0);
  });
});
