// Setting up, annotating and showing a position, and sending it as homework.

import sgf from "@sabaki/sgf";
import {
  PHONE, alert, asFile, button, copyLink, download, expectBoard, expectResult, expectVerdict, field, fill, finger, followMenu, keyboard, mouse,
  openRecord, pickSgf, play, point, savedGames, square, startGo, status, stones, tabTo,
} from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const report = (name) => new URL(`../cases/reports/${name}.sgf`, import.meta.url).pathname;
const tool = (page, name) => page.getByRole("radio", { name, exact: true });

const HOSTILE = "<img src=x onerror=alert(1)> & ]\\ “ēķ”";

async function openEditor(page, hand = mouse) {
  await page.goto("./#/go");
  await fill(page, square(5));
  await hand.press(button(page, "Izveidot pozīciju"));
}

/** Black captures at B1. */
async function compose(page, question) {
  await play(page, "A2");
  await tool(page, "Balts kauliņš").check();
  await play(page, "A1");
  await field(page, "Komentārs").fill(question);
  await tool(page, "Gājieni").check();
  await play(page, "B1");
}

test("what the editor writes opens with the same tree, comments and markup in Sabaki's reader", async ({ page }) => {
  await openEditor(page);
  await compose(page, HOSTILE);
  await field(page, "Šī ir pareiza atbilde").check();
  await button(page, "Solis atpakaļ").click();
  await play(page, "C3 B1");
  await field(page, "Komentārs").fill("Divas\nrindas");
  for (const [name, at] of [["Trijstūris", "A1"], ["Kvadrāts", "A2"], ["Aplis", "C3"], ["Krusts", "D4"], ["Burti", "E5"], ["Skaitļi", "E4"]]) {
    await tool(page, name).check();
    await play(page, at);
  }
  await page.getByText("Nosaukumi un ziņas par partiju").click();
  await fill(page, { "Šīs pozīcijas nosaukums": "Bēgšana", "Melno vārds": "Anna", "Balto rangs": "3k", Datums: "2026-12-25", Pasākums: "Klubs" });
  await expectAccessible(page);
  await page.reload();

  const [root] = sgf.parse((await download(page, "Saglabāt SGF")).text);
  expect(root.data).toMatchObject({ AB: ["ad"], AW: ["ae"], C: [HOSTILE], PB: ["Anna"], WR: ["3k"], DT: ["2026-12-25"], EV: ["Klubs"] });
  expect(root.children.map((node) => node.data)).toEqual([{ B: ["be"], TE: ["1"] }, { B: ["cc"] }]);
  expect(root.children[1].children.map((node) => node.data)).toEqual([
    { W: ["be"], N: ["Bēgšana"], TR: ["ae"], SQ: ["ad"], CR: ["cc"], MA: ["db"], LB: ["ea:A", "eb:1"], C: ["Divas\nrindas"] },
  ]);
});

test("ticking an answer makes it a problem, and its question can be typed afterwards", async ({ page }) => {
  await openEditor(page);
  await compose(page, "");
  await field(page, "Šī ir pareiza atbilde").check();
  await expect(field(page, "Šis ir uzdevums")).toBeChecked();
  await field(page, "Jautājums").fill("Sagūsti!");
  await page.getByText("Iet melnie").click();
  await expect(alert(page)).toContainText("pēc kārtas");
  await expect(field(page, "Iet baltie")).toBeChecked();
  await button(page, "Risināt").click();
  await expect(page.getByText("Sagūsti!")).toBeVisible();
});

test("the editor works by keyboard alone, and its tools go when it is left", async ({ page }) => {
  await openEditor(page, keyboard);
  await play(page, "A2 B1", keyboard);
  await tabTo(page.getByRole("radiogroup"));
  await page.keyboard.press("ArrowRight");
  await play(page, "A1", keyboard);
  await expect(alert(page)).toContainText("grupai A1 nepaliktu nevienas elpas");
  await play(page, "C3", keyboard);
  await page.keyboard.press("Control+z");
  await expectBoard(page, "..... ..... ..... X.... .X...");
  await keyboard.press(button(page, "Gatavs"));
  await expect(page.getByRole("radio")).toHaveCount(0);
});

test("an edited game keeps its result, and any of its positions can be played on", async ({ page }) => {
  await startGo(page, square(5));
  await play(page, "C3 B2 D4");
  await button(page, "Padoties").click();
  await button(page, "Rediģēt").click();
  await button(page, "Solis atpakaļ").click();
  await button(page, "Spēlēt ar datoru").click();
  await play(page, "E5");
  await expect(stones(page)).toHaveCount(4);
  await followMenu(page, "Manas spēles");
  await savedGames(page).filter({ hasText: "Uzvarēja" }).getByRole("button").first().click();
  await expectResult(page, "B+R");
});

test("a pupil gets a set of problems in one link, and sees how many are solved", async ({ newDevice }) => {
  const [teacher, pupil] = [await newDevice(), await newDevice(PHONE)];
  await openEditor(teacher);
  await compose(teacher, "Pirmais");
  await button(teacher, "Pievienot pozīciju").click();
  await compose(teacher, "Otrais");

  await pupil.goto(await copyLink(teacher));
  await expect(pupil.getByText("Pirmais")).toBeInViewport();
  await play(pupil, "E5", finger);
  await expectVerdict(pupil, "wrong");
  await expect(status(pupil)).toContainText("risinājumā nav");
  await finger.press(button(pupil, "Mēģināt vēlreiz"));
  await play(pupil, "B1", finger);
  await expectVerdict(pupil, "right");
  await expectAccessible(pupil);
  await finger.press(button(pupil, "Tālāk"));
  await pupil.reload();
  await expect(pupil.getByText("Otrais")).toBeVisible();
  await expect(pupil.getByText("Atrisināti: 1 no 2")).toBeVisible();
  await followMenu(pupil, "Manas spēles");
  await expect(savedGames(pupil)).toHaveCount(1);
});

test("a link that is too long for a messenger says so, and offers the file", async ({ page }) => {
  await openRecord(page, `(;SZ[9];B[ee]C[${"Garš komentārs. ".repeat(400)}])`);
  await button(page, "Kopīgot saiti").click();
  await expect(status(page)).toContainText("par garu");
  expect((await download(page, "Saglabāt kā datni")).text).toContain("Garš komentārs.");
});

test("the wheel, the arrows and the tree step through a record", async ({ page }) => {
  await openRecord(page, "(;SZ[5];B[aa](;W[bb]C[Main];B[cc])(;W[dd]))");
  await point(page, "C3").hover();
  await page.mouse.wheel(0, -100);
  await expect(stones(page)).toHaveCount(2);
  await button(page, "Uz beigām").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(stones(page)).toHaveCount(1);
  const cell = (await page.locator(".tree").boundingBox()).width / 13;
  await page.locator(".tree").click({ position: { x: 2.5 * cell, y: 1.5 * cell } });
  await expectBoard(page, "X.... ..... ..... ...O. .....");
});

test("the picture is an SVG whose comment and labels are text", async ({ page }) => {
  await openRecord(page, "(;SZ[9];B[ee]LB[cc:<b>&]C[</text><script>x()</script>\u0001])");
  const { name, text } = await download(page, "Saglabāt attēlu");
  const parsed = await page.evaluate((text) => {
    const all = [...new DOMParser().parseFromString(text.replaceAll("\n", ""), "image/svg+xml").querySelectorAll("*")];
    return { tags: [...new Set(all.map((it) => it.localName))].sort(), words: all.map((it) => it.textContent.trim()) };
  }, text);
  expect(name).toMatch(/\.svg$/);
  expect(parsed.tags).toEqual(["circle", "g", "path", "rect", "svg", "text"]);
  expect(parsed.words).toEqual(expect.arrayContaining(["<b>&", "</text><script>x()</script>"]));
});

test("a long label can be read whole, and an archive is named for what it is", async ({ page }) => {
  await page.goto("./#/go");
  await pickSgf(page, report("labels-cut"));
  const label = page.getByText("-10.25", { exact: true });
  expect(await label.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  await pickSgf(page, asFile("games.sgf", "PK\x03\x04(;B[aa])"));
  await expect(alert(page)).toContainText("ZIP arhīvs");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the steps and the start of the comment are in sight together", async ({ page }) => {
    await openRecord(page, `(;SZ[19]PB[A]PW[B]BR[2d]RE[B+R];B[dd];W[pp]C[${"Vārds ".repeat(200)}])`);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Solis atpakaļ")).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".comment").boundingBox()).y).toBeLessThan(PHONE.viewport.height - 50);
    await expect(page.getByText("2d")).toBeInViewport();
    await expectAccessible(page);
  });

  test("the editor's tools are in sight with the board", async ({ page }) => {
    await openEditor(page, finger);
    await finger.press(tool(page, "Balts kauliņš"));
    await play(page, "C3", finger);
    await expect(point(page, "C3")).toHaveAttribute("data-stone", "white");
    for (const part of [page.getByRole("grid"), tool(page, "Skaitļi"), button(page, "Gatavs")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test("one tap plays in a corner problem", async ({ page }) => {
    await page.goto("./#/go");
    await pickSgf(page, report("problem-spoiled"));
    await play(page, "B19", finger);
    await expectVerdict(page, "right");
  });
});
