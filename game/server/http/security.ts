import { createHash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { visitorOf } from "./requests.ts";

const POLICY_HEADER = "Content-Security-Policy";

/** Nothing loads from another site, and no inline code runs. A page's own `<style>`s may apply. */
function policy(inlineStyles: readonly string[]): string {
  const hashes = inlineStyles
    .map((style) => `'sha256-${createHash("sha256").update(style).digest("base64")}'`);
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    ["style-src 'self'", ...hashes].join(" "),
    // Kaboom's built-in images are data: addresses; pictures that the page draws are blobs.
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

/** The header that lets `html` keep its inline styles. */
export function pagePolicy(html: string): Record<string, string> {
  // A browser hashes the text after it has normalised line endings.
  const styles = html.replaceAll("\r\n", "\n").matchAll(/<style[^>]*>(.*?)<\/style>/gs);
  return { [POLICY_HEADER]: policy([...styles].map(([, style = ""]) => style)) };
}

/** Only `framingSites` may show a page in a frame. */
export function security(framingSites: readonly string[]): MiddlewareHandler {
  const ancestors = `frame-ancestors ${framingSites.join(" ") || "'none'"}`;
  const plainPolicy = policy([]);
  const usualHeaders = secureHeaders({
    xFrameOptions: framingSites.length === 0 && "DENY",
    strictTransportSecurity: "max-age=15552000",
    // Browsers log an error for these two over plain HTTP, which is how a home network plays.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  });
  return async (c, next) => {
    await usualHeaders(c, next);
    const { headers } = c.res;
    // A 304's headers replace the cached ones, which for the page name its styles.
    const own = headers.get(POLICY_HEADER) ?? (c.res.status === 304 ? undefined : plainPolicy);
    if (own) headers.set(POLICY_HEADER, `${own}; ${ancestors}`);
    if (visitorOf(c).isHttps) headers.set("Cross-Origin-Opener-Policy", "same-origin");
  };
}
