/** Keeps the game on the device, and moves to a new release only between games. */
import { effect, signal } from "@preact/signals";
import { currentScreen } from "../navigation.ts";
import { sleep } from "../slices.ts";
import { type Release, RELEASE_ELEMENT, releaseName } from "./release.ts";

/** The first moments of a visit, and their bandwidth, belong to the game that was asked for. */
const REGISTER_AFTER_MS = 1000;
const PRELOAD_AFTER_MS = 5000;

const CHECK_EVERY_MS = 60 * 60 * 1000;

const root = (): string => new URL(".", document.baseURI).href;

const isOutdated = signal(false);

/** Call once the first screen is showing, with the language of the words that it loaded. */
export function startOffline(language: string): void {
  const release = releaseOf(document);
  if (!release || document.querySelector('meta[name="letter-rain-dev"]')) return;

  let registration: ServiceWorkerRegistration | undefined;
  // Plain HTTP, a private window or a sandboxed frame has no worker; then we do without.
  register(release, language).then((made) => registration = made, () => {});
  setTimeout(() => registration?.active || preload(release), PRELOAD_AFTER_MS);

  const check = (): void => {
    if (document.hidden) return;
    (registration?.update() ?? comparePage(release.id)).catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_EVERY_MS);

  effect(() => {
    // The title is the one screen with nothing on it to lose.
    if (isOutdated.value && !currentScreen.value) location.replace(location.pathname);
  });
}

function releaseOf(page: Document): Release | undefined {
  const json = page.getElementById(RELEASE_ELEMENT)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

async function register(release: Release, language: string): Promise<ServiceWorkerRegistration> {
  const { id } = release;
  const { serviceWorker, locks } = navigator;
  serviceWorker.onmessage = ({ data: readyId }) => isOutdated.value = readyId !== id;
  if (!serviceWorker.controller) {
    const keep = () => keepWhatHasLoaded(release);
    serviceWorker.addEventListener("controllerchange", keep, { once: true });
  }
  // The lock is held until the tab closes, and until then the worker keeps this release's files.
  locks.request(releaseName(root(), id), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  await sleep(REGISTER_AFTER_MS);
  // A worker keeps the address that it was first given, since another would install it anew.
  const address = serviceWorker.controller?.scriptURL ?? `${root()}sw.js?language=${language}`;
  return await serviceWorker.register(address);
}

/**
 * Words, music and definitions may have come before the worker did. Asking again puts them through
 * it.
 */
function keepWhatHasLoaded({ files, onDemand }: Release): void {
  for (const { name } of performance.getEntriesByType("resource")) {
    const path = name.replace(root(), "");
    const isWanted = onDemand.some((folder) => path.startsWith(folder)) && !files.includes(path);
    if (isWanted) fetchWhole(name).catch(() => {});
  }
}

/** With no worker, the rest of the code is fetched now, as a deploy will take it off the server. */
function preload({ files }: Release): void {
  for (const href of files.filter((path) => /\.(js|woff2|txt)$/.test(path))) {
    fetchWhole(href).then((isThere) => {
      // A browser never retries a module that has failed, so only one that has come is named.
      if (!isThere || !href.endsWith(".js")) return;
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
      document.head.append(link);
    }, () => {});
  }
}

/** Reads the answer to its end, or the browser might not cache it. */
async function fetchWhole(address: string): Promise<boolean> {
  const response = await fetch(address, { cache: "force-cache", priority: "low" });
  await response.arrayBuffer();
  return response.ok;
}

async function comparePage(id: string): Promise<void> {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const latest = releaseOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (latest) isOutdated.value = latest.id !== id;
}
