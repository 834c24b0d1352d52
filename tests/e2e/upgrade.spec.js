// A browser that has run an earlier release updates to this one. LAUKUMS_RELEASED names that release's dist/.

import { test } from "./support/host.js";
import {
  QUICK_WIN, asFile, button, copyLink, download, expectBoard, expectResult, field, followMenu, pickSgf, play, savedGames, square, startGo,
  startTicTacToe, stones, switchOn,
} from "./support/play.js";
import { expectWorkersToStart, updateButton, visitOnce } from "./support/site.js";
import { expect } from "./support/test.js";

test.skip(!process.env.LAUKUMS_RELEASED, "LAUKUMS_RELEASED names no build of an earlier release");
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const RECORD = "(;SZ[9]PB[Ieva]PW[Ēriks]RE[W+R];B[ee]C[Pirmais](;W[cc];B[gg])(;W[gc]TR[ee]))";
const GO_BOARD = "..... ..... ..O.. X.... .X...";

async function update(page, host) {
  host.upload("dist");
  await page.reload();
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expect(page.getByRole("link", { name: /^(Mācies|Learn)$/ })).toBeVisible();
}

async function reopen(page, name) {
  await followMenu(page, "Manas spēles");
  await savedGames(page).filter({ hasText: name }).getByRole("button").first().click();
}

test.beforeEach(async ({ page, host }) => {
  host.upload(process.env.LAUKUMS_RELEASED);
  await visitOnce(page);
});

test("games, settings, a link and an export survive the update, and work offline", async ({ page, host, newDevice }) => {
  await startTicTacToe(page, { "Spēlētājs X": "Anna", "Spēlētājs O": "Jānis" });
  await play(page, QUICK_WIN);
  await page.goto("./#/go");
  await pickSgf(page, asFile("record.sgf", RECORD));
  await button(page, "Jauna spēle").click();
  await startGo(page, { rules: /^Japāņu/, ...square(5) });
  await play(page, "A2 A1 B1 C3");
  await switchOn(page, "Gājienu numuri");
  const link = await copyLink(page);
  await followMenu(page, "Manas spēles");
  const exported = await download(page, "Eksportēt visas");
  await page.goto("./#/go");

  await update(page, host);

  const other = await newDevice();
  await other.goto(link);
  await expectBoard(other, GO_BOARD);
  await followMenu(other, "Manas spēles");
  await field(other, "Importēt").setInputFiles(asFile(exported.name, exported.text));
  await expect(savedGames(other)).toHaveCount(3);
  await other.close();

  host.stop();
  await page.reload();
  await expectWorkersToStart(page);
  await expectBoard(page, GO_BOARD);
  await play(page, "D4");
  await expect(stones(page)).toHaveCount(4);
  await button(page, "Izvēlne").click();
  await expect(field(page, "Gājienu numuri")).toBeChecked();
  await page.keyboard.press("Escape");

  await reopen(page, "Jānis");
  await expectResult(page, "x");
  await reopen(page, "Ēriks");
  await expectResult(page, "W+R");
  const { text } = await download(page, "Saglabāt SGF");
  expect(text.replaceAll("\n", "")).toContain(RECORD.slice(RECORD.indexOf(";B[ee]")));
});

test("the language survives the update", async ({ page, host }) => {
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await update(page, host);
  await expect(button(page, "Start game")).toBeVisible();
});
