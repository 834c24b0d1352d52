// A plain static server that shows a copy of dist/ under a sub-path, and can deploy and go down.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { test as base } from "./test.js";

const SUB_PATH = "games/laukums/";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("host");
    const site = join(root, SUB_PATH);
    const upload = (build) => {
      rmSync(site, { recursive: true, force: true });
      cpSync(build, site, { recursive: true });
    };
    upload("dist");

    const server = createServer(sirv(root, { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();

    await use({
      url: `http://127.0.0.1:${server.address().port}/${SUB_PATH}`,
      file: (path) => join(site, path),
      /** Replaces the site by a built folder. */
      upload,
      /** Deploys a release whose page and worker both differ, and returns its name. */
      deploy(mark) {
        for (const script of ["boot.js", "worker_loader.js"]) {
          appendFileSync(join(site, script), `\nglobalThis.deployed = "${mark}";`);
        }
        return execFileSync("scripts/seal", [site], { encoding: "utf8" }).trim();
      },
      stop,
    });
    stop();
  },

  baseURL: ({ host }, use) => use(host.url),
});
