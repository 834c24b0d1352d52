// A bare machine for the installers: an empty home, a PATH of basic commands, and downloads from loopback.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const BASICS = "bash cat chmod cp cut env grep gzip ln mkdir mv paste rm sed sha256sum shasum sleep sort tar".split(" ");

/** The real program's path, if there is one. */
function real(name) {
  return execFileSync("bash", ["-c", `command -v ${name} || true`], { encoding: "utf8" }).trim();
}

export const script = (body) => `#!/bin/sh\n${body}\n`;

function writeProgram(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, script(body), { mode: 0o755 });
}

const basics = BASICS.map((name) => [name, real(name)]).filter(([, path]) => path);

/** `system` is what `uname -sm` prints, and `tools` are real programs beyond the basic ones. */
export async function bareMachine(test, { system = "Linux x86_64", tools = ["curl"] } = {}) {
  const home = mkdtempSync(join(tmpdir(), "laukums install "));
  const bin = join(home, "bin");
  const program = (name, body) => writeProgram(join(bin, name), `echo "${name} $*" >>"$HOME/calls"\n${body}`);
  writeProgram(join(bin, "id"), "echo 1000");
  writeProgram(join(bin, "uname"), `if [ "$1" = -s ]; then echo ${system.split(" ")[0]}; else echo ${system}; fi`);
  writeFileSync(join(home, "calls"), "");
  for (const [name, path] of [...basics, ...tools.map((name) => [name, real(name)])]) {
    if (!path) throw new Error(`${name} is not installed; scripts/test installs it`);
    symlinkSync(path, join(bin, name));
  }

  /** Bytes by host and path. For `null` the server never answers. */
  const files = new Map();
  const server = createServer((request, response) => {
    const file = files.get(request.url.slice(1));
    if (file !== null) response.writeHead(file ? 200 : 404).end(file);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  test.after(() => {
    server.close().closeAllConnections();
    rmSync(home, { recursive: true });
  });

  return {
    files,
    /** Puts a stand-in on PATH. */
    program,
    /** How the stand-ins were called. */
    calls: () => readFileSync(join(home, "calls"), "utf8"),

    /** Serves a file, and beside it the list of checksums named `sums`. */
    publish(url, sums, bytes) {
      files.set(url, bytes);
      files.set(`${dirname(url)}/${sums}`, `${createHash("sha256").update(bytes).digest("hex")}  a-name\n`);
    },

    /** A .tar.gz of stand-ins, given by their paths. */
    archive(paths, body) {
      const folder = mkdtempSync(join(home, "archive-"));
      for (const path of paths) writeProgram(join(folder, path), body);
      return execFileSync("tar", ["-czf", "-", "-C", folder, "."]);
    },

    /** Runs commands as one of the scripts would. */
    run(commands, variables = {}) {
      const env = { HOME: home, PATH: bin, LAUKUMS_MIRROR: `http://127.0.0.1:${server.address().port}`, ...variables };
      const all = `set -euo pipefail; source scripts/lib/tools.sh; ${commands}`;
      return new Promise((resolve) => {
        const ended = (error, printed, said) => resolve({ ok: !error, printed, said });
        execFile(join(bin, "bash"), ["--norc", "-c", all], { env }, ended).stdin.end();
      });
    },
  };
}
