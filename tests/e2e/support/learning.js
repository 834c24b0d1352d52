// Solving a lesson's step or a problem, by asking the page.

import { expect } from "@playwright/test";
import { button, expectVerdict, mouse, play, status } from "./play.js";

/** Takes all the help that there is, to the end of the exercise. Returns the moves. */
export async function followAnswers(page, hand = mouse) {
  const [hint, answer, moves] = [button(page, "Padoms"), button(page, "Rādīt atbildi"), []];
  await hint.or(answer).waitFor();
  while (await hint.or(answer).isVisible()) {
    while (await hint.isVisible()) {
      const before = await status(page).textContent();
      await hand.press(hint);
      await expect(status(page)).not.toHaveText(before);
    }
    await hand.press(answer);
    await expect(status(page)).toContainText("Atbilde");
    moves.push((await status(page).textContent()).match(/Atbilde: ([A-Z]\d+)/)?.[1] ?? "pass");
    await playAnswer(page, moves.at(-1), hand);
  }
  await expectVerdict(page, "right");
  return moves;
}

/** Plays a move and waits for the reply to it. */
export async function playAnswer(page, move, hand = mouse) {
  const before = await status(page).textContent();
  await play(page, move, hand);
  await expect(status(page)).not.toHaveText(before);
  await expect(status(page)).not.toContainText(/atbild…|Pārbaudu…/);
}
