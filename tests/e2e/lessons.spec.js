// Lessons and problems. Every step and problem is walked natively; this is the page around them.

import { followAnswers } from "./support/learning.js";
import { PHONE, alert, button, download, expectVerdict, field, finger, followMenu, keyboard, play, point, status, stones } from "./support/play.js";
import { visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const link = (page, name) => page.getByRole("link", { name });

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
    await expect(link(page, "Pabeigta, zvaigznes: 0 no 3")).toHaveCount(1);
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

test("a lesson's game begins with a tap, waits on its step, and is not completed by giving up", async ({ page }) => {
  const openStep = async () => {
    await page.goto("./#/macies/go-territory");
    await page.getByRole("radio").last().check();
  };
  await openStep();
  await play(page, "D6");
  await expect(stones(page)).toHaveCount(12);
  await openStep();
  await expect(stones(page)).toHaveCount(12);
  await button(page, "Atgriezties pie spēles").click();
  await button(page, "Padoties").click();
  await button(page, "Turpināt mācīties").click();
  await link(page, "Visas nodarbības").click();
  await expect(link(page, /Teritorija.*0 no 8/)).toHaveCount(1);
  await followMenu(page, "Manas spēles");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
});

test("the first game for territory is played to its count, and completes its step", async ({ page }) => {
  await page.goto("./#/macies/go-territory");
  await page.getByRole("radio").last().check();
  await play(page, "D6");
  await expect(stones(page)).toHaveCount(12);
  await play(page, "pass");
  await page.locator("[data-result]").waitFor();
  await button(page, "Apstiprināt rezultātu").click();
  await button(page, "Turpināt mācīties").click();
  await expect(page.getByRole("radio", { name: "8. solis, izpildīts" })).toBeVisible();
});

test("the rules link into the lessons, which open offline after one visit", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await page.goto("./#/go/noteikumi");
  await link(page, "Izmēģini nodarbībā").first().click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goto("./#/macies/desas-2");
  await expect(page.getByText("2. līmenis")).toBeVisible();
});

test("a file that fails to load gives a message and a retry", async ({ newDevice, faults }) => {
  faults.allow(/Failed to load/);
  const page = await newDevice({ serviceWorkers: "block" });
  await page.route("**/learn/*.sgf", (route) => route.abort(), { times: 1 });
  await page.goto("./#/macies/kill");
  await expect(alert(page)).toContainText("neizdevās ielādēt");
  await button(page, "Mēģināt vēlreiz").click();
  await expect(page.getByRole("grid")).toBeVisible();
});
