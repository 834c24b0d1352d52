// Keeps one whole release for offline play, and gives way to the next only when asked.

/**
 * The release's name and the beginning of the SHA-256 of each file but the page. scripts/seal rewrites this line.
 * @type {{ name: string, files: Record<string, string> }}
 */
const RELEASE = { name: "release-", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The page is kept under its directory's address: hosts redirect `index.html` there. */
const PAGE = worker.registration.scope;

/** Anything else, such as the relay, is left to the browser. */
const ADDRESSES = new Set([PAGE, ...Object.keys(RELEASE.files).map((path) => new URL(path, worker.location.href).href)]);

/** Caches belong to the origin, which may hold copies of the site under other paths. */
const CACHE_PREFIX = `laukums ${PAGE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;

/** @param {Response} response */
async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches a file, refusing one from another release: a deployment may happen at any moment.
 * @param {string} address
 * @param {(response: Response) => Promise<boolean>} belongs
 */
async function download(address, belongs) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !(await belongs(response.clone()))) {
    throw new Error(`${address} is missing from ${RELEASE.name}`);
  }
  return { address, response };
}

async function storeRelease() {
  const downloads = await Promise.all([
    // Some hosts add to the HTML they serve, so the page is known by its tag and not its hash.
    download(PAGE, async (page) => (await page.text()).includes(RELEASE.name)),
    ...Object.entries(RELEASE.files).map(([path, hash]) =>
      download(path, async (file) => (await sha256(file)).startsWith(hash)),
    ),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ address, response }) => cache.put(address, response)));
}

async function takeOver() {
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(RELEASE.name);

  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function answer(address, request) {
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "switch") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && ADDRESSES.has(address)) event.respondWith(answer(address, event.request));
});
