// The set-up forms: defaults, bad values, and the language.

import {
  alert, begin, button, chooseComputer, expectBoard, field, fill, followMenu, play, point, showMore, square, startGo,
  startTicTacToe, starters, status, stones,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

/** Types each value, submits, and expects the message at the field and the value kept. */
async function expectRefused(page, cases) {
  for (const [label, typed, message] of cases) {
    const input = field(page, label);
    const before = await input.inputValue();
    await input.fill(typed);
    await input.press("Enter");
    await expect(input, `${label}: ${typed}`).toHaveAccessibleDescription(message);
    await expect(input).toHaveAttribute("aria-invalid", "true");
    await expect(input).toHaveValue(typed);
    await input.fill(before);
    await expect(alert(page)).toHaveCount(0);
  }
}

test("bad tic-tac-toe values get a message at their field, and stay as typed", async ({ page }) => {
  await page.goto("./");
  await showMore(page);
  await expectRefused(page, [
    ["Kolonnas", "", /no 2 līdz 10/],
    ["Kolonnas", "3.9", /no 2 līdz 10/],
    ["Rindas", "11", /no 2 līdz 10/],
    ["Rindas", "1", /no 2 līdz 10/],
    ["Uzvaras virknes garums", "4", /neietilpst.*no 2 līdz 3/],
    ["Spēlētājs X", "a".repeat(41), /40/],
    ["Zīme X vietā", "ab", /vienu rakstzīmi/],
    ["Zīme X vietā", "\u200B", /redzamai/],
    ["Zīme O vietā", "X", /savu zīmi/],
  ]);
});

test("bad Go values get a message at their field, and stay as typed", async ({ page }) => {
  await page.goto("./#/go");
  await expectRefused(page, [
    ["Kolonnas", "26", /no 2 līdz 25/],
    ["Komi", "6,3", /pusi/],
    ["Komi", "seši", /pusi/],
    ["Handikaps", "1", /no 2 līdz 9/],
    ["Handikaps", "10", /no 2 līdz 9/],
  ]);
  await fill(page, square(3));
  await expectRefused(page, [["Handikaps", "2", /nav vietas/]]);
});

test("submitting leads to a bad value that is folded away", async ({ page }) => {
  await page.goto("./");
  await showMore(page);
  await fill(page, { "Zīme O vietā": "ab" });
  await showMore(page);
  await button(page, "Sākt spēli").click();
  await expect(field(page, "Zīme O vietā")).toBeFocused();
});

test("reset restores the defaults", async ({ page }) => {
  await page.goto("./");
  await fill(page, { Kolonnas: 11, Rindas: 7, "Uzvaras virknes garums": 5, "Spēlētājs X": "A", "Spēlētājs O": "" });
  await button(page, "Atiestatīt").click();
  const defaults = { ...square(3), "Uzvaras virknes garums": 3, "Spēlētājs X": "", "Spēlētājs O": "" };
  for (const [label, value] of Object.entries(defaults)) await expect(field(page, label)).toHaveValue(String(value));
  await expect(field(page, "Spēlētājs X")).toHaveAttribute("placeholder", "Krustiņš");
  await expect(alert(page)).toHaveCount(0);
});

test("Enter submits, a blank name falls back, and markup in a name stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await page.goto("./");
  await fill(page, { "Spēlētājs X": markup, "Spēlētājs O": "  " });
  await page.keyboard.press("Enter");
  await expect(starters(page)).toHaveText([markup, "Nullīte"]);
  await starters(page).first().click();
  await expect(status(page)).toContainText(markup);
  await followMenu(page, "Manas spēles");
  await expect(page.getByRole("listitem")).toContainText(markup);
  await expect(page.getByRole("main").locator("img")).toHaveCount(0);
});

test("komi follows the rules and the handicap until it is typed, and White starts a handicap game", async ({ page }) => {
  await page.goto("./#/go");
  await expect(field(page, "Komi")).toHaveValue("0");
  await page.getByRole("radio", { name: "Ķīniešu" }).check();
  await expect(field(page, "Komi")).toHaveValue("7,5");
  await page.getByRole("radio", { name: "Japāņu" }).check();
  await expect(field(page, "Komi")).toHaveValue("6,5");
  await fill(page, { Handikaps: 2 });
  await expect(field(page, "Komi")).toHaveValue("0,5");

  await page.getByRole("radio", { name: "13×13" }).check();
  await fill(page, { Komi: "-3.5" });
  await page.getByRole("radio", { name: "Ķīniešu" }).check();
  await button(page, "Sākt spēli").click();
  await expect(page.getByText("komi -3,5")).toBeVisible();
  await expect(stones(page)).toHaveCount(2);
  for (const name of ["D4", "K10"]) await expect(point(page, name)).toHaveAttribute("data-stone", "black");
  await expect(status(page)).toContainText("Balto gājiens");
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-GB" });

  test("the page is Latvian until asked, and then remembers", async ({ page }) => {
    await page.goto("./");
    await begin(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "lv");
    await page.getByRole("button", { name: "English" }).click();
    await expect(status(page)).toContainText("To move: Cross (X)");
    await page.reload();
    await expect(button(page, "Undo move")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page).toHaveTitle(/Tic-tac-toe/);
  });
});

test("switching game or language, or reading the rules, keeps both games", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, "B2");
  await startGo(page, square(3));
  await play(page, "A1 C3");
  await followMenu(page, "Kā spēlēt");
  await expect(page.getByRole("heading", { name: "Go: noteikumi" })).toBeVisible();
  await page.goBack();
  await page.getByRole("button", { name: "English" }).click();
  await expectBoard(page, "..O ... X..");
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expectBoard(page, "... .X. ...");
});

test("a typed name does not stay on the computer's seat", async ({ page }) => {
  await page.goto("./");
  await fill(page, { "Spēlētājs X": "Anna", "Spēlētājs O": "Juris" });
  await chooseComputer(page, "Vidējs");
  await expect(field(page, "Spēlētājs O")).toHaveValue("");
  await button(page, "Sākt spēli").click();
  await expect(starters(page)).toHaveText(["Anna", "Dators"]);
});

test("Back and Forward go through the screens", async ({ page }) => {
  await page.goto("./");
  await button(page, "Sākt spēli").click();
  await expect(starters(page)).toHaveCount(2);
  await page.goBack();
  await begin(page);
  await play(page, "B2");
  await button(page, "Jauna spēle").click();
  await expect(button(page, "Sākt spēli")).toBeVisible();
  await page.goBack();
  await expectBoard(page, "... .X. ...");
  await page.goBack();
  await expect(button(page, "Atgriezties pie spēles")).toBeVisible();
  await page.goForward();
  await page.reload();
  await expectBoard(page, "... .X. ...");
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
});

test("a direction mark in a name does not reverse the status", async ({ page }) => {
  await startGo(page, { Melnie: "\u202Eאנה\u2069\u202E" });
  await expect(status(page).locator("bdi")).toHaveText("אנה");
  expect(await status(page).textContent()).not.toMatch(/[\u202A-\u202E\u2066-\u2069]/);
});
