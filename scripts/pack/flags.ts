/** What Deno must be told in order to run the packed programs. */

export const WORDS_FLAGS: readonly string[] = ["--allow-read", "--allow-write", "--allow-env"];

export const SERVER_FLAGS: readonly string[] = [
  "--unstable-kv",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-net",
  "--allow-sys=networkInterfaces",
];
