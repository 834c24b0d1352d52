// What the tests of loading, offline play and updates ask of a page.

import { expect } from "./test.js";

export const startButton = (page) => page.getByRole("button", { name: "Sākt spēli" });

export const reloadButton = (page) => page.getByRole("button", { name: "Pārlādēt lapu" });

export const updateButton = (page) => page.getByRole("button", { name: /^(Atjaunināt|Update)$/ });

/** Opens the site and waits until it would also open offline. */
export async function visitOnce(page) {
  await page.goto("./");
  await expect(startButton(page)).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Starts tic-tac-toe from its form, and puts a cross in the middle. */
export async function beginGame(page) {
  await startButton(page).click();
  await page.getByRole("group", { name: "Spēli sāk" }).getByRole("button").first().click();
  await page.locator('[data-point="B2"]').click();
  await expectBegunGame(page);
}

export async function expectBegunGame(page) {
  await expect(page.locator('[data-point="B2"]')).toHaveAttribute("data-stone", "x");
}

/** Starts the Web Workers as the app does, and waits for each one's greeting. */
export async function expectWorkersToStart(page) {
  for (const script of ["worker_loader.js", "go_worker_loader.js", "decoder_loader.js"]) {
    const outcome = await page.evaluate(async (script) => {
      const worker = new Worker(script);
      const event = await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
      worker.terminate();
      return event.type;
    }, script);
    expect(outcome, script).toBe("message");
  }
}

/** Makes Rust panic for real: the browser refuses one element while Leptos draws the list of games. */
export async function panic(page, faults) {
  faults.allow(/panicked at|unreachable/);
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("refused");
    };
    const place = location.href;
    history.replaceState(history.state, "", "#/speles");
    dispatchEvent(new PopStateEvent("popstate"));
    history.replaceState(history.state, "", place);
  });
  await expect.poll(() => faults.seen.join()).toContain("panicked at");
}
