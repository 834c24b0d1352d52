// The deploy scripts, with the real wrangler and a stand-in for Cloudflare.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describe, test } from "node:test";
import { ACCOUNT, Cloudflare, NO_RIGHTS, OUTAGE } from "./cloudflare.js";

const [PRODUCTION, PREVIEW] = ["laukums-relay", "laukums-relay-preview"];

/** The least that scripts/sizes.js accepts, and the relay's status. */
const SITE = {
  "index.html": "<!doctype html>",
  "worker.js": "//",
  "go_worker.js": "//",
  "networks/katago.bin": "0",
  "learn/course.json": "{}",
  "relay/status": "off\n",
};

const plain = (branch, project = "laukums") => [{ project, branch, status: "off", boundTo: [] }];
const withRelay = (branch, worker, project = "laukums") => [{ worker }, { project, branch, status: "down", boundTo: [worker] }];

/**
 * Runs a script on a tiny site, from a folder of its own and with none of the user's settings.
 * A `gitBranch` of null means that there is no repository. The other options describe the account.
 */
async function run(script, args, { gitBranch = "main", variables, ...account } = {}) {
  const home = mkdtempSync(join(tmpdir(), "laukums-deploy-"));
  const cloudflare = new Cloudflare(account);
  try {
    for (const [path, text] of Object.entries(SITE)) {
      mkdirSync(dirname(join(home, "site", path)), { recursive: true });
      writeFileSync(join(home, "site", path), text);
    }
    const api = await cloudflare.start();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      GIT_DIR: join(home, ".git"),
      GIT_WORK_TREE: home,
      WRANGLER_CACHE_DIR: join(home, "cache"),
      CLOUDFLARE_API_BASE_URL: api,
      // After some errors, wrangler looks for a newer version of itself.
      npm_config_registry: api,
      CLOUDFLARE_API_TOKEN: "stand-in",
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
      ...variables,
    };
    if (gitBranch !== null) {
      const git = (...args) => execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { env, cwd: home });
      git("init", "--initial-branch", gitBranch);
      git("commit", "--allow-empty", "--message", "Start");
    }

    const { error, stderr } = await new Promise((done) => {
      execFile(resolve("scripts", script), ["site", ...args], { env, cwd: home }, (error, _, stderr) => done({ error, stderr }));
    });
    assert.equal(readFileSync(join(home, "site/relay/status"), "utf8"), SITE["relay/status"]);
    return { code: error?.code ?? 0, stderr, ...cloudflare };
  } finally {
    cloudflare.stop();
    rmSync(home, { recursive: true });
  }
}

function assertUploaded({ code, stderr, uploads }, expected) {
  assert.equal(code, 0, stderr);
  assert.deepEqual(uploads, expected);
}

function assertStopped({ code, stderr, writes }, message) {
  assert.match(stderr, message);
  assert.deepEqual([code, writes], [1, []]);
}

describe("scripts/deploy", { concurrency: 2 }, () => {
  test("production gets the plain site if only previews have a relay", async () => {
    assertUploaded(await run("deploy", [], { workers: [PREVIEW] }), plain("main"));
  });

  test("a preview gets the plain site if there is no relay", async () => {
    assertUploaded(await run("deploy", ["--branch", "trial"]), plain("trial"));
  });

  test("a deployed relay is kept and brought up to date", async () => {
    const options = { workers: [PRODUCTION], gitBranch: "trial", variables: { CLOUDFLARE_PAGES_PROJECT: "mine" } };
    assertUploaded(await run("deploy", ["--branch", "main"], options), withRelay("main", PRODUCTION, "mine"));
  });

  for (const worker of [PRODUCTION, PREVIEW]) {
    test(`a preview gets its own relay if ${worker} exists`, async () => {
      assertUploaded(await run("deploy", ["--branch", "trial"], { workers: [worker] }), withRelay("trial", PREVIEW));
    });
  }

  for (const failure of [NO_RIGHTS, OUTAGE]) {
    test(`nothing is uploaded if asking for the Worker gives "${failure.message}"`, async () => {
      const result = await run("deploy", [], { workers: [PRODUCTION], failures: { workers: failure } });
      assertStopped(result, /could not find out whether the relay is deployed[^]*--without-relay/);
    });
  }

  test("--without-relay uploads the plain site, needs no right to Workers, and passes wrangler's options on", async () => {
    const args = ["--without-relay", "--project-name", "mine", "--commit-message", "Two words"];
    const result = await run("deploy", args, { workers: [PRODUCTION], failures: { workers: NO_RIGHTS } });
    assertUploaded(result, plain("main", "mine"));
    assert.equal(result.commitMessage, "Two words");
  });
});

describe("scripts/deploy-live", { concurrency: 2 }, () => {
  test("git's branch is taken if none is given", async () => {
    assertUploaded(await run("deploy-live", [], { gitBranch: "trial" }), withRelay("trial", PREVIEW));
  });

  test("outside a repository the upload goes to production, as wrangler's does", async () => {
    assertUploaded(await run("deploy-live", [], { gitBranch: null }), withRelay(null, PRODUCTION));
  });

  for (const [branch, worker] of [["release", PRODUCTION], ["main", PREVIEW]]) {
    test(`where Cloudflare's production branch is release, ${branch} gets ${worker}`, async () => {
      assertUploaded(await run("deploy-live", [`--branch=${branch}`], { productionBranch: "release" }), withRelay(branch, worker));
    });
  }

  for (const [variable, worker] of [[undefined, PRODUCTION], ["release", PREVIEW]]) {
    test(`with no project and the production branch's variable ${variable ?? "unset"}, main gets ${worker}`, async () => {
      const result = await run("deploy-live", [], { productionBranch: null, variables: { CLOUDFLARE_PRODUCTION_BRANCH: variable } });
      // Wrangler offers to create the project only at a terminal.
      assert.match(result.stderr, /The Pages project "laukums" does not exist/);
      assert.deepEqual(result.uploads, [{ worker }]);
    });
  }

  test("nothing is uploaded if the project cannot be read", async () => {
    assertStopped(await run("deploy-live", [], { failures: { pages: NO_RIGHTS } }), /could not find out the production branch/);
  });

  test("a mistake in the arguments uploads nothing", async () => {
    assertStopped(await run("deploy-live", ["--brnach=trial"]), /there is no option '--brnach=trial'/);
    assertStopped(await run("deploy-live", ["--branch"]), /--branch needs a value/);
    assertStopped(await run("deploy-live", ["trial"]), /'trial' is a second folder/);
    assertStopped(await run("deploy-live", ["--without-relay"]), /an option of scripts\/deploy\./);
  });
});
