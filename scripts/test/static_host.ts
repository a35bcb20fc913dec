/** A static host, as plain as any that the game might be put on. */
import { getMimeType } from "hono/utils/mime";

export interface StaticHost extends AsyncDisposable {
  /** The address of the folder that holds the files. */
  readonly url: string;
  /** Every path that was asked for and not found. */
  readonly missed: string[];
  /** What it serves. Assign to this to deploy another release. */
  files: Readonly<Record<string, Uint8Array | string>>;
}

/** Serves `files` under `folder`, and lets no browser keep them in its HTTP cache. */
export function hostFiles(files: StaticHost["files"], folder = "/"): StaticHost {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html");
    const file = path.startsWith(folder) && host.files[path.slice(folder.length)];
    if (!file) {
      host.missed.push(path);
      return new Response("Not found", { status: 404 });
    }
    const type = getMimeType(path) ?? "application/octet-stream";
    const body = typeof file === "string" ? file : new Uint8Array(file);
    return new Response(body, { headers: { "Content-Type": type, "Cache-Control": "no-store" } });
  });
  const host: StaticHost = {
    url: new URL(folder, `http://127.0.0.1:${server.addr.port}`).href,
    missed: [],
    files,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return host;
}
