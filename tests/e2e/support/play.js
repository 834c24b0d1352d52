// What a player does on the page and sees there, found by role, label and point name.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const MOST_TAB_STOPS = 40;
export const DOUBLE_TAP_MILLIS = 500;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Moves that win 3×3 for whoever starts, along the bottom row. */
export const QUICK_WIN = "A1 A2 B1 B2 C1";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const point = (page, name) => page.locator(`[data-point="${name}"]`);
export const stones = (page) => page.locator("[data-point][data-stone]");
export const status = (page) => page.getByRole("status");
export const alert = (page) => page.getByRole("alert");
export const notices = (page) => page.locator("[data-notice]");
export const starters = (page) => page.getByRole("group", { name: "Spēli sāk" }).getByRole("button");
export const savedGames = (page) => page.getByRole("main").getByRole("listitem");

/** The name of a point, counted from 0 at the top left of a board of so many rows. */
export const pointName = (column, row, rows) => `${COLUMNS[column]}${rows - row}`;

/** The ways to work the page. Each plays a point, presses a control and chooses a radio button. */
export const mouse = {
  play: (page, name) => point(page, name).click(),
  press: (control) => control.click(),
  choose: (radio) => radio.click(),
};

export const finger = {
  play: (page, name) => tapAnew(point(page, name)),
  press: (control) => tapAnew(control),
  choose: (radio) => tapAnew(radio),
};

/** Where each page was last tapped. */
const lastTaps = new WeakMap();

/** Taps as a person who means a new tap does: not at once on the spot of the last. */
async function tapAnew(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const last = lastTaps.get(page);
  if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 30) await page.waitForTimeout(DOUBLE_TAP_MILLIS);
  await control.tap();
  lastTaps.set(page, spot);
}

export const keyboard = {
  async play(page, name) {
    await tabTo(page.getByRole("grid"));
    await page.keyboard.type(name.toLowerCase());
    await page.keyboard.press("Enter");
  },
  async press(control) {
    await tabTo(control);
    await control.page().keyboard.press("Enter");
  },
  async choose(radio) {
    await tabTo(radio.locator("../.."));
    while (!(await radio.isChecked())) await radio.page().keyboard.press("ArrowLeft");
  },
};

/** Presses Tab or Shift+Tab until the focus is on `target` or inside it. */
export async function tabTo(target) {
  for (let stops = 0; stops < MOST_TAB_STOPS; stops += 1) {
    const key = await target.evaluate(async (element) => {
      // A new screen takes the focus a frame after it appears.
      await new Promise(requestAnimationFrame);
      if (element.contains(document.activeElement)) return null;
      const isAhead = document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${target}`);
}

/** Plays moves such as "C3 D4 pass". */
export async function play(page, moves, hand = mouse) {
  for (const move of moves.split(" ")) {
    await (move === "pass" ? hand.press(button(page, "Izlaist gājienu")) : hand.play(page, move));
  }
}

/** Fills fields and chooses in lists by their labels. */
export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(page, label);
    const isList = await control.evaluate((element) => element instanceof HTMLSelectElement);
    await (isList ? control.selectOption({ label: value }) : control.fill(String(value)));
  }
}

export const square = (side) => ({ Kolonnas: side, Rindas: side });

export const showMore = (page) => page.getByText("Vairāk iespēju").click();

/** Submits the tic-tac-toe form, and lets X begin. */
export async function begin(page, hand = mouse) {
  await hand.press(button(page, "Sākt spēli"));
  await hand.press(starters(page).first());
  await expect(page.getByRole("grid")).toBeVisible();
}

/** Seats the computer as O or White, at the level with this name. */
export async function chooseComputer(page, level) {
  await page.getByRole("radio", { name: "Pret datoru" }).check();
  await fill(page, { Līmenis: level });
}

export async function startTicTacToe(page, { computer, ...values } = {}) {
  await page.goto("./");
  if (computer) await chooseComputer(page, computer);
  await fill(page, values);
  await begin(page);
}

export const startGo = (page, choices) => startFrom(page, "./#/go", choices);

export const startFive = (page, choices) => startFrom(page, "./#/pieci", choices);

async function startFrom(page, address, { rules, computer, swap2, ...values } = {}) {
  await page.goto(address);
  if (swap2) await field(page, "Swap2").check();
  if (computer) await chooseComputer(page, computer);
  if (rules) await page.getByRole("radio", { name: rules }).check();
  await fill(page, values);
  await button(page, "Sākt spēli").click();
  await expect(page.getByRole("grid")).toBeVisible();
}

export async function followMenu(page, name) {
  await button(page, "Izvēlne").click();
  await page.getByRole("dialog").getByRole("link", { name }).click();
}

export async function switchOn(page, ...aids) {
  await button(page, "Izvēlne").click();
  for (const aid of aids) await field(page, aid).check();
  await page.keyboard.press("Escape");
}

export const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Picks a file, given as a path or by `asFile`. */
export const pickSgf = (page, file) => field(page, "Atvērt SGF").setInputFiles(file);

/** Opens SGF text from the Go form. */
export async function openRecord(page, text) {
  await page.goto("./#/go");
  await pickSgf(page, asFile("game.sgf", text));
  await expect(page.getByRole("grid")).toBeVisible();
}

/** Presses a button that saves a file, and returns the file's name and text. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** The board as text, top row first: X for crosses and black, O for the others, lower case if dead. */
export function diagram(page) {
  return page.getByRole("row").evaluateAll((rows) => {
    const sign = ({ dataset }) => {
      const letter = { x: "X", black: "X", o: "O", white: "O" }[dataset.stone] ?? ".";
      return "dead" in dataset ? letter.toLowerCase() : letter;
    };
    return rows.map((row) => [...row.querySelectorAll("[data-point]")].map(sign).join("")).filter(Boolean);
  });
}

/** `rows` are as `diagram` gives them, with white space between. */
export const expectBoard = (page, rows) => expect.poll(() => diagram(page)).toEqual(rows.trim().split(/\s+/));

export const expectResult = (page, result) => expect(page.locator("[data-result]")).toHaveAttribute("data-result", result);

export const expectNoResult = (page) => expect(page.locator("[data-result]")).toHaveCount(0);

export const expectVerdict = (page, verdict) => expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);

/** Presses a button that copies a link, and returns the link. The page must be allowed the clipboard. */
export async function copyLink(page, name = "Kopīgot saiti") {
  await page.bringToFront();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain("#/s/");
  return read();
}

/** Starts a game with a friend from the form at `address`. */
export async function inviteFriend(page, address, { rules, ...values } = {}) {
  await page.goto(address);
  await page.getByRole("radio", { name: "Ar draugu" }).check();
  if (rules) await page.getByRole("radio", { name: rules }).check();
  await fill(page, values);
  await button(page, "Sākt spēli").click();
  await expect(page.getByRole("grid")).toBeVisible();
}
