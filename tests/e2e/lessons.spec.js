// Lessons and problems. Every step and problem is walked natively; this is the page around them.

import { PHONE, alert, button, download, expectVerdict, field, finger, followMenu, keyboard, play, point, status, stones } from "./support/play.js";
import { visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

const link = (page, name) => page.getByRole("link", { name });

/** Plays the answers that the page shows, to the end of the step. */
async function followAnswers(page, hand) {
  while (await button(page, "Rādīt atbildi").isVisible()) {
    await hand.press(button(page, "Rādīt atbildi"));
    await expect(status(page)).toContainText("Atbilde");
    await play(page, (await status(page).textContent()).match(/Atbilde: ([A-Z]\d+)/)?.[1] ?? "pass", hand);
    await expect(status(page)).not.toContainText("atbild…");
  }
  await expectVerdict(page, "right");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer is led from the Go form to a first capture, and on to the end of a chapter", async ({ page }) => {
    await page.goto("./#/go");
    await finger.press(link(page, "Iemācies"));
    await expect(button(page, "Sākt mācīties")).toBeInViewport();
    await expectAccessible(page);
    await finger.press(button(page, "Sākt mācīties"));
    await play(page, "A1", finger);
    await expectVerdict(page, "wrong");
    await expect(point(page, "D3")).toHaveAttribute("data-stone", "white");
    await expect(button(page, "Mēģināt vēlreiz")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await finger.press(button(page, "Mēģināt vēlreiz"));
    await play(page, "D3", finger);
    await expectVerdict(page, "right");

    while (!(await status(page).textContent()).includes("Nodarbība pabeigta")) {
      await finger.press(button(page, "Tālāk"));
      await expect(page.locator("[data-verdict]")).toHaveCount(0);
      await followAnswers(page, finger);
    }
    await page.goto("./#/macies");
    await page.reload();
    await expect(link(page, "Pabeigta")).toHaveCount(1);
  });

  test("every point of a problem takes one tap", async ({ page }) => {
    await page.goto("./#/macies/dienas-uzdevums");
    expect((await page.getByRole("gridcell").first().boundingBox()).width).toBeGreaterThanOrEqual(32);
    await followAnswers(page, finger);
  });
});

test("a problem is solved by keyboard, and progress travels in the export", async ({ page, newDevice }) => {
  await page.goto("./#/macies/mnk-block");
  await expect(page.getByRole("grid")).toBeVisible();
  await followAnswers(page, keyboard);
  await followMenu(page, "Manas spēles");
  const { name, text } = await download(page, "Eksportēt visas");

  const other = await newDevice();
  await other.goto("./#/speles");
  await field(other, "Importēt").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(status(other)).toContainText("mācībās");
  await link(other, "Mācies").click();
  await expect(link(other, /1 no \d/)).toHaveCount(1);
});

test("a lesson's game is played against the computer, and leads back to the lessons", async ({ page }) => {
  await page.goto("./#/macies/go-first-game");
  await page.getByRole("group", { name: "Nodarbības soļi" }).getByRole("button").last().click();
  await button(page, "Sākt spēli").click();
  await play(page, "E5");
  await expect(stones(page)).toHaveCount(2);
  await button(page, "Padoties").click();
  await button(page, "Turpināt mācīties").click();
  await expect(link(page, /1 no \d/)).toHaveCount(1);
});

test("the rules link into the lessons, which open offline after one visit", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await page.goto("./#/go/noteikumi");
  await link(page, "Izmēģini nodarbībā").first().click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goto("./#/macies/desas");
  await expect(page.getByText("1. līmenis")).toBeVisible();
});

test("a pack that fails to load gives a message and a retry", async ({ newDevice, faults }) => {
  faults.allow(/Failed to load/);
  const page = await newDevice({ serviceWorkers: "block" });
  await page.route("**/learn/*.sgf", (route) => route.abort(), { times: 1 });
  await page.goto("./#/macies/go");
  await expect(alert(page)).toContainText("neizdevās ielādēt");
  await button(page, "Mēģināt vēlreiz").click();
  await expect(page.getByRole("grid")).toBeVisible();
});
