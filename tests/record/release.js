// Uses the build of a release, and records what it stored, gave out and showed, for every later
// release to be tested on. Usage: node tests/record/release.js DIST FORMAT

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Site } from "../../benches/browser/site.js";
import {
  QUICK_WIN, asFile, button, copyLink, diagram, download, field, fill, followMenu, inviteFriend, pickSgf, play, square, startGo,
  startTicTacToe, switchOn,
} from "../e2e/support/play.js";

const RECORD = "(;SZ[9]PB[Ieva]PW[Ēriks]RE[W+R];B[ee]BL[90]C[Pirmais](;W[cc];B[gg])(;W[gc]TR[ee]))";
const PROBLEM = (title) => `(;SZ[5]GN[${title}]AB[aa]AW[ee]C[Melnie sāk](;B[bb]TE[1])(;B[cc]))`;

const [dist, format] = [process.argv[2], Number(process.argv[3])];
const site = await Site.serve(dist);
const device = async () => {
  const { page } = await site.openAnother({});
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return page;
};
const page = await device();
const storage = () => page.evaluate(() => ({ ...localStorage }));
const fragment = (link) => link.slice(link.indexOf("#"));
const board = async () => (await diagram(page)).join(" ");

/** Each game: words from its row in the list, its board and, in Go, its SGF. */
const games = [];
const links = [];
async function note(name, { hasLink = true, isGo = true } = {}) {
  games.push({ name, board: await board(), sgf: isGo ? (await download(page, "Saglabāt SGF")).text : undefined });
  if (hasLink) links.push({ link: fragment(await copyLink(page)), board: await board() });
}
async function goForm() {
  await page.goto("./#/go");
  await button(page, "Jauna spēle").or(button(page, "Sākt spēli")).click({ trial: true });
  if (await button(page, "Jauna spēle").count()) await button(page, "Jauna spēle").click();
}

await startTicTacToe(page, { "Spēlētājs X": "Anna", "Spēlētājs O": "Jānis" });
await play(page, QUICK_WIN);
await note("Jānis", { isGo: false });

await goForm();
await pickSgf(page, asFile("record.sgf", RECORD));
await expect(page.getByText("Ēriks").first()).toBeVisible();
await note("Ēriks");

let friend;
if (format >= 2) {
  await goForm();
  await pickSgf(page, asFile("uzdevumi.sgf", PROBLEM("Pirmais") + PROBLEM("Otrais")));
  await play(page, "B4");
  await expect(page.locator("[data-verdict=right]")).toBeVisible();
  games.push({ name: "uzdevumi.sgf", listed: "1 no 2" });

  await page.goto("./#/macies");
  await button(page, "Sākt mācīties").click();
  await play(page, "D3");
  await expect.poll(async () => "laukums:progress" in (await storage())).toBe(true);

  await page.goto("./#/go");
  await button(page, "Jauna spēle").click();
  await inviteFriend(page, "./#/go", square(4));
  await play(page, "B2");
  const other = await device();
  await other.goto(await copyLink(page, /Uzaicināt draugu|Nosūtīt gājienu/));
  await play(other, "C3");
  friend = { reply: fragment(await copyLink(other, "Nosūtīt gājienu")), board: (await diagram(other)).join(" ") };
  await goForm();
  await page.getByRole("radio", { name: "Divatā" }).check();
} else {
  await goForm();
}

await startGo(page, { rules: /^Japāņu/, ...square(5), Melnie: "Ozols" });
await play(page, "A2 A1 B1 C3");
await switchOn(page, "Gājienu numuri");
await note("Ozols");
await followMenu(page, "Manas spēles");
const exported = (await download(page, "Eksportēt visas")).text;
await page.goto("./#/go");
await expect(page.getByRole("grid")).toBeVisible();
const [stored, session] = [await storage(), await page.evaluate(() => ({ ...sessionStorage }))];

// The tab stays open after the update, and is played on.
const later = [];
async function act(action) {
  const before = await storage();
  await action();
  await expect.poll(storage).not.toEqual(before);
  later.push(Object.fromEntries(Object.entries(await storage()).filter(([key, text]) => before[key] !== text && key.includes(":game:"))));
}
await act(() => play(page, "D4"));
await act(() => play(page, "D2"));
if (format >= 2) {
  await button(page, "Rediģēt").click();
  await expect(field(page, "Komentārs")).toBeVisible();
  for (const Komentārs of ["L", "Labs", "Slikts"]) await act(() => fill(page, { Komentārs }));
}

const release = { storage: stored, session, games, links, friend, export: exported, later, lastBoard: await board() };
writeFileSync(`tests/cases/releases/${format}.json`, `${JSON.stringify(release, null, 1)}\n`);
await site.close();
