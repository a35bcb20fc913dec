import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { serveStatic } from "hono/serve-static";
import { SERVER_MARKER } from "../../formats/api/marker.ts";
import { digest } from "../secrets.ts";

const FOR_EVER = "public, max-age=31536000, immutable";
const ASK_FIRST = "no-cache";

/** Serves the built game. Files are looked for on each request, so a new build needs no restart. */
export function siteRoutes(distDir: string): Hono {
  const files = (cacheControl: string) =>
    serveStatic({
      root: distDir,
      precompressed: true,
      join,
      getContent: contentOf,
      onFound: (_, c) => {
        c.header("Cache-Control", cacheControl);
        c.header("Vary", "Accept-Encoding");
      },
    });

  let page: Page & { readonly made: string } | undefined;

  return new Hono()
    // No built file has an escaped character in its name, and a NUL would be logged as a fault.
    .use((c, next) => /[%\0]/.test(c.req.path) ? Promise.resolve(c.notFound()) : next())
    .get("/assets/*", files(FOR_EVER), (c) => c.notFound())
    .use(etag())
    .on("GET", ["/", "/index.html"], async (c) => {
      const made = await statPage(distDir);
      if (!made) return c.text("The game is not built yet. Run `deno task build`.", 503);
      if (page?.made !== made) page = { made, ...await readPage(distDir) };
      const { headers, html, gzipped } = page;
      return /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/.test(c.req.header("Accept-Encoding") ?? "")
        ? c.body(gzipped, 200, { ...headers, "Content-Encoding": "gzip" })
        : c.body(html, 200, headers);
    })
    // The site's own address, with the end of the sentence that it stood in.
    .get("/:punctuation{[.,;:!)>]+}", (c) => c.redirect("./"))
    .get("*", files(ASK_FIRST));
}

/**
 * A file's bytes, read whole once they are asked for. Hono takes the plain file before it looks for
 * a compressed one, and a HEAD takes one that is never read: opened at once, they would stay open.
 */
async function contentOf(path: string): Promise<ReadableStream<Uint8Array> | null> {
  const info = await Deno.stat(path).catch(() => undefined);
  if (!info?.isFile) return null;
  return new ReadableStream({
    async pull(stream) {
      stream.enqueue(await Deno.readFile(path));
      stream.close();
    },
  }, { highWaterMark: 0 });
}

interface Page {
  readonly html: string;
  readonly gzipped: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>>;
}

/** Text that changes whenever the page is built again, or `undefined` if it has not been built. */
async function statPage(distDir: string): Promise<string | undefined> {
  const info = await Deno.stat(join(distDir, "index.html")).catch(() => undefined);
  return info && [info.ino, info.size, info.mtime?.getTime()].join();
}

async function readPage(distDir: string): Promise<Page> {
  const built = await Deno.readTextFile(join(distDir, "index.html"));
  const html = markAsServed(built);
  const headers = {
    "Content-Type": "text/html; charset=UTF-8",
    "Cache-Control": ASK_FIRST,
    "Vary": "Accept-Encoding",
    "ETag": `W/"${digest(html).slice(0, 32)}"`,
  };
  return { html, gzipped: new Uint8Array(gzipSync(html)), headers };
}

/** Tells the page that it has an API to ask. */
export function markAsServed(html: string): string {
  return html.replace("</head>", `<meta name="${SERVER_MARKER}" content="1"></head>`);
}
