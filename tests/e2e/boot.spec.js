// What a visitor sees while the app loads, and when it cannot run.

import { beginGame, expectBegunGame, panic, reloadButton, startButton, visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const APP_WASM = /app-\w+_bg\.wasm$/;


test("a splash shows until the app has loaded, and nothing is stored before that", async ({ page }) => {
  const download = Promise.withResolvers();
  await page.route(APP_WASM, (route) => download.promise.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });

  await expect(page.getByRole("status")).toHaveText("Spēle ielādējas…");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  download.resolve();
  await expect(startButton(page)).toBeVisible();
  await expect(page.locator("#boot")).toHaveCount(0);
});

test("the workers are downloaded only by the service worker, and only once the page is playable", async ({ page, context }) => {
  const [byPage, byWorker] = [[], []];
  context.on("request", (request) => {
    if (!request.url().endsWith(".wasm")) return;
    if (request.serviceWorker()) byWorker.push({ url: request.url(), wasLoading: page.locator("#boot").isVisible() });
    else byPage.push(request.url());
  });
  await visitOnce(page);
  await beginGame(page);

  expect(byPage).toEqual([expect.stringMatching(APP_WASM)]);
  expect(byWorker.map(({ url }) => url)).toContainEqual(expect.stringContaining("go_worker"));
  expect(await Promise.all(byWorker.map(({ wasLoading }) => wasLoading))).not.toContain(true);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it is needed, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p").first()).toBeVisible();
    await expect(page.locator("noscript p").first()).toHaveText(/vajadzīgs JavaScript/);
    await expect(page.locator(".cover-loading")).toBeHidden();
  });
});

for (const [state, cripple] of Object.entries({
  "WebAssembly missing": () => delete globalThis.WebAssembly,
  "WebAssembly too old": () => (WebAssembly.validate = () => false),
  "no container units": () => (CSS.supports = (_, value) => !value.includes("cqw")),
})) {
  test(`with ${state} the page says so, and offers no useless reload`, async ({ page }) => {
    await page.addInitScript(cripple);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Atjaunini pārlūku");
    await expect(reloadButton(page)).toHaveCount(0);
  });
}

for (const [fault, file, answer] of [
  ["a lost connection", APP_WASM, (route) => route.abort()],
  ["a missing wasm file", APP_WASM, (route) => route.fulfill({ status: 404 })],
  ["a page sent in place of the wasm", APP_WASM, (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
  ["a lost script", /app-\w+\.js$/, (route) => route.abort()],
  ["a lost stylesheet", /style-\w+\.css$/, (route) => route.abort()],
]) {
  test(`${fault} gives a message, and its button recovers`, async ({ page, faults }) => {
    faults.allow(/Failed to load resource/, /\/boot\.js\)$/);
    await page.route(file, answer);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Spēli neizdevās ielādēt");

    await page.unroute(file);
    await reloadButton(page).click();
    await expect(startButton(page)).toBeVisible();
  });
}

test("when the boot script itself is lost, a reload link appears in time", async ({ page, faults }) => {
  faults.allow(/Failed to load resource/);
  await page.route(/boot\.js$/, (route) => route.abort());
  await page.goto("./");
  const link = page.getByRole("link", { name: "Pārlādēt lapu" });
  await expect(link).toBeHidden();

  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await page.unroute(/boot\.js$/);
  await link.click();
  await expect(startButton(page)).toBeVisible();
});

test("after a panic the page explains, and a reload brings the game back", async ({ page, faults }) => {
  await page.goto("./");
  await beginGame(page);
  await panic(page, faults);
  await expect(page.getByRole("alert")).toContainText("Saglabātās spēles nav zudušas");
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expect(reloadButton(page)).toBeFocused();

  await reloadButton(page).click();
  await expectBegunGame(page);
});

test("a WebAssembly trap counts as a panic", async ({ page, faults }) => {
  faults.allow(/out of bounds/);
  await page.goto("./");
  await expect(startButton(page)).toBeVisible();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("memory access out of bounds")));
  await expect(reloadButton(page)).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`the panic message follows the page's language, and is accessible in the ${colorScheme} theme`, async ({
    page,
    faults,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await page.getByRole("button", { name: "English" }).click();
    await panic(page, faults);
    await expect(page.getByRole("button", { name: "Reload the page" })).toBeVisible();
    await expectAccessible(page);
  });
}
