/** The server's options. Each is a flag, `--some-name`, and a variable, `LETTER_RAIN_SOME_NAME`. */
import { isAddressRange } from "./http/visitor.ts";
import { isKvUrl } from "./storage/database.ts";

/** What the options come to. */
export interface Settings {
  readonly port?: number;
  /** Loopback, unless given. */
  readonly host?: string;
  /** The KV file, a KV Connect URL, ":memory:", or `undefined` for the platform's own database. */
  readonly dataFile: string | undefined;
  /** Where others reach the site, with a closing slash. */
  readonly publicUrl?: string;
  /** The addresses, or ranges of them, whose X-Forwarded-For is believed. */
  readonly proxies?: readonly string[];
  readonly framingSites?: readonly string[];
  readonly logsRequests?: boolean;
}

interface Option {
  /** How the help names its value. A switch has none. */
  readonly argument?: string;
  readonly help: string;
  /** What a value must be, in words and as a test. */
  readonly takes: string;
  accepts(text: string): boolean;
}

/** As a Content Security Policy names a site. */
const ORIGIN = /^https?:\/\/(\*\.)?[a-z\d.-]+(:\d+)?\/?$/i;

export const OPTIONS = {
  "port": {
    argument: "N",
    help: "the port to listen on (default 8000; 0 picks a free one)",
    takes: "a whole number from 0 to 65535",
    accepts: (text) => /^\d+$/.test(text) && Number(text) <= 65_535,
  },
  "host": {
    argument: "[ADDR]",
    help: "let other devices on the network play (default: this machine only)",
    takes: "an address of this machine, or 0.0.0.0 for all",
    accepts: (text) => /^[\w.:%-]+$/.test(text) && !/^(\d+|true|false)$/.test(text),
  },
  "data": {
    argument: "DATA",
    help: "the store: a file, a KV Connect URL, or :memory: to keep nothing",
    takes: "a file, :memory:, or a KV Connect URL that starts with http:// or https://",
    accepts: (text) => isKvUrl(text) ? URL.canParse(text) : !/^$|^\w\w+:\//.test(text),
  },
  "url": {
    argument: "URL",
    help: "the address at which others reach the site",
    takes: "an address such as https://example.com",
    accepts: (text) => /^https?:\/\/./.test(text) && URL.canParse(text),
  },
  "trust-proxy": {
    argument: "LIST",
    help: "the reverse proxies whose X-Forwarded-For is believed",
    takes: "addresses or ranges, such as 127.0.0.1,10.0.0.0/8",
    accepts: (text) => listIn(text).every(isAddressRange),
  },
  "allow-frame": {
    argument: "LIST",
    help: "the sites that may show the game in a frame",
    takes: "sites with no path, such as https://learn.example.com",
    accepts: (text) => listIn(text).every((site) => ORIGIN.test(site)),
  },
  "log": {
    help: "print a line for each request, with no address, name or code",
    takes: "true or false",
    accepts: (text) => /^(true|false|1|0)$/.test(text),
  },
} as const satisfies Record<string, Option>;

type Name = keyof typeof OPTIONS;

export const ADMIN_TOKEN_VARIABLE = "LETTER_RAIN_ADMIN_TOKEN";

/** The options that `flags` set, or else the environment. Throws on a wrong one. */
export function readOptions(
  flags: Readonly<Record<string, unknown>> = {},
): Settings {
  function read(name: Name): string | undefined {
    const variable = `LETTER_RAIN_${name.toUpperCase().replace("-", "_")}`;
    const text = flags[name]?.toString() ?? (Deno.env.get(variable) || undefined);
    const { accepts, takes } = OPTIONS[name];
    if (text === undefined || accepts(text)) return text;
    throw new Error(`${name in flags ? `--${name}` : variable} takes ${takes}, not "${text}".`);
  }
  const [port, dataFile, url] = [read("port"), read("data"), read("url")];
  if (dataFile && isKvUrl(dataFile) && !Deno.env.get("DENO_KV_ACCESS_TOKEN")) {
    throw new Error("Set DENO_KV_ACCESS_TOKEN to the token of the KV Connect database.");
  }
  return {
    port: port === undefined ? undefined : Number(port),
    host: read("host"),
    dataFile,
    publicUrl: url && siteUrl(url),
    proxies: listIn(read("trust-proxy")),
    framingSites: listIn(read("allow-frame")),
    logsRequests: ["true", "1"].includes(read("log") ?? ""),
  };
}

/** The operator's token, if one is set. It has no flag, as other users can read a command line. */
export function adminTokenFromEnvironment(): string | undefined {
  const token = Deno.env.get(ADMIN_TOKEN_VARIABLE)?.trim();
  if (!token) return undefined;
  if (/^[!-~]{16,}$/.test(token)) return token;
  throw new Error(`${ADMIN_TOKEN_VARIABLE} must be 16 or more ASCII characters, with no spaces.`);
}

/** Ends in a slash. A site may be under a path, and its address is often copied from a browser. */
function siteUrl(text: string): string {
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/(\/index\.html|\/*)$/, "/");
}

function listIn(text = ""): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
