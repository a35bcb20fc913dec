/**
 * The service worker. A file under `assets/` is named by its content, so a kept copy is always
 * right. The page is asked for afresh, and its kept copy is for when the network fails. Nothing
 * else is touched, `/api/` least of all.
 */
import { sleep } from "../slices.ts";
import { type Release, releaseName } from "./release.ts";

/** The bundler fills this in. */
declare const RELEASE: Release;

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends WorkerEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The little of a worker's scope that is used here. Its full types clash with the page's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<readonly { postMessage(message: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: WorkerEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

/** On a connection slower than this, the kept page is the better one. */
const PATIENCE_MS = 1500;

const ROOT = self.registration.scope;
const PAGE = `${ROOT}index.html`;
const MANIFEST = `${ROOT}manifest.webmanifest`;
const FIRST_LANGUAGE = new URL(location.href).searchParams.get("language") ?? "en";
const CACHE = releaseName(ROOT, RELEASE.id);

// Taking over at once disturbs no game: an old tab's files stay for as long as it is open.
self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(announce().then(dropOldReleases)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  if (address.startsWith(`${ROOT}assets/`)) {
    event.respondWith(keptOrFetched(address, event));
  } else if (address === ROOT || address === PAGE) {
    event.respondWith(freshOrKept(request, PAGE));
    event.waitUntil(dropOldReleases());
  } else if (address === MANIFEST) {
    event.respondWith(freshOrKept(request, MANIFEST));
  }
});

/** Fails unless it gets every file, and then the browser tries again on the next visit. */
async function keepRelease(): Promise<void> {
  const page = await download(PAGE, "no-cache");
  const html = await page.text();
  if (!html.includes(RELEASE.id)) throw new Error("The page is of another release");
  const cache = await caches.open(CACHE);
  // A new response, because a browser will not show one that came by a redirect.
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
  await cache.put(MANIFEST, await download(MANIFEST, "no-cache"));
  const addresses = [...RELEASE.files.map((path) => ROOT + path), ...await fetchedOnDemand()];
  await Promise.all(addresses.map(async (address) => {
    await cache.put(address, await findKept(address) ?? await download(address, "force-cache"));
  }));
}

/** What earlier releases kept and this one shares, and the new words of the languages in use. */
async function fetchedOnDemand(): Promise<Set<string>> {
  const kept = await Promise.all(
    (await otherReleases()).map(async (name) => (await caches.open(name)).keys()),
  );
  const isShared = (url: string) => RELEASE.onDemand.some((path) => url.startsWith(ROOT + path));
  const urls = kept.flat().map(({ url }) => url);
  const words = RELEASE.languages
    .filter(({ code, prefix }) =>
      code === FIRST_LANGUAGE ||
      urls.some((url) => url.includes(`/${prefix}`) && url.endsWith(".dawg"))
    )
    .flatMap(({ files }) => files.map((path) => ROOT + path));
  return new Set([...urls.filter(isShared), ...words]);
}

async function download(address: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache });
  if (!isWhole(address, response)) throw new Error(`The server does not have ${address}`);
  return response;
}

/** Some hosts answer for a missing file with a page and status 200. */
function isWhole(address: string, { status, headers }: Response): boolean {
  return status === 200 && (address === PAGE || !headers.get("Content-Type")?.includes("html"));
}

/** Looks in every release's cache, so an old tab finds its own files. */
function findKept(address: string): Promise<Response | undefined> {
  return caches.match(address, { ignoreVary: true });
}

async function keptOrFetched(address: string, event: FetchEvent): Promise<Response> {
  const kept = await findKept(address).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(address, { cache: "force-cache" });
  if (isWhole(address, response)) {
    const copy = response.clone();
    // With the disk full, the file is merely fetched again next time.
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)).catch(() => {}));
  }
  return response;
}

async function freshOrKept(request: Request, address: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    sleep(PATIENCE_MS),
  ]);
  if (answer && answer.status < 500) return answer;
  return await caches.match(address, { cacheName: CACHE, ignoreVary: true }) ?? fresh;
}

/** Tells the open tabs which release is ready, so that each can move to it between games. */
async function announce(): Promise<void> {
  await self.clients.claim();
  for (const tab of await self.clients.matchAll()) tab.postMessage(RELEASE.id);
}

async function otherReleases(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(releaseName(ROOT, "")) && name !== CACHE);
}

async function dropOldReleases(): Promise<void> {
  const [names, { held = [] }] = await Promise.all([otherReleases(), navigator.locks.query()]);
  // One of the others may be a newer release, on its way in.
  if (self.registration.installing || self.registration.waiting) return;
  const unused = names.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
