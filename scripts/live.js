// Runs the site in a folder and the relay until either ends or a signal arrives. scripts/live calls it.

import { relayReached, startRelay, startSite } from "./lib/live-servers.js";

const { LAUKUMS_LIVE_PORT = "8800", LAUKUMS_RELAY_PORT = "8801", LAUKUMS_LIVE_STATE = ".wrangler/live" } = process.env;

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());

const shared = { state: LAUKUMS_LIVE_STATE, signal: stopping.signal };
const starts = [
  startSite({ ...shared, site: process.argv[2], port: Number(LAUKUMS_LIVE_PORT) }),
  startRelay({ ...shared, port: Number(LAUKUMS_RELAY_PORT) }),
];

try {
  const [site, relay] = await Promise.all(starts);
  const failure = Promise.race([site.ended, relay.ended]).then((errors) => {
    throw new Error(`wrangler has ended.\n${errors}`);
  });
  await Promise.race([relayReached(site.url), failure]);
  console.error(`laukums: the site and the relay are at ${site.url}`);
  await failure;
} catch (error) {
  const wasAsked = stopping.signal.aborted;
  if (!wasAsked) console.error(`laukums: ${error.message}`);
  stopping.abort();
  await Promise.allSettled(starts.map(async (start) => (await start).ended));
  process.exit(wasAsked ? 0 : 1);
}
