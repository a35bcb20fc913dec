/** The headers that tell a browser what it may do with an answer. */

type Header = readonly [name: string, value: string];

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

const ALWAYS: readonly Header[] = [
  ["cross-origin-resource-policy", "same-origin"],
  ["referrer-policy", "no-referrer"],
  ["x-content-type-options", "nosniff"],
];

/** JSON is no page, so it needs only these. Each header is paid for on every answer. */
export const API_HEADERS: readonly Header[] = [
  ...ALWAYS,
  ["content-security-policy", "default-src 'self'; frame-ancestors 'none'"],
];

/** Only `framingSites` may show the page in a frame. */
export function siteHeaders(framingSites: readonly string[], isHttps: boolean): Header[] {
  const ancestors = `frame-ancestors ${framingSites.join(" ") || "'none'"}`;
  const headers: Header[] = [
    ...ALWAYS,
    ["content-security-policy", [...POLICY, ancestors].join("; ")],
    ["permissions-policy", "camera=(), microphone=(), geolocation=()"],
    ["strict-transport-security", "max-age=15552000"],
  ];
  if (framingSites.length === 0) headers.push(["x-frame-options", "DENY"]);
  // Browsers log an error for this over plain HTTP, which is how a home network plays.
  if (isHttps) headers.push(["cross-origin-opener-policy", "same-origin"]);
  return headers;
}
