// The site and the relay on loopback: two wrangler processes, which find each other through a state folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ROOT = resolve(import.meta.dirname, "../..");
const WRANGLER = join(ROOT, "node_modules/wrangler/bin/wrangler.js");
const START_MS = 90_000;

const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  // Wrangler would otherwise record every request.
  WRANGLER_WRITE_LOGS: "false",
  X_LOCAL_EXPLORER: "false",
  X_LOCAL_OBSERVABILITY: "false",
};

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {Promise<string>} ended Gives what the server wrote to standard error, once it has ended.
 * @property {() => Promise<void>} stop
 */

/** @returns {Promise<Server>} */
async function wrangler(folder, command, { port, state, signal }) {
  signal?.throwIfAborted();
  const options = ["--ip=127.0.0.1", `--port=${port}`, "--inspector-port=0", "--log-level=error"];
  const child = spawn(process.execPath, [WRANGLER, ...command, ...options, "--persist-to", resolve(state, folder)], {
    cwd: join(ROOT, folder),
    // With a registry of their own, several pairs can run at once.
    env: { ...process.env, ...OFFLINE, WRANGLER_REGISTRY_PATH: resolve(state, "registry") },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const kill = () => child.kill();
  process.on("exit", kill);
  signal?.addEventListener("abort", kill);

  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const ended = once(child, "close").then(() => {
    process.off("exit", kill);
    return errors;
  });

  // Wrangler's only message to its parent says that it is listening.
  const deadline = setTimeout(kill, START_MS);
  const isListening = await Promise.race([once(child, "message").then(() => true), ended.then(() => false)]);
  clearTimeout(deadline);
  if (!isListening) throw new Error(`wrangler did not start in ${folder}/ on port ${port}.\n${errors}`);

  return {
    url: `http://127.0.0.1:${port}/`,
    ended,
    async stop() {
      kill();
      await ended;
    },
  };
}

/** @param {{ port: number, state: string, signal?: AbortSignal }} options */
export function startRelay(options) {
  return wrangler("relay", ["dev"], options);
}

/** @param {{ site: string, port: number, state: string, signal?: AbortSignal }} options `site` is a built folder. */
export function startSite(options) {
  return wrangler("relay/pages", ["pages", "dev", resolve(options.site)], options);
}

/** Waits until a room can be opened through the site, which finds the relay a moment after both are listening. */
export async function relayReached(siteUrl) {
  const deadline = Date.now() + START_MS;
  while (Date.now() < deadline) {
    const socket = new WebSocket(`${siteUrl}relay/room/${"0".repeat(32)}`);
    const event = await new Promise((resolve) => (socket.onopen = socket.onerror = resolve));
    if (event.type === "open") return socket.close();
    await sleep(100);
  }
  throw new Error(`${siteUrl} did not reach the relay.`);
}
