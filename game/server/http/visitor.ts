/** Who sent a request: the peer, or behind a trusted proxy whoever the proxy says. */
import { BlockList, isIP } from "node:net";
import { isDeployed } from "../storage/database.ts";

export interface Visitor {
  readonly address: string;
  readonly isHttps: boolean;
  /** What to do, if the request seems to have come through a proxy that was not named. */
  readonly advice?: string;
}

const PROXY_HEADERS = ["X-Forwarded-For", "Forwarded", "X-Real-IP"];

/** Anyone can send those headers, so they are not allowed to fill the log. */
const WARNING_PAUSE_MS = 60 * 60_000;

export function isAddressRange(text: string): boolean {
  const [, address = "", bits = 0] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= bitsOf(address);
}

export function visitorsBehind(
  proxies: readonly string[],
): (request: Request, peer: string) => Visitor {
  const trusted = new BlockList();
  for (const [address = "", bits = bitsOf(address)] of proxies.map((range) => range.split("/"))) {
    trusted.addSubnet(address, Number(bits), familyOf(address));
  }
  const isTrusted = (address: string): boolean =>
    proxies.length > 0 && isIP(address) > 0 && trusted.check(address, familyOf(address));
  let warnedAt = -Infinity;

  return ({ headers, url }, peer) => {
    let address = bareAddress(peer);
    if (isTrusted(address)) {
      // Each proxy adds its own peer at the end. All before the last stranger could be forged.
      const hops = headers.get("X-Forwarded-For")?.split(",").map(bareAddress) ?? [];
      for (const hop of hops.reverse()) {
        if (!isTrusted(address) || !isIP(hop)) break;
        address = hop;
      }
      return { address, isHttps: headers.get("X-Forwarded-Proto") === "https" };
    }
    const visitor = { address, isHttps: url.startsWith("https:") };
    if (!PROXY_HEADERS.some((name) => headers.has(name)) || isDeployed()) return visitor;
    const advice = `${address} seems to be a proxy, so all its visitors share one set of limits. ` +
      `If it is yours, start the server with --trust-proxy ${address}`;
    if (performance.now() - warnedAt > WARNING_PAUSE_MS) {
      warnedAt = performance.now();
      console.warn(advice);
    }
    return { ...visitor, advice };
  };
}

/** Without the port that some proxies add, and IPv4 as such though it came to an IPv6 socket. */
function bareAddress(text: string): string {
  return text.trim()
    .replace(/^\[(.*)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+(?:\.\d+){3})(?::\d+)?$/i, "$1");
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}

function bitsOf(address: string): number {
  return isIP(address) === 4 ? 32 : 128;
}
