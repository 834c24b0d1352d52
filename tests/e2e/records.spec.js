// SGF files coming and going, and reviewing a game.

import { readFileSync } from "node:fs";
import {
  alert, asFile, button, diagram, download, expectBoard, expectResult, field, fill, followMenu, notices, openRecord,
  pickSgf, play, point, savedGames, showMore, square, startGo, startTicTacToe, status, stones,
} from "./support/play.js";
import { expect, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const CASES = "tests/cases/sgf";
const EXPECTED = JSON.parse(readFileSync(`${CASES}/expected.json`, "utf8"));
const RECORD = "(;GM[1]SZ[3]KM[2.5]PB[Anna]PW[Jānis]RE[W+R];B[bb];W[aa])";

async function expectCase(page, file) {
  const { final_position: rows, black_name: black, white_name: white } = EXPECTED.find((it) => it.file === file);
  await expect.poll(() => diagram(page)).toEqual(rows);
  for (const name of [black, white]) await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
}

const WAYS_IN = {
  picked: (page) => pickSgf(page, asFile("game.sgf", RECORD)),
  async dropped(page) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "game.sgf"));
      return data;
    }, RECORD);
    await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  },
  async pasted(page) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), RECORD);
    await page.keyboard.press("ControlOrMeta+v");
  },
  async "put in the form's box"(page) {
    await showMore(page);
    await page.getByLabel("Ielīmē šeit").fill(RECORD);
    await button(page, "Atvērt ielīmēto").click();
  },
};

for (const [way, open] of Object.entries(WAYS_IN)) {
  test(`a record that is ${way} shows its end, players, komi and result`, async ({ page }) => {
    await page.goto("./#/go");
    await expect(button(page, "Sākt spēli")).toBeVisible();
    await open(page);
    await expectBoard(page, "O.. .X. ...");
    await expectResult(page, "W+R");
    await expect(status(page)).toContainText("Uzvarēja Jānis");
    await expect(page.getByText("komi 2,5")).toBeVisible();
    await expect(notices(page)).toHaveCount(0);
  });
}

test("the decoder loads only when a file needs it, as Shift_JIS does", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("decoder") && fetched.push(request.url()));
  await openRecord(page, RECORD);
  expect(fetched).toEqual([]);

  await pickSgf(page, `${CASES}/15-shift-jis-no-ca.sgf`);
  await expectCase(page, "15-shift-jis-no-ca.sgf");
  await expect(notices(page)).toContainText(["Shift_JIS"]);
  expect(fetched).not.toEqual([]);
});

for (const file of ["decoder_loader.js", "decoder_bg.wasm"]) {
  test(`if ${file} does not load, the page says so`, async ({ page, context, faults }) => {
    faults.allow(/Failed to (load|fetch)/);
    await context.route(`**/${file}`, (route) => route.abort());
    await page.goto("./#/go");
    await pickSgf(page, `${CASES}/15-shift-jis-no-ca.sgf`);
    await expect(alert(page)).toContainText("kodējumu");
  });
}

test("any game of a collection can be picked, and all are one entry", async ({ page }) => {
  await page.goto("./#/go");
  await pickSgf(page, `${CASES}/27-collection.sgf`);
  await expectCase(page, "27-collection.sgf");
  await expect(notices(page)).toContainText(["3 partijas"]);
  await fill(page, { "Partija datnē": "2. Other – Another" });
  await expect(stones(page)).toHaveCount(1);
  await expect(point(page, "D10")).toHaveAttribute("data-stone", "black");
  await fill(page, { "Partija datnē": "1. Grove – Hazel" });
  await followMenu(page, "Manas spēles");
  await expect(savedGames(page)).toHaveCount(1);
});

test("what cannot be read is refused with its cause, and the game stays", async ({ page }) => {
  await openRecord(page, RECORD);
  for (const [file, cause] of [
    [`${CASES}/41-web-page.sgf`, "nav SGF"],
    [`${CASES}/42-empty-file.sgf`, "tukša"],
    [`${CASES}/43-other-game.sgf`, "citas spēles"],
    [asFile("wide.sgf", "(;SZ[26])"), "25×25"],
    [asFile("large.sgf", `(;C[${"x".repeat(6e6)}])`), "5 MB"],
    [asFile("long.sgf", `(${";".repeat(100_001)})`), "100 000"],
  ]) {
    await pickSgf(page, file);
    await expect(alert(page)).toContainText(cause);
    await expectBoard(page, "O.. .X. ...");
  }
});

test("a game that was played here is saved as SGF and opens again", async ({ page }) => {
  await startGo(page, { ...square(3), Melnie: "Jānis [1]" });
  await play(page, "B2 A3");
  await button(page, "Padoties").click();
  const { name, text } = await download(page, "Saglabāt SGF");
  expect(name).toMatch(/^Jānis-1-\d{4}-\d\d-\d\d\.sgf$/);
  for (const part of ["FF[4]", "CA[UTF-8]", "PB[Jānis [1\\]]", "RE[W+R]"]) expect(text).toContain(part);

  await button(page, "Jauna spēle").click();
  await pickSgf(page, asFile(name, text));
  await expectBoard(page, "O.. .X. ...");
  await expectResult(page, "W+R");
  await expect(notices(page)).toHaveCount(0);
});

test("variations, comments and unknown properties survive a reload and saving", async ({ page }) => {
  await openRecord(page, "(;GM[1]SZ[3]ZZ[kept]AB[cc];W[bb]C[Labs gājiens](;B[aa])(;B[ca]TR[bb]))");
  await page.reload();
  const { text } = await download(page, "Saglabāt SGF");
  for (const part of ["ZZ[kept]", "AB[cc]", "C[Labs gājiens]", "B[aa]", "B[ca]", "TR[bb]"]) expect(text).toContain(part);
});

test("comments, labels and shapes are shown, and markup in them stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>!</b>";
  await openRecord(page, `(;GM[1]SZ[3]PB[${markup}];W[bb]C[Komentārs ${markup}]LB[aa:<i>]TR[bb]SQ[ca]CR[ac]MA[cc])`);
  await expect(page.getByText(`Komentārs ${markup}`)).toBeVisible();
  await expect(status(page)).toContainText(markup);
  await expect(page.getByRole("main").locator("img, b, i")).toHaveCount(0);
  const figures = { A3: /atzīme <i>/, B2: /trijstūris/, C3: /kvadrāts/, A1: /aplis/, C1: /krusts/ };
  for (const [name, figure] of Object.entries(figures)) await expect(point(page, name)).toHaveAccessibleName(figure);
});

for (const [game, start] of [["tic-tac-toe", startTicTacToe], ["Go", (page) => startGo(page, square(3))]]) {
  test(`review steps through ${game}, and a move tried earlier is a variation`, async ({ page }) => {
    await start(page);
    await play(page, "B2 A3 C1");
    for (const [step, board] of [
      ["Uz sākumu", "... ... ..."],
      ["Solis uz priekšu", "... .X. ..."],
      ["Uz beigām", "O.. .X. ..X"],
      ["Solis atpakaļ", "O.. .X. ..."],
    ]) {
      await button(page, step).click();
      await expectBoard(page, board);
    }
    await field(page, "Gājiena numurs").fill("1");
    await play(page, "C3");
    await expectBoard(page, "..O .X. ...");
    await expect(status(page)).toContainText("tikai izmēģinājums");

    await page.reload();
    await button(page, "Solis atpakaļ").click();
    const variations = page.getByRole("group", { name: "Varianti" }).getByRole("button");
    await expect(variations).toHaveCount(2);
    await variations.filter({ hasText: "A3" }).click();
    await page.keyboard.press("PageDown");
    await expectBoard(page, "O.. .X. ..X");
  });
}

test("a trial leads back to the game or becomes it, and can be deleted and restored", async ({ page }) => {
  await startGo(page, square(3));
  await play(page, "B2 A3");
  await button(page, "Solis atpakaļ").click();
  await play(page, "C1");
  await button(page, "Dzēst variantu").click();
  await expectBoard(page, "... .X. ...");
  await button(page, "Atjaunot variantu").click();
  await expectBoard(page, "... .X. ..O");
  await button(page, "Atpakaļ uz spēli").click();
  await expectBoard(page, "O.. .X. ...");

  await button(page, "Solis atpakaļ").click();
  await play(page, "C1");
  await button(page, "Spēlēt no šejienes").click();
  const { text } = await download(page, "Saglabāt SGF");
  expect(text.replaceAll("\n", "")).toContain(";B[bb](;W[cc])(;W[aa])");
});
