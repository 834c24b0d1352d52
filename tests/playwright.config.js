// The end-to-end tests: dist/ as Cloudflare Pages would serve it, in the machine's own Chromium.

import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.LAUKUMS_TEST_PORT ?? "8788";
const baseURL = `http://127.0.0.1:${port}/`;
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

const UNWANTED = [
  // Chromium draws its own toolbar in web pages, anew for every profile, at a quarter of a test's time.
  ["InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // This list replaces Playwright's own, of which these matter here.
  ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  ["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
].flat();

export default defineConfig({
  testDir: "e2e",
  outputDir: "../target/test-results",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL,
    actionTimeout: 30_000,
    // Filling the offline copy takes a third of the time of a test. Those that are about it allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED}`] },
  },
  webServer: {
    command: `npx wrangler pages dev dist --ip 127.0.0.1 --port ${port} --inspector-port 0 --compatibility-date 2025-01-01 --log-level error`,
    // From the root, where wrangler finds no Functions: this is the site without its relay.
    cwd: "..",
    url: baseURL,
    timeout: 120_000,
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
    env: {
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_SEND_ERROR_REPORTS: "false",
      WRANGLER_HIDE_BANNER: "true",
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
    },
  },
});
