// A small game with one clear mistake, and its review.

import { expect } from "@playwright/test";
import { button, status } from "./play.js";

/** Black plays in the corner, and White takes four stones at C4. */
export const LEFT_IN_ATARI =
  "(;SZ[7]RU[Chinese]KM[7.5]AB[ca][cb][cc][bd][dd][ed][fd][ce][ee][bf][cf][dg]AW[da][db][fb][dc][ec][fc][gd][de][fe][ef][ff][eg];B[aa];W[cd])";

export const mistakes = (page) => page.locator("[data-mistake]");

export async function analyse(page) {
  await button(page, "Analizēt spēli").click();
  await expect(status(page)).toContainText(/Atradu|neatradu/);
}
