// A browser that has run an earlier release opens this one. tests/record made the cases.

import { readFileSync } from "node:fs";
import { asFile, button, download, expectBoard, field, followMenu, play, savedGames, stones } from "./support/play.js";
import { leaveBehind, stallDatabase, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const saves = (values) => Object.entries(values).filter(([key]) => key.startsWith("laukums:game:")).sort();
const leftOver = async (page) => saves(await page.evaluate(() => ({ ...localStorage })));
const nodes = (sgf) => sgf.replaceAll("\n", "").match(/;[BW]\[\w*\]|(C|TR|BL|PB|PW|RE)\[[^\]]*\]/g).sort();

async function expectGames(page, games) {
  for (const { name, listed, board, sgf } of games) {
    await page.goto("./#/speles");
    const row = savedGames(page).filter({ hasText: name });
    await expect(row).toContainText(listed ?? name);
    await row.getByRole("button").first().click();
    await expect(page.getByRole("grid")).toBeVisible();
    if (board) await expectBoard(page, board);
    if (sgf) expect(nodes((await download(page, "Saglabāt SGF")).text)).toEqual(nodes(sgf));
  }
}

for (const format of [1, 2]) {
  const release = JSON.parse(readFileSync(`tests/cases/releases/${format}.json`, "utf8"));

  test.describe(`format ${format}`, () => {
    test("its games, settings and place are all there, and leave web storage", async ({ page }) => {
      await leaveBehind(page, release.storage, release.session);
      await page.goto("./#/go");
      await expectBoard(page, release.games.at(-1).board);
      await expect.poll(() => leftOver(page)).toEqual([]);
      expect(await storedGames(page)).toEqual(saves(release.storage));

      await play(page, "D4");
      await expect(stones(page)).toHaveCount(4);
      await button(page, "Izvēlne").click();
      await expect(field(page, "Gājienu numuri")).toBeChecked();
      await page.keyboard.press("Escape");
      await expectGames(page, release.games.slice(0, -1));
      const { learning } = JSON.parse((await page.goto("./#/speles").then(() => download(page, "Eksportēt visas"))).text);
      expect(learning?.[0]).toBe(release.storage["laukums:progress"]);
    });

    test("its export and its links open in another browser", async ({ page, newDevice }) => {
      await page.goto("./#/speles");
      await field(page, "Importēt").setInputFiles(asFile("laukums.json", release.export));
      await expect(savedGames(page)).toHaveCount(saves(release.storage).length);
      await expectGames(page, release.games);
      for (const device of [page, await newDevice()]) {
        for (const { link, board } of release.links) {
          await device.goto(`./${link}`);
          await expectBoard(device, board);
        }
      }
      expect(await storedGames(page)).toHaveLength(saves(release.storage).length);
    });

    test("a tab that is closed in the middle of the moving loses nothing", async ({ page, context }) => {
      await page.goto("./#/speles");
      await expect(page.getByText("Te parādīsies")).toBeVisible();
      await leaveBehind(page, release.storage);
      await stallDatabase(page);
      const interrupted = await context.newPage();
      await interrupted.goto("./#/go", { waitUntil: "networkidle" });
      await interrupted.close();
      expect(await leftOver(page)).toEqual(saves(release.storage));

      await page.close();
      const next = await context.newPage();
      await next.goto("./#/go");
      await expectBoard(next, release.games.at(-1).board);
      expect(await storedGames(next)).toEqual(saves(release.storage));
    });

    test("what its open tab goes on to write shows here, as the same game", async ({ page, context }) => {
      const old = await context.newPage();
      await leaveBehind(old, release.storage);
      await page.goto("./#/go");
      await expectBoard(page, release.games.at(-1).board);
      for (const written of release.later) await old.evaluate((it) => void Object.assign(localStorage, it), written);
      await expectBoard(page, release.lastBoard);
      await expect.poll(() => leftOver(page)).toEqual([]);
      await followMenu(page, "Manas spēles");
      await expect(savedGames(page)).toHaveCount(saves(release.storage).length);
    });

    if (release.friend) {
      test("a game with a friend goes on", async ({ page }) => {
        await leaveBehind(page, release.storage);
        await page.goto(`./${release.friend.reply}`);
        await expectBoard(page, release.friend.board);
        await play(page, "A1");
        await expect(button(page, "Nosūtīt gājienu")).toBeVisible();
        expect(await storedGames(page)).toHaveLength(saves(release.storage).length);
      });
    }
  });
}
