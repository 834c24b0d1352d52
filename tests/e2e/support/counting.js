// A small finished game of Go, and marking its dead stones whatever the computer has suggested.

import { expect } from "@playwright/test";
import { mouse, point, status } from "./play.js";

/** On 5×5: Black walls off column A, White columns D and E, and Black's E3 is left inside. */
export const INVADED = "B1 C1 B2 C2 B3 C3 B4 C4 B5 C5 E3 pass pass";

/** The same game as a record, under Japanese rules. */
export const INVADED_SGF =
  "(;GM[1]SZ[5]RU[Japanese]KM[6.5];B[be];W[ce];B[bd];W[cd];B[bc];W[cc];B[bb];W[cb];B[ba];W[ca];B[ec];W[];B[])";

/** `chains` says of one stone in each chain whether it should be dead. */
export async function mark(page, chains, hand = mouse) {
  const toggle = async (name) => {
    const before = await status(page).textContent();
    await hand.play(page, name);
    await expect.poll(() => status(page).textContent()).not.toBe(before);
    await expect(status(page)).toContainText(`Grupa ${name}`);
  };
  // The count has a result once the computer's marks are there.
  await expect(page.locator("[data-result]")).toBeAttached();
  for (const [name, dead] of Object.entries(chains)) {
    const isDead = (await point(page, name).getAttribute("data-dead")) !== null;
    if (isDead !== dead) await toggle(name);
  }
}
