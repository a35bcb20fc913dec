import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { visitorOf } from "./requests.ts";

/** Nothing loads from another site, and no inline code or style applies. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Kaboom's built-in images are data: addresses; pictures that the page draws are blobs.
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** Only `framingSites` may show a page in a frame. */
export function security(framingSites: readonly string[]): MiddlewareHandler {
  const ancestors = `frame-ancestors ${framingSites.join(" ") || "'none'"}`;
  const policy = [...POLICY, ancestors].join("; ");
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
    // On a 304 too, so that a browser which has the page learns who may frame it now.
    headers.set("Content-Security-Policy", policy);
    if (visitorOf(c).isHttps) headers.set("Cross-Origin-Opener-Policy", "same-origin");
  };
}
