// A site with the relay, on free ports and with empty rooms. The relay can be stopped while the site stays up.

import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { relayReached, startRelay, startSite } from "../../../scripts/lib/live-servers.js";

/** Above the ports that scripts/live takes. */
const PORTS = [8810, 8900];

/** Only the server can tell: a port that is found free beforehand may go to a parallel test. */
async function onFreePort(start) {
  for (let attemptsLeft = 10; ; attemptsLeft--) {
    try {
      return await start(randomInt(...PORTS));
    } catch (error) {
      if (attemptsLeft === 0 || !/already in use/i.test(error.message)) throw error;
    }
  }
}

/** Serves the built site in the folder `site`. Every step returns once it has taken effect. */
export async function startLive(site = "dist") {
  const state = mkdtempSync(join(tmpdir(), "laukums-live-"));
  let pages, relay;

  const launchSite = async () => (pages = await onFreePort((port) => startSite({ site, port, state })));
  const launchRelay = async () => (relay ??= await onFreePort((port) => startRelay({ port, state })));

  async function stopRelay() {
    await relay?.stop();
    relay = undefined;
  }

  async function stop() {
    await Promise.all([pages?.stop(), stopRelay()]);
    rmSync(state, { recursive: true, force: true });
  }

  try {
    const launches = [launchSite(), launchRelay()];
    // If one fails, the other must finish starting before it can be stopped.
    await Promise.allSettled(launches);
    await Promise.all(launches);
    await relayReached(pages.url);
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url: pages.url,
    state,
    stopRelay,
    /** Starts the relay again, with the rooms that it had. */
    async startRelay() {
      await launchRelay();
      await relayReached(pages.url);
    },
    stop,
  };
}
