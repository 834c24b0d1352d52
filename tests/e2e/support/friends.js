// Two friends at a live game, each in a browser profile of their own.

import { expect } from "@playwright/test";
import { copyLink, inviteFriend, play, status } from "./play.js";

export const SMALL_GO = { rules: "Japāņu", Kolonnas: 5, Rindas: 3 };
export const FISCHER = { Pulkstenis: "1 min + 2 s par gājienu (Fišera)" };
export const CONNECTION_FAULTS = /WebSocket|Failed to load/;

export const expectContact = (page, words) => expect(page.getByText(words).first()).toBeVisible({ timeout: 40_000 });

/** `open` makes a new device. Both are connected when this returns. */
export async function table(open, address, values) {
  const [host, guest] = [await open(), await open()];
  await inviteFriend(host, address, values);
  const invitation = await copyLink(host, "Uzaicināt draugu");
  await guest.goto(invitation);
  for (const page of [host, guest]) await expectContact(page, "Draugs ir šeit");
  return { host, guest, invitation };
}

export async function takeTurns(pages, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    await expect(status(pages[index % 2])).toContainText("Tavs gājiens");
    await play(pages[index % 2], move);
  }
}

/** As when the tab goes to the background or its phone is locked, and back. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
