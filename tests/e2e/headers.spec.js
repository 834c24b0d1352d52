// The site as Cloudflare Pages serves it: headers, redirects and missing files.

import { expectWorkersToStart, startButton, visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

for (const path of ["./", "worker_loader.js", "service-worker.js", "no/such/page"]) {
  test(`${path} comes with the security headers`, async ({ request }) => {
    const headers = (await request.get(path)).headers();
    expect(headers).toMatchObject({
      "cross-origin-opener-policy": "same-origin",
      "referrer-policy": "no-referrer",
      "strict-transport-security": expect.stringContaining("max-age"),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    expect(headers["content-security-policy"].split("; ")).toEqual(
      expect.arrayContaining(["default-src 'none'", "script-src 'self' 'wasm-unsafe-eval'", "style-src 'self'"]),
    );
  });
}

test("the policy stops an inline script, also on a page from the offline copy", async ({ page, faults }) => {
  faults.allow(/policy violation: script-src/, /Content Security Policy/);
  await visitOnce(page);
  expect((await page.reload()).fromServiceWorker()).toBe(true);

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults.seen.join()).toContain("policy violation: script-src");
});

test("both workers start under the policy", async ({ page }) => {
  await page.goto("./");
  await expectWorkersToStart(page);
});

test("a missing file is a 404 and not the home page", async ({ request }) => {
  expect((await request.get("app-0_bg.wasm")).status()).toBe(404);
});

test("a wrong address gets a Latvian page that leads back to the game", async ({ page, faults }) => {
  faults.allow(/status of 404.*no\/such\/page/);
  await page.goto("no/such/page");
  await expect(page.getByRole("heading")).toHaveText("Lapa nav atrasta");
  await expectAccessible(page);

  await page.getByRole("link").click();
  await expect(startButton(page)).toBeVisible();
});
