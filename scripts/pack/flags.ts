/** What Deno must be told in order to run the packed server. */
export const SERVER_FLAGS: readonly string[] = [
  "--unstable-kv",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-net",
  "--allow-sys=networkInterfaces",
];
