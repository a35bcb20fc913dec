import { join } from "node:path";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { serveStatic } from "hono/serve-static";
import { SERVER_MARKER } from "../../formats/api/marker.ts";
import { pagePolicy } from "./security.ts";

const FOR_EVER = "public, max-age=31536000, immutable";
const ASK_FIRST = "no-cache";

/** Serves the built game. Files are read on each request, so a new build needs no restart. */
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

  return new Hono()
    // No built file has an escaped character in its name, and a NUL would be logged as a fault.
    .use((c, next) => /[%\0]/.test(c.req.path) ? Promise.resolve(c.notFound()) : next())
    .get("/assets/*", files(FOR_EVER), (c) => c.notFound())
    .use(etag())
    .on("GET", ["/", "/index.html"], compress(), async (c) => {
      const html = await readPage(distDir);
      if (!html) return c.text("The game is not built yet. Run `deno task build`.", 503);
      return c.html(markAsServed(html), 200, {
        "Cache-Control": ASK_FIRST,
        "Vary": "Accept-Encoding",
        ...pagePolicy(html),
      });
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

async function readPage(distDir: string): Promise<string | undefined> {
  try {
    return await Deno.readTextFile(join(distDir, "index.html"));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** Tells the page that it has an API to ask. */
export function markAsServed(html: string): string {
  return html.replace("</head>", `<meta name="${SERVER_MARKER}" content="1"></head>`);
}
