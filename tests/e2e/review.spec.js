// Reviews of both games, by the real workers.

import {
  PHONE, button, download, expectBoard, expectResult, finger, keyboard, openRecord, play, point, startGo, startTicTacToe, status, stones, tabTo,
} from "./support/play.js";
import { LEFT_IN_ATARI, analyse, mistakes } from "./support/review.js";
import { visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";
import { holdQuestions } from "./support/worker.js";

test.use({ serviceWorkers: "allow" });

/** O answers the centre at an edge, and loses. */
const LOST_ROUND = "B2 B3 A3 C1 A1 A2 C3";

const graph = (page) => page.getByRole("slider", { name: "Spēles gaitas grafiks" });

test("tic-tac-toe names the losing move, and takes any move that holds", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, LOST_ROUND);
  await analyse(page);
  await expect(mistakes(page)).toHaveAttribute("data-mistake", "2");
  await mistakes(page).click();
  await expect(status(page)).toContainText("Ar gājienu B3 spēle ir zaudēta: X var uzvarēt 3 gājienos.");
  await expectAccessible(page);

  await button(page, "Mēģināt vēlreiz").click();
  await expect(page.locator(".cell.hint")).toHaveCount(0);
  await play(page, "A2");
  await expect(status(page)).toContainText("pretinieks var uzvarēt");
  await play(page, "C3");
  await expect(status(page)).toContainText("Labs gājiens!");
  await page.goBack();
  await expectResult(page, "x");
  await expectBoard(page, "XOX OX. X.O");
});

test("a good second try goes on against the computer", async ({ page }) => {
  await startTicTacToe(page);
  await play(page, LOST_ROUND);
  await analyse(page);
  await button(page, "Rādīt kļūdas").click();
  await play(page, "A1");
  await expect(status(page)).toContainText("Labs gājiens!");
  await button(page, "Spēlēt ar datoru").click();
  await expect(stones(page)).toHaveCount(3);
  await expect(status(page)).toContainText("Tavs gājiens");
  await button(page, "Atpakaļ uz analīzi").click();
  await expect(status(page)).toContainText("Labs gājiens!");
  await page.reload();
  await expect(status(page)).toContainText("Labs gājiens!");
  await expect(point(page, "A1")).toHaveAttribute("data-stone", "o");
});

test("Go says which stones were lost, and saves that into the SGF", async ({ page }) => {
  await openRecord(page, LEFT_IN_ATARI);
  await analyse(page);
  await expect(page.getByText("Vērtē KataGo tīkls")).toBeVisible();
  await expect(page.locator('[data-mistake="1"]')).toHaveAttribute("data-reason", "atari");
  await expect(page.getByRole("row", { name: /^Sākumā \d+,\d/ })).toBeVisible();
  await page.locator('[data-mistake="1"]').click();
  await expect(status(page)).toContainText(/Ar gājienu A7 zaudēt. apmēram \d+ punkt.*: atzīmētie kauliņi paliek atari/);
  await expect(point(page, "E4")).toHaveAccessibleName(/trijstūris/);
  await button(page, "Spēlētais gājiens").click();
  await expect(status(page)).toContainText("Ticamais turpinājums: A7, C4");
  await expect(point(page, "A7")).toHaveAccessibleName(/melns kauliņš.*1\. gājiens/);
  await expectAccessible(page);

  const { text } = await download(page, "Saglabāt SGF ar analīzi");
  expect(text).toMatch(/B\[aa\][^;]*C\[Ar gājienu A7 zaudēt/);
  expect(text).toContain("Labāks 1. gājiens.");

  await page.getByRole("link", { name: "Mācīties par to" }).click();
  await expect(page.getByText("Atari un bēgšana").first()).toBeVisible();
  await page.goBack();
  await expect(status(page)).toContainText("Ticamais turpinājums: A7, C4");
});

test("a review works offline, and a second look needs no worker", async ({ page, context, faults }) => {
  faults.allow(/ERR_INTERNET_DISCONNECTED/);
  await visitOnce(page);
  await context.setOffline(true);
  await openRecord(page, LEFT_IN_ATARI);
  await analyse(page);
  await expect(page.getByText("Vērtē mazais tīkls")).toBeVisible();
  const first = await mistakes(page).allTextContents();
  await holdQuestions(page);
  await page.reload();
  await expect(mistakes(page)).toHaveText(first);
});

test("the analysis can be stopped, and the graph walked by keyboard meanwhile", async ({ page }) => {
  const worker = await holdQuestions(page);
  await openRecord(page, LEFT_IN_ATARI);
  await keyboard.press(button(page, "Analizēt spēli"));
  await worker.asked();
  await keyboard.press(button(page, "Apturēt analīzi"));
  await tabTo(graph(page));
  await page.keyboard.press("ArrowLeft");
  await expect(point(page, "E4")).toHaveAttribute("data-stone", "black");
  await worker.release();
  await keyboard.press(button(page, "Analizēt tālāk"));
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /Pēc 1\. gājiena: baltie ir vadībā/);
});

test("Capture Go names the move after which the capture could not be stopped", async ({ page }) => {
  await startGo(page, { rules: "Atari" });
  await play(page, "E2 E1 D1 F1 F2 G1 G2 H1 H2 J1 J2");
  await analyse(page);
  await page.locator('[data-mistake="2"]').click();
  await expect(status(page)).toContainText("sagūstīšanu vairs nevarēja novērst");
});

test("a hint in Go says why", async ({ page }) => {
  await openRecord(page, LEFT_IN_ATARI.replace(";B[aa];W[cd]", ""));
  await button(page, "Padoms").click();
  await expect(status(page)).toContainText(/Padoms: \w+ – tas (glābj|ļauj sagūstīt) \d+ kauliņu/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the graph goes to that move", async ({ page }) => {
    await startTicTacToe(page);
    await play(page, LOST_ROUND, finger);
    await finger.press(button(page, "Analizēt spēli"));
    await expect(mistakes(page)).toHaveCount(1);
    const { width } = await graph(page).boundingBox();
    await page.locator(".graph").tap({ position: { x: (3 / 7) * width, y: 10 } });
    await expect(stones(page)).toHaveCount(3);
  });
});
