// A week's homework: set, printed, solved on a phone, and sent back.

import { readFileSync } from "node:fs";
import {
  PHONE, alert, asFile, button, copyLink, download, expectBoard, expectVerdict, field, finger, followMenu, pickSgf, play, point, savedGames,
  startTicTacToe, status, stones,
} from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const sample = (name) => new URL(`../cases/problems/${name}.sgf`, import.meta.url).pathname;
const cards = (page) => page.getByRole("list", { name: "Uzdevumi" }).getByRole("button");

/** Their answers are B4, C3 and D2. */
const THREE = ["bb", "cc", "dd"].map((at) => `(;SZ[5]AB[aa]AW[ee](;B[ba]C[Par lēnu.];W[${at}])(;B[${at}]C[RIGHT]))`).join("");

async function openFile(page, file) {
  await page.goto("./#/go");
  await pickSgf(page, file);
  await page.getByRole("grid").waitFor();
}

async function report(page, name) {
  await field(page, "Tavs vārds").fill(name);
  return copyLink(page, "Nosūtīt rezultātu");
}

test("a set is made of built-in problems, arranged, tried and sent", async ({ page, newDevice }) => {
  const teacher = await newDevice();
  await teacher.goto("./");
  await followMenu(teacher, "Mājasdarbi");
  await button(teacher, "Jauns mājasdarbs").click();
  await field(teacher, "Nosaukums").fill("3. nedēļa");
  await field(teacher, "Skaits").selectOption("3");
  await button(teacher, "Pievienot").click();
  await expect(cards(teacher)).toHaveCount(3);
  await field(teacher, "Tēma vai nodarbība").selectOption({ label: "Krustiņi un nullītes · Uzvari" });
  await button(teacher, "Pievienot").click();
  await cards(teacher).nth(3).click();
  await field(teacher, "Uzdevuma nosaukums").fill("Dakša");
  for (const name of ["Pagriezt", "Mainīt krāsas", "Pa kreisi", "Pa kreisi", "Pa kreisi"]) await button(teacher, name).click();
  await expect(cards(teacher).first()).toContainText("1. Dakša");
  await expectAccessible(teacher);

  await button(teacher, "9×9").click();
  await button(teacher, "Gatavs").click();
  await button(teacher, "Kopīgot saiti").click();
  await expect(alert(teacher)).toContainText("7. uzdevums: tukšs laukums");
  await cards(teacher).last().click();
  await button(teacher, "Dzēst").click();
  await button(teacher, "Izmēģināt kā skolēnam").click();
  await expect(teacher.locator("[data-stone=o]").first()).toBeVisible();
  await teacher.goBack();

  await page.goto(await copyLink(teacher));
  await expect(status(page)).toContainText("Tev ir 6 uzdevumi");
  await page.reload();
  await expect(page.locator("[data-stone=x]").first()).toBeVisible();
  await button(page, "Cits uzdevums").click();
  await expect(page.locator("[data-stone=black]").first()).toBeVisible();
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toContainText("3. nedēļa");
});

test("results come back by link, fill the table, and save as CSV", async ({ newDevice }) => {
  const [teacher, anna, other] = [await newDevice(), await newDevice(PHONE), await newDevice()];
  await openFile(teacher, asFile("nedēļa.sgf", THREE));
  const link = await copyLink(teacher);

  await anna.goto(link);
  await play(anna, "B5", finger);
  await expectVerdict(anna, "wrong");
  await expect(status(anna)).toContainText("Par lēnu.");
  await finger.press(button(anna, "Mēģināt vēlreiz"));
  await play(anna, "B4", finger);
  await finger.press(button(anna, "Tālāk"));
  await finger.press(button(anna, "Rādīt atbildi"));
  await anna.reload();
  await play(anna, "C3", finger);
  await expect(status(anna)).toContainText("netiek ieskaitīts");
  await finger.press(button(anna, "Nosūtīt rezultātu"));
  await expect(alert(anna)).toContainText("ieraksti savu vārdu");
  const first = await report(anna, "Anna");
  await button(anna, "Rādīt rezultātu kā QR kodu").click();
  await expect(anna.getByRole("img", { name: /QR/ })).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(anna);
  await other.goto(link);
  await play(other, "B4");
  const second = await report(other, "=<b>Z</b>");

  for (const address of [second, first, second]) {
    await teacher.goto(address);
    await expect(status(teacher)).toContainText("ezultāts");
  }
  await teacher.reload();
  await expect(teacher.locator("tbody tr")).toHaveText([/^=<b>Z<\/b>1.*uzreiz/, /^Anna1.*pēc kļūdas.*B5.*apskatīta atbilde.*nav mēģināts/]);
  await expectAccessible(teacher);
  await teacher.getByRole("button", { name: /pirmā kļūda: B5/ }).click();
  await expect(teacher.getByRole("dialog")).toContainText("Par lēnu.");
  await teacher.keyboard.press("Escape");
  expect((await download(teacher, "Saglabāt CSV")).text).toContain("\n'=<b>Z</b>,1,atrisināts uzreiz,");
});

test("neither Back nor the square of the focus gives an answer away", async ({ page, newDevice }) => {
  const teacher = await newDevice();
  await openFile(teacher, sample("no-question"));
  const link = await copyLink(teacher);
  await openFile(page, asFile("a.sgf", "(;SZ[9];B[ee])"));
  await page.goto(link);
  await expect(button(page, "Rādīt atbildi")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Sākt spēli")).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(point(page, "E5")).toBeFocused();
  await expect(point(page, "E5")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("ArrowUp");
  await expect(point(page, "E6")).toHaveCSS("outline-style", "solid");
  await play(page, "E9");
  await expectVerdict(page, "right");
});

test("the worksheet prints as A4 pages of six, with the answers on a page of their own", async ({ page }) => {
  await openFile(page, asFile("a.sgf", THREE.repeat(2) + readFileSync(sample("site-words"), "utf8")));
  await page.evaluate(() => (window.print = () => (window.printed = document.querySelectorAll(".worksheet figure").length)));
  await button(page, "Drukāt").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(14);
  await expect(page.getByText("Vārds:").first()).toBeHidden();

  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]/g)).toHaveLength(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".worksheet")).not.toContainText(/RIGHT|CHOICE/);
});

test("a clicker leads through the questions and answers on the whole screen", async ({ page }) => {
  await openFile(page, asFile("a.sgf", THREE));
  await page.getByText("Skolotājam").click();
  await button(page, "Rādīt pilnekrānā").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  for (const [key, count] of [["PageDown", 3], ["ArrowRight", 2], [" ", 3], ["PageUp", 2]]) {
    await page.keyboard.press(key);
    await expect(stones(page)).toHaveCount(count);
  }
  await expect(page.getByText("2. no 3")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Rādīt atbildi")).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test("a picture saves and copies as PNG", async ({ newDevice }) => {
  const page = await newDevice();
  await openFile(page, sample("from-game"));
  await page.getByText("Skolotājam").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Saglabāt PNG").click()]);
  const png = readFileSync(await file.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
  await button(page, "Kopēt attēlu").click();
  await expect(status(page)).toContainText("Attēls nokopēts");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a position of tic-tac-toe becomes a problem", async ({ newDevice }) => {
  const [teacher, pupil] = [await newDevice(), await newDevice()];
  await startTicTacToe(teacher);
  await play(teacher, "A1 A2 B1 B2");
  await teacher.getByText("Skolotājam").click();
  await button(teacher, "Pievienot mājasdarbam").click();
  await field(teacher, "Komentārs").fill("Uzvari!");
  await play(teacher, "C1");
  await expectAccessible(teacher);
  await button(teacher, "Gatavs").click();
  await pupil.goto(await copyLink(teacher));
  await expectBoard(pupil, "... OO. XX.");
  await play(pupil, "C1");
  await expectVerdict(pupil, "right");
});

test("a record shows its times and its verdicts", async ({ page }) => {
  await openFile(page, sample("record-times"));
  await expect(page.getByRole("timer", { name: "Pulkstenis" })).toHaveText(["0:30 ×2", "1:37"]);
  await pickSgf(page, sample("move-verdicts"));
  await expect(status(page)).toContainText("slikts gājiens");
});
