// Starts the app, explains why when it cannot run, and keeps the page on one release.
//
// The app removes #boot once it has mounted, and sets data-unsaved on <html> while a reload would
// lose a game. It sends the window laukums:panic when it has stopped, and laukums:switch to move
// to a waiting release. This file tells it of one by laukums:update, and data-update on <html>.

const WORDS = {
  lv: {
    unsupported:
      "Šis pārlūks nevar palaist spēli: tas ir novecojis, vai tajā ir izslēgts WebAssembly. Atjaunini pārlūku vai izmēģini citu.",
    download: "Spēli neizdevās ielādēt. Pārbaudi interneta savienojumu un pārlādē lapu.",
    panic: "Radās kļūda, un spēle apstājās. Saglabātās spēles nav zudušas. Pārlādē lapu, lai turpinātu.",
    reload: "Pārlādēt lapu",
  },
  en: {
    unsupported:
      "This browser cannot run the game: it is too old, or its WebAssembly is switched off. Update your browser or try another.",
    download: "The game could not be loaded. Check your connection and reload the page.",
    panic: "Something went wrong and the game stopped. Your saved games are safe. Reload the page to carry on.",
    reload: "Reload the page",
  },
};

/** The smallest module that uses reference types and SIMD, the newest WebAssembly that the app needs. */
const WASM_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0);

/** The newest CSS that the page cannot do without. */
const CSS_PROBES = [
  ["container-type", "size"],
  ["width", "1cqw"],
  ["height", "1svh"],
];

/** What the release tag holds until scripts/seal has run, as under `trunk serve`. */
const UNSEALED = "release-";

const release = document.querySelector("meta[name=release]")?.getAttribute("content");
const splash = /** @type {HTMLElement} */ (document.getElementById("boot"));
const cover = /** @type {HTMLElement} */ (splash.cloneNode(true));
const serviceWorkers = findServiceWorkers();
let failed = false;

/** @returns {ServiceWorkerContainer | undefined} Nothing on plain HTTP or where storage is blocked. */
function findServiceWorkers() {
  try {
    return release === UNSEALED ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Replaces the page with a message. The first failure stays: later ones are its echoes.
 * @param {"unsupported" | "download" | "panic"} reason
 */
function fail(reason) {
  if (failed) return;
  failed = true;

  const words = document.documentElement.lang === "lv" ? WORDS.lv : WORDS.en;
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = words[reason];
  cover.removeAttribute("id");
  cover.replaceChildren(...cover.querySelectorAll("img, h1"), message);
  document.body.replaceChildren(cover);
  if (reason === "unsupported") return;

  const button = document.createElement("button");
  button.textContent = words.reload;
  // A waiting release may be the cure, and a broken app cannot offer it.
  button.addEventListener("click", reloadIntoNewestRelease);
  cover.append(button);
  button.focus();
}

async function reloadIntoNewestRelease() {
  const registration = await serviceWorkers?.getRegistration().catch(() => undefined);
  if (registration?.waiting) {
    serviceWorkers?.addEventListener("message", () => location.reload());
    registration.waiting.postMessage("switch");
  } else {
    location.reload();
  }
}

function announceUpdate() {
  document.documentElement.toggleAttribute("data-update", true);
  dispatchEvent(new Event("laukums:update"));
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const offer = () => {
    // The very first worker also waits for a moment, but replaces nothing.
    if (registration.waiting && registration.active) announceUpdate();
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();

  // Browsers look for a release on navigation, but an installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(stayAsWeAre);
  });
}

/**
 * The game plays without a service worker, and the next visit tries again.
 * @param {unknown} error
 */
function stayAsWeAre(error) {
  console.warn("The offline copy was not updated:", error);
}

/** @param {string} id */
function linkedAddress(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
}

/** @returns {Promise<void>} Settles when the app has mounted, which it shows by removing the splash. */
function mounted() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (splash.isConnected) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { childList: true });
  });
}

function isSupported() {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(WASM_PROBE) &&
    CSS_PROBES.every(([property, value]) => CSS.supports(property, value)) &&
    // The minifier writes every media query in range syntax.
    matchMedia("(width >= 0px)").matches
  );
}

/** It fixes the cover. WebKit does not hold a module back for it, so it may be still on its way. */
async function hasStylesheet() {
  const isStyled = () => getComputedStyle(splash).position === "fixed";
  if (!isStyled() && document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  return isStyled();
}

async function start() {
  if (!isSupported()) return fail("unsupported");
  if (!(await hasStylesheet())) return fail("download");

  const running = mounted();
  try {
    const app = await import(linkedAddress("app-script"));
    await app.default({ module_or_path: linkedAddress("app-wasm") });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.RuntimeError ? "panic" : "download");
  }
  await running;
  // Only now, so that filling the offline copy does not slow the first load.
  if (!failed) serviceWorkers?.register("service-worker.js").then(offerUpdates).catch(stayAsWeAre);
}

addEventListener("laukums:panic", () => fail("panic"));
addEventListener("laukums:switch", reloadIntoNewestRelease);
// A trap, such as running out of memory, stops the app without passing its panic hook.
addEventListener("error", ({ error }) => {
  if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) fail("panic");
});
// A worker that takes over names its release. A tab of any other release must not fetch from it,
// and so reloads, unless that would lose a game: the app then offers the update once all is saved.
serviceWorkers?.addEventListener("message", ({ data }) => {
  if (data === release) return;
  if (document.documentElement.hasAttribute("data-unsaved")) announceUpdate();
  else location.reload();
});

start();
