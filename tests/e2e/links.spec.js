// Playing by sending a link back and forth.

import {
  PHONE, alert, button, expectBoard, field, followMenu, play, savedGames, square, startGo, startTicTacToe, status,
} from "./support/play.js";
import { expect, test as base } from "./support/test.js";

const test = base.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],

  /** A page in a profile of its own. */
  friend: async ({ browser, permissions }, use) => {
    const context = await browser.newContext({ permissions });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

async function copyLink(page) {
  await button(page, "Kopīgot saiti").click();
  await expect(status(page)).toContainText("Saite nokopēta");
  return page.evaluate(() => navigator.clipboard.readText());
}

for (const [game, start] of [
  ["tic-tac-toe", (page) => startTicTacToe(page, { "Spēlētājs O": "Līga" })],
  ["Go", (page) => startGo(page, { ...square(3), Baltie: "Līga" })],
]) {
  test(`a link to ${game} opens in a fresh profile, and its answer continues the game`, async ({ page, friend }) => {
    await start(page);
    await play(page, "B2");
    const first = await copyLink(page);
    await friend.goto(first);
    await expect(status(friend)).toContainText("Gājiens: Līga");
    await play(friend, "A1");
    await friend.reload();
    await expectBoard(friend, "... .X. O..");

    await page.goto(await copyLink(friend));
    await expect(status(page)).toContainText("Spēle atjaunināta no saites");
    await expectBoard(page, "... .X. O..");
    await page.goto(first);
    await expect(status(page)).toContainText("tev jau ir vēlāki gājieni");
    await followMenu(page, "Manas spēles");
    await expect(savedGames(page)).toHaveCount(1);
  });
}

test("a link to another game never replaces mine", async ({ page, friend }) => {
  await startTicTacToe(page);
  await play(page, "B2");
  await startTicTacToe(friend, { "Spēlētājs X": "Līga" });
  await play(friend, "A1");
  await friend.goto(await copyLink(page));
  await expectBoard(friend, "... .X. ...");
  await followMenu(friend, "Manas spēles");
  await friend.getByRole("button", { name: /^Līga/ }).click();
  await expectBoard(friend, "... ... X..");
});

test("a cut or altered link gets a message, and no game", async ({ page, friend }) => {
  await startTicTacToe(page);
  await play(page, "B2 A1");
  const link = await copyLink(page);
  await friend.goto(link.slice(0, -3));
  await expect(alert(friend)).toContainText("Saite ir nepilnīga vai bojāta");
  await expect(friend.getByRole("grid")).toHaveCount(0);

  await page.goto(link.slice(0, -8) + (link.at(-8) === "A" ? "B" : "A") + link.slice(-7));
  await expect(alert(page)).toContainText("Saite ir nepilnīga vai bojāta");
  await expectBoard(page, "... .X. O..");
});

test("without a clipboard the link is shown, to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await startTicTacToe(page);
  await button(page, "Kopīgot saiti").click();
  await expect(field(page, "Saite uz šo spēli")).toHaveValue(/^http.*#.+/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the link also goes to the share sheet", async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.sharedLink = url)));
    await startTicTacToe(page);
    const link = await copyLink(page);
    expect(await page.evaluate(() => window.sharedLink)).toBe(link);
  });
});

test("a link opens with something glued to it, or with its fragment percent-encoded", async ({ page, friend }) => {
  await startTicTacToe(page);
  await play(page, "B2");
  const link = await copyLink(page);
  for (const mangled of [`${link}%22`, `${link}\u200B`, `${link}?fbclid=IwAR_1`, link.replace("#/s/", "%23%2Fs%2F")]) {
    await friend.goto("about:blank");
    await friend.goto(mangled);
    await expect(status(friend)).toContainText(/Saite atvērta|nav jaunu gājienu/);
    await expectBoard(friend, "... .X. ...");
  }
});
