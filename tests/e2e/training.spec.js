// Coming back on another day. The schedule and the ratings are tested natively.

import { followAnswers, playAnswer } from "./support/learning.js";
import { PHONE, asFile, button, diagram, download, expectVerdict, field, play, startTicTacToe, status, stones } from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const link = (page, name) => page.getByRole("link", { name });
const rating = async (page) => Number(await page.locator("[data-rating]").getAttribute("data-rating"));
const atRiga = (time) => new Date(`2027-01-${time}+02:00`);

test.use({ ...PHONE, timezoneId: "Europe/Riga" });

async function skip(page, number) {
  await expect(page.getByRole("heading", { level: 2 })).toContainText(`${number}. no 10`);
  await button(page, "Cits uzdevums").click();
}

test("a training is begun with one button, outlasts a reload, ends with a summary, and its misses return", async ({ page, newDevice }) => {
  await page.clock.setFixedTime(atRiga("10T18:00"));
  const twin = await newDevice();
  for (const device of [twin, page]) {
    await device.goto("./#/sodien");
    await button(device, "Sākt treniņu").click();
  }
  for (const move of await followAnswers(twin)) await playAnswer(page, move);
  await expectVerdict(page, "right");
  await page.goBack();
  expect(await rating(page)).toBeGreaterThan(700);
  await button(page, "Turpināt treniņu").click();
  await page.reload();
  await page.getByRole("grid").waitFor();
  const missed = await diagram(page);
  for (let number = 2; number <= 10; number += 1) await skip(page, number);
  await expect(page.getByText("Pirmajā mēģinājumā atrisināti: 1 no 10.")).toBeVisible();
  await expectAccessible(page);
  const reached = await rating(page);
  await page.goto("./#/macies");
  expect(await rating(page)).toBe(reached);
  await page.goto("./#/");
  await expect(link(page, "Treniņš pabeigts")).toBeVisible();

  await page.clock.setFixedTime(atRiga("11T00:01"));
  await page.reload();
  await link(page, "Šodienas treniņš").click();
  await expect(page.getByText("6 uzdevumi atkārtošanai")).toBeVisible();
  await button(page, "Sākt treniņu").click();
  await expect(stones(page)).toHaveCount(missed.join("").replaceAll(".", "").length);
  expect(await diagram(page)).not.toEqual(missed);
});

test("a reviewed mistake returns the next day, and a move that is as good is accepted", async ({ page }) => {
  await page.clock.setFixedTime(atRiga("10T18:00"));
  await startTicTacToe(page);
  await play(page, "B2 B3 A3 C1 A1 A2 C3");
  await button(page, "Analizēt spēli").click();
  await button(page, "Rādīt kļūdas").waitFor();
  await expect.poll(() => page.evaluate(() => localStorage["laukums:progress:2"])).toContain("own-");

  await page.clock.setFixedTime(atRiga("11T08:00"));
  await page.goto("./#/sodien");
  await page.reload();
  await expect(page.getByText("1 kļūda no tavām spēlēm")).toBeVisible();
  await button(page, "Sākt treniņu").click();
  for (const corner of ["A1", "C3"]) {
    await playAnswer(page, corner);
    await expectVerdict(page, "right");
    await button(page, "Mēģināt vēlreiz").click();
  }
  await play(page, "A2");
  await expectVerdict(page, "wrong");
});

test("the daily problem shows as solved until local midnight", async ({ page }) => {
  await page.clock.install({ time: atRiga("10T23:50") });
  await page.goto("./#/macies/dienas-uzdevums");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Dienas uzdevums");
  const moves = await followAnswers(page);
  await page.reload();
  for (const move of moves) await playAnswer(page, move);
  await link(page, "Visas nodarbības").click();
  await expect(link(page, "Dienas uzdevums atrisināts")).toBeVisible();
  await page.clock.fastForward("10:00");
  await expect(link(page, "atrisināts")).toHaveCount(0);
});

test("two learners share a phone, and both travel in the export", async ({ page, newDevice }) => {
  await page.goto("./#/macies/go-capture");
  await play(page, "D3");
  await link(page, "Visas nodarbības").click();
  await expect(link(page, "1 no 7")).toBeVisible();
  await expect(field(page, "Mācās")).toHaveCount(0);
  await page.getByText("Mācāties vairāki?").click();
  await field(page, "Vārds").fill("<b>Anna");
  await button(page, "Pievienot vēl kādu").click();
  await expect(status(page)).toContainText("<b>Anna");
  await expect(link(page, "1 no 7")).toHaveCount(0);
  await expectAccessible(page);
  await page.goto("./#/speles");
  const { name, text } = await download(page, "Eksportēt visas");

  const other = await newDevice();
  await other.goto("./#/speles");
  await field(other, "Importēt").setInputFiles(asFile(name, text));
  await expect(status(other)).toContainText("mācībās");
  await other.goto("./#/macies");
  await expect(link(other, "1 no 7")).toBeVisible();
  await field(other, "Mācās").selectOption({ index: 1 });
  await expect(link(other, "1 no 7")).toHaveCount(0);
});

test("the suggested game is against the computer, for territory", async ({ page }) => {
  await page.goto("./#/sodien");
  await button(page, "Uzspēlēt ar datoru").click();
  await play(page, "E5");
  await expect(stones(page)).toHaveCount(2);
  await expect(page.getByText("Skaita teritoriju un gūstekņus")).toBeVisible();
});
