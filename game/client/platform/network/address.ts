import { signal } from "@preact/signals";
import { call, hasServer } from "./http.ts";

/** A laptop's address changes with its network, so the server is asked again after this long. */
const FRESH_MS = 10_000;

const networkAddress = signal<string | null>(null);
let askedAt = -Infinity;

/** Where other devices open this page. On the server's own machine, only the server can say. */
export function siteAddress(): string {
  if (isOnThisMachine(location.href) && hasServer() && Date.now() - askedAt > FRESH_MS) {
    askedAt = Date.now();
    call<{ url: string | null }>("address").then(({ url }) => networkAddress.value = url, () => {});
  }
  return networkAddress.value ?? location.origin + location.pathname;
}

/** No other device can follow such a link. */
export function isOnThisMachine(link: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
}
