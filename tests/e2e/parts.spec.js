// The features that are downloaded only when they are needed.

import { beginGame, expectBegunGame, startButton, visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const PART = /app-\w+\/.*\.wasm$/;
const button = (page, name) => page.getByRole("button", { name, exact: true });

test.describe("before the offline copy is there", () => {
  test.use({ serviceWorkers: "block" });

  test("a game of either kind needs no part", async ({ page }) => {
    const parts = [];
    page.on("request", (request) => parts.push(...[request.url()].filter((url) => PART.test(url))));
    await page.goto("./");
    await beginGame(page);
    await page.goto("./#/go");
    await startButton(page).click();
    await page.locator("[data-point=E5]").click();
    await expect(page.locator("[data-stone=black]")).toHaveCount(1);
    expect(parts).toEqual([]);

    await button(page, "Rediģēt").click();
    await expect(page.getByLabel("Komentārs")).toBeVisible();
    expect(parts).toContainEqual(expect.stringContaining("edit"));
    expect(parts).not.toContainEqual(expect.stringContaining("learn"));
  });

  test("a part that fails can be tried again", async ({ page, faults }) => {
    faults.allow(/Failed to load resource/, /Failed to fetch/);
    await page.route(PART, (route) => route.abort());
    await page.goto("./#/macies");
    await expect(page.getByRole("alert")).toContainText("neizdevās ielādēt");
    await expectAccessible(page);

    await page.unroute(PART);
    await button(page, "Mēģināt vēlreiz").click();
    await expect(button(page, "Sākt mācīties")).toBeVisible();
  });

  test("a part that fails leads back to the game", async ({ page, faults }) => {
    faults.allow(/Failed to load resource/, /Failed to fetch/);
    await page.goto("./");
    await beginGame(page);
    await page.route(PART, (route) => route.abort());
    await page.goto("./#/speles");
    await button(page, "Atpakaļ").click();
    await expectBegunGame(page);
  });

  test("while a part hangs, the header still leads elsewhere", async ({ page }) => {
    await page.goto("./");
    await beginGame(page);
    await page.route(PART, () => {});
    await page.getByRole("link", { name: "Mācies" }).click();
    await expect(page.locator(".app.loading")).toBeVisible();
    await page.getByRole("link", { name: "Go", exact: true }).click();
    await expect(page.getByLabel("Komi")).toBeAttached();
    await expect(page.locator(".app.loading")).toHaveCount(0);
  });
});

test("after one visit every part opens offline", async ({ page, context }) => {
  await visitOnce(page);
  await context.setOffline(true);
  await page.goto("./#/macies");
  await button(page, "Sākt mācīties").click();
  await expect(page.getByRole("grid")).toBeVisible();
  for (const [route, name] of [["speles", "Manas spēles"], ["noteikumi", "Krustiņi un nullītes"]]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  await page.goto("./#/go");
  await button(page, "Izveidot pozīciju").click();
  await expect(page.getByLabel("Komentārs")).toBeVisible();
});
