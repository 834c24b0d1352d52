// No screen but the editor shows more than ten controls at once on a small phone, and no label is cut.

import {
  PHONE, QUICK_WIN, button, chooseComputer, field, inviteFriend, openRecord, play, point, square, startFive, startGo, startTicTacToe, status, stones,
} from "./support/play.js";
import { LEFT_IN_ATARI, analyse } from "./support/review.js";
import { expect, test } from "./support/test.js";

const MOST_CONTROLS = 10;
const PROBLEMS = ["bb", "cc"].map((at) => `(;SZ[5]AB[aa]AW[ee](;B[ba];W[${at}])(;B[${at}]C[RIGHT]))`).join("");

/** The controls of which any part is in sight, the header and the board aside. A radio group is one. */
function controlsInSight(page) {
  return page.locator("main").evaluate((main) => {
    scrollTo(0, 0);
    const found = new Map();
    for (const control of main.querySelectorAll("button, a, input, select, textarea, summary")) {
      const { top, height } = control.getBoundingClientRect();
      if (control.closest("[role=grid]") || !control.checkVisibility({ visibilityProperty: true }) || top >= innerHeight || height === 0) continue;
      const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
      const isCut = control.matches("button, a") && (control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 1);
      found.set(control.type === "radio" ? control.name : control, { name, isCut });
    }
    return [...found.values()];
  });
}

async function returnTo(page, route, opponent) {
  await { "#/": startTicTacToe, "#/pieci": startFive, "#/go": startGo }[route](page);
  await play(page, "B2");
  await button(page, "Jauna spēle").click();
  await page.getByRole("radio", { name: opponent }).check();
  await expect(button(page, "Atgriezties pie spēles")).toBeInViewport();
  await expect(button(page, "Sākt spēli")).toBeInViewport({ ratio: 0.99 });
}

async function visit(page, route, control) {
  await page.goto(`./${route}`);
  await page.getByText(control, { exact: true }).first().waitFor();
}

async function loseToComputer(page, side) {
  await startGo(page, { rules: "Japāņu", computer: "1. līmenis", ...square(side) });
  await point(page, "C3").click();
  await expect(stones(page)).toHaveCount(2);
  await button(page, "Padoties").click();
}

const SCREENS = {
  "the first screen": (page) => visit(page, "#/", "Sākt spēli"),
  "the Go form": (page) => visit(page, "#/go", "Sākt spēli"),
  "the Go form against the computer": (page) => page.goto("./#/go").then(() => chooseComputer(page, "1. līmenis")),
  ...Object.fromEntries(
    ["#/", "#/pieci", "#/go"].flatMap((route) =>
      ["Divatā", "Pret datoru", "Ar draugu"].map((opponent) => [`${route} on returning, ${opponent}`, (page) => returnTo(page, route, opponent)]),
    ),
  ),
  "the Go form after tic-tac-toe": (page) => startTicTacToe(page).then(() => SCREENS["the Go form against the computer"](page)),
  "the form of five in a row": (page) => visit(page, "#/pieci", "Sākt spēli"),
  "five in a row": (page) => startFive(page),
  "a choice of colour": (page) => startFive(page, { swap2: true }).then(() => play(page, "H8 H9 I8")),
  "five in a row, won": (page) => startFive(page).then(() => play(page, "H8 H9 I8 I9 J8 J9 K8 A1 L8")),
  "tic-tac-toe": (page) => startTicTacToe(page).then(() => play(page, "B2")),
  "its result": (page) => startTicTacToe(page).then(() => play(page, QUICK_WIN)),
  "its second round": async (page) => {
    await startTicTacToe(page, { Pulkstenis: "5 min + 5 s par gājienu (Fišera)" });
    await play(page, QUICK_WIN);
    await button(page, "Turpināt").click();
  },
  "a low board": (page) => startTicTacToe(page, { Kolonnas: 10, Rindas: 3 }),
  "Go with a clock": (page) => startGo(page, { Pulkstenis: "5 min + 5 s par gājienu (Fišera)" }),
  "its count": (page) => startGo(page, { rules: "Japāņu" }).then(() => play(page, "D4 pass pass")),
  "a loss to the computer": (page) => loseToComputer(page, 9),
  "a loss with no easier game": (page) => loseToComputer(page, 5),
  "looking back": async (page) => {
    await startGo(page);
    await play(page, "D4 E5");
    await button(page, "Solis atpakaļ").click();
  },
  "a friend": (page) => inviteFriend(page, "./#/go").then(() => play(page, "D4")),
  "a record": (page) => openRecord(page, "(;SZ[9]RE[B+R];B[cc]C[Labi.](;W[gg];B[gc])(;W[ee]))"),
  "a mistake in a review": async (page) => {
    await startTicTacToe(page);
    await play(page, "B2 B3 A3 C1 A1 A2 C3");
    await button(page, "Analizēt spēli").click();
    await button(page, "Rādīt kļūdas").click();
  },
  "a mistake in a review of Go": async (page) => {
    await openRecord(page, LEFT_IN_ATARI);
    await analyse(page);
    await button(page, "Rādīt kļūdas").click();
  },
  "a suggested line in a review": async (page) => {
    await openRecord(page, LEFT_IN_ATARI);
    await analyse(page);
    await field(page, "Datora ieteikumi").check();
    await page.getByRole("button", { name: /labākais$/ }).click();
  },
  "the list of games": async (page) => {
    for (const column of "ABCDEF") {
      await openRecord(page, `(;SZ[9];B[${column.toLowerCase()}a])`);
      await expect(point(page, `${column}9`)).toHaveAttribute("data-stone");
    }
    await visit(page, "#/speles", "Eksportēt visas");
    await expect(page.getByRole("listitem")).toHaveCount(6);
  },
  "the rules": (page) => visit(page, "#/go/noteikumi", "Elpas"),
  "the lessons": (page) => visit(page, "#/macies", "Sākt mācīties"),
  "the lessons of two learners": async (page) => {
    await visit(page, "#/macies", "Mācāties vairāki?");
    await page.getByText("Mācāties vairāki?").click();
    for (const name of ["Anna", "Maksimiliāns Aleksandrs"]) {
      await field(page, "Vārds").fill(name);
      await page.keyboard.press("Enter");
      await expect(status(page)).toContainText(name);
    }
  },
  "a lesson's step": (page) => visit(page, "#/macies/go-territory", "Padoms"),
  "a missed problem": async (page) => {
    await visit(page, "#/macies/win", "Padoms");
    for (const name of ["Padoms", "Padoms"]) await button(page, name).click();
    await page.locator("[data-point]:not([data-stone], .selected)").first().click();
    await button(page, "Mēģināt vēlreiz").waitFor();
  },
  today: (page) => visit(page, "#/sodien", "Sākt treniņu"),
  homework: (page) => openRecord(page, PROBLEMS),
  "a teacher's set": async (page) => {
    await visit(page, "#/majasdarbi", "Jauns mājasdarbs");
    await button(page, "Jauns mājasdarbs").click();
    await button(page, "Pievienot").click();
    await expect(page.getByRole("listitem")).toHaveCount(6);
  },
};

test.use(PHONE);

for (const [screen, reach] of Object.entries(SCREENS)) {
  test(screen, async ({ page }) => {
    await reach(page);
    const controls = await controlsInSight(page);
    expect(controls.length, controls.map(({ name }) => name).join(" | ")).toBeLessThanOrEqual(MOST_CONTROLS);
    expect(controls.filter(({ isCut }) => isCut)).toEqual([]);
  });
}
