// A worker that gets KataGo's network: from the browser's cache, or else from the site.
//
// It is asked whether it may download. It answers with the per cent that has come, any number of
// times, and then with the bytes, "not kept", "lacking" or "failed".

/** scripts/build fills this in. A site that was built without the network has no path. */
const NETWORK = { path: "", sha256: "", bytes: 0 };

/** It outlasts releases. Caches belong to the origin, which may hold other copies of the site. */
const NETWORK_CACHE = `laukums-network ${new URL(".", location.href)}`;
const STALL_MILLIS = 20_000;

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function isWhole(bytes) {
  // A page that is not served securely has no digests. The file's own checksum still guards it.
  if (!isSecureContext) return bytes.length === NETWORK.bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === NETWORK.sha256;
}

async function downloadNetwork() {
  const [stop, bytes] = [new AbortController(), new Uint8Array(NETWORK.bytes)];
  const watch = () => setTimeout(() => stop.abort(), STALL_MILLIS);
  let [stall, received] = [watch(), 0];
  postMessage(0);
  const response = await fetch(NETWORK.path, { signal: stop.signal });
  if (!response.ok || !response.body) throw new Error(`the network is missing: ${response.status}`);
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(stall);
    stall = watch();
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    postMessage(Math.floor((100 * received) / bytes.length));
  }
  clearTimeout(stall);
  if (!(await isWhole(bytes))) throw new Error("the network is damaged");
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function keepNetwork(bytes) {
  await caches.delete(NETWORK_CACHE);
  await (await caches.open(NETWORK_CACHE)).put(NETWORK.path, new Response(bytes));
}

async function keptNetwork() {
  const response = await caches.match(NETWORK.path, { cacheName: NETWORK_CACHE });
  const bytes = response && new Uint8Array(await response.arrayBuffer());
  return bytes && (await isWhole(bytes)) ? bytes : undefined;
}

/** @param {boolean} mayDownload */
async function getNetwork(mayDownload) {
  if (!NETWORK.path) return "lacking";
  // Where storage is blocked or full, it is only not kept.
  const kept = await keptNetwork().catch(() => undefined);
  if (kept || !mayDownload) return kept ?? "not kept";
  const bytes = await downloadNetwork();
  await keepNetwork(bytes).catch(() => {});
  return bytes;
}

addEventListener("message", async ({ data }) => postMessage(await getNetwork(data).catch(() => "failed")));
postMessage("ready 5");
